package dev.reprise.desktop.windows;

import static dev.reprise.desktop.windows.api.User32.USER32;
import static dev.reprise.desktop.windows.api.Win32.SC_CLOSE;
import static dev.reprise.desktop.windows.api.Win32.WM_SYSCOMMAND;

import dev.reprise.desktop.Controls;
import dev.reprise.desktop.CrashWatch;
import dev.reprise.desktop.Deadline;
import dev.reprise.desktop.Hands;
import dev.reprise.desktop.Keyboard;
import dev.reprise.desktop.Mouse;
import dev.reprise.desktop.Window;
import dev.reprise.desktop.WindowControl;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** The means to act. Typing needs no change to the layout here, so there is nothing to put back. */
record WindowsHands(SentInput input, Controls controls, CrashWatch crashWatch) implements Hands, WindowControl {
    /** A key is three messages to its app: down, the character, and up. */
    private static final int TURNS = 4;

    private static final Duration BETWEEN_TURNS = Duration.ofMillis(1);

    @Override
    public Keyboard keyboard() {
        return input;
    }

    @Override
    public Mouse mouse() {
        return input;
    }

    @Override
    public WindowControl windows() {
        return this;
    }

    @Override
    public boolean letGo() {
        return input.letGo();
    }

    @Override
    public void activate(Window window) {
        input.nudge();
        USER32.SetForegroundWindow(window.id());
    }

    @Override
    public void close(Window window) {
        USER32.PostMessageW(window.id(), WM_SYSCOMMAND, SC_CLOSE, 0);
    }

    /** A sent message overtakes queued input, so the app is made to go round its loop several times. */
    @Override
    public boolean catchesUp(Window window, Duration patience) {
        Deadline deadline = Deadline.after(patience);
        for (int turn = 0; turn < TURNS; turn++) {
            LockSupport.parkNanos(BETWEEN_TURNS.toNanos());
            if (!new Hwnd(window.id()).answers(deadline.left())) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void close() {
        crashWatch.close();
    }
}
