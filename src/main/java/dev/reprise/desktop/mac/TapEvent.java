package dev.reprise.desktop.mac;

import dev.reprise.desktop.Input;
import dev.reprise.element.Point;
import java.util.Optional;

/**
 * What the tap's callback copies from an event.
 *
 * @param code the key, or the mouse button
 * @param text what the system says that the key enters
 */
record TapEvent(long time, int type, Point at, long flags, int code, String text, int linesUp, int linesLeft) {
    private static final int MIDDLE_BUTTON = 2;

    /** Nothing for a touch on the trackpad that scrolls less than a line. */
    Optional<Input> pointing() {
        return switch (type) {
            case CoreGraphics.LEFT_DOWN -> Optional.of(button("left", true));
            case CoreGraphics.LEFT_UP -> Optional.of(button("left", false));
            case CoreGraphics.RIGHT_DOWN -> Optional.of(button("right", true));
            case CoreGraphics.RIGHT_UP -> Optional.of(button("right", false));
            case CoreGraphics.OTHER_DOWN, CoreGraphics.OTHER_UP ->
                code == MIDDLE_BUTTON ? Optional.of(button("middle", type == CoreGraphics.OTHER_DOWN)) : sideButton();
            case CoreGraphics.SCROLL_WHEEL ->
                Math.abs(linesUp) >= Math.abs(linesLeft)
                        ? wheel(linesUp, "up", "down")
                        : wheel(linesLeft, "left", "right");
            default -> Optional.of(new Input.Moved(time, at));
        };
    }

    private Input button(String button, boolean down) {
        return new Input.Button(time, at, button, down, Modifier.namesIn(flags));
    }

    private Optional<Input> sideButton() {
        return type == CoreGraphics.OTHER_DOWN ? Optional.of(Input.Blind.sideButton(time)) : Optional.empty();
    }

    private Optional<Input> wheel(int lines, String forwards, String backwards) {
        return lines == 0
                ? Optional.empty()
                : Optional.of(new Input.Wheel(
                        time, at, lines > 0 ? forwards : backwards, Math.abs(lines), Modifier.namesIn(flags)));
    }

    @Override
    public String toString() {
        return "Event at " + time;
    }
}
