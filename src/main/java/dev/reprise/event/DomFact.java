package dev.reprise.event;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.reprise.element.Entry;
import dev.reprise.element.Point;
import dev.reprise.element.Target;
import dev.reprise.element.Words;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Something that the person did to an element, which is described as it was before the page could react. */
public sealed interface DomFact extends Fact {
    Target target();

    @Override
    default String kind() {
        return "dom";
    }

    /** Whether it is a deed of its own, and not the way to one or the result of one. */
    default boolean counts() {
        return true;
    }

    /** A press of a mouse button. */
    sealed interface Press extends DomFact {
        /** Any of Alt, Control, Meta and Shift. */
        List<String> modifiers();

        /** Where in the element, if the place matters there: a canvas, a slider, an editor. */
        @Nullable
        Point position();

        default String describeAs(String verb) {
            return verb + " " + target().describe() + Keys.holding(modifiers());
        }
    }

    /**
     * A single click.
     *
     * @param button left or middle
     * @param overlay the words of the dialog or banner that the target was in
     */
    @JsonTypeName("click")
    record Click(
            String button,
            List<String> modifiers,
            @Nullable Point position,
            @Nullable String overlay,
            Target target) implements Press {
        @Override
        public String describe() {
            return describeAs(button.equals("middle") ? "Middle-clicked" : "Clicked");
        }
    }

    /**
     * Clicks in quick succession.
     *
     * @param count two, or three for a triple click
     */
    @JsonTypeName("dblclick")
    record DoubleClick(
            int count, List<String> modifiers, @Nullable Point position, Target target) implements Press {
        @Override
        public String describe() {
            return describeAs(count > 2 ? "Triple-clicked" : "Double-clicked");
        }
    }

    @JsonTypeName("contextmenu")
    record ContextMenu(List<String> modifiers, @Nullable Point position, Target target) implements Press {
        @Override
        public String describe() {
            return describeAs("Right-clicked");
        }
    }

    /**
     * A burst of typing.
     *
     * @param value the field's final, whole value
     * @param typed in an editor, what was entered at the caret
     * @param pasted whether some of it came from the clipboard
     */
    @JsonTypeName("input")
    record Input(
            String value,
            @Nullable String typed,
            boolean masked,
            Entry entry,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean pasted,
            Target target)
            implements DomFact {

        /** What a replay has to enter. */
        public String entered() {
            return typed == null ? value : typed;
        }

        public Input hidden() {
            return new Input(Event.MASK, null, true, entry, pasted, target);
        }

        @Override
        public String describe() {
            if (!masked && entered().isEmpty()) {
                return "Cleared " + target.describe();
            }
            return "Typed " + (masked ? Event.MASK : Words.quote(entered())) + " into " + target.describe();
        }
    }

    /**
     * A choice in a native list.
     *
     * @param labels every chosen option of a list that takes several; {@code value} and {@code label} are the first
     */
    @JsonTypeName("select")
    record Select(String value, String label, List<String> labels, boolean masked, Target target) implements DomFact {
        public Select hidden() {
            return new Select(Event.MASK, Event.MASK, List.of(), true, target);
        }

        @Override
        public String describe() {
            return "Chose " + Words.quote(labels.isEmpty() ? label : String.join(", ", labels)) + " in "
                    + target.describe();
        }
    }

    @JsonTypeName("toggle")
    record Toggle(boolean checked, Target target) implements DomFact {
        @Override
        public String describe() {
            return (checked ? "Ticked " : "Unticked ") + target.describe();
        }
    }

    /**
     * Files given to a file field, or dropped on the page.
     *
     * @param files full paths, or bare names where the page was gone too soon to ask
     * @param dropped whether they were dragged onto the target from outside the browser
     */
    @JsonTypeName("file_chosen")
    record FileChosen(
            List<String> files,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean dropped,
            Target target) implements DomFact {
        @Override
        public String describe() {
            String names = files.stream().map(Words::quote).collect(Collectors.joining(", "));
            return dropped ? "Dropped " + names + " on " + target.describe() : "Chose " + names + " to upload";
        }
    }

    /** A key that is not typing, by the name that {@code KeyboardEvent.key} gives it. */
    @JsonTypeName("key")
    record Key(String key, List<String> modifiers, Target target) implements DomFact {
        /** Such as Control+k. */
        public String chord() {
            return Keys.chord(modifiers, key);
        }

        @Override
        public String describe() {
            return "Pressed " + chord();
        }
    }

    @JsonTypeName("submit")
    record Submit(Target target) implements DomFact {
        @Override
        public boolean counts() {
            return false;
        }

        @Override
        public String describe() {
            return "The form was submitted";
        }
    }

    /** Text selected by dragging across it. */
    @JsonTypeName("selection")
    record Selection(String text, Point from, Point to, Target target) implements DomFact {
        @Override
        public String describe() {
            return "Selected " + Words.quote(text);
        }
    }

    /** Text that is read from an element, with what stands just before and after it there. */
    sealed interface Reading extends DomFact {
        String text();

        String before();

        String after();
    }

    @JsonTypeName("copy")
    record Copy(String text, String before, String after, Target target) implements Reading {
        @Override
        public String describe() {
            return "Copied " + Words.quote(text);
        }
    }

    @JsonTypeName("extract")
    record Extract(String text, String before, String after, Target target) implements Reading {
        @Override
        public String describe() {
            return "Picked " + Words.quote(text) + " to extract";
        }
    }

    @JsonTypeName("check")
    record Check(String text, Target target) implements DomFact {
        @Override
        public String describe() {
            return "Marked " + Words.quote(text) + " as proof of success";
        }
    }

    @JsonTypeName("paste")
    record Paste(Target target) implements DomFact {
        @Override
        public boolean counts() {
            return false;
        }

        @Override
        public String describe() {
            return "Pasted into " + target.describe();
        }
    }

    /**
     * Where a stretch of scrolling ended.
     *
     * @param revealed whether the next target was made or enabled by it
     */
    @JsonTypeName("scroll")
    record Scroll(int x, int y, int maxY, boolean revealed, Target target) implements DomFact {
        @Override
        public boolean counts() {
            return false;
        }

        @Override
        public String describe() {
            return "Scrolled to " + y + " of " + maxY;
        }
    }

    /** Logged only when it revealed the next target. */
    @JsonTypeName("hover")
    record Hover(Target target) implements DomFact {
        @Override
        public boolean counts() {
            return false;
        }

        @Override
        public String describe() {
            return "Pointed at " + target.describe();
        }
    }

    /**
     * A pointer or HTML5 drag.
     *
     * @param at where in the destination it was let go
     * @param path on a drawing surface, the points in between, measured like {@code from}
     */
    @JsonTypeName("drag")
    record Drag(Point from, Point at, List<Point> path, List<String> modifiers, Target target, Target destination)
            implements DomFact {
        @Override
        public String describe() {
            return "Dragged " + target.describe() + " to " + destination.describe();
        }
    }
}
