package dev.reprise.capture.desktop;

import static java.util.Objects.requireNonNull;

import dev.reprise.desktop.Node;
import dev.reprise.desktop.Window;
import dev.reprise.element.Box;
import dev.reprise.element.Point;
import dev.reprise.element.WidgetRole;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a menu's items when it opens. A click closes it, and a quick hand leaves no time to ask before that. */
final class OpenMenus {
    private static final int MOST_ITEMS = 60;
    private static final long DRAWN = 60;

    private final Lookups lookups;
    private @Nullable Window menu;
    private List<Node> items = List.of();
    private long due = Long.MAX_VALUE;

    OpenMenus(Lookups lookups) {
        this.lookups = lookups;
    }

    /** The popup that is now on top. */
    void opened(Window popup, long time) {
        if (!popup.equals(menu)) {
            menu = popup;
            items = List.of();
            due = time + DRAWN;
        }
    }

    void closed() {
        menu = null;
        due = Long.MAX_VALUE;
    }

    long due() {
        return due;
    }

    void read() {
        Window popup = requireNonNull(menu);
        due = Long.MAX_VALUE;
        List<Node> entries = lookups
                .tryAsking(popup, tree -> tree.root().map(root -> tree.children(root, MOST_ITEMS)))
                .orElse(List.of())
                .stream()
                .filter(OpenMenus::isEntry)
                .toList();
        // A menu that is longer than its popup scrolls, and its items do not stay where they were.
        items = entries.stream().allMatch(item -> liesIn(popup, item)) ? entries : List.of();
    }

    private static boolean isEntry(Node item) {
        return item.role() == WidgetRole.LIST_ITEM
                || (item.is(Node.State.SHOWING) && item.role().isOfAMenu());
    }

    /** Qt makes an option wider than its list. */
    private static boolean liesIn(Window popup, Node item) {
        Box box = item.box();
        return box != null && 2 * box.overlap(popup.frame()).height() > box.height();
    }

    /** The item that was at this point of the input's window. */
    Optional<Aim> aimOf(Seen seen, Point point) {
        return items.stream()
                .filter(item -> seen.sure()
                        && seen.window().equals(menu)
                        && requireNonNull(item.box()).contains(point))
                .findFirst()
                .map(item -> lookups.described(seen.owner(), item));
    }
}
