package dev.reprise.desktop.windows;

import static java.util.Objects.requireNonNull;

import dev.reprise.desktop.Content;
import dev.reprise.desktop.Deadline;
import dev.reprise.desktop.NoAnswer;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Node.State;
import dev.reprise.desktop.Tree;
import dev.reprise.element.Box;
import dev.reprise.element.Point;
import dev.reprise.element.WidgetRole;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/** The controls of one window, from the first layer that answers in its share of the time. */
final class LayeredTree implements Tree {
    private static final int DEEPEST = 60;

    private final App app;
    private final ControlId.OfWindow window;
    private final Deadline deadline;
    private int level;

    LayeredTree(App app, ControlId.OfWindow window, Deadline deadline) {
        this.app = app;
        this.window = window;
        this.deadline = deadline;
    }

    /** A layer leaves a third of the time to those after it. Once one has been passed over, it is not asked again. */
    private Optional<Node> firstAnswer(Function<Layer, Optional<Node>> question) {
        int last = app.sources().size() - 1;
        for (int next = level; ; next++) {
            Deadline share = next == last
                    ? deadline
                    : Deadline.after(deadline.left().multipliedBy(2).dividedBy(3));
            try {
                Optional<Node> answer = app.sources().get(next).ask(share, question);
                if (answer.isPresent() || next == last) {
                    level = answer.isPresent() ? next : level;
                    return answer;
                }
            } catch (NoAnswer late) {
                if (next == last) {
                    throw late;
                }
            }
        }
    }

    private <T> T ask(Node.Handle handle, BiFunction<Layer, ControlId, T> question) {
        ControlId id = (ControlId) handle;
        return app.sourceOf(id, app.sources().get(level)).ask(deadline, layer -> question.apply(layer, id));
    }

    @Override
    public Optional<Node> root() {
        return firstAnswer(layer -> layer.read(window));
    }

    @Override
    public Optional<Node> node(Node.Handle handle) {
        if (!(handle instanceof ControlId id) || id.pid() != window.pid()) {
            return Optional.empty();
        }
        return id instanceof ControlId.OfWindow ? firstAnswer(layer -> layer.read(id)) : ask(id, Layer::read);
    }

    /** A click may have closed the window, and then the system's own hit test would name what lay beneath. */
    @Override
    public Optional<Node> at(Point point) {
        BooleanSupplier uncovered = () -> Hwnd.at(point).map(Hwnd::root).equals(Optional.of(window.window()));
        return firstAnswer(layer -> whileHolds(uncovered, () -> layer.hit(point))
                .or(() -> layer.read(window)
                        .filter(root -> root.is(State.SHOWING))
                        .map(root -> innermost(layer, root, point))));
    }

    /** The smallest wins, since a group box lies over the controls that it frames. */
    private static Node innermost(Layer layer, Node root, Point point) {
        Node node = root;
        for (int depth = 0; depth < DEEPEST; depth++) {
            Optional<Node> inner = layer.children((ControlId) node.handle(), Layer.MOST_SEARCHED).stream()
                    .filter(child -> child.box() != null && child.box().contains(point))
                    .min(Comparator.comparingLong(
                            child -> requireNonNull(child.box()).area()));
            if (inner.isEmpty()) {
                break;
            }
            node = inner.get();
        }
        return node;
    }

    @Override
    public Optional<Node> focused() {
        BooleanSupplier inFront = () -> Hwnd.foreground().equals(Optional.of(window.window()));
        return firstAnswer(layer -> whileHolds(inFront, layer::focused));
    }

    private static Optional<Node> whileHolds(BooleanSupplier condition, Supplier<Optional<Node>> question) {
        return condition.getAsBoolean() ? question.get().filter(answer -> condition.getAsBoolean()) : Optional.empty();
    }

    @Override
    public List<Node> children(Node node, int most) {
        return ask(node.handle(), (layer, id) -> layer.children(id, most));
    }

    @Override
    public Optional<Node> parent(Node node) {
        return ask(node.handle(), Layer::parent);
    }

    @Override
    public Optional<String> automationId(Node node) {
        return ask(node.handle(), Layer::automationId);
    }

    @Override
    public Optional<String> label(Node node) {
        return ask(node.handle(), Layer::label);
    }

    @Override
    public List<Node> rowOf(Node cell) {
        Box box = cell.box();
        List<Node> row = parent(cell).stream()
                .flatMap(parent -> children(parent, Layer.MOST_SEARCHED).stream()
                        .filter(other -> parent.role().isItem()
                                || (box != null
                                        && other.box() != null
                                        && other.box().y() == box.y())))
                .toList();
        return row.isEmpty() ? List.of(cell) : row;
    }

    @Override
    public List<Node> selected(Node container) {
        return ask(container.handle(), Layer::selected);
    }

    /** The role is read again, since a field can become a password field. */
    @Override
    public Optional<Content> content(Node node) {
        if (node.role() == WidgetRole.PASSWORD) {
            return Optional.empty();
        }
        return ask(
                node.handle(),
                (layer, id) -> layer.read(id)
                        .filter(now -> now.role() != WidgetRole.PASSWORD)
                        .flatMap(now -> now.role() == WidgetRole.LABEL
                                ? Optional.of(Contents.of(now.name()))
                                : layer.content(id)));
    }
}
