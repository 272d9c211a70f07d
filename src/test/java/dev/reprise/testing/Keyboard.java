package dev.reprise.testing;

import java.util.ArrayList;
import java.util.List;

/** Real key presses, sent to whichever window has the focus. */
final class Keyboard {
    private final Display display;
    private final Runnable awaitDelivery;
    private final List<Integer> bound = new ArrayList<>();

    /** {@code awaitDelivery} returns once the keys so far have been read, so that they may be bound anew. */
    Keyboard(Display display, Runnable awaitDelivery) {
        this.display = display;
        this.awaitDelivery = awaitDelivery;
    }

    void press(String chord) {
        display.xdotool("key", "--delay", 30, chord, "sleep", 0.05);
    }

    void type(String text) {
        StringBuilder pending = new StringBuilder();
        for (int codePoint : text.codePoints().toArray()) {
            if (codePoint == '\n') {
                send(pending);
                press("Return");
                continue;
            }
            if (codePoint > '~' && !bound.contains(codePoint)) {
                if (bound.size() == Keymap.CAPACITY) {
                    send(pending);
                    awaitDelivery.run();
                    bound.clear();
                }
                bound.add(codePoint);
            }
            pending.appendCodePoint(codePoint);
        }
        send(pending);
    }

    private void send(StringBuilder pending) {
        if (pending.isEmpty()) {
            return;
        }
        if (pending.codePoints().anyMatch(bound::contains)) {
            Keymap.bind(display.name(), bound);
        }
        display.xdotool("type", "--delay", 25, "--", pending);
        pending.setLength(0);
    }
}
