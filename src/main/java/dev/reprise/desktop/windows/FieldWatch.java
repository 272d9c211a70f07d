package dev.reprise.desktop.windows;

import static dev.reprise.desktop.windows.api.Win32.WM_LBUTTONDOWN;

import dev.reprise.desktop.Content;
import dev.reprise.desktop.NoAnswer;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Node.State;
import dev.reprise.desktop.Notice;
import dev.reprise.desktop.Tree;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes the notices that vouch for typing. Windows says at most that a field has changed, and never how, so the focused
 * field is read after each input and compared with what it held. A password field is never read.
 */
final class FieldWatch implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(1);
    /** A hook hears of a key before its app does, so the field is looked at again after each of these waits. */
    private static final List<Integer> WAITS_MS = List.of(15, 40, 100, 250, 500, 1000);

    private static final int REST_MS = 10;

    private final Function<Duration, Optional<Tree>> activeTree;
    private final Semaphore stirred = new Semaphore(1);
    private final AtomicInteger keysInRow = new AtomicInteger();
    private @Nullable Thread thread;
    private @Nullable Node field;
    private @Nullable Content content;

    FieldWatch(Function<Duration, Optional<Tree>> activeTree) {
        this.activeTree = activeTree;
    }

    synchronized void start(Consumer<Notice> listener) {
        thread = new Thread(() -> run(listener), "field-watch");
        thread.setDaemon(true);
        thread.start();
    }

    /** The focus or a field's text may be about to change. */
    void stir() {
        stirred.release();
    }

    /** For the hooks' thread, so it returns at once. */
    void hear(Report report) {
        if (report instanceof Report.Key key) {
            boolean named = KeyNames.nameOf(key.virtualKey()).isPresent();
            keysInRow.updateAndGet(count -> named ? 0 : count + key.text().length());
            stir();
        } else if (report instanceof Report.Pointed pointed && pointed.message() == WM_LBUTTONDOWN) {
            keysInRow.set(0);
            stir();
        }
    }

    private void run(Consumer<Notice> listener) {
        try {
            for (int quiet = WAITS_MS.size(); ; ) {
                long wait = quiet < WAITS_MS.size() ? WAITS_MS.get(quiet) : Long.MAX_VALUE;
                quiet = stirred.tryAcquire(wait, TimeUnit.MILLISECONDS) ? 0 : quiet + 1;
                Thread.sleep(REST_MS);
                stirred.drainPermits();
                try {
                    activeTree.apply(PATIENCE).ifPresent(tree -> look(tree, listener));
                } catch (NoAnswer silent) {
                    // With no notice, the typing is masked.
                }
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    /** The field that had the focus is read first, for the keys that it took just before the focus left. */
    void look(Tree tree, Consumer<Notice> listener) {
        Node focused = tree.focused().orElse(null);
        Node last = field;
        if (last != null) {
            Content before = content;
            content = textOf(tree, last);
            if (before != null && content != null) {
                Contents.edit(last.handle(), before, content).ifPresent(listener);
            }
        }
        field = focused;
        if (focused != null && (last == null || !last.handle().equals(focused.handle()))) {
            content = null;
            listener.accept(new Notice.Focused(focused.handle()));
            content = textOf(tree, focused);
            // Typing may have begun before this first look, and then all that the field holds is its echo.
            if (content != null && !content.text().isEmpty() && content.text().length() <= keysInRow.get()) {
                listener.accept(new Notice.Inserted(focused.handle(), content.text()));
            }
        }
    }

    private static @Nullable Content textOf(Tree tree, Node node) {
        return node.is(State.EDITABLE)
                ? tree.node(node.handle()).flatMap(tree::content).orElse(null)
                : null;
    }

    @Override
    public synchronized void close() {
        if (thread != null) {
            thread.interrupt();
        }
    }
}
