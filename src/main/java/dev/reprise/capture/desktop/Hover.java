package dev.reprise.capture.desktop;

import dev.reprise.desktop.Input;
import dev.reprise.desktop.NoAnswer;
import dev.reprise.desktop.Node;
import dev.reprise.element.Point;
import dev.reprise.element.WidgetRole;
import dev.reprise.event.TargetFact.Unresolved.Reason;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Looks at what the pointer rests on. After the press it is often too late: the click has closed or changed it. */
final class Hover {
    private static final long REST = 40;
    private static final long AFTER_A_DEED = 200;
    private static final long AGAIN = 1000;
    private static final long LONGEST_WATCH = 30_000;
    private static final int SAME_PLACE = 3;

    /** The time is that of the answer, which may have come after a press that was still queued. */
    private record Sight(long time, long window, Point at, Aim aim) {}

    private final Lookups lookups;
    private final OpenMenus menus;
    private final Camera camera;
    private final Clock clock;
    private @Nullable Seen pointer;
    private Point at = new Point(0, 0);
    private @Nullable Sight sight;
    private long due = Long.MAX_VALUE;

    Hover(Lookups lookups, OpenMenus menus, Camera camera, Clock clock) {
        this.clock = clock;
        this.menus = menus;
        this.lookups = lookups;
        this.camera = camera;
    }

    void moved(Seen seen, Point to) {
        pointer = seen;
        at = to;
        due = seen.time() + REST;
    }

    /** The pointer is over something that may not be looked at. */
    void left() {
        pointer = null;
        sight = null;
        due = Long.MAX_VALUE;
    }

    /** A click or a shortcut may have changed what is under the pointer. */
    void outdated(long time) {
        sight = null;
        due = pointer == null ? Long.MAX_VALUE : time + AFTER_A_DEED;
    }

    long due() {
        return due;
    }

    Point at() {
        return at;
    }

    void look(long now) {
        Seen seen = pointer;
        due = seen == null || now - seen.time() > LONGEST_WATCH ? Long.MAX_VALUE : now + AGAIN;
        if (seen == null) {
            return;
        }
        Aim aim = remembered(seen, at)
                .filter(known -> known instanceof Aim.Found found && isUnchanged(seen, found.node()))
                .or(() -> menus.aimOf(seen, at))
                .orElseGet(() -> camera.withPatch(lookups.at(seen, at, Lookups.IN_PASSING), seen, at));
        boolean answered = !(aim instanceof Aim.Missed missed)
                || (missed.reason() != Reason.TIMEOUT && missed.reason() != Reason.GONE);
        sight = answered ? new Sight(clock.now(), seen.window().id(), at, aim) : null;
    }

    private boolean isUnchanged(Seen seen, Node node) {
        try {
            return lookups.ask(seen.window(), Lookups.IN_PASSING, tree -> tree.node(node.handle()))
                    .equals(Optional.of(node));
        } catch (NoAnswer e) {
            return false;
        }
    }

    /** What an input at this point was aimed at. */
    Aim aimOf(Seen seen, Point point) {
        Optional<Aim> known = remembered(seen, point);
        if (known.isPresent() && known.get() instanceof Aim.Found) {
            return known.get();
        }
        // An app that has only just started may have shown its controls since.
        Aim aim = menus.aimOf(seen, point)
                .orElseGet(() -> lookups.at(seen, point, Lookups.FOR_A_DEED))
                .tickUnknown();
        return aim instanceof Aim.Missed && known.isPresent() ? known.get() : camera.withPatch(aim, seen, point);
    }

    private Optional<Aim> remembered(Seen seen, Point point) {
        return Optional.ofNullable(sight)
                .filter(last -> last.window() == seen.window().id()
                        && last.aim().window().box().equals(seen.owner().box())
                        && seen.time() - last.time() < 2 * AGAIN
                        && (last.at().isNear(point, SAME_PLACE) || isWithin(last.aim(), point)))
                .map(last -> last.time() < seen.time() || seen.input() instanceof Input.Moved
                        ? last.aim()
                        : last.aim().tickUnknown());
    }

    /** A control with others in it, or one known by its patch, is not the same all over. */
    private static boolean isWithin(Aim aim, Point point) {
        return aim instanceof Aim.Found found
                && !found.widget().weak()
                && found.node().role().isControl()
                && !found.node().role().isItem()
                && found.node().role() != WidgetRole.COMBOBOX
                && found.node().box() != null
                && found.node().box().contains(point);
    }
}
