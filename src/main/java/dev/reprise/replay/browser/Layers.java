package dev.reprise.replay.browser;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import dev.reprise.element.Overlay;
import dev.reprise.element.Words;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import dev.reprise.replay.Task;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Deals with what lies over a page: a known nuisance is rejected or closed, and anything else is a doubt. */
final class Layers {
    private static final int MAX_DISMISSALS = 4;

    private final Task task;
    private int dismissals;

    Layers(Task task) {
        this.task = task;
    }

    int dismissals() {
        return dismissals;
    }

    /** Tries to get rid of a layer that {@code reach.js} has described, and says what to report if it stays. */
    Doubt clear(Document document, JsonNode layer) {
        if (layer.path("frame").isInt()) {
            Optional<Document> inner = document.inside(layer.path("frame").asInt());
            if (inner.isPresent()) {
                return clear(inner.get(), inner.get().ask("describeDocumentAsLayer"));
            }
        }
        String text = layer.path("text").asText();
        Optional<Overlay> kind = Overlay.saying(text);
        if (kind.isEmpty()) {
            return layer.path("dialog").asBoolean()
                    ? new Doubt(
                            Reason.UNEXPECTED_DIALOG,
                            "A dialog that was not in the demonstration is in the way: " + Words.quote(text) + ".")
                    : new Doubt(
                            Reason.NOT_ACTIONABLE,
                            "The page stays covered" + (text.isEmpty() ? "." : " by " + Words.quote(text) + "."));
        }
        List<Document.Candidate> controls = Document.candidates(layer.path("controls"));
        OptionalInt wayOut = Overlay.wayOut(
                controls.stream().map(Document.Candidate::fingerprint).toList());
        if (wayOut.isPresent() && dismissals < MAX_DISMISSALS) {
            Document.Candidate control = controls.get(wayOut.getAsInt());
            document.select("held", control.id()).click(new Locator.ClickOptions().setTimeout(1_500));
            dismissals++;
            task.noted("Dismissed a " + kind.get().noun() + " with " + Search.words(control.fingerprint()) + ".");
        }
        return new Doubt(
                Reason.UNEXPECTED_DIALOG,
                "A " + kind.get().noun() + " is in the way, and "
                        + (wayOut.isPresent() ? "does not go away" : "has no way to reject or close it") + ": "
                        + Words.quote(text) + ".");
    }
}
