package dev.reprise.capture.browser;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Frame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/** Gets the recorder into all documents of one tab, through a CDP session for each process. For the browser thread. */
final class Sessions {
    private static final String BINDING = "repriseSend";

    private final BrowserContext context;
    private final Tab tab;
    private final PageMessages messages;
    private final Chores chores;
    private final String worldName;
    private final String script;

    /** The sessions of the frames in other processes, by frame id. */
    private final Map<String, Cdp> ofFrames = new HashMap<>();

    private final Set<Frame> framesToTry = new HashSet<>();
    private final Map<Frame, String> frameIds = new WeakHashMap<>();

    Sessions(BrowserContext context, Tab tab, PageMessages messages, Chores chores, String worldName, String script) {
        this.context = context;
        this.tab = tab;
        this.messages = messages;
        this.chores = chores;
        this.worldName = worldName;
        this.script = script;
    }

    Cdp openForTab() {
        return new Cdp(context.newCDPSession(tab.page));
    }

    void listen(Cdp cdp) {
        tab.frames.follow(cdp, worldName);
        messages.follow(cdp);
        cdp.send("Page.enable", Map.of("enableFileChooserOpenedEvent", true));
        tab.frames.noteTree(cdp.send("Page.getFrameTree").path("frameTree"));
    }

    void inject(Cdp cdp) {
        cdp.send("Runtime.enable");
        cdp.send("Runtime.addBinding", Map.of("name", BINDING, "executionContextName", worldName));
        cdp.send(
                "Page.addScriptToEvaluateOnNewDocument",
                Map.of("source", script, "worldName", worldName, "runImmediately", true));
    }

    /** Goes on to the frames that the tab held before its session began. */
    void reachEarlierFrames() {
        tryAllFrames();
        noteEarlierFrames(requireNonNull(tab.cdp));
    }

    /** It waits its turn behind Playwright's frames, which come in the page's order and so keep their indexes. */
    private void noteEarlierFrames(Cdp cdp) {
        chores.add(() -> tab.frames.noteOtherProcesses(cdp));
    }

    private void tryAllFrames() {
        tab.page.frames().forEach(this::tryFrame);
    }

    /** A frame in another process needs a session of its own, and the only way to find out is to ask for one. */
    void tryFrame(Frame frame) {
        if (frame.parentFrame() == null || ofFrames.containsKey(frameIds.get(frame)) || !framesToTry.add(frame)) {
            return;
        }
        chores.add(() -> {
            framesToTry.remove(frame);
            if (!frame.isDetached()) {
                frameIds.put(frame, attachFrame(context.newCDPSession(frame)));
            }
        });
    }

    boolean isAboutToTry(Frame frame) {
        return framesToTry.contains(frame);
    }

    /** Gives the frame's id. A second session with one frame would hear of each deed again, so it is let go. */
    private String attachFrame(CDPSession session) {
        Cdp cdp = new Cdp(session);
        String frameId = cdp.frameId();
        if (ofFrames.putIfAbsent(frameId, cdp) != null) {
            session.detach();
            return frameId;
        }
        session.onClose(closed -> ofFrames.remove(frameId, cdp));
        boolean attached = Chores.attempt(() -> {
            listen(cdp);
            inject(cdp);
            noteEarlierFrames(cdp);
        });
        if (!attached) {
            ofFrames.remove(frameId, cdp);
            session.detach();
        }
        return frameId;
    }

    /**
     * Gets into the frames that the browser's events have not led to: one that changed process just as it was tried, a
     * new document that allows no scripts, or one that Playwright has lost.
     */
    void reachMissedFrames() {
        for (String frameId : tab.frames.missed(System.currentTimeMillis())) {
            List<Cdp> sessions = new ArrayList<>(ofFrames.values());
            sessions.add(requireNonNull(tab.cdp));
            if (sessions.stream().noneMatch(cdp -> Chores.attempt(() -> enter(cdp, frameId)))) {
                tryAllFrames();
                chores.add(() -> relayIfStillMissed(frameId));
            }
        }
    }

    private void enter(Cdp cdp, String frameId) {
        int contextId = cdp.send("Page.createIsolatedWorld", Map.of("frameId", frameId, "worldName", worldName))
                .path("executionContextId")
                .asInt();
        tab.frames.entered(new World(cdp, contextId, frameId));
        cdp.send("Runtime.evaluate", Map.of("expression", script, "contextId", contextId));
    }

    private void relayIfStillMissed(String frameId) {
        if (tab.frames.worldOf(frameId).isEmpty() && !ofFrames.containsKey(frameId)) {
            attachFrame(new RelayedSession(context, requireNonNull(tab.cdp), frameId));
        }
    }
}
