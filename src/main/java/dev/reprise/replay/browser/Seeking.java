package dev.reprise.replay.browser;

import dev.reprise.workflow.Action;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Goes through a list from its top, a screenful at a time. */
record Seeking(Document document, @Nullable Integer scroller, Patience patience, Finder finder) {
    /** A list draws its new rows in the frame after a scroll. */
    private static final Duration REDRAW = Duration.ofMillis(40);

    /** Where it is not found, the list is left as it was recorded, and the next step says what is missing. */
    void scrollUntil(BooleanSupplier found, Action.Scroll recorded) {
        long start = System.nanoTime();
        int top = document.ask("scroll", scroller, recorded.x(), 0).asInt();
        boolean stuck = false;
        while (System.nanoTime() - start < patience.timeout().toNanos()) {
            patience.pause(REDRAW);
            if (found.getAsBoolean()) {
                return;
            }
            int next = document.ask("scroll", scroller, null, null).asInt();
            if (next == top && stuck) {
                break;
            }
            stuck = next == top;
            if (stuck) {
                // At its end, a list may load more.
                finder.awaitQuiet(document);
            }
            top = next;
        }
        document.ask("scroll", scroller, recorded.x(), recorded.y());
    }
}
