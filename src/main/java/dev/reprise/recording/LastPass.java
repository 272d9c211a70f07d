package dev.reprise.recording;

import dev.reprise.event.PageFact;
import dev.reprise.event.SessionFact;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.privacy.SafeEvent;
import dev.reprise.store.Disk;

/**
 * Goes over a finished log once more. It cuts the end off if asked, and hides what was learned to be a secret only after
 * it had been written: a password typed into the wrong field first, or copied from the page.
 */
final class LastPass {
    private LastPass() {}

    /** Keeps the events up to the given time. */
    static void over(Recording recording, Redactor redactor, long until) {
        Redactor unknowing = new Redactor(PrivacyRules.defaults());
        EventFile.rewrite(
                recording.eventsFile(),
                out -> recording.readEvents(event -> {
                    boolean cut = event.t() > until && !(event.fact() instanceof SessionFact.Started);
                    // An address was good when it was opened, and a password such as "admin" must not break it
                    // afterwards.
                    SafeEvent safe = event.fact() instanceof PageFact.Navigated
                            ? unknowing.redact(event)
                            : redactor.redact(event);
                    if (cut || !safe.event().fact().equals(event.fact())) {
                        Disk.delete(recording.folder().resolve(Recording.pictureName(event.seq())));
                    }
                    if (!cut) {
                        out.accept(safe);
                    }
                }));
    }
}
