package dev.reprise.browser;

import dev.reprise.problem.Problem;
import dev.reprise.store.Machine;

/** Whether a window can be shown. */
public final class Screen {
    private Screen() {}

    public static boolean isPresent() {
        return Machine.isMac()
                || Machine.isWindows()
                || Machine.variable("DISPLAY").isPresent()
                || Machine.variable("WAYLAND_DISPLAY").isPresent();
    }

    public static void require() {
        if (!isPresent()) {
            throw missing();
        }
    }

    static Problem missing() {
        return Problem.failed(
                "no_display",
                "There is no display to open the browser on.",
                "Run this in a desktop session, or set DISPLAY. A replay can run with --headless.");
    }
}
