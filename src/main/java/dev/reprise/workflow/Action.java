package dev.reprise.workflow;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.reprise.element.Entry;
import dev.reprise.element.Point;
import dev.reprise.element.Target;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a step does. Texts that a run may vary are {@link Template}s; {@link #mapTemplates} shows which. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public sealed interface Action {

    <R> R accept(Visitor<R> visitor);

    default Action mapTemplates(UnaryOperator<String> change) {
        return this;
    }

    /** Whether it puts a value into a control, for a later step to send. */
    default boolean enters() {
        return this instanceof Fill || this instanceof Select || this instanceof Toggle || this instanceof Upload;
    }

    default boolean onlyMovesAbout() {
        return this instanceof CloseTab
                || this instanceof History
                || (onlyLooks() && !(this instanceof Check || this instanceof Extract));
    }

    /** Whether an action of this kind never changes anything. */
    default boolean onlyLooks() {
        return this instanceof Navigate
                || this instanceof OpenTab
                || this instanceof Resize
                || this instanceof Hover
                || this instanceof Scroll
                || this instanceof Check
                || this instanceof Extract;
    }

    /** A new action does not compile until replay and every generator handle it. */
    interface Visitor<R> {
        R navigate(Navigate action);

        R history(History action);

        R openTab(OpenTab action);

        R closeTab(CloseTab action);

        R resize(Resize action);

        R click(Click action);

        R hover(Hover action);

        R fill(Fill action);

        R select(Select action);

        R toggle(Toggle action);

        R press(Press action);

        R upload(Upload action);

        R drag(Drag action);

        R scroll(Scroll action);

        R selectText(SelectText action);

        R check(Check action);

        R extract(Extract action);

        R manual(Manual action);

        /** Only a model can carry it out. To everything else it is a step for a person. */
        default R goal(Goal action) {
            return manual(new Manual("It is written in words."));
        }
    }

    /** Values are percent-encoded as they go in, unless one value is the whole address. */
    @JsonTypeName("navigate")
    record Navigate(String url) implements Action {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.navigate(this);
        }

        @Override
        public Action mapTemplates(UnaryOperator<String> change) {
            return new Navigate(change.apply(url));
        }
    }

    @JsonTypeName("history")
    record History(Move move) implements Action {
        public enum Move {
            BACK,
            FORWARD,
            RELOAD
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.history(this);
        }
    }

    /** Opens the step's tab, blank. */
    @JsonTypeName("open_tab")
    record OpenTab() implements Action {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.openTab(this);
        }
    }

    /** Closes the step's tab or window, if it is still open. */
    @JsonTypeName("close_tab")
    record CloseTab() implements Action {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.closeTab(this);
        }
    }

    /** Gives the page this size. */
    @JsonTypeName("resize")
    record Resize(int width, int height) implements Action {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.resize(this);
        }
    }

    /**
     * Clicks once or several times.
     *
     * @param button left, middle or right
     * @param modifiers any of Alt, Control, Meta and Shift
     * @param position where in the target; its middle if absent
     */
    @JsonTypeName("click")
    record Click(
            String button,
            int count,
            List<String> modifiers,
            @Nullable Point position) implements Action {
        public Click {
            button = requireNonNullElse(button, "left");
            count = Math.max(count, 1);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.click(this);
        }
    }

    @JsonTypeName("hover")
    record Hover() implements Action {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.hover(this);
        }
    }

    /** A line break in the value is the Enter key at the caret of an editor. */
    @JsonTypeName("fill")
    record Fill(String value, Entry entry) implements Action {
        public Fill {
            entry = requireNonNullElse(entry, Entry.WHOLE);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.fill(this);
        }

        @Override
        public Action mapTemplates(UnaryOperator<String> change) {
            return new Fill(change.apply(value), entry);
        }
    }

    /** Chooses exactly these options of a native list, by label. */
    @JsonTypeName("select")
    record Select(List<String> options) implements Action {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.select(this);
        }

        @Override
        public Action mapTemplates(UnaryOperator<String> change) {
            return new Select(options.stream().map(change).toList());
        }
    }

    /** Brings a checkbox, radio button or switch to this state. The target may be its label. */
    @JsonTypeName("toggle")
    record Toggle(boolean checked) implements Action {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.toggle(this);
        }
    }

    /** Presses a chord such as Control+k, in the target if there is one and otherwise wherever the focus is. */
    @JsonTypeName("press")
    record Press(String key) implements Action {
        private static final Set<String> MOVING_KEYS =
                Set.of("Tab", "Shift+Tab", "Escape", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End");

        /** Whether it is a key that moves the focus or the view, and sends nothing. */
        public boolean onlyMoves() {
            return MOVING_KEYS.contains(key);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.press(this);
        }
    }

    /**
     * Gives files to a file field.
     *
     * @param chooser whether the target opens a file chooser when clicked, and is not itself the file field
     * @param drop whether the files are dropped on the target, as if dragged from the desktop
     */
    @JsonTypeName("upload")
    record Upload(
            List<String> files,
            boolean chooser,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean drop) implements Action {
        public Upload(List<String> files, boolean chooser) {
            this(files, chooser, false);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.upload(this);
        }

        @Override
        public Action mapTemplates(UnaryOperator<String> change) {
            return new Upload(files.stream().map(change).toList(), chooser, drop);
        }
    }

    /**
     * Drags with the left button.
     *
     * @param from where in the target to press
     * @param at where in the destination, which is in the same frame, to let go
     * @param path points to pass through, measured like {@code from}
     */
    @JsonTypeName("drag")
    record Drag(Point from, Target destination, Point at, List<Point> path, List<String> modifiers) implements Action {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.drag(this);
        }

        @Override
        public Action mapTemplates(UnaryOperator<String> change) {
            return new Drag(from, destination.mapText(change), at, path, modifiers);
        }
    }

    /** Scrolls the target, or with no target the document, to this offset. On the desktop, by this many wheel notches. */
    @JsonTypeName("scroll")
    record Scroll(int x, int y) implements Action {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.scroll(this);
        }
    }

    /** Selects the text by dragging across it. In the demonstration that was between these points of the target. */
    @JsonTypeName("select_text")
    record SelectText(String text, Point from, Point to) implements Action {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.selectText(this);
        }

        @Override
        public Action mapTemplates(UnaryOperator<String> change) {
            return new SelectText(change.apply(text), from, to);
        }
    }

    /** Waits until the text shows on the step's surface, alone or within a longer one. It may hold wildcards. With a target, it must be that element's whole text or value. */
    @JsonTypeName("check")
    record Check(String text) implements Action {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.check(this);
        }

        @Override
        public Action mapTemplates(UnaryOperator<String> change) {
            return new Check(change.apply(text));
        }
    }

    /**
     * Reads the target's text or value, and names it for later steps and for the run's outputs. With no target, a model
     * points at what the step's intent describes.
     *
     * @param before if not empty, the value is what follows this text
     * @param after if not empty, the value ends at this text
     */
    @JsonTypeName("extract")
    record Extract(
            String name,
            String before,
            String after,
            @Nullable String example) implements Action {
        public Extract {
            before = requireNonNullElse(before, "");
            after = requireNonNullElse(after, "");
        }

        Extract named(String other) {
            return new Extract(other, before, after, example);
        }

        /** The value within the target's text. Where the example has a digit, "Loading" is not yet the value. */
        public Optional<String> valueIn(String text) {
            int start = text.indexOf(before);
            int end = after.isEmpty() ? text.length() : text.indexOf(after, start + before.length() + 1);
            if (start < 0 || end < 0) {
                return Optional.empty();
            }
            boolean needsDigit = example != null && example.chars().anyMatch(Character::isDigit);
            return Optional.of(text.substring(start + before.length(), end).strip())
                    .filter(value ->
                            !value.isEmpty() && (!needsDigit || value.chars().anyMatch(Character::isDigit)));
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.extract(this);
        }
    }

    /** The person did something here that could not be recorded, so a run stops. */
    @JsonTypeName("manual")
    record Manual(String reason) implements Action {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.manual(this);
        }
    }

    /** A model does what the step's intent says, in as many actions as that takes. The step's effects judge it. */
    @JsonTypeName("goal")
    record Goal() implements Action {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.goal(this);
        }
    }
}
