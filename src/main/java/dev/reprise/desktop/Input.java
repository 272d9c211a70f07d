package dev.reprise.desktop;

import dev.reprise.element.Point;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thing that the system reported. Modifiers are any of Alt, Control, Meta and Shift, in that order. */
public sealed interface Input {
    /** When it happened, in milliseconds since the epoch. */
    long time();

    record Moved(long time, Point at) implements Input {}

    /** A mouse button, which is left, middle or right, went down or up. */
    record Button(long time, Point at, String button, boolean down, List<String> modifiers) implements Input {}

    /** The wheel turned up, down, left or right. */
    record Wheel(long time, Point at, String direction, int notches, List<String> modifiers) implements Input {}

    /**
     * A key other than a modifier went down, or repeated.
     *
     * @param key its name in {@code KeyboardEvent.key}; a letter is the small Latin one, whatever the layout
     * @param text what it enters under the layout of that moment: empty for a dead key, and null for a key that is
     *     not typing, such as an arrow or a shortcut
     * @param modifiers without AltGr
     */
    record Key(long time, String key, @Nullable String text, List<String> modifiers) implements Input {
        @Override
        public String toString() {
            return "Key at " + time;
        }
    }

    /** A window appeared, went, moved, was raised or took the keyboard. */
    record WindowsChanged(long time) implements Input {}

    /** Some app put something on the clipboard. */
    record Copied(long time) implements Input {}

    /**
     * Input was, or from now on is, not seen.
     *
     * @param forGood whether the desktop itself has gone
     */
    record Blind(long time, String reason, String detail, boolean forGood) implements Input {
        public static Blind lost(long time, String detail, boolean forGood) {
            return new Blind(time, "input_lost", detail, forGood);
        }

        public static Blind sideButton(long time) {
            return new Blind(time, "other_button", "A side button of the mouse is not recorded.", false);
        }
    }

    /** The names of those that are held. */
    static List<String> modifiers(boolean alt, boolean control, boolean meta, boolean shift) {
        return Stream.of(alt ? "Alt" : "", control ? "Control" : "", meta ? "Meta" : "", shift ? "Shift" : "")
                .filter(name -> !name.isEmpty())
                .toList();
    }
}
