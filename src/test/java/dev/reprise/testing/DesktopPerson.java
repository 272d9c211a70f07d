package dev.reprise.testing;

import static java.util.Objects.requireNonNullElse;

import dev.reprise.desktop.Desktop;
import dev.reprise.desktop.NoAnswer;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Tree;
import dev.reprise.desktop.Widgets;
import dev.reprise.desktop.Window;
import dev.reprise.desktop.WindowStack;
import dev.reprise.element.Box;
import dev.reprise.element.Point;
import dev.reprise.element.WidgetRole;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Someone who works native apps with real X11 input. They find a control by walking the product's own accessibility
 * tree, and never by its hit test. Judge the outcome by the app's files and output.
 */
public final class DesktopPerson implements AutoCloseable {
    private static final Duration LOOK = Duration.ofSeconds(20);

    private final Display display;
    private final Desktop desktop;
    private final Keyboard keyboard;
    private final Fingers fingers;
    private final Mouse mouse;

    DesktopPerson(Display display, Desktop desktop) {
        this.display = display;
        this.desktop = desktop;
        keyboard = new Keyboard(display, () -> {});
        fingers = new Fingers(display);
        mouse = new Mouse(display);
    }

    /** What they see by. */
    public Desktop desktop() {
        return desktop;
    }

    public Fingers fingers() {
        return fingers;
    }

    /** Waits for the topmost window whose title contains the text. */
    public Window window(String title) {
        return Patience.await("a window titled " + title)
                .until(() -> findWindow(title), Optional::isPresent)
                .orElseThrow();
    }

    public Optional<Window> findWindow(String title) {
        return desktop.windows().now().windows().stream()
                .filter(window ->
                        window.kind() != Window.Kind.POPUP && window.title().contains(title))
                .findFirst();
    }

    /** Brings a window to the front, as a task bar does. */
    public void activate(String title) {
        Patience.await(title + " to be active").until(() -> {
            long id = window(title).id();
            if (desktop.windows().now().activeId() == id) {
                return true;
            }
            display.wmctrl("-ia", id);
            return false;
        });
    }

    /** Puts a window's frame at a place. A size of -1 stays as it is. */
    public void place(String title, int x, int y, int width, int height) {
        display.wmctrl("-ir", window(title).id(), "-e", "1,%d,%d,%d,%d".formatted(x, y, width, height));
        Patience.await(title + " to move")
                .until(() -> window(title).frame(), frame -> frame.x() == x && frame.y() == y);
    }

    /** Waits for a control with this name or label in the active window or an open menu, and gives its place. */
    public Box find(WidgetRole role, String caption) {
        Box[] last = {null};
        // A window that has just opened or moved may still be laying itself out.
        Patience.await("the " + role + " " + caption)
                .ignoreException(NoAnswer.class)
                .until(() -> {
                    Box before = last[0];
                    last[0] = look(role, caption).map(Node::box).orElse(null);
                    return before != null && before.equals(last[0]);
                });
        return last[0];
    }

    /** The text that a control shows now. */
    public String read(WidgetRole role, String caption) {
        find(role, caption);
        Tree tree = desktop.accessibility()
                .treeOf(desktop.windows().now().active().orElseThrow(), LOOK)
                .orElseThrow();
        return look(role, caption).flatMap(tree::content).orElseThrow().text();
    }

    private Optional<Node> look(WidgetRole role, String caption) {
        WindowStack stack = desktop.windows().now();
        return stack.windows().stream()
                .filter(window -> window.kind() == Window.Kind.POPUP || window.id() == stack.activeId())
                .flatMap(window -> desktop.accessibility().treeOf(window, LOOK).stream()
                        .flatMap(tree -> tree.root().stream()
                                .flatMap(root -> showing(tree, root))
                                .filter(node -> node.role() == role && node.box() != null)
                                .filter(node -> node.name().equals(caption)
                                        || caption.equals(requireNonNullElse(
                                                new Widgets(tree, window)
                                                        .describe(node)
                                                        .label(),
                                                node.name())))
                                .findFirst()
                                .stream()))
                .findFirst();
    }

    private static Stream<Node> showing(Tree tree, Node node) {
        return tree.children(node, 200).stream()
                .filter(child -> child.is(Node.State.SHOWING))
                .flatMap(child -> Stream.concat(Stream.of(child), showing(tree, child)));
    }

    public void click(WidgetRole role, String caption) {
        click(find(role, caption).centre(), Mouse.LEFT, 1);
    }

    public void rightClick(WidgetRole role, String caption) {
        click(find(role, caption).centre(), Mouse.RIGHT, 1);
    }

    /** Clicks at a place within a window's content. */
    public void click(String title, int x, int y) {
        Box box = window(title).box();
        click(new Point(box.x() + x, box.y() + y), Mouse.LEFT, 1);
    }

    private void click(Point point, int button, int times) {
        pointAt(point);
        mouse.click(button, times);
    }

    /** Moves there and rests for a moment, as a hand does before it presses. */
    public void pointAt(Point point) {
        mouse.travelTo(new java.awt.Point(point.x(), point.y()));
        display.xdotool("mousemove", point.x(), point.y(), "sleep", 0.12);
    }

    public void drag(Point from, Point to) {
        pointAt(from);
        mouse.dragTo(new java.awt.Point(to.x(), to.y()), () -> {});
    }

    /** Turns the wheel down, or up for a negative number. */
    public void scroll(Point at, int notches) {
        pointAt(at);
        mouse.wheel(notches);
    }

    /** A new line is Enter. */
    public void type(String text) {
        keyboard.type(text);
    }

    /** A chord as xdotool spells it, such as {@code ctrl+s}. */
    public void press(String chord) {
        keyboard.press(chord);
    }

    @Override
    public void close() {
        fingers.close();
    }
}
