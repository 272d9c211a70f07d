package dev.reprise.desktop.mac;

import dev.reprise.desktop.Content;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Tree;
import dev.reprise.element.Point;
import dev.reprise.element.WidgetRole;
import dev.reprise.element.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The controls under one window, sheet, menu or menu bar. */
final class AxTree implements Tree {
    private static final int MOST_ITEMS = 200;

    private final Ax ax;
    private final AxNodes nodes;
    private final AxElement root;

    AxTree(Ax ax, AxElement root) {
        this.ax = ax;
        this.root = root;
        nodes = new AxNodes(ax);
    }

    static AxElement elementOf(Node node) {
        return (AxElement) node.handle();
    }

    @Override
    public Optional<Node> root() {
        return nodes.describe(root);
    }

    @Override
    public Optional<Node> node(Node.Handle handle) {
        return handle instanceof AxElement element && element.app == root.app
                ? nodes.describe(element)
                : Optional.empty();
    }

    @Override
    public Optional<Node> at(Point point) {
        return ax.at(ax.application(root.app), point)
                .filter(this::isNotOfAnotherWindow)
                .flatMap(nodes::describe);
    }

    @Override
    public Optional<Node> focused() {
        return ax.element(ax.application(root.app), "AXFocusedUIElement")
                .filter(this::isNotOfAnotherWindow)
                .flatMap(nodes::describe);
    }

    /** Only the app as a whole can be asked, and its other window may be one that is excluded. */
    private boolean isNotOfAnotherWindow(AxElement element) {
        return ax.element(element, "AXWindow")
                        .filter(window -> !window.equals(root))
                        .isEmpty()
                || !ax.text(root, "AXRole").equals("AXWindow");
    }

    @Override
    public List<Node> children(Node node, int most) {
        return all(node, "AXChildren", most);
    }

    private List<Node> all(Node node, String attribute, int most) {
        return ax.elements(elementOf(node), attribute, most).stream()
                .flatMap(element -> nodes.describe(element).stream())
                .toList();
    }

    @Override
    public Optional<Node> parent(Node node) {
        return node.role().isWindow()
                ? Optional.empty()
                : ax.element(elementOf(node), "AXParent").flatMap(nodes::describe);
    }

    @Override
    public Optional<String> automationId(Node node) {
        return AxVocabulary.automationId(ax.read(elementOf(node), "AXIdentifier", "AXDOMIdentifier"));
    }

    @Override
    public Optional<String> label(Node node) {
        Attributes said = ax.read(elementOf(node), "AXTitleUIElement", "AXDescription", "AXPlaceholderValue");
        return Stream.of(
                        said.element("AXTitleUIElement")
                                .flatMap(nodes::describe)
                                .map(Node::name)
                                .orElse(""),
                        Words.collapse(said.text("AXDescription")),
                        Words.collapse(said.text("AXPlaceholderValue")))
                .filter(label -> !label.isEmpty())
                .findFirst();
    }

    @Override
    public List<Node> rowOf(Node cell) {
        return parent(cell)
                .filter(row -> row.role() == WidgetRole.ROW)
                .map(row -> children(row, MOST_ITEMS))
                .orElse(List.of(cell));
    }

    @Override
    public List<Node> selected(Node container) {
        boolean hasRows = container.role() == WidgetRole.TABLE || container.role() == WidgetRole.TREE;
        return all(container, hasRows ? "AXSelectedRows" : "AXSelectedChildren", MOST_ITEMS);
    }

    @Override
    public Optional<Content> content(Node node) {
        return node.role() == WidgetRole.PASSWORD ? Optional.empty() : nodes.content(elementOf(node));
    }
}
