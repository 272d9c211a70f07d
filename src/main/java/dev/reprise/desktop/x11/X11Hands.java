package dev.reprise.desktop.x11;

import dev.reprise.desktop.Controls;
import dev.reprise.desktop.CrashWatch;
import dev.reprise.desktop.Hands;
import dev.reprise.desktop.Mouse;
import dev.reprise.desktop.WindowControl;

/** Acts through a connection of its own. */
record X11Hands(
        XConnection x,
        X11Keyboard keyboard,
        Mouse mouse,
        WindowControl windows,
        Controls controls,
        CrashWatch crashWatch)
        implements Hands {
    static Hands on(XConnection x, Atspi atspi, String locale) {
        XTest input = new XTest(x);
        return new X11Hands(
                x,
                new X11Keyboard(x, input, locale),
                new X11Mouse(x, input),
                new X11WindowControl(x),
                new AtspiControls(atspi),
                PidfdWatch.ifOnLinux());
    }

    @Override
    public boolean letGo() {
        return keyboard.letGo();
    }

    @Override
    public void close() {
        try (x;
                crashWatch) {
            keyboard.close();
        }
    }
}
