package dev.reprise.desktop.x11;

import dev.reprise.desktop.Content;
import dev.reprise.desktop.Deadline;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Tree;
import dev.reprise.desktop.Window;
import dev.reprise.element.Box;
import dev.reprise.element.Point;
import dev.reprise.element.WidgetRole;
import dev.reprise.element.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.freedesktop.dbus.types.UInt32;
import org.jspecify.annotations.Nullable;

/** One window's controls. Questions that do not depend on each other are sent together, and cost one wait. */
final class AtspiTree implements Tree {
    private static final int DEEPEST = 60;
    private static final int MOST_CHILDREN = 200;
    private static final int MOST_COLUMNS = 12;
    private static final int LABELLED_BY = 2;

    /** A control that is not on the screen is said to be further off than this. */
    private static final int FURTHEST = 1 << 24;

    private final AtspiBus bus;
    private final AtspiWindow top;
    private final Window window;
    private final AtspiAnnouncements announced;
    private final AtspiMemory memory;
    private final Deadline deadline;

    AtspiTree(
            AtspiBus bus,
            AtspiWindow top,
            Window window,
            AtspiAnnouncements announced,
            AtspiMemory memory,
            Deadline deadline) {
        this.memory = memory;
        this.bus = bus;
        this.top = top;
        this.window = window;
        this.announced = announced;
        this.deadline = deadline;
    }

    @Override
    public Optional<Node> root() {
        return node(top.ref());
    }

    @Override
    public Optional<Node> node(Node.Handle handle) {
        AtspiRef ref = (AtspiRef) handle;
        return ref.bus().equals(top.ref().bus()) ? ask(ref).get() : Optional.empty();
    }

    private Supplier<Optional<Node>> ask(AtspiRef ref) {
        AtspiBus.Call role = bus.call(ref, "Accessible", "GetRole");
        AtspiBus.Call name = bus.property(ref, "Accessible", "Name");
        AtspiBus.Call states = bus.call(ref, "Accessible", "GetState");
        AtspiBus.Call extents = askExtents(bus, ref, top.relative());
        return () -> role.number(deadline).map(number -> {
            Box box = boxOf(extents, deadline);
            Set<Node.State> now = statesOf(states);
            return new Node(
                    ref,
                    AtspiVocabulary.role(number),
                    Words.collapse(name.text(deadline).orElse("")),
                    now,
                    box == null ? null : top.toScreen(box, window));
        });
    }

    private Set<Node.State> statesOf(AtspiBus.Call call) {
        int bits = AtspiBus.intAt(call.items(deadline), 0);
        // GTK 4 lists only what is visible, and at first called nothing but a window "showing".
        return AtspiVocabulary.states(top.relative() ? AtspiVocabulary.showingIfVisible(bits) : bits);
    }

    private List<Node> nodes(List<AtspiRef> refs) {
        return refs.stream().map(this::ask).toList().stream()
                .flatMap(answer -> answer.get().stream())
                .toList();
    }

    static AtspiBus.Call askExtents(AtspiBus bus, AtspiRef ref, boolean relative) {
        return bus.call(ref, "Component", "GetExtents", "u", new UInt32(AtspiWindow.coordinates(relative)));
    }

    static @Nullable Box boxOf(AtspiBus.Call extents, Deadline deadline) {
        List<?> sides = extents.items(deadline);
        Box box = new Box(
                AtspiBus.intAt(sides, 0), AtspiBus.intAt(sides, 1), AtspiBus.intAt(sides, 2), AtspiBus.intAt(sides, 3));
        return box.width() <= 0 || box.height() <= 0 || box.x() < -FURTHEST || box.y() < -FURTHEST ? null : box;
    }

    @Override
    public Optional<Node> at(Point point) {
        Optional<Node> hit = node(innermost(top.ref(), point));
        // A toolkit's own hit test stops at a list of tabs, since the page is not within its tab.
        for (int depth = 0; depth < DEEPEST && hit.isPresent() && hit.get().role() == WidgetRole.TAB_LIST; depth++) {
            Optional<Node> page = children(hit.get(), MOST_CHILDREN).stream()
                    .filter(tab -> tab.role() != WidgetRole.TAB || tab.is(Node.State.SELECTED))
                    .flatMap(tab -> Stream.concat(Stream.of(tab), children(tab, MOST_CHILDREN).stream()))
                    .filter(part -> part.is(Node.State.SHOWING)
                            && part.box() != null
                            && part.box().contains(point))
                    .findFirst();
            if (page.isEmpty()) {
                break;
            }
            hit = node(innermost(AtspiRef.of(page.get()), point));
        }
        return hit;
    }

    private AtspiRef innermost(AtspiRef from, Point point) {
        Point at = top.toApp(point, window);
        UInt32 coordinates = new UInt32(AtspiWindow.coordinates(top.relative()));
        Function<AtspiRef, AtspiBus.Call> question =
                holder -> bus.call(holder, "Component", "GetAccessibleAtPoint", "iiu", at.x(), at.y(), coordinates);
        Map<AtspiRef, AtspiBus.Call> asked = new HashMap<>();
        memory.lastDescentFrom(from).forEach(holder -> asked.computeIfAbsent(holder, question));
        Set<AtspiRef> passed = new LinkedHashSet<>();
        AtspiRef ref = from;
        while (passed.add(ref) && passed.size() < DEEPEST) {
            ref = asked.computeIfAbsent(ref, question).ref(deadline).orElse(ref);
        }
        memory.noteDescent(List.copyOf(passed));
        return ref;
    }

    @Override
    public Optional<Node> focused() {
        Optional<Node> last = announced
                .focusNear(top.ref())
                .flatMap(this::node)
                .filter(node -> node.is(Node.State.FOCUSED) && !holdsOthers(node));
        if (last.isPresent()) {
            return last;
        }
        Optional<Node> found = searchFocus(top.ref(), DEEPEST);
        found.ifPresent(node -> announced.noteFocus(AtspiRef.of(node)));
        return found;
    }

    /** Some apps leave these marked as focused while a field in them has the keyboard. */
    private static boolean holdsOthers(Node node) {
        return node.role().isWindow()
                || node.role() == WidgetRole.GROUP
                || (node.role() == WidgetRole.DOCUMENT && !node.is(Node.State.EDITABLE));
    }

    private Optional<Node> searchFocus(AtspiRef parent, int depth) {
        return searchFocus(parent, askChildCount(parent), depth);
    }

    private Optional<Node> searchFocus(AtspiRef parent, AtspiBus.Call count, int depth) {
        List<AtspiRef> children = depth == 0 ? List.of() : childRefs(parent, count, MOST_CHILDREN);
        List<AtspiBus.Call> answers = children.stream()
                .map(child -> bus.call(child, "Accessible", "GetState"))
                .toList();
        List<AtspiRef> showing = new ArrayList<>();
        for (int i = 0; i < children.size(); i++) {
            AtspiRef child = children.get(i);
            Set<Node.State> states = statesOf(answers.get(i));
            if (states.contains(Node.State.FOCUSED)) {
                return node(child)
                        .map(node -> holdsOthers(node)
                                ? searchFocus(child, depth - 1).orElse(node)
                                : node);
            }
            if (states.contains(Node.State.SHOWING)) {
                showing.add(child);
            }
        }
        List<AtspiBus.Call> counts = showing.stream().map(this::askChildCount).toList();
        return IntStream.range(0, showing.size())
                .boxed()
                .flatMap(i -> searchFocus(showing.get(i), counts.get(i), depth - 1).stream())
                .findFirst();
    }

    @Override
    public List<Node> children(Node node, int most) {
        AtspiRef parent = AtspiRef.of(node);
        return nodes(childRefs(parent, askChildCount(parent), most));
    }

    private AtspiBus.Call askChildCount(AtspiRef parent) {
        return bus.property(parent, "Accessible", "ChildCount");
    }

    /** A table makes an object for each cell that it is asked for, so a large one is never asked for all. */
    private List<AtspiRef> childRefs(AtspiRef parent, AtspiBus.Call childCount, int most) {
        int count = childCount.number(deadline).orElse(0);
        if (count > most) {
            return each(most, index -> bus.call(parent, "Accessible", "GetChildAtIndex", "i", index));
        }
        return count <= 0
                ? List.of()
                : bus.call(parent, "Accessible", "GetChildren").refs(deadline);
    }

    private List<AtspiRef> each(int count, IntFunction<AtspiBus.Call> question) {
        return IntStream.range(0, count).mapToObj(question).toList().stream()
                .flatMap(answer -> answer.ref(deadline).stream())
                .toList();
    }

    @Override
    public Optional<Node> parent(Node node) {
        return parentOf(AtspiRef.of(node)).flatMap(this::node);
    }

    private Optional<AtspiRef> parentOf(AtspiRef ref) {
        return bus.property(ref, "Accessible", "Parent")
                .ref(deadline)
                .filter(parent -> !parent.path().equals(AtspiRef.ROOT));
    }

    @Override
    public Optional<String> automationId(Node node) {
        return bus.property(AtspiRef.of(node), "Accessible", "AccessibleId")
                .text(deadline)
                .filter(id -> !id.isBlank());
    }

    @Override
    public Optional<String> label(Node node) {
        return bus.call(AtspiRef.of(node), "Accessible", "GetRelationSet").items(deadline).stream()
                .map(AtspiBus::items)
                .filter(relation -> relation.size() == 2 && AtspiBus.intAt(relation, 0) == LABELLED_BY)
                .flatMap(relation -> AtspiBus.items(relation.get(1)).stream())
                .flatMap(label -> AtspiRef.of(label).flatMap(this::node).stream())
                .map(Node::name)
                .filter(name -> !name.isEmpty())
                .findFirst();
    }

    @Override
    public List<Node> rowOf(Node cell) {
        AtspiRef table = parentOf(AtspiRef.of(cell))
                .filter(parent -> has(parent, "Table"))
                .orElse(null);
        if (table == null) {
            return List.of(cell);
        }
        int index = bus.call(AtspiRef.of(cell), "Accessible", "GetIndexInParent")
                .number(deadline)
                .orElse(-1);
        int row = bus.call(table, "Table", "GetRowAtIndex", "i", index)
                .number(deadline)
                .orElse(-1);
        int columns = bus.property(table, "Table", "NColumns").number(deadline).orElse(0);
        return row < 0
                ? List.of(cell)
                : nodes(each(
                        Math.min(columns, MOST_COLUMNS),
                        column -> bus.call(table, "Table", "GetAccessibleAt", "ii", row, column)));
    }

    @Override
    public List<Node> selected(Node container) {
        AtspiRef ref = AtspiRef.of(container);
        if (!has(ref, "Selection")) {
            // Qt 5 marks the items and has no way to ask for them.
            return children(container, MOST_CHILDREN).stream()
                    .filter(item -> item.is(Node.State.SELECTED))
                    .toList();
        }
        int count = bus.property(ref, "Selection", "NSelectedChildren")
                .number(deadline)
                .orElse(0);
        return nodes(each(
                Math.min(count, MOST_CHILDREN), index -> bus.call(ref, "Selection", "GetSelectedChild", "i", index)));
    }

    @Override
    public Optional<Content> content(Node node) {
        return node.role() == WidgetRole.PASSWORD || !has(AtspiRef.of(node), "Text")
                ? Optional.empty()
                : new AtspiText(bus, AtspiRef.of(node), deadline).read();
    }

    /** A call on an interface that an object lacks would make its app print a warning. */
    private boolean has(AtspiRef ref, String face) {
        return memory.interfacesOf(
                        ref, () -> bus.call(ref, "Accessible", "GetInterfaces").items(deadline))
                .contains(AtspiBus.ATSPI + face);
    }
}
