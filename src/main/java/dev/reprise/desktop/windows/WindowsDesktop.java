package dev.reprise.desktop.windows;

import dev.reprise.desktop.Accessibility;
import dev.reprise.desktop.Desktop;
import dev.reprise.desktop.Hands;
import dev.reprise.desktop.InputFeed;
import dev.reprise.desktop.Screen;
import dev.reprise.desktop.Windows;

/** The desktop that this process runs on. */
final class WindowsDesktop implements Desktop {
    private final TopWindows windows = new TopWindows();
    private final Apps apps = new Apps(windows);
    private final Screen screen = new GdiScreen();

    @Override
    public Windows windows() {
        return windows;
    }

    @Override
    public Accessibility accessibility() {
        return apps;
    }

    @Override
    public Screen screen() {
        return screen;
    }

    @Override
    public InputFeed observeInput() {
        return new HookFeed(apps.fields());
    }

    @Override
    public Hands takeOver() {
        return new WindowsHands(new SentInput(screen), apps, new ExitCodeWatch());
    }

    @Override
    public void close() {
        apps.close();
    }
}
