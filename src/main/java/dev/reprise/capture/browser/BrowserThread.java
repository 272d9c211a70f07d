package dev.reprise.capture.browser;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.options.WaitUntilState;
import dev.reprise.browser.BrowserError;
import dev.reprise.browser.Chrome;
import dev.reprise.capture.browser.trace.TraceChunks;
import dev.reprise.element.Words;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.problem.Problem;
import dev.reprise.recording.EndReason;
import dev.reprise.recording.Ending;
import dev.reprise.store.Waiting;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The one thread that owns Playwright while recording: it opens the browser, and then does chores and takes evidence. */
final class BrowserThread implements PageMessages.Listener {
    private static final Duration FIRST_ANSWER = Duration.ofSeconds(15);
    private static final long BADGE_INTERVAL_MS = 200;
    private static final long DEMONSTRATION_PACE_MS = 550;
    private static final long LAST_EVIDENCE_MS = 2_000;

    final Chores chores = new Chores();
    final Inbox inbox = new Inbox(chores);
    final Picking picking = new Picking();
    final CompletableFuture<Boolean> live = new CompletableFuture<>();
    final CompletableFuture<Ending> ended = new CompletableFuture<>();

    private final CaptureOptions options;
    private final Path scratch;
    private final PrivacyRules rules;
    private final Redactor redactor;
    private final Evidence evidence;
    private final Remote remote;
    private final Thread thread = new Thread(this::run, "browser");
    private final Queue<Consumer<Page>> demonstration;
    private final Set<World> answering = new HashSet<>();
    private volatile @Nullable Chrome chrome;

    /** The process that owns the browser's windows. */
    volatile long pid = -1;

    private volatile @Nullable TraceChunks traces;
    private volatile boolean stopping;
    private volatile boolean gone;
    private volatile boolean keepEvidence = true;
    private @Nullable Tabs tabs;
    private @Nullable Traffic traffic;
    private @Nullable World lastActedIn;
    private long nextBadge;
    private long nextDeed;

    BrowserThread(
            CaptureOptions options,
            Path scratch,
            PrivacyRules rules,
            Redactor redactor,
            Evidence evidence,
            Remote remote) {
        this.options = options;
        this.scratch = scratch;
        this.rules = rules;
        this.redactor = redactor;
        this.evidence = evidence;
        this.remote = remote;
        demonstration = new ArrayDeque<>(options.demonstration());
    }

    void start() {
        thread.setDaemon(true);
        thread.start();
    }

    private void run() {
        CompletableFuture<String> script = CompletableFuture.supplyAsync(() -> Tabs.script(rules));
        try (Chrome opened = Chrome.openToRecord(options.launch(), scratch)) {
            chrome = opened;
            pid = opened.pid().orElse(-1);
            Tab first = begin(opened, script.join());
            live.complete(true);
            if (!Chores.attempt(() -> work(opened.context(), first))
                    || tabs().all().isEmpty()) {
                noteGone(opened);
            } else {
                Chores.attempt(() -> wrapUp(opened));
            }
        } catch (RuntimeException e) {
            live.completeExceptionally(e);
            ended.complete(Ending.failed(redactor.redact(
                    "The recorder failed: " + e.getClass().getSimpleName() + ": " + BrowserError.summary(e))));
        }
    }

    private void noteGone(Chrome browser) {
        ended.complete(
                browser.crashed()
                        ? Ending.interrupted(EndReason.BROWSER_CLOSED, "The browser crashed or was killed.")
                        : Ending.of(EndReason.BROWSER_CLOSED));
    }

    private Tab begin(Chrome browser, String script) {
        BrowserContext context = browser.context();
        // A CDP call that is under way when the browser goes is never answered, so this thread may not get to say so.
        context.onClose(closed -> {
            if (!stopping) {
                gone = true;
                new Thread(() -> noteGone(browser), "browser-gone").start();
            }
        });
        // With no listener at all, Playwright would dismiss each dialog before the person saw it.
        context.onDialog(dialog -> {});
        String url = options.url();
        Page page = context.pages().isEmpty() || (browser.isBorrowed() && url != null)
                ? context.newPage()
                : context.pages().get(0);
        tabs = new Tabs(script, inbox, chores, redactor, this, evidence::wantPicture);
        Tab first = tabs.follow(context, page, url != null);
        traffic = new Traffic(tabs, inbox);
        traffic.follow(context);
        requireAnswer(context, first);
        requireValidSelectors(first);
        if (options.trace() != CaptureOptions.Trace.OFF) {
            TraceChunks chunks = new TraceChunks(
                    context, Chrome.tracesIn(scratch), redactor, rules, options.trace() == CaptureOptions.Trace.FULL);
            chunks.start();
            traces = chunks;
        }
        if (url != null) {
            open(page, url);
            requireAnswer(context, first);
        }
        chores.runAll();
        return first;
    }

    private void open(Page page, String url) {
        try {
            page.navigate(url, new Page.NavigateOptions().setWaitUntil(WaitUntilState.COMMIT));
            page.bringToFront();
        } catch (PlaywrightException e) {
            // The browser shows an error status as a page of its own, from which the person can go on.
            if (!BrowserError.summary(e)
                    .matches(".*ERR_(HTTP_RESPONSE_CODE_FAILURE|INVALID_AUTH_CREDENTIALS|CERT_).*")) {
                throw Problem.failed(
                                "navigation_failed",
                                redactor.redact("Could not open the page: " + BrowserError.summary(e)),
                                "Check the address, and that its server is running.")
                        .causedBy(e);
            }
        }
    }

    /** Capture is live only once the script in the page has been heard from. */
    private void requireAnswer(BrowserContext context, Tab tab) {
        try {
            context.waitForCondition(
                    () -> tab.mainWorld().filter(answering::contains).isPresent(),
                    new BrowserContext.WaitForConditionOptions().setTimeout((double) FIRST_ANSWER.toMillis()));
        } catch (PlaywrightException e) {
            throw Problem.failed(
                            "capture_failed",
                            "The browser opened, but the recorder could not get into its page.",
                            "Find the cause with: reprise doctor")
                    .causedBy(e);
        }
    }

    private void requireValidSelectors(Tab tab) {
        for (String selector : rules.maskSelectors()) {
            if (!tab.mainWorld().orElseThrow().call("isSelector", selector).asBoolean()) {
                throw Problem.badInput(
                        "invalid_privacy_file",
                        rules.file() + ", line " + rules.lineOf(selector) + ": " + Words.quote(selector)
                                + " is not a CSS selector.",
                        "Correct it; nothing is recorded until every rule can be applied.");
            }
        }
    }

    private void work(BrowserContext context, Tab first) {
        nextDeed = System.currentTimeMillis() + DEMONSTRATION_PACE_MS;
        while (!stopping && !tabs().all().isEmpty()) {
            long wake = System.currentTimeMillis() + BADGE_INTERVAL_MS;
            // Playwright delivers events only from inside one of its calls.
            context.waitForCondition(
                    () -> stopping
                            || (!tabs().anyDialogOpen() && (chores.any() || evidence.isDue(System.currentTimeMillis())))
                            || System.currentTimeMillis() > wake,
                    new BrowserContext.WaitForConditionOptions().setTimeout(0));
            if (tabs().anyDialogOpen()) {
                continue;
            }
            tabs().reachMissedFrames();
            chores.runAll();
            evidence.takeNext(System.currentTimeMillis(), traces);
            Optional.ofNullable(traces).ifPresent(chunks -> Chores.attempt(chunks::rotateIfDue));
            showBadges();
            demonstrate(first.page);
        }
    }

    private void showBadges() {
        if (options.badge() && System.currentTimeMillis() >= nextBadge) {
            nextBadge = System.currentTimeMillis() + BADGE_INTERVAL_MS;
            tabs().all()
                    .forEach(tab -> tab.mainWorld()
                            .ifPresent(world -> Chores.attempt(() -> world.call("showBadge", remote.badge()))));
        }
    }

    private void demonstrate(Page page) {
        if (options.demonstration().isEmpty()
                || System.currentTimeMillis() < nextDeed
                || evidence.isDue(Long.MAX_VALUE)) {
            return;
        }
        Consumer<Page> deed = demonstration.poll();
        try {
            Optional.ofNullable(deed)
                    .ifPresentOrElse(
                            next -> next.accept(page), () -> ended.complete(Ending.of(EndReason.USER_STOPPED)));
        } catch (PlaywrightException e) {
            ended.complete(Ending.failed("The demonstration failed: " + BrowserError.summary(e)));
        }
        nextDeed = System.currentTimeMillis() + DEMONSTRATION_PACE_MS;
    }

    private void wrapUp(Chrome browser) {
        tabs().logBlindSpots(true);
        if (tabs().anyDialogOpen()) {
            return;
        }
        chores.runAll();
        long deadline = System.currentTimeMillis() + LAST_EVIDENCE_MS;
        while (keepEvidence && evidence.isDue(Long.MAX_VALUE) && System.currentTimeMillis() < deadline) {
            evidence.takeNext(Long.MAX_VALUE, traces);
        }
        Optional.ofNullable(traces).ifPresent(TraceChunks::suspend);
        if (browser.isBorrowed()) {
            tabs().tellAll("stop");
        }
    }

    /** From any other thread. A page that holds the browser thread up is not waited for. */
    void stop(boolean keep) {
        keepEvidence = keep;
        stopping = true;
        if (!Waiting.until(() -> !thread.isAlive(), Duration.ofSeconds(gone ? 1 : 8))) {
            Optional.ofNullable(chrome).ifPresent(Chrome::abort);
            Waiting.until(() -> !thread.isAlive(), Duration.ofSeconds(2));
        }
    }

    Optional<TraceChunks> traces() {
        return Optional.ofNullable(traces);
    }

    Tabs tabs() {
        return requireNonNull(tabs);
    }

    void pick(@Nullable String kind) {
        chores.add(() -> picking.set(kind, tabs(), lastActedIn));
    }

    @Override
    public void acting(Tab tab, World world, String gesture) {
        World earlier = lastActedIn;
        lastActedIn = world;
        // Every tab believes that it has the focus, so none can tell that the person has left it.
        if (earlier != null && !earlier.equals(world)) {
            chores.add(() -> earlier.call("settle"));
        }
        Optional.ofNullable(traffic).ifPresent(Traffic::personActed);
        evidence.wantPicture(tab, gesture);
    }

    @Override
    public void ready(Tab tab, World world) {
        if (!live.isDone()) {
            answering.add(world);
        }
        if (picking.kind() != null) {
            chores.add(() -> world.call("setPicking", picking.kind()));
        }
    }

    @Override
    public void command(String name) {
        remote.command(name);
    }

    @Override
    public void note(String text) {
        remote.note(text);
    }
}
