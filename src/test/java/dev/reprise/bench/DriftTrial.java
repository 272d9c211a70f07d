package dev.reprise.bench;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import dev.reprise.replay.browser.BrowserPerformer;
import dev.reprise.testing.Chromium;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** One case, played and judged by the app's own state. {@code stop} is empty if the player reported success. */
record DriftTrial(DriftCase drift, Optional<String> stop, List<String> writes) {
    /** A case that must stop spends most of its time waiting. */
    private static final int BROWSERS = 3;

    Verdict verdict() {
        if (drift.mustStop()) {
            return stop.isPresent() && writes.isEmpty() ? Verdict.RIGHT : Verdict.WRONG;
        }
        boolean done = writes.equals(List.of(drift.task().write(drift::withNewValues)));
        if (stop.isEmpty()) {
            return done ? Verdict.RIGHT : Verdict.WRONG;
        }
        return done || writes.isEmpty() ? Verdict.STOPPED : Verdict.WRONG;
    }

    @Override
    public String toString() {
        return verdict() + " " + drift + ": wrote " + writes + "; " + stop.orElse("reported success");
    }

    static List<DriftTrial> of(List<DriftCase> cases, DriftPlayer player, Consumer<DriftTrial> progress)
            throws InterruptedException, ExecutionException {
        Queue<DriftCase> waiting = new ConcurrentLinkedQueue<>(cases);
        Callable<List<DriftTrial>> worker = () -> playAll(waiting, player, progress);
        ExecutorService threads = Executors.newFixedThreadPool(BROWSERS);
        try {
            List<DriftTrial> trials = new ArrayList<>();
            for (Future<List<DriftTrial>> share : threads.invokeAll(Collections.nCopies(BROWSERS, worker))) {
                trials.addAll(share.get());
            }
            return trials;
        } finally {
            threads.shutdown();
        }
    }

    private static List<DriftTrial> playAll(
            Queue<DriftCase> waiting, DriftPlayer player, Consumer<DriftTrial> progress) {
        List<DriftTrial> trials = new ArrayList<>();
        try (Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")))) {
            BrowserPerformer.prepare(playwright);
            Browser browser = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(Chromium.executable())
                            .setArgs(Chromium.QUIET_FLAGS));
            for (DriftCase drift = waiting.poll(); drift != null; drift = waiting.poll()) {
                try (DriftSite site = new DriftSite(drift);
                        BrowserContext context = browser.newContext()) {
                    Optional<String> stop = player.play(drift, site.url(), context.newPage());
                    DriftTrial trial = new DriftTrial(drift, stop, site.writes(context));
                    trials.add(trial);
                    progress.accept(trial);
                }
            }
        }
        return trials;
    }
}
