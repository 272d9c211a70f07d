package dev.reprise.testing;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import java.util.List;
import java.util.function.Consumer;

/**
 * Gives keys to characters that the keyboard lacks. xdotool would bind one for an instant, and a busy browser
 * looks it up too late.
 */
final class Keymap {
    /** Key codes that the standard layout leaves empty, and that mean nothing to the browser. */
    private static final List<Integer> SPARE_KEYS = List.of(93, 97, 103, 120, 132, 149, 154, 168, 178, 183, 184, 219);

    static final int CAPACITY = SPARE_KEYS.size();

    private static final Xlib X = Native.load("X11", Xlib.class);

    interface Xlib extends Library {
        Pointer XOpenDisplay(String name);

        int XChangeKeyboardMapping(Pointer display, int firstKey, int symbolsPerKey, NativeLong[] symbols, int keys);

        int XAutoRepeatOff(Pointer display);

        int XCloseDisplay(Pointer display);
    }

    private Keymap() {}

    static void bind(String display, List<Integer> codePoints) {
        connected(display, connection -> {
            for (int i = 0; i < codePoints.size(); i++) {
                int codePoint = codePoints.get(i);
                NativeLong symbol = new NativeLong(codePoint < 0x100 ? codePoint : 0x1000000 + codePoint);
                X.XChangeKeyboardMapping(connection, SPARE_KEYS.get(i), 2, new NativeLong[] {symbol, symbol}, 1);
            }
        });
    }

    static void stopRepeating(String display) {
        connected(display, X::XAutoRepeatOff);
    }

    private static void connected(String display, Consumer<Pointer> requests) {
        Pointer connection = X.XOpenDisplay(display);
        if (connection == null) {
            throw new IllegalStateException("Cannot open display " + display);
        }
        try {
            requests.accept(connection);
        } finally {
            X.XCloseDisplay(connection);
        }
    }
}
