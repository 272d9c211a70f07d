package dev.reprise.capture.desktop;

import dev.reprise.desktop.Input;
import dev.reprise.desktop.Window;
import dev.reprise.element.Point;
import dev.reprise.element.Widget;
import dev.reprise.element.WidgetRole;
import dev.reprise.event.InputFact;
import dev.reprise.recording.Sighting;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes clicks, drags and scrolls. A press is logged at once as a click, and revised when it turns out to be more. */
final class Pointing {
    private static final long DOUBLE_CLICK_MILLIS = 400;
    private static final int DOUBLE_CLICK_PIXELS = 5;
    private static final int MOST_CLICKS = 3;
    static final int DRAG_PIXELS = 8;
    private static final long SCROLL_PAUSE = 800;

    /** A deed of the pointer, and the press or the notch that last added to it. */
    record Deed(Sighting logged, InputFact fact, Aim aim, Seen seen, Point at) {}

    private final Hover hover;
    private final Outbox outbox;
    private final Camera camera;
    private final PinPads pinPads;
    private final Outlines outlines;
    private @Nullable Deed last;

    /** The button that is down. If it repeats the last click, it is logged only once it is let go. */
    private Input.@Nullable Button held;

    private boolean repeating;

    Pointing(Hover hover, Outbox outbox, Camera camera, PinPads pinPads, Outlines outlines) {
        this.outlines = outlines;
        this.pinPads = pinPads;
        this.hover = hover;
        this.outbox = outbox;
        this.camera = camera;
    }

    void pressed(Seen seen, Input.Button button) {
        countRepeat();
        Deed earlier = last;
        held = button;
        repeating = earlier != null && repeats(earlier, seen, button);
        if (earlier != null && repeating) {
            last = new Deed(earlier.logged(), earlier.fact(), earlier.aim(), seen, earlier.at());
            return;
        }
        Aim aim = hover.aimOf(seen, button.at());
        if (pinPads.take(seen, button.at(), aim)) {
            interrupt();
            hover.outdated(seen.time());
            return;
        }
        InputFact click = new InputFact.Click(
                button.button(), 1, button.modifiers(), seen.owner().within(button.at()));
        // These show their page at the press, and so in this picture.
        if (aim instanceof Aim.Found found
                && (found.node().role() == WidgetRole.TAB || found.node().role().isItem())) {
            outlines.outdate(seen.owner());
        }
        camera.illustrate(begin(seen, button.at(), click, aim).logged(), seen.time());
    }

    private boolean repeats(Deed earlier, Seen seen, Input.Button button) {
        return earlier.fact() instanceof InputFact.Click click
                && click.count() < MOST_CLICKS
                && click.button().equals(button.button())
                && click.modifiers().equals(button.modifiers())
                && continues(earlier, seen, DOUBLE_CLICK_MILLIS)
                && earlier.at().isNear(button.at(), DOUBLE_CLICK_PIXELS);
    }

    private boolean continues(Deed earlier, Seen seen, long withinMillis) {
        return outbox.isLatest(earlier.logged())
                && earlier.seen().window().id() == seen.window().id()
                && seen.time() - earlier.seen().time() <= withinMillis;
    }

    /** Ends the press, and gives its deed. {@code mayLook} is false over a window that is not recorded. */
    Optional<Deed> released(Seen seen, Input.Button button, boolean mayLook) {
        Input.Button press = held;
        Deed deed = last;
        if (press == null || deed == null || !press.button().equals(button.button())) {
            return Optional.empty();
        }
        if (press.at().isNear(button.at(), DRAG_PIXELS)) {
            countRepeat();
        } else {
            Window from = deed.seen().owner();
            boolean same = seen.owner().id() == from.id();
            Widget destination = same && mayLook && hover.aimOf(seen, button.at()) instanceof Aim.Found found
                    ? found.widget()
                    : null;
            InputFact drag = new InputFact.Drag(
                    press.button(),
                    press.modifiers(),
                    from.within(press.at()),
                    from.within(button.at()),
                    destination,
                    !same);
            // A key that was pressed on the way has made the click final.
            if (repeating || !outbox.isLatest(deed.logged())) {
                begin(deed.seen(), press.at(), drag, deed.aim());
            } else {
                revise(deed, drag, deed.seen());
            }
        }
        held = null;
        repeating = false;
        return Optional.ofNullable(last);
    }

    /** Logs a repeated press that is still waiting for its release, since something else is about to be logged. */
    void countRepeat() {
        Deed deed = last;
        if (repeating && deed != null && deed.fact() instanceof InputFact.Click click) {
            revise(
                    deed,
                    new InputFact.Click(click.button(), click.count() + 1, click.modifiers(), click.at()),
                    deed.seen());
        }
        repeating = false;
    }

    void turned(Seen seen, Input.Wheel wheel) {
        countRepeat();
        held = null;
        Deed earlier = last;
        if (earlier != null
                && earlier.fact() instanceof InputFact.Scroll scroll
                && scroll.direction().equals(wheel.direction())
                && scroll.modifiers().equals(wheel.modifiers())
                && continues(earlier, seen, SCROLL_PAUSE)) {
            int amount = scroll.amount() + wheel.notches();
            revise(earlier, new InputFact.Scroll(scroll.direction(), amount, scroll.modifiers(), scroll.at()), seen);
        } else {
            Point within = seen.owner().within(wheel.at());
            InputFact scroll = new InputFact.Scroll(wheel.direction(), wheel.notches(), wheel.modifiers(), within);
            begin(seen, wheel.at(), scroll, hover.aimOf(seen, wheel.at()));
        }
    }

    /** Input went where it is not recorded, so nothing continues the last deed. */
    void interrupt() {
        countRepeat();
        last = null;
        held = null;
    }

    private Deed begin(Seen seen, Point at, InputFact fact, Aim aim) {
        Deed deed = new Deed(outbox.input(seen.time(), seen.place(), fact, aim), fact, aim, seen, at);
        last = deed;
        return deed;
    }

    private void revise(Deed deed, InputFact fact, Seen latest) {
        outbox.revise(deed.logged(), fact, deed.aim());
        last = new Deed(deed.logged(), fact, deed.aim(), latest, deed.at());
    }
}
