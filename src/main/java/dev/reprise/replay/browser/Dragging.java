package dev.reprise.replay.browser;

import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ViewportSize;
import dev.reprise.element.Box;
import dev.reprise.element.Point;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import dev.reprise.workflow.Action;
import java.util.Optional;
import java.util.function.Supplier;

/** Drags with real mouse moves, which serves HTML5 drag and drop and pointer-driven widgets alike. */
final class Dragging {
    /** Widgets begin a drag only after a few pixels, and some only after a few moves. */
    private static final int START_DISTANCE = 8;

    private static final int MOVES = 8;

    private final Page page;
    private final Mouse mouse;

    Dragging(Page page) {
        this.page = page;
        mouse = page.mouse();
    }

    /** {@code destination} is asked for again once the drag has begun, since the page may have made room by then. */
    void drag(Control source, Point from, Action.Drag action, Supplier<Control> destination) {
        Point start = onPage(source, from);
        action.modifiers().forEach(page.keyboard()::down);
        mouse.move(start.x(), start.y());
        mouse.down();
        try {
            for (Point point : action.path()) {
                mouse.move(start.x() + point.x() - from.x(), start.y() + point.y() - from.y());
            }
            if (action.path().isEmpty()) {
                mouse.move(start.x() + START_DISTANCE, start.y(), new Mouse.MoveOptions().setSteps(2));
            }
            Control end = destination.get();
            Point drop = dropPoint(end, action);
            mouse.move(
                    drop.x(),
                    drop.y(),
                    new Mouse.MoveOptions().setSteps(action.path().isEmpty() ? MOVES : 1));
            // A drop needs a dragover at the final place.
            mouse.move(drop.x(), drop.y());
        } catch (Doubt nowhereToDrop) {
            page.keyboard().press("Escape");
            mouse.move(start.x(), start.y());
            throw nowhereToDrop;
        } finally {
            mouse.up();
            action.modifiers().forEach(page.keyboard()::up);
        }
    }

    void select(Control holder, Point from, Point to) {
        Point start = onPage(holder, from);
        Point end = onPage(holder, to);
        mouse.move(start.x(), start.y());
        mouse.down();
        mouse.move(end.x(), end.y(), new Mouse.MoveOptions().setSteps(MOVES));
        mouse.up();
    }

    /** A destination that has shrunk, as a list does with fewer items, is still dropped into. */
    private Point dropPoint(Control destination, Action.Drag action) {
        Point drop = within(destination, action);
        ViewportSize window = page.viewportSize();
        if (window != null && (drop.y() < 0 || drop.y() >= window.height || drop.x() < 0 || drop.x() >= window.width)) {
            destination.locator().scrollIntoViewIfNeeded();
            return within(destination, action);
        }
        return drop;
    }

    private static Point within(Control destination, Action.Drag action) {
        BoundingBox box = boxOf(destination);
        Box then = action.destination().fingerprint().box();
        Point at = action.at();
        boolean wasInside = then == null || (at.x() <= then.width() && at.y() <= then.height());
        int x = wasInside ? Math.min(at.x(), (int) box.width - 1) : at.x();
        int y = wasInside ? Math.min(at.y(), (int) box.height - 1) : at.y();
        return new Point((int) Math.round(box.x) + x, (int) Math.round(box.y) + y);
    }

    private static Point onPage(Control control, Point offset) {
        BoundingBox box = boxOf(control);
        return new Point((int) Math.round(box.x) + offset.x(), (int) Math.round(box.y) + offset.y());
    }

    private static BoundingBox boxOf(Control control) {
        return Optional.ofNullable(control.locator().boundingBox())
                .orElseThrow(() -> new Doubt(
                        Reason.NOT_ACTIONABLE,
                        "During the drag, " + Search.words(control.fingerprint()) + " went out of sight."));
    }
}
