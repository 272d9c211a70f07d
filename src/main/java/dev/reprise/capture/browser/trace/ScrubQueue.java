package dev.reprise.capture.browser.trace;

import dev.reprise.problem.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Scrubs ended chunks in the background, in order, and numbers those that are kept. */
final class ScrubQueue {
    private final Scrubber scrubber;
    private final List<RawChunk> early = new ArrayList<>();
    private final List<String> kept = new CopyOnWriteArrayList<>();
    private final AtomicReference<String> failure = new AtomicReference<>();
    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> {
        Thread daemon = new Thread(work, "reprise-trace");
        daemon.setDaemon(true);
        return daemon;
    });
    private @Nullable Path folder;
    private volatile boolean abandoned;

    ScrubQueue(Scrubber scrubber) {
        this.scrubber = scrubber;
    }

    synchronized void keepIn(Path recordingFolder) {
        folder = recordingFolder;
        early.forEach(this::add);
        early.clear();
    }

    synchronized void add(RawChunk chunk) {
        Path destination = folder;
        if (destination == null) {
            early.add(chunk);
        } else if (!thread.isShutdown()) {
            thread.execute(() -> scrub(chunk, destination));
        }
    }

    private void scrub(RawChunk chunk, Path destination) {
        String name = String.format(Locale.ROOT, "trace-%03d.zip", kept.size() + 1);
        try {
            if (scrubber.scrub(chunk, destination.resolve(name))) {
                kept.add(name);
            }
        } catch (IOException e) {
            fail(Problem.io("write " + name, e).getMessage());
        } catch (Problem e) {
            fail(e.getMessage());
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            // Its message could quote the page.
            fail("Could not clean a part of the trace (" + e.getClass().getSimpleName() + "), so it was left out.");
        }
    }

    void fail(String why) {
        if (!abandoned) {
            failure.compareAndSet(null, why);
        }
    }

    List<String> kept() {
        return List.copyOf(kept);
    }

    Optional<String> failure() {
        return Optional.ofNullable(failure.get());
    }

    void finish() {
        synchronized (this) {
            thread.shutdown();
        }
        awaitEnd();
    }

    void abandon() {
        synchronized (this) {
            abandoned = true;
            thread.shutdownNow();
        }
        awaitEnd();
    }

    /** The caller deletes folders next, so an interrupt must not cut the wait short. */
    private void awaitEnd() {
        boolean interrupted = false;
        while (!thread.isTerminated()) {
            try {
                thread.awaitTermination(1, TimeUnit.MINUTES);
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
