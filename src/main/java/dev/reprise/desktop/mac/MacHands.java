package dev.reprise.desktop.mac;

import dev.reprise.desktop.CrashWatch;
import dev.reprise.desktop.Hands;
import dev.reprise.desktop.WindowControl;

/** Acts through posted events and the accessibility API. */
record MacHands(Poster poster, MacKeyboard keyboard, MacMouse mouse, WindowControl windows, AxControls controls)
        implements Hands {
    static Hands on(Frameworks mac, AxElements elements, MacWindows windows, Layouts layouts) {
        Poster poster = new Poster(mac);
        return new MacHands(
                poster,
                new MacKeyboard(mac.cg(), poster, layouts),
                new MacMouse(mac, poster),
                new AxWindowControl(elements, windows, poster),
                new AxControls(elements));
    }

    @Override
    public CrashWatch crashWatch() {
        return CrashWatch.BLIND;
    }

    @Override
    public boolean letGo() {
        boolean keysUp = keyboard.letGo();
        return mouse.letGo() && keysUp;
    }

    @Override
    public void close() {
        try (poster) {
            if (!poster.isClosed()) {
                letGo();
            }
        }
    }
}
