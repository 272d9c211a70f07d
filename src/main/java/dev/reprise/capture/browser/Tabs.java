package dev.reprise.capture.browser;

import com.microsoft.playwright.BrowserContext;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Puts the recorder into every tab as it appears. For the browser thread. */
final class Tabs {
    /** A page that goes sooner than this went by itself. */
    private static final long TIME_TO_ACT_MS = 1_000;

    /** What follows one tab. */
    private record Followers(Tab tab, Navigations navigations, PageMessages messages, Sessions sessions) {}

    /** A browser that was connected to may still hold an earlier recording's world. */
    private final String worldName = "reprise-" + UUID.randomUUID();

    private final Map<Page, Followers> open = new LinkedHashMap<>();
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
        Followers main = adopt(context, first);
        attach(main, willNavigate ? null : Cause.START);
        if (willNavigate) {
            main.navigations().expectStart();
        }
        context.onPage(page -> attachLater(adopt(context, page), Cause.PAGE));
        context.pages().stream()
                .filter(page -> !open.containsKey(page))
                .forEach(page -> attachLater(adopt(context, page), Cause.UNSEEN));
        return main.tab();
    }

    private Followers adopt(BrowserContext context, Page page) {
        Tab tab = new Tab("p" + ++opened, page);
        Navigations navigations = new Navigations(tab, inbox, gesture -> onArrival.accept(tab, gesture));
        PageMessages messages = new PageMessages(tab, navigations, inbox, chores, redactor, listener);
        Sessions sessions = new Sessions(context, tab, messages, chores, worldName, script);
        Followers followers = new Followers(tab, navigations, messages, sessions);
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
        page.onFrameNavigated(sessions::tryFrame);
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
        Cdp cdp = followers.sessions().openForTab();
        tab.cdp = cdp;
        tab.mainFrameId = cdp.frameId();
        followers.navigations().follow(cdp);
        new Dialogs(tab, followers.navigations(), inbox).follow(cdp);
        followers.sessions().listen(cdp);
        // What the script has to tell must come after this in the log.
        if (causeOfAddress != null && tab.url.equals(openedAt)) {
            tab.url = tab.page.url();
            followers.navigations().alreadyAt(causeOfAddress);
        }
        followers.sessions().inject(cdp);
        tab.attached = true;
        followers.sessions().reachEarlierFrames();
    }

    /** Tries again the frames that the recorder is not in. One that stays out of reach is logged as a gap. */
    void reachMissedFrames() {
        List.copyOf(open.values()).forEach(followers -> followers.sessions().reachMissedFrames());
        logBlindSpots(false);
    }

    void logBlindSpots(boolean ending) {
        for (Tab tab : all()) {
            if (tab.frames.hasNewBlindSpot(ending)) {
                gap(tab, "not_attached", "The recorder could not get into a frame, so nothing done there is kept.");
            }
        }
    }

    private void gap(Tab tab, String reason, String detail) {
        inbox.add(tab, Sighting.now(tab.place(), new SessionFact.Gap(reason, detail, false)));
    }

    Optional<Tab> of(@Nullable Page page) {
        return Optional.ofNullable(open.get(page)).map(Followers::tab);
    }

    /** Whether the recorder is in the frame by now, as far as can be told without asking the browser. */
    boolean isWatched(Frame frame) {
        Followers followers = open.get(frame.page());
        return followers != null
                && followers.tab().attached
                && !followers.sessions().isAboutToTry(frame);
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
