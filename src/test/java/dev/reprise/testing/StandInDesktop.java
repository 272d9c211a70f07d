package dev.reprise.testing;

import dev.reprise.desktop.Accessibility;
import dev.reprise.desktop.Content;
import dev.reprise.desktop.Desktop;
import dev.reprise.desktop.Hands;
import dev.reprise.desktop.Input;
import dev.reprise.desktop.InputFeed;
import dev.reprise.desktop.NoAnswer;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Notice;
import dev.reprise.desktop.Screen;
import dev.reprise.desktop.Tree;
import dev.reprise.desktop.Window;
import dev.reprise.desktop.WindowStack;
import dev.reprise.desktop.Windows;
import dev.reprise.element.Box;
import dev.reprise.element.Point;
import dev.reprise.element.WidgetRole;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A stand-in for a desktop with a white screen, whose one accessible app does exactly what a test makes it do. */
public final class StandInDesktop implements Desktop, Accessibility, Tree, Screen {
    public static final Window FORM = window(1, "form", "Form", new Box(0, 0, 400, 540));

    public final List<Control> controls = new ArrayList<>();
    public WindowStack stack = new WindowStack(List.of(FORM), FORM.id());
    public Control focus;
    public boolean frozen;
    public int questions;
    public int openFeeds;
    public boolean refusesHands;

    /** What the app has died of, if it has. */
    public String crash;

    /** The controls stand under each other, 40 pixels apart. */
    public final class Control implements Node.Handle {
        public int top = 40 * controls.size();
        public String name;
        public WidgetRole role;
        public String text = "";
        public String selected = "";
        public final List<Control> parts = new ArrayList<>();
        public Runnable onClick = () -> {};

        private Control(WidgetRole role, String name) {
            this.role = role;
            this.name = name;
        }

        public Point centre() {
            return node().box().centre();
        }

        Node node() {
            Set<Node.State> states = role.isField()
                    ? Set.of(Node.State.SHOWING, Node.State.ENABLED, Node.State.EDITABLE)
                    : Set.of(Node.State.SHOWING, Node.State.ENABLED);
            return new Node(this, role, name, states, new Box(0, top, 200, 40));
        }
    }

    public static Window window(long id, String app, String title, Box box) {
        return new Window(id, Window.Kind.NORMAL, app, app, 100 + id, title, box, box);
    }

    /** Ten buttons, by their digits. */
    public List<Control> addKeypad() {
        return IntStream.range(0, 10)
                .mapToObj(digit -> add(WidgetRole.BUTTON, String.valueOf(digit)))
                .toList();
    }

    public Control add(WidgetRole role, String name) {
        Control control = new Control(role, name);
        controls.add(control);
        return control;
    }

    @Override
    public Windows windows() {
        return () -> stack;
    }

    @Override
    public Accessibility accessibility() {
        return this;
    }

    @Override
    public Screen screen() {
        return this;
    }

    @Override
    public Optional<Tree> treeOf(Window window, Duration patience) {
        questions++;
        if (frozen) {
            throw new NoAnswer();
        }
        return window.id() == FORM.id() ? Optional.of(this) : Optional.empty();
    }

    @Override
    public String hintFor(Window window) {
        return "Switch it on.";
    }

    @Override
    public Optional<Node> root() {
        return Optional.of(
                new Node(new Node.Handle() {}, WidgetRole.WINDOW, "Form", Set.of(Node.State.SHOWING), FORM.box()));
    }

    @Override
    public Optional<Node> node(Node.Handle handle) {
        return controls.stream().filter(handle::equals).findFirst().map(Control::node);
    }

    @Override
    public Optional<Node> at(Point point) {
        return controls.stream()
                .map(Control::node)
                .filter(node -> node.box().contains(point))
                .findFirst();
    }

    @Override
    public Optional<Node> focused() {
        return Optional.ofNullable(focus).flatMap(this::node);
    }

    @Override
    public List<Node> children(Node node, int most) {
        return (node.handle() instanceof Control holder ? holder.parts : controls)
                .stream().limit(most).map(Control::node).toList();
    }

    @Override
    public Optional<Content> content(Node node) {
        return controls.stream()
                .filter(control -> control.equals(node.handle()) && control.role != WidgetRole.PASSWORD)
                .findFirst()
                .map(control -> new Content(control.text, true, control.text.length(), control.selected));
    }

    @Override
    public Box bounds() {
        return new Box(0, 0, 800, 600);
    }

    @Override
    public Optional<BufferedImage> halfSize(Box area) {
        BufferedImage image = new BufferedImage(area.width() / 2, area.height() / 2, BufferedImage.TYPE_3BYTE_BGR);
        Arrays.fill(((DataBufferByte) image.getRaster().getDataBuffer()).getData(), (byte) 0xff);
        return Optional.of(image);
    }

    @Override
    public Optional<Node> parent(Node node) {
        return Optional.empty();
    }

    @Override
    public Optional<String> automationId(Node node) {
        return Optional.empty();
    }

    @Override
    public Optional<String> label(Node node) {
        return Optional.empty();
    }

    @Override
    public List<Node> rowOf(Node cell) {
        return List.of(cell);
    }

    @Override
    public List<Node> selected(Node container) {
        return List.of();
    }

    @Override
    public void watch(Consumer<Notice> listener) {
        // Tests hand notices to the interpreter themselves.
    }

    @Override
    public InputFeed observeInput() {
        openFeeds++;
        return new InputFeed() {
            @Override
            public Optional<Input> next(Duration wait) throws InterruptedException {
                Thread.sleep(wait.toMillis());
                return Optional.empty();
            }

            @Override
            public void close() {
                openFeeds--;
            }
        };
    }

    @Override
    public Hands takeOver() {
        if (refusesHands) {
            throw new IllegalStateException("No hands.");
        }
        return new StandInHands(this);
    }

    @Override
    public void close() {}
}
