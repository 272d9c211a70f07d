package dev.reprise.app;

import com.microsoft.playwright.Page;
import dev.reprise.capture.browser.BrowserCapture;
import dev.reprise.capture.browser.CaptureOptions;
import dev.reprise.capture.browser.Remote;
import dev.reprise.capture.desktop.DesktopCapture;
import dev.reprise.capture.desktop.RecordedBrowser;
import dev.reprise.desktop.Permission;
import dev.reprise.desktop.local.LocalPlatform;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.problem.Problem;
import dev.reprise.recording.Capture;
import dev.reprise.recording.Claim;
import dev.reprise.recording.EndReason;
import dev.reprise.recording.Ending;
import dev.reprise.recording.LiveSession;
import dev.reprise.recording.Log;
import dev.reprise.recording.Medium;
import dev.reprise.recording.Recording;
import dev.reprise.recording.Recordings;
import dev.reprise.recording.Session;
import dev.reprise.recording.Timeline;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Records a task. Making one takes the recorders' locks, and {@link #run} gives them back. */
public final class RecordTask implements Controls {
    public static final BigDecimal DEFAULT_MINUTES = BigDecimal.valueOf(30);
    private static final BigDecimal MAX_MINUTES = BigDecimal.valueOf(240);

    /** How to record in the browser. */
    public record InBrowser(@Nullable String url, BrowserChoice choice, CaptureOptions.Trace trace, boolean badge) {
        public InBrowser {
            url = url == null ? null : WebAddress.of(url);
        }
    }

    /** With {@code prompt}, the system may ask the person for what is missing. */
    public record OnDesktop(boolean prompt) {}

    /**
     * What to record: the browser, the desktop or both.
     *
     * @param out the recording's folder, if not the usual one
     */
    public record Request(
            Name name,
            @Nullable Path out,
            BigDecimal minutes,
            Duration leadIn,
            @Nullable Path privacy,
            boolean pictures,
            Set<Medium> media,
            @Nullable InBrowser browser,
            @Nullable OnDesktop desktop) {
        public Request {
            if (minutes.signum() <= 0 || minutes.compareTo(MAX_MINUTES) > 0) {
                throw Problem.badInput(
                        "invalid_minutes",
                        "--minutes must be more than 0 and at most " + MAX_MINUTES + ".",
                        "Leave it out for " + DEFAULT_MINUTES + " minutes.");
            }
        }

        private List<Log> logs() {
            return desktop == null
                    ? List.of(Log.BROWSER)
                    : browser == null ? List.of(Log.DESKTOP) : List.of(Log.values());
        }
    }

    private final Request request;
    private final Recording recording;
    private final List<Permission> permissions;
    private final @Nullable BrowserCapture browser;
    private final Redactor redactor;
    private final RecordingMedia media;
    private final LiveSession session;
    private final LiveSession.Limits limits;

    public RecordTask(Home home, Request request) {
        this(home, request, List.of());
    }

    RecordTask(Home home, Request request, List<Consumer<Page>> demonstration) {
        this.request = request;
        PrivacyRules rules = Privacy.rules(home, request.privacy());
        redactor = new Redactor(rules);
        media = new RecordingMedia(home, request.media());
        OnDesktop desktop = request.desktop();
        permissions = desktop == null ? List.of() : Permissions.require(LocalPlatform.get(), desktop.prompt());
        InBrowser wish = request.browser();
        CaptureOptions options = wish == null
                ? null
                : new CaptureOptions(
                        wish.choice().launch(home),
                        wish.url(),
                        wish.trace(),
                        request.pictures(),
                        wish.badge(),
                        demonstration);
        Claim claim = new Recordings(home).claim(request.name(), request.out(), request.logs());
        recording = claim.recording();
        limits = new LiveSession.Limits(request.minutes(), request.leadIn());
        try {
            browser =
                    options == null ? null : new BrowserCapture(options, claim.scratch(), rules, redactor, new Badge());
            List<Capture> captures = new ArrayList<>();
            if (browser != null) {
                captures.add(browser);
            }
            if (desktop != null) {
                captures.add(new DesktopCapture(
                        LocalPlatform.get(),
                        rules,
                        redactor,
                        request.pictures(),
                        browser == null
                                ? RecordedBrowser.NONE
                                : new RecordedBrowser(browser::isProcess, browser::hasExcludedPage)));
            }
            session = new LiveSession(claim, limits, redactor, captures).with(media.tracks());
        } catch (RuntimeException e) {
            claim.close();
            throw e;
        }
    }

    /** Tells {@code onLive} once capture is live, and returns when the recording has ended. */
    public RecordingState run(Consumer<RecordingState> onLive) {
        return run(onLive, line -> {});
    }

    /** With word of the narration's transcription, which follows the end. */
    public RecordingState run(Consumer<RecordingState> onLive, Consumer<String> progress) {
        try (media) {
            Session ended = session.run(live -> onLive.accept(
                    media.begun(recording, RecordingState.of(recording, live).permitted(permissions))));
            Optional<String> failure = media.ended(recording, redactor, progress);
            RecordingState state = RecordingState.of(recording, ended);
            return failure.map(state::warnedThat).orElse(state);
        }
    }

    /** The process has been told to end. */
    public void interrupt() {
        session.end(Ending.of(EndReason.SIGNAL));
    }

    @Override
    public View view() {
        LiveSession.Progress progress = session.progress();
        String picking = picking();
        boolean blind =
                progress.paused() || progress.ending() || !progress.leadIn().isZero();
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
                progress.ending(),
                media.feed(Medium.NARRATION, blind),
                media.feed(Medium.VIDEO, blind));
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
        if (browser != null) {
            browser.pick(
                    pick == null || session.progress().paused()
                            ? null
                            : pick.name().toLowerCase(Locale.ROOT));
        }
    }

    @Override
    public boolean canPick() {
        return browser != null;
    }

    private @Nullable String picking() {
        return browser == null ? null : browser.picking();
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
            shown.put("picking", picking());
            return shown;
        }

        @Override
        public void note(String text) {
            session.note(text);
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
