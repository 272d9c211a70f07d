package dev.reprise.app;

import dev.reprise.browser.Chrome;
import dev.reprise.browser.Launch;
import dev.reprise.problem.Problem;
import dev.reprise.replay.browser.BrowserPerformer;
import dev.reprise.store.Disk;
import dev.reprise.store.FolderLock;
import dev.reprise.store.Waiting;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** The browsers of one replay or batch, and their temporary files. Ctrl-C leaves none of either. */
final class RunBrowsers implements AutoCloseable {
    private static final String PREFIX = "reprise-run-";
    /** A folder this new may not have been locked yet. */
    private static final Duration NEW = Duration.ofMinutes(1);

    private static final Duration LAUNCHING = Duration.ofSeconds(30);
    private static final Duration ANSWERING = Duration.ofSeconds(4);

    private final Path scratch = Disk.createTemporaryFolder(PREFIX);
    private final FolderLock lock = FolderLock.take(scratch).orElseThrow();
    private final List<Chrome> opened = new CopyOnWriteArrayList<>();
    private final AtomicInteger launching = new AtomicInteger();
    private final AtomicInteger count = new AtomicInteger();
    private final Thread hook;
    private volatile boolean interrupted;
    private volatile boolean closed;

    /** On a signal, {@code windDown} is run, and the work has {@code grace} to end before its browsers are taken away. */
    RunBrowsers(Runnable windDown, Duration grace) {
        sweep(Disk.parent(scratch));
        Thread owner = Thread.currentThread();
        hook = new Thread(() -> {
            interrupted = true;
            windDown.run();
            Waiting.until(() -> launching.get() == 0, LAUNCHING);
            if (!Waiting.until(() -> closed, grace)) {
                opened.forEach(Chrome::abort);
            }
            // The owner saves the run and answers, unless it is waiting at a prompt.
            Waiting.until(() -> !owner.isAlive(), ANSWERING);
            deleteScratch();
        });
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** A killed run leaves its folder, which may hold a signed-in profile. */
    private static void sweep(Path temporary) {
        long newest = System.currentTimeMillis() - NEW.toMillis();
        for (Path folder : Disk.list(temporary)) {
            if (String.valueOf(folder.getFileName()).startsWith(PREFIX)
                    && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                    && folder.toFile().lastModified() < newest) {
                try {
                    FolderLock.take(folder).ifPresent(abandoned -> {
                        abandoned.close();
                        Disk.delete(folder);
                    });
                } catch (Problem notOurs) {
                    // It is another user's, or another run is deleting it.
                }
            }
        }
    }

    /** The calling thread owns the browser, and closes it. */
    Chrome open(Launch launch) {
        launching.incrementAndGet();
        try {
            if (interrupted) {
                throw interruption();
            }
            Path own = Disk.createFolder(scratch.resolve("browser-" + count.incrementAndGet()));
            Chrome chrome = Chrome.open(launch, own, BrowserPerformer::prepare);
            opened.add(chrome);
            return chrome;
        } finally {
            launching.decrementAndGet();
        }
    }

    boolean isInterrupted() {
        return interrupted;
    }

    static Problem interruption() {
        return Problem.failed("interrupted", "The run was interrupted before its first step.", "Run it again.");
    }

    private synchronized void deleteScratch() {
        lock.close();
        Disk.delete(scratch);
    }

    @Override
    public void close() {
        closed = true;
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and is waiting for this thread's answer.
        }
        deleteScratch();
    }
}
