package dev.reprise.replay.desktop;

import dev.reprise.desktop.Keyboard;
import dev.reprise.desktop.Mouse;
import dev.reprise.element.Point;
import dev.reprise.element.Words;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Whole gestures. Each begins with nothing held down, and whatever ends it leaves nothing down. */
final class Gestures {
    /** Two presses this close in time and place would be taken for a double click. */
    private static final Duration DOUBLE_CLICK = Duration.ofMillis(520);

    private static final int SAME_SPOT = 8;
    private static final int DRAG_STEPS = 8;
    private static final Duration BETWEEN_MOVES = Duration.ofMillis(20);
    private static final Pattern CHORD = Pattern.compile("(?s)((?:(?:Alt|Control|Meta|Shift)\\+)*)(.+)");

    private final Takeover takeover;
    private final Keyboard keyboard;
    private final Mouse mouse;
    private final Patience patience;
    private @Nullable Point lastClick;
    private long lastClickTime;

    /** A key with the modifiers that are held for it. */
    record Chord(List<String> modifiers, String key) {}

    Gestures(Takeover takeover, Patience patience) {
        this.takeover = takeover;
        this.patience = patience;
        keyboard = takeover.hands().keyboard();
        mouse = takeover.hands().mouse();
    }

    void moveTo(Point point) {
        letGo();
        mouse.moveTo(point);
    }

    /** Waits until a click at the point would no longer pair up with the last one, and says whether it had to. */
    boolean keepApartFromLastClick(Point point) {
        Duration left = DOUBLE_CLICK.minusNanos(System.nanoTime() - lastClickTime);
        boolean wouldPair = lastClick != null && !left.isNegative() && point.isNear(lastClick, SAME_SPOT);
        if (wouldPair) {
            patience.pause(left);
        }
        return wouldPair;
    }

    void click(Point point) {
        click(point, "left", 1, List.of());
    }

    void click(Point point, String button, int count, List<String> modifiers) {
        holding(modifiers, () -> {
            mouse.moveTo(point);
            for (int click = 0; click < count; click++) {
                mouse.hold(button, true);
                mouse.hold(button, false);
            }
        });
        lastClick = point;
        lastClickTime = System.nanoTime();
        // A window manager may hold the click back for a moment, and a key must not overtake it.
        letGo();
    }

    /** Presses at the first point and lets go at the last. Toolkits need to see the way between them. */
    void drag(List<Point> way, List<String> modifiers) {
        holding(modifiers, () -> {
            Point start = way.get(0);
            mouse.moveTo(start);
            mouse.hold("left", true);
            try {
                for (int leg = 1; leg < way.size(); leg++) {
                    glide(way.get(leg - 1), way.get(leg));
                }
            } catch (Doubt aborted) {
                // Letting go half way would drop it on whatever is there.
                mouse.moveTo(start);
                throw aborted;
            } finally {
                mouse.hold("left", false);
            }
        });
    }

    private void glide(Point from, Point to) {
        for (int step = 1; step <= DRAG_STEPS; step++) {
            patience.requireWanted().run();
            mouse.moveTo(new Point(
                    from.x() + (to.x() - from.x()) * step / DRAG_STEPS,
                    from.y() + (to.y() - from.y()) * step / DRAG_STEPS));
            patience.pause(BETWEEN_MOVES);
        }
    }

    void scroll(Point point, int right, int down) {
        moveTo(point);
        turnWheel(right < 0 ? "left" : "right", right);
        turnWheel(down < 0 ? "up" : "down", down);
    }

    private void turnWheel(String direction, int notches) {
        for (long notch = Math.abs((long) notches); notch > 0; notch--) {
            patience.requireWanted().run();
            mouse.turnWheel(direction);
        }
    }

    /** Reads one such as Control+Shift+s, and refuses a key that this system lacks. */
    Chord chord(String written) {
        Matcher parts = CHORD.matcher(written);
        String key = !parts.matches() ? "" : parts.group(2).equals("Space") ? " " : parts.group(2);
        if (!keyboard.knows(key)) {
            throw new Doubt(Reason.NOT_ACTIONABLE, "There is no key named " + Words.quote(written) + ".");
        }
        List<String> modifiers = Pattern.compile("\\+")
                .splitAsStream(parts.group(1))
                .filter(name -> !name.isEmpty())
                .toList();
        // People write Control+S for the key that says S, and mean no Shift by it.
        return new Chord(modifiers, !modifiers.isEmpty() && key.matches("[A-Z]") ? key.toLowerCase(Locale.ROOT) : key);
    }

    void press(Chord chord) {
        holding(chord.modifiers(), () -> takeover.tap(chord.key()));
    }

    void press(String key) {
        press(new Chord(List.of(), key));
    }

    void selectAll() {
        press(new Chord(List.of(keyboard.shortcutModifier()), "a"));
    }

    void type(int codePoint) {
        letGo();
        switch (codePoint) {
            case '\n' -> keyboard.tap("Enter");
            case '\t' -> keyboard.tap("Tab");
            default -> keyboard.type(codePoint);
        }
    }

    private void holding(List<String> modifiers, Runnable gesture) {
        letGo();
        try {
            modifiers.forEach(modifier -> keyboard.hold(modifier, true));
            gesture.run();
        } finally {
            modifiers.forEach(modifier -> keyboard.hold(modifier, false));
        }
    }

    private void letGo() {
        patience.await(
                takeover.hands()::letGo,
                () -> new Doubt(
                        Reason.NOT_ACTIONABLE, "A modifier key or a mouse button is being held down. Let go of it."));
    }
}
