package dev.reprise.capture.browser;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import dev.reprise.browser.PageScript;
import dev.reprise.event.PageFact;
import dev.reprise.event.PageFact.Navigated.Cause;
import dev.reprise.event.SessionFact;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.privacy.SecretWords;
import dev.reprise.recording.Sighting;
import dev.reprise.store.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Puts the recorder into every tab and frame as it appears. For the browser thread. */
final class Tabs {
    private static final String BINDING = "repriseSend";

    /** A page that goes sooner than this went by itself. */
    private static final long TIME_TO_ACT_MS = 1_000;

    /** What follows one tab. The sessions are those of its frames in other processes, by frame id. */
    private record Followers(Tab tab, Navigations navigations, PageMessages messages, Map<String, Cdp> sessions) {}

    /** A browser that was connected to may still hold an earlier recording's world. */
    private final String worldName = "reprise-" + UUID.randomUUID();

    private final Map<Page, Followers> open = new LinkedHashMap<>();
    private final Set<Frame> framesToTry = new HashSet<>();
    private final Map<Frame, String> frameIds = new WeakHashMap<>();
    private final String script;
    private final Inbox inbox;
    private final Chores chores;
    private final Redactor redactor;
    private final PageMessages.Listener listener;
    private final BiConsumer<Tab, String> onArrival;
    private int opened;

    Tabs(
            String script,
            Inbox inbox,
            Chores chores,
            Redactor redactor,
            PageMessages.Listener listener,
            BiConsumer<Tab, String> onArrival) {
        this.script = script;
        this.inbox = inbox;
        this.chores = chores;
        this.redactor = redactor;
        this.listener = listener;
        this.onArrival = onArrival;
    }

    static String script(PrivacyRules rules) {
        String settings = Json.line(Map.of(
                "secretWords",
                SecretWords.patternSource(),
                "maskSelectors",
                rules.maskSelectors(),
                "noteQuestion",
                Dialogs.NOTE_QUESTION,
                "startedAt",
                System.currentTimeMillis()));
        return "if (globalThis.reprise) reprise.start(); else {\nconst repriseSettings = " + settings
                + ";\nglobalThis.reprise = " + PageScript.exportsOf("capture/browser/page/recorder.js")
                + ".recorder;\n}";
    }

    /** Follows the tabs that are there, of which the one given becomes p1, and all that open later. */
    Tab follow(BrowserContext context, Page first, boolean willNavigate) {
        Followers main = adopt(first);
        attach(main, willNavigate ? null : Cause.START);
        if (willNavigate) {
            main.navigations().expectStart();
        }
        context.onPage(page -> attachLater(adopt(page), Cause.PAGE));
        context.pages().stream()
                .filter(page -> !open.containsKey(page))
                .forEach(page -> attachLater(adopt(page), Cause.UNSEEN));
        return main.tab();
    }

    private Followers adopt(Page page) {
        Tab tab = new Tab("p" + ++opened, page);
        Navigations navigations = new Navigations(tab, inbox, gesture -> onArrival.accept(tab, gesture));
        Followers followers = new Followers(
                tab,
                navigations,
                new PageMessages(tab, navigations, inbox, chores, redactor, listener),
                new HashMap<>());
        open.put(page, followers);
        inbox.add(
                tab,
                Sighting.now(
                        tab.place(),
                        new PageFact.PageOpened(
                                of(page.opener()).map(opener -> opener.id).orElse(null))));
        page.onClose(closed -> {
            open.remove(page);
            inbox.add(tab, Sighting.now(tab.place(), new PageFact.PageClosed()));
        });
        page.onCrash(crashed -> gap(tab, "tab_crashed", "The tab crashed. The trace has no later snapshot of it."));
        page.onFrameNavigated(frame -> tryFrame(followers, frame));
        return followers;
    }

    private void attachLater(Followers followers, Cause causeOfAddress) {
        Tab tab = followers.tab();
        String openedAt = tab.url;
        long since = System.currentTimeMillis();
        chores.add(() -> {
            boolean late =
                    System.currentTimeMillis() - since > TIME_TO_ACT_MS && openedAt.matches("(?s)(https?|file):.*");
            if (late && (tab.page.isClosed() || !tab.page.url().equals(openedAt))) {
                gap(
                        tab,
                        "not_attached",
                        "A new tab left its first page before the recorder had got into it, so nothing done there is kept.");
            }
            if (!Chores.attempt(() -> attach(followers, causeOfAddress)) && !tab.page.isClosed()) {
                gap(tab, "not_attached", "The recorder could not get into a tab, so nothing done there is kept.");
            }
        });
    }

    /** With no cause, the address that the tab has now is not logged. */
    private void attach(Followers followers, @Nullable Cause causeOfAddress) {
        Tab tab = followers.tab();
        String openedAt = tab.url;
        Cdp cdp = new Cdp(tab.page.context().newCDPSession(tab.page));
        tab.cdp = cdp;
        // A tab's target has the id of its top frame, and unlike the frame tree it answers while a dialog is open.
        tab.mainFrameId =
                cdp.send("Target.getTargetInfo").at("/targetInfo/targetId").asText();
        followers.navigations().follow(cdp);
        new Dialogs(tab, followers.navigations(), inbox).follow(cdp);
        listen(followers, cdp);
        // What the script has to tell must come after this in the log.
        if (causeOfAddress != null && tab.url.equals(openedAt)) {
            tab.url = tab.page.url();
            followers.navigations().alreadyAt(causeOfAddress);
        }
        inject(cdp);
        tab.attached = true;
        tab.page.frames().forEach(frame -> tryFrame(followers, frame));
    }

    private void listen(Followers followers, Cdp cdp) {
        Frames frames = followers.tab().frames;
        frames.follow(cdp, worldName);
        followers.messages().follow(cdp);
        cdp.send("Page.enable", Map.of("enableFileChooserOpenedEvent", true));
        frames.noteTree(cdp.send("Page.getFrameTree").path("frameTree"));
    }

    private void inject(Cdp cdp) {
        cdp.send("Runtime.enable");
        cdp.send("Runtime.addBinding", Map.of("name", BINDING, "executionContextName", worldName));
        cdp.send(
                "Page.addScriptToEvaluateOnNewDocument",
                Map.of("source", script, "worldName", worldName, "runImmediately", true));
    }

    /** A frame in another process needs a session of its own, and the only way to find out is to ask for one. */
    private void tryFrame(Followers followers, Frame frame) {
        if (frame.parentFrame() == null
                || followers.sessions().containsKey(frameIds.get(frame))
                || !framesToTry.add(frame)) {
            return;
        }
        chores.add(() -> {
            framesToTry.remove(frame);
            if (frame.isDetached()) {
                return;
            }
            frameIds.put(frame, attachFrame(followers, frame.page().context().newCDPSession(frame)));
        });
    }

    /** Gives the frame's id. A second session with one frame would hear of each deed again, so it is let go. */
    private String attachFrame(Followers followers, CDPSession session) {
        Cdp cdp = new Cdp(session);
        String frameId =
                cdp.send("Target.getTargetInfo").at("/targetInfo/targetId").asText();
        if (followers.sessions().putIfAbsent(frameId, cdp) != null) {
            session.detach();
            return frameId;
        }
        session.onClose(closed -> followers.sessions().remove(frameId, cdp));
        boolean attached = Chores.attempt(() -> {
            listen(followers, cdp);
            inject(cdp);
        });
        if (!attached) {
            followers.sessions().remove(frameId, cdp);
            session.detach();
        }
        return frameId;
    }

    private void relayIfStillMissed(Followers followers, String frameId) {
        Tab tab = followers.tab();
        if (tab.frames.worldOf(frameId).isEmpty() && !followers.sessions().containsKey(frameId)) {
            attachFrame(followers, new RelayedSession(tab.page.context(), requireNonNull(tab.cdp), frameId));
        }
    }

    /**
     * Gets into the frames that the browser's events have not led to: one that changed process just as it was tried, or a
     * new document that allows no scripts. One that stays out of reach is logged as a gap.
     */
    void reachMissedFrames() {
        for (Followers followers : List.copyOf(open.values())) {
            Tab tab = followers.tab();
            for (String frameId : tab.frames.missed(System.currentTimeMillis())) {
                List<Cdp> sessions = new ArrayList<>(followers.sessions().values());
                sessions.add(requireNonNull(tab.cdp));
                if (sessions.stream().noneMatch(cdp -> Chores.attempt(() -> enter(tab, cdp, frameId)))) {
                    tab.page.frames().forEach(frame -> tryFrame(followers, frame));
                    chores.add(() -> relayIfStillMissed(followers, frameId));
                }
            }
        }
        logBlindSpots(false);
    }

    void logBlindSpots(boolean ending) {
        for (Tab tab : all()) {
            if (tab.frames.hasNewBlindSpot(ending)) {
                gap(tab, "not_attached", "The recorder could not get into a frame, so nothing done there is kept.");
            }
        }
    }

    private void enter(Tab tab, Cdp cdp, String frameId) {
        int context = cdp.send("Page.createIsolatedWorld", Map.of("frameId", frameId, "worldName", worldName))
                .path("executionContextId")
                .asInt();
        tab.frames.entered(new World(cdp, context, frameId));
        cdp.send("Runtime.evaluate", Map.of("expression", script, "contextId", context));
    }

    private void gap(Tab tab, String reason, String detail) {
        inbox.add(tab, Sighting.now(tab.place(), new SessionFact.Gap(reason, detail, false)));
    }

    Optional<Tab> of(@Nullable Page page) {
        return Optional.ofNullable(open.get(page)).map(Followers::tab);
    }

    /** Whether the recorder is in the frame by now, as far as can be told without asking the browser. */
    boolean isWatched(Frame frame) {
        return !framesToTry.contains(frame)
                && of(frame.page()).filter(tab -> tab.attached).isPresent();
    }

    List<Tab> all() {
        return open.values().stream().map(Followers::tab).toList();
    }

    /** Any call into a page may wait for as long as a dialog is open, in this tab or in one that shares its process. */
    boolean anyDialogOpen() {
        return all().stream().anyMatch(tab -> tab.dialogOpen);
    }

    /** Calls a function of the recorder in every document. */
    void tellAll(String function, @Nullable Object... arguments) {
        for (Tab tab : all()) {
            tab.frames.worlds().forEach(world -> Chores.attempt(() -> world.call(function, arguments)));
        }
    }

    /** Has what still holds logged again, after a stretch in which it would not have been. */
    void repeatWhatHolds() {
        for (Followers followers : open.values()) {
            followers.messages().repeatSize();
            followers.tab().frames.forgetBlindSpots();
        }
    }
}
