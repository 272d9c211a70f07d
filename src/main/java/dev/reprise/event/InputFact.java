package dev.reprise.event;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.reprise.element.Point;
import dev.reprise.element.Widget;
import dev.reprise.element.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that the person did in a native app. A point is measured from the top left corner of the window's content,
 * so one on the title bar or on a menu may lie outside it. Modifiers are any of Alt, Control, Meta and Shift.
 */
public sealed interface InputFact extends DesktopFact {
    @Override
    default String kind() {
        return "input";
    }

    /** Whether it is a deed of its own, and not the way to one or the result of one. */
    default boolean counts() {
        return true;
    }

    /** The line for a timeline that knows the target, which is given in words. */
    default String describe(String target) {
        return describe() + " in " + target;
    }

    /**
     * A click, or several in quick succession.
     *
     * @param button left, middle or right
     */
    @JsonTypeName("click")
    record Click(String button, int count, List<String> modifiers, Point at) implements InputFact {
        @Override
        public String describe() {
            return describe("at " + at.x() + ", " + at.y());
        }

        @Override
        public String describe(String target) {
            String verb = switch (button) {
                case "right" -> "Right-clicked";
                case "middle" -> "Middle-clicked";
                default -> count > 2 ? "Triple-clicked" : count == 2 ? "Double-clicked" : "Clicked";
            };
            return verb + " " + target + Keys.holding(modifiers);
        }
    }

    /**
     * The pointer moved with a button down. Its target is what was pressed.
     *
     * @param destination what it was let go on, if that is known and in the same window or one of its menus
     * @param leftWindow whether it was let go over another window
     */
    @JsonTypeName("drag")
    record Drag(
            String button,
            List<String> modifiers,
            Point from,
            Point to,
            @Nullable Widget destination,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean leftWindow)
            implements InputFact {
        @Override
        public String describe() {
            return describe("from " + from.x() + ", " + from.y());
        }

        @Override
        public String describe(String target) {
            String end = destination == null ? to.x() + ", " + to.y() : destination.describe();
            return "Dragged " + target + " to " + (leftWindow ? "another window" : end);
        }
    }

    /**
     * A stretch of scrolling one way.
     *
     * @param direction up, down, left or right
     * @param amount notches of the wheel
     */
    @JsonTypeName("scroll")
    record Scroll(String direction, int amount, List<String> modifiers, Point at) implements InputFact {
        @Override
        public String describe() {
            return "Scrolled " + direction + " by " + amount;
        }
    }

    /** A key that is not typing, by the name that {@code KeyboardEvent.key} gives it. A letter is a small Latin one. */
    @JsonTypeName("press")
    record Press(String key, List<String> modifiers) implements InputFact {
        /** Such as Control+s. */
        public String chord() {
            return Keys.chord(modifiers, key);
        }

        @Override
        public String describe() {
            return "Pressed " + chord();
        }
    }

    /**
     * A burst of typing. Any other key or a click ends it.
     *
     * @param text what it entered at the caret, with its corrections applied
     * @param before the whole value before it, of a field that has one line, if that is known
     * @param value the whole value afterwards, of a field that has one line
     */
    @JsonTypeName("text")
    record Text(
            String text,
            @Nullable String before,
            @Nullable String value,
            boolean masked,
            @Nullable MaskReason reason) implements InputFact {
        public static Text hidden(MaskReason reason) {
            return new Text(Event.MASK, null, null, true, reason);
        }

        @Override
        public String describe() {
            return "Typed " + (reason == null ? Words.quote(text) : text + " (" + reason.word() + ")");
        }

        @Override
        public String describe(String target) {
            return describe() + " into " + target;
        }
    }

    /** What the deed before it left selected: text, or the items of a list. */
    @JsonTypeName("selection")
    record Selection(@Nullable String text, List<String> items) implements InputFact {
        @Override
        public boolean counts() {
            return false;
        }

        @Override
        public String describe() {
            return "Selected " + Words.quote(text == null ? String.join(", ", items) : text);
        }
    }

    /**
     * The deed before it put something on the clipboard, which itself is never read.
     *
     * @param text what was selected in its target; null if that is unknown or may not be kept
     * @param before a little of what stands before that, as {@code after} stands after it
     */
    @JsonTypeName("copy")
    record Copy(@Nullable String text, String before, String after) implements InputFact {
        @Override
        public boolean counts() {
            return false;
        }

        @Override
        public String describe() {
            return "Copied " + (text == null ? "something" : Words.quote(text));
        }
    }

    /**
     * The deed before it pasted into its target.
     *
     * @param value the whole value afterwards, of an ordinary field that has one line
     */
    @JsonTypeName("paste")
    record Paste(@Nullable String value) implements InputFact {
        @Override
        public boolean counts() {
            return false;
        }

        @Override
        public String describe() {
            return "Pasted";
        }

        @Override
        public String describe(String target) {
            return "Pasted into " + target;
        }
    }
}
