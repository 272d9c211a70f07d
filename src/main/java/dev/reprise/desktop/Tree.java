package dev.reprise.desktop;

import dev.reprise.element.Point;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The live controls of one window. Every method asks the app, and throws {@link NoAnswer} once the tree's time is up. A
 * control that has gone gives an empty answer.
 */
public interface Tree {
    Optional<Node> root();

    /** The control as it is now. Empty for one of another app. */
    Optional<Node> node(Node.Handle handle);

    /** The innermost thing at a point of the screen, whatever covers the window there. */
    Optional<Node> at(Point point);

    /** The control that the app says has the keyboard now. */
    Optional<Node> focused();

    /** Its first children, showing or not. */
    List<Node> children(Node node, int most);

    /** Empty for a window. */
    Optional<Node> parent(Node node);

    /** The control and what holds it, innermost first. A parent is asked for only when the stream gets to it. */
    default Stream<Node> upFrom(Node node) {
        return Stream.iterate(Optional.of(node), Optional::isPresent, next -> next.flatMap(this::parent))
                .map(Optional::orElseThrow);
    }

    Optional<String> automationId(Node node);

    /** The label that the app has tied to it. */
    Optional<String> label(Node node);

    /** The cells of the table row that this cell is in, itself among them. */
    List<Node> rowOf(Node cell);

    /** The selected items of a list, a table or a combo box. */
    List<Node> selected(Node container);

    /** Empty for a control without text, and always for a password field. */
    Optional<Content> content(Node node);
}
