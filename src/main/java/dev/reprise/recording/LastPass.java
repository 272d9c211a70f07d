package dev.reprise.recording;

import dev.reprise.event.DomFact;
import dev.reprise.event.Event;
import dev.reprise.event.InputFact;
import dev.reprise.event.PageFact;
import dev.reprise.event.SessionFact;
import dev.reprise.privacy.Redactor;
import dev.reprise.privacy.SafeEvent;
import dev.reprise.store.Disk;
import java.util.HashSet;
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

    private LastPass(Recording recording, Log log, Redactor redactor) {
        this.log = log;
        this.recording = recording;
        this.redactor = redactor;
        unlearned = redactor.unlearned();
    }

    /** Keeps the events up to the given time. */
    static void over(Recording recording, Log log, Redactor redactor, long until) {
        LastPass pass = new LastPass(recording, log, redactor);
        EventFile.rewrite(
                recording.fileOf(log),
                out -> EventReader.read(recording.fileOf(log), event -> {
                    if (event.t() > until && !(event.fact() instanceof SessionFact.Started)) {
                        pass.deletePictureOf(event);
                    } else {
                        out.accept(pass.redact(event));
                    }
                }));
    }

    private SafeEvent redact(Event event) {
        String tab = event.place().page();
        SafeEvent safe;
        if (event.fact() instanceof PageFact.Navigated navigated) {
            showingSecret.remove(tab);
            safe = redactTitle(event, navigated);
        } else {
            safe = redactor.redact(event);
        }
        if (event.fact() instanceof DomFact.Input before
                && safe.event().fact() instanceof DomFact.Input after
                && !after.value().equals(before.value())) {
            showingSecret.add(tab);
        }
        // A desktop picture shows every window, so any later one may show it.
        if (event.fact() instanceof InputFact.Text && !safe.event().fact().equals(event.fact())) {
            showingSecret.add(tab);
        }
        if (showingSecret.contains(tab) || !safe.event().fact().equals(event.fact())) {
            deletePictureOf(event);
        }
        return safe;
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
