package dev.reprise.testing;

import java.awt.Point;
import java.util.ArrayList;
import java.util.List;

/** A real pointer, moved and pressed at the pace of a hand. */
final class Mouse {
    static final int LEFT = 1;
    static final int MIDDLE = 2;
    static final int RIGHT = 3;

    private static final int WHEEL_UP = 4;
    private static final int WHEEL_DOWN = 5;
    private static final double PRESS_SECONDS = 0.06;
    private static final long DOUBLE_CLICK_MILLIS = 600;
    private static final int DOUBLE_CLICK_PIXELS = 12;

    private final Display display;
    private Point at;
    private Point lastPress = new Point(-100, -100);
    private long lastPressNanos;

    Mouse(Display display) {
        this.display = display;
        String[] location = display.xdotool("getmouselocation").split("[ :]", -1);
        at = new Point(Integer.parseInt(location[1]), Integer.parseInt(location[3]));
    }

    void travelTo(Point to) {
        glide(to, 4, 0.012);
    }

    /** Moves a pixel and back, so that a page that was not ready notices the pointer. */
    void nudge() {
        display.xdotool("mousemove", at.x + 1, at.y, "sleep", 0.02, "mousemove", at.x, at.y, "sleep", 0.03);
    }

    void click(int button, int times) {
        keepApartFromLastPress();
        List<Object> script = new ArrayList<>();
        for (int i = 0; i < times; i++) {
            script.addAll(List.of("mousedown", button, "sleep", PRESS_SECONDS, "mouseup", button, "sleep", 0.06));
        }
        display.xdotool(script.toArray());
        notePress();
    }

    /** {@code beforeRelease} runs with the pointer at its destination and the button still down. */
    void dragTo(Point to, Runnable beforeRelease) {
        keepApartFromLastPress();
        display.xdotool("mousedown", LEFT, "sleep", 0.1);
        notePress();
        try {
            glide(to, 10, 0.03);
            beforeRelease.run();
        } finally {
            display.xdotool("sleep", 0.1, "mouseup", LEFT, "sleep", 0.06);
        }
    }

    void wheel(int notches) {
        if (notches != 0) {
            int button = notches > 0 ? WHEEL_DOWN : WHEEL_UP;
            display.xdotool("click", "--repeat", Math.abs(notches), "--delay", 40, button, "sleep", 0.2);
        }
    }

    private void glide(Point to, int steps, double secondsPerStep) {
        if (to.equals(at)) {
            return;
        }
        List<Object> script = new ArrayList<>();
        for (int step = 1; step <= steps; step++) {
            int x = at.x + (to.x - at.x) * step / steps;
            int y = at.y + (to.y - at.y) * step / steps;
            script.addAll(List.of("mousemove", x, y, "sleep", secondsPerStep));
        }
        display.xdotool(script.toArray());
        at = to;
    }

    private void keepApartFromLastPress() {
        long remaining = DOUBLE_CLICK_MILLIS - (System.nanoTime() - lastPressNanos) / 1_000_000;
        if (at.distance(lastPress) <= DOUBLE_CLICK_PIXELS && remaining > 0) {
            display.xdotool("sleep", remaining / 1000.0);
        }
    }

    private void notePress() {
        lastPress = at;
        lastPressNanos = System.nanoTime();
    }
}
