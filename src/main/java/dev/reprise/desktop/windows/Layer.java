package dev.reprise.desktop.windows;

import dev.reprise.desktop.Content;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Node.State;
import dev.reprise.element.Point;
import java.util.List;
import java.util.Optional;

/** One source of facts about the controls of one process. Its calls may never return, so {@link App} makes them. */
interface Layer {
    int MOST_SEARCHED = 300;

    Optional<Node> read(ControlId id);

    List<Node> children(ControlId id, int most);

    Optional<Node> parent(ControlId id);

    /** What the app itself says is at a point where its window is uncovered. */
    default Optional<Node> hit(Point point) {
        return Optional.empty();
    }

    /** Asked only while the app's window is in front. */
    Optional<Node> focused();

    default Optional<String> automationId(ControlId id) {
        return Optional.empty();
    }

    default Optional<String> label(ControlId id) {
        return Optional.empty();
    }

    default List<Node> selected(ControlId id) {
        return children(id, MOST_SEARCHED).stream()
                .filter(child -> child.is(State.SELECTED))
                .toList();
    }

    /** Asked only of a control that is no password field. */
    Optional<Content> content(ControlId id);

    default boolean focus(ControlId id) {
        return false;
    }

    default boolean reveal(ControlId id) {
        return false;
    }

    boolean invoke(ControlId id);

    boolean setText(ControlId id, String text);

    /** Gives back what it holds of the app's. */
    default void release() {}
}
