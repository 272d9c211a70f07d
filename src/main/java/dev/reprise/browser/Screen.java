package dev.reprise.browser;

import dev.reprise.problem.Problem;
import dev.reprise.store.Machine;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;

/** Whether a window can be shown. */
public final class Screen {
    private Screen() {}

    public static boolean isPresent() {
        return Machine.isMac()
                || Machine.isWindows()
                || Machine.variable("DISPLAY").isPresent()
                || Machine.variable("WAYLAND_DISPLAY").isPresent();
    }

    /** Slower than {@link #isPresent}, and not fooled by a DISPLAY that is left over from an ended session. */
    public static boolean answers() {
        try {
            return isPresent()
                    && !GraphicsEnvironment.isHeadless()
                    && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
        } catch (AWTError | LinkageError noConnection) {
            return false;
        }
    }

    public static void requireAnswer() {
        if (!answers()) {
            throw missing();
        }
    }

    static void require() {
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
