package dev.reprise.desktop.x11;

import static java.util.Objects.requireNonNull;

import dev.reprise.desktop.Deadline;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Tree;
import dev.reprise.desktop.Window;
import dev.reprise.element.Box;
import dev.reprise.element.WidgetRole;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the object that stands for a window, among those of its app. */
final class AtspiSearch {
    private static final double LEAST_FIT = 0.5;
    private static final int MENU_LEVELS = 4;
    private static final int FIRST_ITEMS = 8;

    private final AtspiBus bus;
    private final AtspiAnnouncements announced;
    private final Window window;
    private final Deadline deadline;

    AtspiSearch(AtspiBus bus, AtspiAnnouncements announced, Window window, Deadline deadline) {
        this.bus = bus;
        this.announced = announced;
        this.window = window;
        this.deadline = deadline;
    }

    /** Among the app's own list of its windows. */
    Optional<AtspiWindow> listedBy(AtspiRef app) {
        AtspiBus.Call toolkit = bus.property(app, "Application", "ToolkitName");
        AtspiBus.Call version = bus.property(app, "Application", "Version");
        AtspiBus.Call tops = bus.call(app, "Accessible", "GetChildren");
        boolean relative = toolkit.text(deadline).orElse("").equalsIgnoreCase("gtk")
                && !version.text(deadline).orElse("").matches("[23]\\..*");
        AtspiWindow best = null;
        double bestFit = LEAST_FIT;
        for (AtspiRef top : tops.refs(deadline)) {
            AtspiBus.Call name = bus.property(top, "Accessible", "Name");
            AtspiBus.Call children = bus.property(top, "Accessible", "ChildCount");
            Box extents = AtspiTree.boxOf(AtspiTree.askExtents(bus, top, relative), deadline);
            if (extents == null || children.number(deadline).orElse(0) == 0) {
                continue;
            }
            // Two windows of an app may lie exactly on each other, and then only their titles differ.
            double titled = window.title().equals(name.text(deadline).orElse(null)) ? LEAST_FIT / 2 : 0;
            for (int scale = 1; scale <= AtspiWindow.LARGEST_SCALE; scale++) {
                AtspiWindow candidate = AtspiWindow.of(top, extents, scale, relative, window);
                double fit = candidate.fit(extents, window) + titled;
                if (fit > bestFit) {
                    best = candidate;
                    bestFit = fit;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /**
     * GTK lists no menu as a window, and a context menu nowhere at all. Nor does Qt list the options of a combo box. The
     * way in is what the app last announced.
     */
    Optional<AtspiWindow> menuOf(AtspiRef app) {
        List<AtspiRef> starts = Stream.concat(announced.selectedNear(app).stream(), announced.focusNear(app).stream())
                .distinct()
                .toList();
        return IntStream.rangeClosed(1, AtspiWindow.LARGEST_SCALE)
                .boxed()
                .flatMap(scale ->
                        starts.stream().flatMap(start -> menuAround(new AtspiWindow(start, scale, false, 0)).stream()))
                .findFirst();
    }

    private Optional<AtspiWindow> menuAround(AtspiWindow start) {
        Tree tree = new AtspiTree(bus, start, window, announced, new AtspiMemory(), deadline);
        Optional<Node> next = tree.root();
        for (int level = 0; level < MENU_LEVELS && next.isPresent(); level++, next = tree.parent(next.get())) {
            Node node = next.get();
            List<Node> menus = switch (node.role()) {
                case MENU, LIST -> List.of(node);
                case COMBOBOX -> tree.children(node, FIRST_ITEMS);
                default -> List.of();
            };
            for (Node menu : menus) {
                boolean fits = menu.role() == WidgetRole.MENU
                        ? tree.children(menu, FIRST_ITEMS).stream().anyMatch(this::spansPopup)
                        : menu.role() == WidgetRole.LIST && fillsPopup(menu);
                if (fits) {
                    return Optional.of(new AtspiWindow(AtspiRef.of(menu), start.scale(), false, 0));
                }
            }
        }
        return Optional.empty();
    }

    private boolean fillsPopup(Node list) {
        return spansPopup(list)
                && window.frame().overlap(requireNonNull(list.box())).equals(list.box());
    }

    private boolean spansPopup(Node item) {
        Box box = item.box();
        return item.is(Node.State.SHOWING)
                && box != null
                && window.frame().contains(box.centre())
                && box.overlap(window.frame()).width()
                        > 0.8 * Math.max(box.width(), window.box().width());
    }
}
