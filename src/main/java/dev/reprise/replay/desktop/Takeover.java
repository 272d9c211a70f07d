package dev.reprise.replay.desktop;

import dev.reprise.desktop.Desktop;
import dev.reprise.desktop.Hands;
import dev.reprise.desktop.Input;
import dev.reprise.desktop.InputFeed;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import dev.reprise.store.Waiting;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** The use of the person's pointer and keyboard for a run or a batch. Esc or a signal takes them back. */
public final class Takeover implements AutoCloseable {
    private static final Duration LISTENING = Duration.ofMillis(100);

    /** Where the system reports our own keys too, it does so within this time. */
    private static final long ECHO_MS = 2_000;

    private static final Duration WINDING_DOWN = Duration.ofSeconds(6);

    private final Desktop desktop;
    private final Hands hands;
    private final InputFeed feed;
    private final Thread listener = new Thread(this::listen, "abort-key");
    private final Thread hook;
    private final Queue<Long> ownEscapes = new ConcurrentLinkedQueue<>();
    private volatile @Nullable String abortedBecause;
    private volatile boolean closed;

    private Takeover(Desktop desktop) {
        this.desktop = desktop;
        // Some toolkits tell of an open menu only by announcing it.
        desktop.accessibility().watch(notice -> {});
        feed = desktop.observeInput();
        try {
            hands = desktop.takeOver();
        } catch (RuntimeException e) {
            // In a server that runs on, it would go on queueing every key.
            feed.close();
            throw e;
        }
        Thread owner = Thread.currentThread();
        hook = new Thread(() -> {
            abortedBecause = "The run was interrupted.";
            // The owner lets go of its keys, saves the run and answers, unless it is waiting at a prompt.
            Waiting.until(() -> !owner.isAlive(), WINDING_DOWN);
        });
    }

    /** Closing it closes the desktop too. */
    public static Takeover of(Desktop desktop) {
        Takeover takeover;
        try {
            takeover = new Takeover(desktop);
        } catch (RuntimeException e) {
            desktop.close();
            throw e;
        }
        takeover.listener.setDaemon(true);
        takeover.listener.start();
        Runtime.getRuntime().addShutdownHook(takeover.hook);
        return takeover;
    }

    private void listen() {
        try {
            while (!closed) {
                feed.next(LISTENING).ifPresent(this::notice);
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private void notice(Input input) {
        if (input instanceof Input.Key key && key.key().equals("Escape")) {
            ownEscapes.removeIf(sent -> key.time() - sent > ECHO_MS);
            if (ownEscapes.poll() == null) {
                abortedBecause = "Esc was pressed.";
            }
        } else if (input instanceof Input.Blind blind && blind.forGood()) {
            abortedBecause = blind.detail();
        }
    }

    public void requireNotAborted() {
        String why = abortedBecause;
        if (why != null) {
            throw new Doubt(Reason.ABORTED, why);
        }
    }

    boolean isAborted() {
        return abortedBecause != null;
    }

    Desktop desktop() {
        return desktop;
    }

    Hands hands() {
        return hands;
    }

    /** Presses a key, and does not take an Esc of our own for the person's. */
    void tap(String key) {
        if (key.equals("Escape")) {
            ownEscapes.add(System.currentTimeMillis());
        }
        hands.keyboard().tap(key);
    }

    @Override
    public void close() {
        closed = true;
        listener.interrupt();
        try (desktop;
                feed;
                hands) {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and is waiting for this thread's answer.
        }
    }
}
