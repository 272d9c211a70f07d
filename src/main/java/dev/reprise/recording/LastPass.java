package dev.reprise.recording;

import dev.reprise.event.DomFact;
import dev.reprise.event.Event;
import dev.reprise.event.Fact;
import dev.reprise.event.InputFact;
import dev.reprise.event.PageFact;
import dev.reprise.event.SessionFact;
import dev.reprise.privacy.Redactor;
import dev.reprise.privacy.SafeEvent;
import dev.reprise.store.Disk;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Goes over a finished log once more. It cuts the end off if asked, and hides what was learned to be a secret only after
 * it had been written: a password typed into the wrong field first, or copied from the page.
 */
final class LastPass {
    private final Recording recording;
    private final Log log;
    private final Redactor redactor;
    private final Redactor unlearned;

    /** The tabs in which such a secret was typed, and may show until they go on to another page. */
    private final Set<@Nullable String> showingSecret = new HashSet<>();

    private Tally kept = Tally.NONE;

    private LastPass(Recording recording, Log log, Redactor redactor) {
        this.log = log;
        this.recording = recording;
        this.redactor = redactor;
        unlearned = redactor.unlearned();
    }

    /**
     * Keeps the events up to the given time, and counts them.
     *
     * @param outdated how many were written before the last secret was learned. Redacting the others again would only
     *     make a long recording slow to stop
     */
    static Tally over(Recording recording, Log log, Redactor redactor, long outdated, long until) {
        LastPass pass = new LastPass(recording, log, redactor);
        EventFile.revise(
                recording.fileOf(log), event -> pass.stays(event, until), event -> pass.revise(event, outdated));
        return pass.kept;
    }

    private boolean stays(Event event, long until) {
        boolean stays = event.t() <= until || event.fact() instanceof SessionFact.Started;
        if (!stays) {
            deletePictureOf(event);
        }
        return stays;
    }

    private Optional<SafeEvent> revise(Event event, long outdated) {
        if (event.fact() instanceof PageFact.Navigated) {
            showingSecret.remove(event.place().page());
        }
        // Where only a part of an entry was seen to be secret, as the keys of a field that reformats them, the rest
        // goes now.
        boolean again = event.seq() <= outdated || Tally.isMasked(event.fact());
        Optional<SafeEvent> revised = again ? Optional.of(redact(event)) : Optional.empty();
        Event now = revised.map(SafeEvent::event).orElse(event);
        if (showsSecret(event.fact(), now.fact())) {
            showingSecret.add(event.place().page());
        }
        if (showingSecret.contains(event.place().page()) || !now.fact().equals(event.fact())) {
            deletePictureOf(event);
        }
        kept = kept.plus(now);
        return revised;
    }

    private static boolean showsSecret(Fact before, Fact after) {
        if (before instanceof DomFact.Input typed && after instanceof DomFact.Input hidden) {
            return !hidden.value().equals(typed.value());
        }
        // A desktop picture shows every window, so any later one may show it.
        return before instanceof InputFact.Text && !after.equals(before);
    }

    private SafeEvent redact(Event event) {
        return event.fact() instanceof PageFact.Navigated navigated
                ? redactTitle(event, navigated)
                : redactor.redact(event);
    }

    /** An address was good when it was opened, and a password such as "admin" must not break it afterwards. */
    private SafeEvent redactTitle(Event event, PageFact.Navigated navigated) {
        String title = navigated.title() == null ? null : redactor.redact(navigated.title());
        return unlearned.redact(new Event(
                event.seq(),
                event.t(),
                event.place(),
                new PageFact.Navigated(navigated.cause(), navigated.requestedUrl(), title)));
    }

    private void deletePictureOf(Event event) {
        Disk.delete(recording.folder().resolve(log.pictureName(event.seq())));
    }
}
