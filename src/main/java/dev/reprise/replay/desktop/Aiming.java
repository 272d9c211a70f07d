package dev.reprise.replay.desktop;

import static java.util.Objects.requireNonNull;

import dev.reprise.desktop.Node;
import dev.reprise.desktop.Widgets;
import dev.reprise.desktop.Window;
import dev.reprise.element.Box;
import dev.reprise.element.Patch;
import dev.reprise.element.Point;
import dev.reprise.element.Target;
import dev.reprise.element.WidgetRole;
import dev.reprise.element.Words;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts the pointer where a press will reach the target and nothing else. */
final class Aiming {
    private final Workbench bench;
    private final Finder finder;

    /**
     * Where to press.
     *
     * @param box the target on the screen
     * @param found null for a place that only its picture identifies
     * @param onTop the window or the menu that would get the press: 0 if that is another app's, or it is off the screen
     */
    record Aim(Window window, Box box, Point point, Search.@Nullable Found found, long onTop) {
        boolean reachable() {
            return onTop != 0;
        }

        Aim requireReachable() {
            if (!reachable()) {
                throw new Doubt(Reason.NOT_ACTIONABLE, "Another window covers the target, or it is off the screen.");
            }
            return this;
        }
    }

    Aiming(Workbench bench, Finder finder) {
        this.bench = bench;
        this.finder = finder;
    }

    /** One attempt. {@code position} is measured from the target's corner, and is its middle if null. */
    Aim at(Target target, @Nullable Point position) {
        Window window = finder.frontWindow();
        Wanted wanted = finder.wanted(target);
        Aim aim = wanted.isOnlyAPicture()
                ? atPlace(
                        window,
                        requireNonNull(target.fingerprint().box())
                                .moved(window.box().x(), window.box().y()),
                        position)
                : at(finder.reach(window, wanted), position);
        // Once the app has seen the pointer come, it shows the highlight that the recorded picture has.
        if (wanted.picture().isPresent()) {
            bench.windows().requireAnswering(window);
            requireSamePicture(wanted.picture().get(), aim.requireReachable());
        }
        return aim;
    }

    /**
     * The aim for a press that follows at once. Noting how things stand before a step takes time, and so does waiting for a
     * held key, and meanwhile the target may have moved or been covered. Then it is found afresh.
     */
    Aim confirmed(Aim earlier, Supplier<Aim> afresh) {
        return bench.patience().insist(() -> stillHolds(earlier) ? earlier : afresh.get());
    }

    boolean stillHolds(Aim aim) {
        Search.Found found = aim.found();
        if (found == null || !aim.reachable()) {
            return false;
        }
        bench.gestures().moveTo(aim.point());
        Search.Found now = Search.Found.of(found.window(), bench.refreshed(found.seen()));
        return aim.box().equals(now.node().box())
                && now.seen().shows()
                && now.node().is(Node.State.ENABLED) == found.node().is(Node.State.ENABLED)
                && now.widget().equals(found.widget())
                && bench.windows().now().at(aim.point()).map(Window::id).equals(Optional.of(aim.onTop()));
    }

    Aim atMiddleOf(Window window) {
        return atPlace(window, window.box(), null);
    }

    private Aim atPlace(Window window, Box box, @Nullable Point position) {
        Point point = position == null ? box.centre() : box.at(position);
        long onTop = bench.windows()
                .now()
                .at(point)
                .filter(top ->
                        top.id() == window.id() || (top.kind() == Window.Kind.POPUP && top.pid() == window.pid()))
                .filter(top -> top.box().contains(point))
                .map(Window::id)
                .orElse(0L);
        if (onTop != 0) {
            bench.gestures().moveTo(point);
        }
        return new Aim(window, box, point, null, onTop);
    }

    private void requireSamePicture(Patch recorded, Aim aim) {
        if (bench.desktop()
                .screen()
                .patchAt(aim.point())
                .filter(now -> Patches.match(recorded, now))
                .isEmpty()) {
            throw new Doubt(
                    Reason.TARGET_CHANGED,
                    "Only its picture identifies the target, and the window "
                            + Words.quote(aim.window().title()) + " does not look there as it did.");
        }
    }

    Aim at(Search.Found found, @Nullable Point position) {
        Seen seen = found.seen();
        Box box = requireNonNull(seen.node().box());
        Box visible = seen.visiblePart().orElseThrow();
        Box onScreen = visible.overlap(bench.desktop().screen().bounds());
        Point point = position == null ? (onScreen.area() > 0 ? onScreen : visible).centre() : box.at(position);
        if (!visible.contains(point)) {
            throw new Doubt(
                    Reason.NOT_ACTIONABLE,
                    "The recorded spot lies outside " + found.widget().describe() + ", which is smaller now.");
        }
        Optional<Window> top = bench.windows().now().at(point).filter(window -> onScreen.contains(point));
        if (top.filter(window -> window.pid() == found.window().pid()).isEmpty()) {
            return new Aim(found.window(), box, point, found, 0);
        }
        requireUncovered(found, top.get(), point);
        bench.gestures().moveTo(point);
        bench.windows().requireAnswering(found.window());
        Node now = bench.refreshed(seen).node();
        if (!box.equals(now.box()) || !now.name().equals(seen.node().name())) {
            throw new Doubt(Reason.NOT_ACTIONABLE, "Found " + found.widget().describe() + ", but it keeps moving.");
        }
        return new Aim(found.window(), box, point, found, top.get().id());
    }

    private static void requireUncovered(Search.Found found, Window top, Point point) {
        Seen seen = found.seen();
        boolean inMenu = top.kind() == Window.Kind.POPUP
                && seen.lineage()
                        .skip(1)
                        .anyMatch(holder -> holder.surface().kind() == Window.Kind.POPUP
                                || holder.node().role() == WidgetRole.MENU
                                || holder.node().role() == WidgetRole.COMBOBOX);
        if (inMenu || (top.kind() == Window.Kind.MENU_BAR && seen.surface().kind() == Window.Kind.MENU_BAR)) {
            return;
        }
        String target = "Found " + found.widget().describe() + ", but ";
        if (top.id() != found.window().id() || !top.box().contains(point)) {
            throw new Doubt(Reason.NOT_ACTIONABLE, target + "a menu, a dialog or the window's edge covers it.");
        }
        Widgets widgets = new Widgets(seen.tree(), found.window());
        Optional<Node> other = widgets.controlAt(point)
                .filter(hit -> hit.role().isControl() && !seen.isWithin(hit) && !isWithin(hit, seen))
                .filter(hit -> !(hit.role().isItem()
                        && widgets.describe(hit).row().equals(found.widget().row())));
        if (other.isPresent()) {
            throw new Doubt(
                    Reason.NOT_ACTIONABLE,
                    target + widgets.describe(other.get()).describe() + " covers it.");
        }
    }

    /** A combo box is made of a button, and a field may hold one. A click on a bare area must not press any. */
    private static boolean isWithin(Node part, Seen whole) {
        return whole.node().role().isControl()
                && whole.tree()
                        .upFrom(part)
                        .limit(5)
                        .anyMatch(node -> node.handle().equals(whole.node().handle()));
    }
}
