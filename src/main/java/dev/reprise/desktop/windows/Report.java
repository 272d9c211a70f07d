package dev.reprise.desktop.windows;

import dev.reprise.desktop.Input;
import dev.reprise.element.Point;
import java.util.List;

/** What a hook saw, before anything is made of it. */
sealed interface Report {
    /** The modifiers that were down. */
    record Held(boolean alt, boolean control, boolean meta, boolean shift) {
        List<String> names() {
            return Input.modifiers(alt, control, meta, shift);
        }

        /** Windows makes Control and Alt of AltGr. */
        boolean allowTyping() {
            return !meta && alt == control;
        }
    }

    /**
     * A key went down.
     *
     * @param text what the layout makes of it; for a dead key, its accent
     * @param plain the character on the key without modifiers, or 0
     */
    record Key(long time, int virtualKey, Held held, String text, boolean dead, char plain) implements Report {
        @Override
        public String toString() {
            return "Key at " + time;
        }
    }

    /** With the message and the data of a low-level mouse hook. */
    record Pointed(long time, int message, Point at, int data, Held held) implements Report {}

    /** Needs no decoding. */
    record Ready(Input input) implements Report {}
}
