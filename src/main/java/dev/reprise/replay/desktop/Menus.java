package dev.reprise.replay.desktop;

import dev.reprise.desktop.Node;
import dev.reprise.desktop.Window;
import dev.reprise.element.Point;
import dev.reprise.element.WidgetRole;
import dev.reprise.replay.Doubt;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Uncovers a control that does not show, mostly by opening the menus that hold it, a level at each look. */
final class Menus {
    private static final Duration OPENING = Duration.ofMillis(600);
    private static final int MOST_WAKINGS = 6;

    private final Workbench bench;
    private final AppWindows windows;
    private final Set<Node.Handle> openedMenus = new HashSet<>();
    private int misses;
    private int wakings;

    Menus(Workbench bench) {
        this.bench = bench;
        windows = bench.windows();
    }

    /** A look has not found the control. */
    void missed(Window window, Wanted wanted) {
        // A menu that the step before opened needs a moment, and is not to be clicked shut again.
        if (!wakePopup(window) && ++misses % 4 == 2) {
            uncover(window, wanted);
        }
    }

    /** Some menus show their items only once the pointer has been on one. Says whether there is such a menu. */
    boolean wakePopup(Window window) {
        Optional<Window> silent = windows.popupsOf(window).stream()
                .filter(popup -> bench.desktop()
                        .accessibility()
                        .treeOf(popup, bench.patience().timeout())
                        .isEmpty())
                .filter(popup -> wakings < MOST_WAKINGS)
                .findFirst();
        silent.map(Window::box)
                .ifPresent(box -> bench.gestures()
                        .moveTo(new Point(box.centre().x(), box.y() + box.height() * ++wakings / (MOST_WAKINGS + 1))));
        return silent.isPresent();
    }

    private void uncover(Window window, Wanted wanted) {
        Seen hidden;
        try {
            hidden = new Search(wanted, window, bench.survey(window, Survey.Reach.HIDDEN))
                    .pick(seen -> !seen.shows())
                    .seen();
        } catch (Doubt notThereEither) {
            // Some toolkits fill a menu only as it opens.
            List<String> within = wanted.target().fingerprint().nearby();
            bench.survey(window, Survey.Reach.CONTROLS).stream()
                    .filter(seen -> isMenu(seen) && within.contains(seen.node().name()))
                    .max(Comparator.comparingInt(
                            seen -> within.indexOf(seen.node().name())))
                    .ifPresent(menu -> open(menu, window));
            return;
        }
        hidden.lineage()
                .filter(Menus::isMenu)
                .findFirst()
                .ifPresentOrElse(
                        menu -> open(menu, window),
                        () -> bench.controls()
                                .reveal(hidden.node(), bench.patience().timeout()));
    }

    /** Qt calls the title of a menu an item, but only an item that holds a menu is safe to click. */
    static boolean isMenu(Seen seen) {
        Node node = seen.node();
        return seen.shows()
                && !node.name().isEmpty()
                && (node.role() == WidgetRole.MENU
                        || (node.role() == WidgetRole.MENU_ITEM
                                && !seen.tree().children(node, 1).isEmpty()));
    }

    /** Once one menu is open, the others open under the pointer, and a click would close them. */
    private void open(Seen menu, Window window) {
        Point point = menu.visiblePart().orElseThrow().centre();
        List<Window> before = windows.popupsOf(window);
        if (before.isEmpty()) {
            // On a busy machine, the click that should open a menu may come after it has opened, and shut it.
            openedMenus.clear();
        }
        if (!isStillAt(menu, point, window) || !openedMenus.add(menu.node().handle())) {
            return;
        }
        bench.gestures().moveTo(point);
        BooleanSupplier opened = () -> !before.containsAll(windows.popupsOf(window));
        boolean needsAClick = before.isEmpty() || !bench.patience().soon(OPENING, opened);
        if (needsAClick && !isStillAt(menu, point, window)) {
            openedMenus.remove(menu.node().handle());
        } else if (needsAClick) {
            bench.gestures().click(point);
            bench.patience().soon(OPENING, opened);
        }
        misses = 1;
    }

    private boolean isStillAt(Seen menu, Point point, Window window) {
        return bench.refreshed(menu)
                        .visiblePart()
                        .filter(box -> box.contains(point))
                        .isPresent()
                && windows.isOnTopAt(window, point);
    }
}
