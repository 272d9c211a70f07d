package dev.reprise.testing;

import static dev.reprise.testing.Patience.await;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import java.awt.Point;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Finds a spot of an element on the screen, and brings the pointer there. It only reads the page. */
final class Aim {
    private static final int ATTEMPTS_AT_COVERED_TARGET = 15;
    private static final int PIXELS_PER_NOTCH = 120;

    /** The page lies at the bottom of its window, within a border that is as wide below as at the sides. */
    private static final String VIEWPORT = """
            () => {
              const zoom = devicePixelRatio, border = (outerWidth - innerWidth * zoom) / 2;
              return [screenX + border, screenY + outerHeight - border - innerHeight * zoom, zoom, innerHeight];
            }""";

    /** For a spot that is scrolled out of sight: where to turn the wheel, from the element's corner, and how far. */
    private static final String HIDDEN_BY = """
            (element, [x, y]) => {
              const own = element.getBoundingClientRect();
              let spot = { x: own.x + x, y: own.y + y }, wheel = [];
              if (element.contains(element.getRootNode().elementFromPoint(spot.x, spot.y))) return wheel;
              const boxes = [];
              for (let e = element; (e = e.parentElement ?? e.getRootNode().host); ) {
                const scrolls = e.scrollHeight > e.clientHeight && /auto|scroll/.test(getComputedStyle(e).overflowY);
                if (scrolls && e !== document.documentElement) boxes.push(e.getBoundingClientRect());
              }
              for (const box of [...boxes, new DOMRect(0, 0, innerWidth, innerHeight)]) {
                if (spot.y >= box.top && spot.y < box.bottom) continue;
                const middle = box.top + box.height / 2;
                wheel = [spot.x - own.x, middle - own.y, spot.y - middle];
                spot = { x: spot.x, y: middle };
              }
              return wheel;
            }""";

    /** The centre, unless something covers it and leaves another part free. */
    private static final String FREE_SPOT = """
            element => {
              const box = element.getBoundingClientRect(), shares = [0.5, 0.25, 0.75, 0.1, 0.9];
              const spots = shares.flatMap(y => shares.map(x => [box.width * x, box.height * y].map(Math.floor)));
              const hit = ([x, y]) => element.getRootNode().elementFromPoint(box.x + x, box.y + y);
              return (hit(spots[0]) && spots.find(spot => element.contains(hit(spot)))) || spots[0];
            }""";

    private final Mouse mouse;
    private final Locator target;
    private final Supplier<Point> spot;

    private Aim(Mouse mouse, Locator target, Supplier<Point> spot) {
        this.mouse = mouse;
        this.target = target;
        this.spot = spot;
    }

    static Aim atCentre(Mouse mouse, Locator target) {
        return new Aim(mouse, target, () -> {
            double[] free = numbers(target.evaluate(FREE_SPOT));
            return new Point((int) free[0], (int) free[1]);
        });
    }

    static Aim at(Mouse mouse, Locator target, int x, int y) {
        return new Aim(mouse, target, () -> new Point(x, y));
    }

    /** Ends with the pointer on the spot. A target that stays covered is pointed at all the same. */
    Point reach() {
        target.waitFor();
        await(target + " to scroll into view").until(this::scrollIntoView);
        for (int attempt = 0; ; attempt++) {
            Point point = onScreen();
            mouse.travelTo(point);
            boolean arrived = (Boolean) target.evaluate("element => element.matches(':hover')");
            if ((arrived && point.equals(onScreen())) || attempt == ATTEMPTS_AT_COVERED_TARGET) {
                return point;
            }
            mouse.nudge();
        }
    }

    Point onScreen() {
        BoundingBox box = box();
        Point offset = spot.get();
        return toScreen(viewport(), box.x + offset.x, box.y + offset.y);
    }

    private boolean scrollIntoView() {
        BoundingBox box = box();
        Point offset = spot.get();
        double[] viewport = viewport();
        double[] inner = numbers(target.evaluate(HIDDEN_BY, List.of(offset.x, offset.y)));
        double x = box.x + (inner.length == 0 ? offset.x : inner[0]);
        double y = box.y + (inner.length == 0 ? offset.y : inner[1]);
        double height = viewport[3];
        if (y < 0 || y >= height) {
            // The target's frame is itself out of sight.
            turnWheel(toScreen(viewport, x, height / 2), y - height / 2);
            return false;
        }
        if (inner.length > 0) {
            turnWheel(toScreen(viewport, x, y), inner[2]);
        }
        return inner.length == 0;
    }

    private void turnWheel(Point over, double pixels) {
        mouse.travelTo(over);
        int notches = (int) Math.max(1, Math.min(10, Math.abs(pixels) / PIXELS_PER_NOTCH));
        mouse.wheel(pixels < 0 ? -notches : notches);
        // Scrolling is animated: measuring in mid-flight would overshoot.
        Point[] last = {null};
        await("scrolling to end").until(() -> {
            Point before = last[0];
            target.page().evaluate("() => new Promise(done => requestAnimationFrame(() => done()))");
            last[0] = onScreen();
            return last[0].equals(before);
        });
    }

    private BoundingBox box() {
        return await(target + " to be visible").until(target::boundingBox, Objects::nonNull);
    }

    private double[] viewport() {
        return numbers(target.page().evaluate(VIEWPORT));
    }

    private static Point toScreen(double[] viewport, double x, double y) {
        return new Point(
                (int) Math.round(viewport[0] + x * viewport[2]), (int) Math.round(viewport[1] + y * viewport[2]));
    }

    private static double[] numbers(Object list) {
        return ((List<?>) list)
                .stream().mapToDouble(each -> ((Number) each).doubleValue()).toArray();
    }
}
