package dev.reprise.desktop.x11;

import dev.reprise.desktop.Content;
import dev.reprise.desktop.Deadline;
import java.util.List;
import java.util.Optional;

/** Reads the text of one control. */
final class AtspiText {
    private static final int LONGEST = 20_000;

    /** Just over what a log keeps of one value, so that a longer selection is marked as too long and not cut. */
    private static final int LONGEST_SELECTION = (1 << 20) + 1;

    private final AtspiBus bus;
    private final AtspiRef ref;
    private final Deadline deadline;

    AtspiText(AtspiBus bus, AtspiRef ref, Deadline deadline) {
        this.bus = bus;
        this.ref = ref;
        this.deadline = deadline;
    }

    Optional<Content> read() {
        AtspiBus.Call count = bus.property(ref, "Text", "CharacterCount");
        AtspiBus.Call caretOffset = bus.property(ref, "Text", "CaretOffset");
        AtspiBus.Call selections = bus.call(ref, "Text", "GetNSelections");
        int length = count.number(deadline).orElse(0);
        int caret = caretOffset.number(deadline).orElse(-1);
        int from = Math.max(0, Math.min(caret - LONGEST / 2, length - LONGEST));
        String selected = selections.number(deadline).orElse(0) > 0 ? selected() : "";
        // To the end is -1, which stays right if a key arrives in between.
        return between(from, length <= LONGEST ? -1 : from + LONGEST).map(text -> {
            int codePoints = Math.min(caret - from, text.codePointCount(0, text.length()));
            return new Content(
                    text, length <= LONGEST, caret < 0 ? -1 : text.offsetByCodePoints(0, codePoints), selected);
        });
    }

    private String selected() {
        List<?> ends = bus.call(ref, "Text", "GetSelection", "i", 0).values(deadline);
        int start = Math.min(AtspiBus.intAt(ends, 0), AtspiBus.intAt(ends, 1));
        int end = Math.max(AtspiBus.intAt(ends, 0), AtspiBus.intAt(ends, 1));
        return start == end
                ? ""
                : between(start, Math.min(end, start + LONGEST_SELECTION)).orElse("");
    }

    private Optional<String> between(int start, int end) {
        return bus.call(ref, "Text", "GetText", "ii", start, end).text(deadline);
    }
}
