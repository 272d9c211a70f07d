package dev.reprise.app;

import com.microsoft.playwright.Page;
import dev.reprise.browser.Launch;
import dev.reprise.capture.browser.BrowserCapture;
import dev.reprise.capture.browser.CaptureOptions;
import dev.reprise.capture.browser.Remote;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.problem.Problem;
import dev.reprise.recording.EndReason;
import dev.reprise.recording.Ending;
import dev.reprise.recording.LiveSession;
import dev.reprise.recording.Recording;
import dev.reprise.recording.Recordings;
import dev.reprise.recording.Timeline;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Records a task in a browser. Making one takes the recorder's lock, and {@link #run} gives it back. */
public final class RecordBrowser implements Controls {
    public static final BigDecimal DEFAULT_MINUTES = BigDecimal.valueOf(30);
    private static final BigDecimal MAX_MINUTES = BigDecimal.valueOf(240);

    /**
     * What to record.
     *
     * @param out the recording's folder, if not the usual one
     */
    public record Request(
            Name name,
            @Nullable String url,
            @Nullable Path out,
            BigDecimal minutes,
            Duration leadIn,
            @Nullable Path privacy,
            BrowserChoice browser,
            CaptureOptions.Trace trace,
            boolean pictures,
            boolean badge) {

        public Request {
            if (minutes.signum() <= 0 || minutes.compareTo(MAX_MINUTES) > 0) {
                throw Problem.badInput(
                        "invalid_minutes",
                        "--minutes must be more than 0 and at most " + MAX_MINUTES + ".",
                        "Leave it out for " + DEFAULT_MINUTES + " minutes.");
            }
            url = url == null ? null : WebAddress.of(url);
        }
    }

    private final Request request;
    private final Recording recording;
    private final BrowserCapture capture;
    private final LiveSession session;
    private final LiveSession.Limits limits;

    public RecordBrowser(Home home, Request request) {
        this(home, request, List.of());
    }

    RecordBrowser(Home home, Request request, List<Consumer<Page>> demonstration) {
        this.request = request;
        PrivacyRules rules = Privacy.rules(home, request.privacy());
        Redactor redactor = new Redactor(rules);
        Launch launch = request.browser().launch(home);
        Recordings.Claim claim = new Recordings(home).claim(request.name(), request.out());
        recording = claim.recording();
        limits = new LiveSession.Limits(request.minutes(), request.leadIn());
        capture = new BrowserCapture(
                new CaptureOptions(
                        launch, request.url(), request.trace(), request.pictures(), request.badge(), demonstration),
                claim.scratch(),
                rules,
                redactor,
                new Badge());
        session = new LiveSession(claim, limits, redactor, capture);
    }

    /** Tells {@code onLive} once capture is live, and returns when the recording has ended. */
    public RecordingState run(Consumer<RecordingState> onLive) {
        return RecordingState.of(recording, session.run(live -> onLive.accept(RecordingState.of(recording, live))));
    }

    /** The process has been told to end. */
    public void interrupt() {
        session.end(Ending.of(EndReason.SIGNAL));
    }

    @Override
    public View view() {
        LiveSession.Progress progress = session.progress();
        String picking = capture.picking();
        return new View(
                request.name().value(),
                progress.paused(),
                progress.elapsed(),
                limits.length(),
                progress.leadIn(),
                progress.tally().actions(),
                progress.lastAction(),
                progress.tally().gaps(),
                picking == null ? null : Pick.valueOf(picking.toUpperCase(Locale.ROOT)),
                progress.ending());
    }

    @Override
    public void pause() {
        session.setPaused(true);
    }

    @Override
    public void resume() {
        session.setPaused(false);
    }

    @Override
    public void stop() {
        session.end(Ending.of(EndReason.USER_STOPPED));
    }

    @Override
    public void discard() {
        session.end(Ending.of(EndReason.USER_DISCARDED));
    }

    @Override
    public void note(String text) {
        session.note(text);
    }

    @Override
    public void pick(@Nullable Pick pick) {
        capture.pick(
                pick == null || session.progress().paused() ? null : pick.name().toLowerCase(Locale.ROOT));
    }

    /** The same controls, in the terms of the page. */
    private final class Badge implements Remote {
        @Override
        public Map<String, @Nullable Object> badge() {
            View view = view();
            Map<String, @Nullable Object> shown = new HashMap<>(Map.of(
                    "paused",
                    view.paused(),
                    "elapsed",
                    Timeline.clock(view.elapsed().toMillis()),
                    "actions",
                    view.actions(),
                    "lastAction",
                    view.lastAction(),
                    "gaps",
                    view.gaps(),
                    "ending",
                    view.ending()));
            shown.put("picking", capture.picking());
            return shown;
        }

        @Override
        public void command(String name) {
            switch (name) {
                case "pause" -> pause();
                case "resume" -> resume();
                case "stop" -> stop();
                case "discard" -> discard();
                case "check" -> pick(Pick.CHECK);
                case "extract" -> pick(Pick.EXTRACT);
                case "cancel_pick" -> pick(null);
                default -> throw new IllegalArgumentException("unknown command " + name);
            }
        }
    }
}
