package dev.reprise.replay.desktop;

import dev.reprise.desktop.Window;
import dev.reprise.element.Box;
import dev.reprise.element.Point;
import java.time.Duration;
import java.util.Optional;

/** Brings an item of a list into view, by asking its app or else with the wheel. */
record Scrolling(Workbench bench) {
    private static final Duration REVEALING = Duration.ofMillis(600);
    private static final int MOST_TURNS = 400;

    /** A row that shows only in part may lie under the table's header. */
    static boolean isInView(Seen seen) {
        Box box = seen.node().box();
        return box != null
                && seen.visiblePart()
                        .filter(part ->
                                !seen.node().role().isItem() || part.height() * 4 >= Math.min(box.height(), 40) * 3)
                        .isPresent();
    }

    void to(Search.Found found) {
        Seen item = found.seen();
        Duration timeout = bench.patience().timeout();
        Optional<Seen> holder = item.holder();
        if (bench.controls().reveal(item.node(), timeout)
                && bench.patience().soon(REVEALING, () -> isInView(bench.refreshed(item)))) {
            return;
        }
        Point over = holder.flatMap(Seen::visiblePart).map(Box::centre).orElse(null);
        if (over == null || !bench.windows().isOnTopAt(found.window(), over)) {
            return;
        }
        int direction = comesBeforeView(item, holder.orElseThrow(), found.window()) ? -1 : 1;
        long end = System.nanoTime() + timeout.toNanos();
        for (int turn = 0; turn < MOST_TURNS && System.nanoTime() < end; turn++) {
            bench.gestures().scroll(over, 0, direction);
            if (bench.patience().soon(Duration.ofMillis(30), () -> isInView(bench.refreshed(item)))) {
                return;
            }
        }
    }

    private boolean comesBeforeView(Seen item, Seen holder, Window window) {
        Box box = item.node().box();
        Box view = holder.node().box();
        if (box != null && view != null) {
            return box.centre().y() < view.centre().y();
        }
        // A row out of view may have no place at all, and then only the order of the rows tells.
        return bench.survey(window, Survey.Reach.ITEMS).stream()
                .filter(seen -> seen.node().role().isItem() && seen.isWithin(holder.node()) && seen.shows())
                .findFirst()
                .filter(firstInView -> item.order() < firstInView.order())
                .isPresent();
    }
}
