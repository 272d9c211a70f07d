package dev.reprise.desktop;

import dev.reprise.element.Box;
import dev.reprise.element.Point;
import dev.reprise.element.Widget;
import dev.reprise.element.WidgetRole;
import dev.reprise.element.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes the controls of one window. Recording and replay both use it, so that their descriptions agree. */
public final class Widgets {
    private static final int DEEPEST = 40;
    private static final int MOST_SIBLINGS = 40;
    private static final int MOST_ROW_TEXTS = 8;
    private static final int LONGEST_TEXT = 200;

    /** How far up from a control its label may be a sibling, and its text's control a parent. */
    private static final int NEAR_LEVELS = 3;

    /** How far above a field its label may end, in pixels. */
    private static final int LABEL_GAP = 24;

    private final Tree tree;
    private final Box window;
    private final Map<Node.Handle, Optional<Node>> layout;

    /** Boxes are measured from the given window, which for a menu is the one that opened it. */
    public Widgets(Tree tree, Window window) {
        this(tree, window, new HashMap<>());
    }

    /** {@code layout} remembers from one look-up to the next which nameless group holds which, as that seldom changes. */
    public Widgets(Tree tree, Window window, Map<Node.Handle, Optional<Node>> layout) {
        this.layout = layout;
        this.tree = tree;
        this.window = window.box();
    }

    /** The control at a point of the screen. A hit on a button's text or icon is a hit on the button. */
    public Optional<Node> controlAt(Point point) {
        return tree.at(point).map(hit -> {
            Node node = hit;
            for (int level = 0; level < NEAR_LEVELS && isPart(node); level++) {
                Optional<Node> parent = tree.parent(node);
                if (parent.isEmpty()) {
                    break;
                }
                node = parent.get();
            }
            // A tab is the parent of its whole page, in some toolkits.
            return node.role().isControl() && node.box() != null && node.box().contains(point) ? node : hit;
        });
    }

    private static boolean isPart(Node node) {
        return node.role() == WidgetRole.LABEL || node.role() == WidgetRole.IMAGE || node.role() == WidgetRole.GROUP;
    }

    public Widget describe(Node node) {
        List<Node> lineage = lineage(node);
        List<Widget.Ancestor> ancestors = new ArrayList<>();
        for (Node ancestor : lineage) {
            if (!ancestor.role().isWindow()
                    && (ancestor.role() != WidgetRole.GROUP || !ancestor.name().isEmpty())) {
                ancestors.add(0, new Widget.Ancestor(ancestor.role(), cut(ancestor.name())));
            }
        }
        Box box = node.box();
        return new Widget(
                node.role(),
                cut(node.name()),
                tree.automationId(node).orElse(null),
                labelOf(node, lineage).map(Widgets::cut).orElse(null),
                List.copyOf(ancestors),
                rowOrLine(node, lineage),
                box == null ? null : box.moved(-window.x(), -window.y()),
                node.is(Node.State.MULTILINE),
                node.role().isTicked() ? node.is(Node.State.CHECKED) : null);
    }

    /** Its ancestors, innermost first. */
    private List<Node> lineage(Node node) {
        List<Node> lineage = new ArrayList<>();
        for (Optional<Node> next = tree.parent(node);
                next.isPresent() && lineage.size() < DEEPEST;
                next = parentOfAncestor(next.get())) {
            lineage.add(next.get());
        }
        return lineage;
    }

    private Optional<Node> parentOfAncestor(Node node) {
        Optional<Node> known = layout.get(node.handle());
        if (known != null) {
            return known;
        }
        Optional<Node> parent = tree.parent(node);
        if (parent.isEmpty()
                ? node.role().isWindow()
                : parent.get().role().isWindow()
                        || (parent.get().role() == WidgetRole.GROUP
                                && parent.get().name().isEmpty())) {
            layout.put(node.handle(), parent);
        }
        return parent;
    }

    private Optional<String> labelOf(Node node, List<Node> lineage) {
        return labelAmong(node, lineage.stream().map(ancestor -> tree.children(ancestor, MOST_SIBLINGS)));
    }

    /** Its label, for a caller that already has its siblings, then those of its parent, and so on. */
    public Optional<String> labelAmong(Node node, Stream<List<Node>> around) {
        // A combo box is named after its value in some toolkits, so it needs its label even when it has a name.
        boolean labelled = node.role() == WidgetRole.COMBOBOX
                || (node.name().isEmpty()
                        && node.role().isControl()
                        && !node.role().isItem());
        if (!labelled) {
            return Optional.empty();
        }
        Box box = node.box();
        boolean takesValue =
                node.role().isField() || node.role() == WidgetRole.COMBOBOX || node.role() == WidgetRole.SLIDER;
        return tree.label(node)
                .or(() -> box == null || !takesValue || node.is(Node.State.MULTILINE)
                        ? Optional.empty()
                        : labelBeside(box, around));
    }

    private static Optional<String> labelBeside(Box field, Stream<List<Node>> around) {
        return around.limit(NEAR_LEVELS)
                .flatMap(siblings -> siblings.stream()
                        .filter(other -> other.role() == WidgetRole.LABEL
                                && !other.name().isEmpty())
                        .filter(other -> distance(other.box(), field) < Integer.MAX_VALUE)
                        .min(Comparator.comparingInt(other -> distance(other.box(), field)))
                        .map(Node::name)
                        .stream())
                .findFirst();
    }

    /** A label on the field's own line comes before one just above it, and no other counts. */
    private static int distance(@Nullable Box label, Box field) {
        if (label == null) {
            return Integer.MAX_VALUE;
        }
        int middle = label.y() + label.height() / 2;
        if (middle >= field.y() && middle < field.bottom() && label.x() < field.x()) {
            return field.x() - label.x();
        }
        int gap = field.y() - label.bottom();
        boolean above = gap >= 0 && gap <= LABEL_GAP && label.x() < field.right() && label.right() > field.x();
        return above ? Short.MAX_VALUE + gap : Integer.MAX_VALUE;
    }

    /** Where each line of a form has the same button, the labels on the line are its row. */
    private List<String> rowOrLine(Node node, List<Node> lineage) {
        List<String> row = rowOf(node, lineage);
        boolean mayRepeat = (node.role() == WidgetRole.BUTTON || node.role() == WidgetRole.CHECKBOX)
                && node.name().length() != 1;
        if (!row.isEmpty() || !mayRepeat || lineage.isEmpty()) {
            return row;
        }
        List<Node> siblings = tree.children(lineage.get(0), MOST_SIBLINGS);
        List<String> line = labelsOnLine(node, siblings);
        Stream<Node> cousins = lineage.stream()
                .skip(1)
                .limit(1)
                .flatMap(grandparent -> tree.children(grandparent, MOST_SIBLINGS).stream())
                .filter(uncle -> uncle.role() == WidgetRole.GROUP)
                .flatMap(uncle -> tree.children(uncle, MOST_ROW_TEXTS).stream());
        boolean hasTwin = !line.isEmpty()
                && Stream.concat(siblings.stream(), cousins)
                        .anyMatch(other -> other.role() == node.role()
                                && other.name().equals(node.name())
                                && !other.handle().equals(node.handle()));
        return hasTwin ? line : row;
    }

    /** The labels beside a control, whether or not it has a twin now. */
    public List<String> labelsOnLine(Node node) {
        return labelsOnLine(
                node,
                tree.parent(node)
                        .map(parent -> tree.children(parent, MOST_SIBLINGS))
                        .orElse(List.of()));
    }

    private static List<String> labelsOnLine(Node node, List<Node> siblings) {
        Box box = node.box();
        return siblings.stream()
                .filter(other ->
                        other.role() == WidgetRole.LABEL && !other.name().isEmpty())
                .filter(label -> box != null
                        && label.box() != null
                        && box.contains(new Point(box.x(), label.box().centre().y())))
                .map(label -> cut(label.name()))
                .limit(MOST_ROW_TEXTS)
                .toList();
    }

    private List<String> rowOf(Node node, List<Node> lineage) {
        // A cell may be made of cells, and the outermost is the one that its table knows.
        return Stream.concat(Stream.of(node), lineage.stream())
                .dropWhile(other -> !other.role().isItem())
                .takeWhile(other -> other.role().isItem())
                .reduce((inner, outer) -> outer.role() == WidgetRole.TREE_ITEM ? inner : outer)
                .map(item -> item.role() == WidgetRole.CELL ? tree.rowOf(item) : List.of(item))
                .orElse(List.of())
                .stream()
                .flatMap(part -> texts(part, NEAR_LEVELS).stream())
                .limit(MOST_ROW_TEXTS)
                .toList();
    }

    /** What an item reads as: its name, or else those of its parts. */
    public List<String> texts(Node item) {
        return texts(item, NEAR_LEVELS);
    }

    private List<String> texts(Node node, int levels) {
        if (!node.name().isEmpty()) {
            return List.of(cut(node.name()));
        }
        return levels == 0
                ? List.of()
                : tree.children(node, MOST_ROW_TEXTS).stream()
                        .flatMap(part -> texts(part, levels - 1).stream())
                        .toList();
    }

    /** A text as long as a description keeps it. */
    public static String cut(String text) {
        return Words.cut(text, LONGEST_TEXT);
    }
}
