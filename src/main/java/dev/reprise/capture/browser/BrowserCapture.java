package dev.reprise.capture.browser;

import dev.reprise.capture.browser.trace.TraceChunks;
import dev.reprise.event.DomFact;
import dev.reprise.event.Event;
import dev.reprise.event.PageFact;
import dev.reprise.event.Place;
import dev.reprise.event.SessionFact;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.problem.Problem;
import dev.reprise.recording.Capture;
import dev.reprise.recording.Ending;
import dev.reprise.recording.Journal;
import dev.reprise.recording.Log;
import dev.reprise.recording.Pauses;
import dev.reprise.recording.Recording;
import dev.reprise.recording.Sighting;
import dev.reprise.recording.Tally;
import dev.reprise.recording.Timeline;
import dev.reprise.store.Waiting;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Records in a browser. This is the side that the recording's own thread sees. */
public final class BrowserCapture implements Capture {
    /** With the tick that notices it, a pause takes effect within half a second even if the browser is held up. */
    private static final Duration PAUSE_PATIENCE = Duration.ofMillis(350);

    private final PrivacyRules rules;
    private final Pauses pauses = new Pauses();
    private final Evidence evidence;
    private final Gate gate;
    private final BrowserThread browser;
    private volatile boolean hasExcludedPage;
    private long blindSince;
    private boolean stopped;
    private boolean traceFailureLogged;

    public BrowserCapture(CaptureOptions options, Path scratch, PrivacyRules rules, Redactor redactor, Remote remote) {
        this.rules = rules;
        Set<String> hiddenFields = ConcurrentHashMap.newKeySet();
        gate = new Gate(pauses, rules, redactor, hiddenFields);
        evidence = new Evidence(options, new Camera(redactor, rules, hiddenFields), this::mayBeSeen);
        browser = new BrowserThread(options, scratch, rules, redactor, evidence, remote);
    }

    private boolean mayBeSeen(Tab tab) {
        return !pauses.covers(System.currentTimeMillis()) && !rules.excludesUrl(tab.url);
    }

    @Override
    public Log log() {
        return Log.BROWSER;
    }

    @Override
    public Pauses pauses() {
        return pauses;
    }

    @Override
    public void start() {
        browser.start();
        try {
            browser.live.join();
        } catch (CompletionException e) {
            stop(0);
            Throwable cause = e.getCause() instanceof CompletionException inner ? inner.getCause() : e.getCause();
            throw cause instanceof Problem problem
                    ? problem
                    : Problem.failed(
                                    "capture_failed",
                                    browser.ended.join().error() + "",
                                    "Find the cause with: reprise doctor")
                            .causedBy(e);
        }
    }

    @Override
    public void keepIn(Recording recording) {
        browser.traces().ifPresent(traces -> traces.keepIn(recording.folder()));
    }

    @Override
    public void drainInto(Journal journal) {
        List<Inbox.Arrival> admitted = new ArrayList<>();
        browser.inbox.drain(
                stopped,
                arrival -> gate.admit(arrival)
                        .filter(sighting -> !isOurClosing(sighting))
                        .map(arrival::with)
                        .ifPresent(next -> {
                            // In a long text, keys can come faster than the whole value is redacted.
                            if (!admitted.isEmpty() && next.continues(admitted.get(admitted.size() - 1))) {
                                admitted.remove(admitted.size() - 1);
                            }
                            admitted.add(next);
                        }));
        admitted.forEach(arrival -> log(arrival, journal));
        hasExcludedPage = gate.hasExcludedPage();
        evidence.deliverTo(journal);
        browser.traces().ifPresent(traces -> {
            if (gate.choicesHidden()) {
                traces.hideChoices();
            }
            if (!traceFailureLogged && traces.failure().isPresent()) {
                traceFailureLogged = true;
                journal.log(Sighting.now(
                        Place.NOWHERE,
                        new SessionFact.Gap(
                                "trace_lost",
                                "A trace chunk is missing: " + traces.failure().get(),
                                false)));
            }
        });
    }

    /** The tabs that close with the browser at a stop are no part of the task. */
    private boolean isOurClosing(Sighting sighting) {
        return stopped && sighting.fact() instanceof PageFact.PageClosed && !browser.ended.isDone();
    }

    private void log(Inbox.Arrival arrival, Journal journal) {
        if (arrival.revisionOnly()) {
            journal.revise(arrival.sighting());
        } else {
            journal.log(arrival.sighting()).ifPresent(event -> logged(arrival.tab(), arrival.sighting(), event));
        }
    }

    private void logged(Tab tab, Sighting sighting, Event event) {
        if (event.fact() instanceof DomFact.Input input && !input.masked()) {
            browser.traces().ifPresent(traces -> traces.allowValue(input.value()));
        }
        boolean opened = event.fact() instanceof PageFact.Navigated navigated
                && navigated.cause() == PageFact.Navigated.Cause.START;
        if ((opened || Tally.isAction(event)) && sighting.gesture() != null) {
            evidence.wantSnapshot(tab, sighting.gesture(), Timeline.words(event));
        }
    }

    @Override
    public void pause() {
        blindSince = System.currentTimeMillis();
        browser.traces().ifPresent(traces -> traces.exclude(blindSince, Long.MAX_VALUE));
        browser.pick(null);
        CompletableFuture<Boolean> suspended =
                browser.chores.request(() -> browser.traces().ifPresent(TraceChunks::suspend));
        browser.chores.add(() -> browser.tabs().tellAll("settle"));
        Waiting.until(suspended::isDone, PAUSE_PATIENCE);
    }

    @Override
    public void resume(Journal journal) {
        browser.traces().ifPresent(traces -> traces.exclude(blindSince, System.currentTimeMillis()));
        gate.resume().forEach(journal::log);
        browser.chores.add(() -> {
            browser.tabs().repeatWhatHolds();
            browser.traces().ifPresent(TraceChunks::start);
        });
    }

    /** Lets the person mark a "check" or an "extract" in the page; null gives the clicks back. From any thread. */
    public void pick(@Nullable String kind) {
        browser.pick(kind);
    }

    /** Whether a window of this process is the browser's. From any thread. */
    public boolean isProcess(long pid) {
        return pid == browser.pid;
    }

    /** From any thread. */
    public boolean hasExcludedPage() {
        return hasExcludedPage;
    }

    public @Nullable String picking() {
        return browser.picking.kind();
    }

    @Override
    public Optional<Ending> ended() {
        return browser.ended.isDone() ? Optional.of(browser.ended.join()) : Optional.empty();
    }

    @Override
    public void settle() {
        CompletableFuture<Boolean> settled =
                browser.chores.request(() -> browser.tabs().tellAll("settle"));
        Waiting.until(() -> settled.isDone() || browser.ended.isDone(), Duration.ofSeconds(1));
    }

    @Override
    public void stop(long keepUntil) {
        if (stopped) {
            return;
        }
        stopped = true;
        if (keepUntil == 0) {
            browser.traces().ifPresent(TraceChunks::abandon);
        }
        browser.stop(keepUntil == Long.MAX_VALUE && !pauses.covers(System.currentTimeMillis()));
        browser.traces().filter(traces -> keepUntil != 0).ifPresent(traces -> traces.finish(keepUntil));
    }

    @Override
    public List<String> traceChunks() {
        return browser.traces().map(TraceChunks::kept).orElse(List.of());
    }

    @Override
    public int droppedPictures() {
        return evidence.dropped();
    }
}
