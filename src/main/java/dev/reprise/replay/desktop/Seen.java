package dev.reprise.replay.desktop;

import dev.reprise.desktop.Content;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Tree;
import dev.reprise.desktop.Window;
import dev.reprise.element.Box;
import dev.reprise.element.WidgetRole;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A control that a survey came upon.
 *
 * @param surface the window or the popup that it is in
 * @param tree good only for as long as the survey's time lasts
 * @param order its place in the survey, which is the order of reading
 */
record Seen(Node node, @Nullable Seen parent, Window surface, Tree tree, int order) {
    /** Itself and what holds it, innermost first. */
    Stream<Seen> lineage() {
        return Stream.iterate(this, Objects::nonNull, Seen::parent);
    }

    boolean isWithin(Node other) {
        return lineage().anyMatch(seen -> seen.node().handle().equals(other.handle()));
    }

    boolean shows() {
        return visiblePart().isPresent();
    }

    boolean showsOrIsScrolledAway() {
        return shows() || holder().filter(Seen::shows).isPresent();
    }

    /** What a list or a table has not scrolled away. */
    Optional<Box> visiblePart() {
        Box box = node.box();
        if (box == null || !node.is(Node.State.SHOWING)) {
            return Optional.empty();
        }
        Box frame = holder().map(list -> list.node().box()).orElse(box);
        return Optional.of(box.overlap(frame)).filter(part -> part.area() > 0);
    }

    /** The list, table or tree that it is in. */
    Optional<Seen> holder() {
        return lineage().skip(1).filter(seen -> seen.node().role().holdsItems()).findFirst();
    }

    /** A field's value, and otherwise the name or the text. A password field gives none. */
    String text() {
        boolean hasOwnText = node.role().isField()
                || node.role() == WidgetRole.TERMINAL
                || (node.name().isEmpty() && node.role() != WidgetRole.GROUP);
        return hasOwnText ? tree.content(node).map(Content::text).orElse("") : node.name();
    }
}
