package dev.reprise.desktop.x11;

import dev.reprise.desktop.Accessibility;
import dev.reprise.desktop.Desktop;
import dev.reprise.desktop.Hands;
import dev.reprise.desktop.InputFeed;
import dev.reprise.desktop.Screen;
import dev.reprise.desktop.Windows;
import dev.reprise.problem.Problem;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One X server and its accessibility bus. */
final class X11Desktop implements Desktop {
    private final Map<String, String> environment;
    private final XConnection x;
    private final X11Windows windows;
    private final Atspi atspi;

    X11Desktop(Map<String, String> environment, XConnection x) {
        this.environment = environment;
        this.x = x;
        windows = new X11Windows(x);
        atspi = Atspi.connect(environment, x);
    }

    @Override
    public Windows windows() {
        return windows;
    }

    @Override
    public Accessibility accessibility() {
        return atspi;
    }

    @Override
    public Screen screen() {
        return new X11Screen(x, windows);
    }

    @Override
    public InputFeed observeInput() {
        return new X11InputFeed(this::connectAgain, locale());
    }

    @Override
    public Hands takeOver() {
        XConnection own = connectAgain()
                .orElseThrow(() -> Problem.failed(
                        "desktop_unavailable",
                        "The X server refused a second connection.",
                        "Close some windows, and run it again."));
        return X11Hands.on(own, atspi, locale());
    }

    private Optional<XConnection> connectAgain() {
        return XConnection.open(environment.getOrDefault("DISPLAY", ""));
    }

    /** The locale whose dead keys apply. The table of the C locale has Latin-1 alone. */
    private String locale() {
        return Stream.of("LC_ALL", "LC_CTYPE", "LANG")
                .map(name -> environment.getOrDefault(name, ""))
                .filter(value -> value.matches("(?i)[a-z]+_[a-z]+\\.UTF-?8.*"))
                .findFirst()
                .orElse("en_US.UTF-8");
    }

    @Override
    public void close() {
        atspi.close();
        x.close();
    }
}
