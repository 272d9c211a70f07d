package dev.reprise.testing;

import dev.reprise.desktop.Controls;
import dev.reprise.desktop.CrashWatch;
import dev.reprise.desktop.Hands;
import dev.reprise.desktop.Keyboard;
import dev.reprise.desktop.Mouse;
import dev.reprise.desktop.Window;
import dev.reprise.desktop.WindowControl;
import dev.reprise.desktop.WindowStack;
import dev.reprise.element.Point;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.Optional;

/** A pointer for a {@link StandInDesktop}. A click reaches the control that is under it at that moment. */
final class StandInHands implements Hands, Mouse, WindowControl, CrashWatch {
    private final StandInDesktop desktop;
    private Point pointer = new Point(0, 0);

    StandInHands(StandInDesktop desktop) {
        this.desktop = desktop;
    }

    @Override
    public void moveTo(Point onScreen) {
        pointer = onScreen;
    }

    @Override
    public void hold(String button, boolean down) {
        if (!down) {
            desktop.at(pointer).ifPresent(node -> ((StandInDesktop.Control) node.handle()).onClick.run());
        }
    }

    @Override
    public boolean catchesUp(Window window, Duration patience) {
        return !desktop.frozen;
    }

    @Override
    public boolean letGo() {
        return true;
    }

    @Override
    public CrashWatch crashWatch() {
        return this;
    }

    @Override
    public void follow(long pid) {}

    @Override
    public Optional<String> crash(Duration patience) {
        return Optional.ofNullable(desktop.crash);
    }

    @Override
    public Mouse mouse() {
        return this;
    }

    @Override
    public WindowControl windows() {
        return this;
    }

    @Override
    public Keyboard keyboard() {
        return absent(Keyboard.class);
    }

    @Override
    public Controls controls() {
        return absent(Controls.class);
    }

    private static <T> T absent(Class<T> part) {
        return part.cast(
                Proxy.newProxyInstance(part.getClassLoader(), new Class<?>[] {part}, (proxy, method, arguments) -> {
                    throw onlyClicks();
                }));
    }

    @Override
    public void turnWheel(String direction) {
        throw onlyClicks();
    }

    @Override
    public void activate(Window window) {
        desktop.stack = new WindowStack(desktop.stack.windows(), window.id());
    }

    @Override
    public void close(Window window) {
        throw onlyClicks();
    }

    private static UnsupportedOperationException onlyClicks() {
        return new UnsupportedOperationException("The stand-in takes only clicks.");
    }

    @Override
    public void close() {}
}
