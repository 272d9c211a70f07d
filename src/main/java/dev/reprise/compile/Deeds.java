package dev.reprise.compile;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.reprise.event.DomFact;
import dev.reprise.event.Event;
import dev.reprise.event.Fact;
import dev.reprise.event.PageFact;
import dev.reprise.event.SessionFact;
import dev.reprise.workflow.Workflow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The first pass: tells what the person did from what followed, and gives each consequence to its cause. */
final class Deeds {
    /** A tab that opens or closes this soon after a deed was opened or closed by it. */
    private static final long CONSEQUENCE_MS = 3_000;
    /** Bars that the browser shows and hides change a page's height by less than this. */
    private static final int BAR_HEIGHT = 100;

    final List<Deed> deeds = new ArrayList<>();
    final Set<String> warnings = new LinkedHashSet<>();
    Workflow.@Nullable Viewport viewport;

    private final Map<String, PageFact.Resized> sizes = new HashMap<>();
    private final List<String> earlyNotes = new ArrayList<>();
    private @Nullable Deed lastActive;
    private boolean touchedPage;

    void add(Event event) {
        Fact fact = event.fact();
        if (fact instanceof SessionFact session) {
            addSession(event, session);
        } else if (fact instanceof PageFact page) {
            addPage(event, page);
        } else if (!(fact instanceof DomFact.Submit
                || fact instanceof DomFact.Paste
                || (fact instanceof DomFact.Scroll scroll && !scroll.revealed()))) {
            touchedPage = true;
            begin(event);
        }
    }

    private void addSession(Event event, SessionFact fact) {
        if (fact instanceof SessionFact.Note note) {
            (deeds.isEmpty() ? earlyNotes : deeds.get(deeds.size() - 1).notes()).add(note.text());
        } else if (fact instanceof SessionFact.Resumed) {
            warnings.add("The recording was paused. Whatever was done meanwhile is not in the workflow.");
            lastActive = null;
        } else if (fact instanceof SessionFact.Gap gap) {
            warnings.add(gap.detail());
            if (gap.missedAction()) {
                begin(event);
            } else if (gap.reason().equals("excluded")) {
                lastActive = null;
            }
        }
    }

    private void addPage(Event event, PageFact fact) {
        boolean soonAfter = lastActive != null
                && lastActive.fact() instanceof DomFact
                && event.t() - lastActive.event().t() < CONSEQUENCE_MS;
        if (fact instanceof PageFact.Navigated navigated && navigated.cause() != PageFact.Navigated.Cause.PAGE) {
            if (isWebAddress(event.place().url())) {
                begin(event);
            }
        } else if (fact instanceof PageFact.Resized size) {
            resized(event, size);
        } else if (fact instanceof PageFact.PageClosed) {
            if (!(soonAfter
                    && requireNonNull(lastActive).page().equals(event.place().page()))) {
                begin(event);
            }
        } else if (fact instanceof PageFact.PageOpened opened) {
            // A middle click opens a tab that has no opener.
            if (opened.opener() != null
                    || (soonAfter && isWebAddress(event.place().url()))) {
                follows(lastActive, event);
            }
        } else if (fact instanceof PageFact.Request request) {
            follows(deedAt(event.t() - request.durationMs()), event);
        } else {
            follows(lastActive, event);
        }
    }

    static boolean isWebAddress(@Nullable String url) {
        return url != null && url.matches("(?s)(https?|file):.*");
    }

    private void resized(Event event, PageFact.Resized size) {
        PageFact.Resized before = sizes.put(requireNonNullElse(event.place().page(), ""), size);
        if (!touchedPage && (viewport == null || before != null)) {
            viewport = new Workflow.Viewport(size.width(), size.height());
        } else if (before != null
                && (before.width() != size.width() || Math.abs(before.height() - size.height()) > BAR_HEIGHT)) {
            begin(event);
        }
    }

    private @Nullable Deed deedAt(long time) {
        for (int index = deeds.size() - 1; index >= 0; index--) {
            if (deeds.get(index).event().t() <= time) {
                return deeds.get(index);
            }
        }
        return null;
    }

    private void begin(Event event) {
        Deed deed = Deed.of(event);
        deed.notes().addAll(earlyNotes);
        earlyNotes.clear();
        deeds.add(deed);
        lastActive = deed.isPassive() ? lastActive : deed;
    }

    private static void follows(@Nullable Deed cause, Event consequence) {
        if (cause != null) {
            cause.outcome().add(consequence);
        }
    }
}
