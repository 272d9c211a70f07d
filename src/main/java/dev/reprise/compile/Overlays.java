package dev.reprise.compile;

import dev.reprise.element.Overlay;
import dev.reprise.event.DomFact;
import dev.reprise.event.PageFact;
import org.jspecify.annotations.Nullable;

/** Recognises a click that only got a cookie notice or a promotion out of the way, which a run may never meet. */
final class Overlays {
    private Overlays() {}

    static boolean isAnsweredBy(Deed deed, @Nullable Deed previous) {
        if (!(deed.fact() instanceof DomFact.Click click) || click.overlay() == null) {
            return false;
        }
        String text = click.overlay();
        // One that the person opened is part of the task.
        boolean opened = previous != null
                && previous.fact() instanceof DomFact.Click
                && !previous.ledSomewhere()
                && previous.outcome(PageFact.Appeared.class).stream()
                        .flatMap(appeared -> appeared.texts().stream())
                        .anyMatch(shown -> shown.length() > 10 && text.contains(shown));
        return !opened
                && Overlay.saying(text)
                        .filter(overlay -> overlay.isAnsweredBy(click.target().fingerprint()))
                        .isPresent();
    }
}
