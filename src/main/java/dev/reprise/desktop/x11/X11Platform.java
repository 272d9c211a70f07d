package dev.reprise.desktop.x11;

import static java.util.Objects.requireNonNull;

import dev.reprise.desktop.AppSwitch;
import dev.reprise.desktop.Desktop;
import dev.reprise.desktop.Permission;
import dev.reprise.desktop.Platform;
import dev.reprise.desktop.SampleForm;
import dev.reprise.element.Box;
import dev.reprise.problem.Problem;
import java.util.List;
import java.util.Map;

/** Linux and the other systems with an X server. X11 has no grants: whoever can connect may observe. */
public final class X11Platform implements Platform {
    private static final String DISPLAY = "display";

    private final Map<String, String> environment;

    /** The environment names the display and the buses. */
    public X11Platform(Map<String, String> environment) {
        this.environment = Map.copyOf(environment);
    }

    @Override
    public List<Permission> permissions() {
        XConnection x;
        try {
            x = open();
        } catch (Problem problem) {
            return List.of(Permission.missing(DISPLAY, true, problem.getMessage(), problem.hint()));
        }
        try (x;
                Atspi atspi = Atspi.connect(environment, x)) {
            return List.of(
                    Permission.granted(DISPLAY, true, "The X server " + environment.get("DISPLAY") + " answers."),
                    input(x),
                    accessibility(atspi),
                    pictures(new X11Screen(x, new X11Windows(x))));
        }
    }

    private static Permission input(XConnection x) {
        if (x.extension("RECORD").isEmpty()) {
            return Permission.missing(
                    "input",
                    true,
                    "The X server has no RECORD extension, so clicks and keys cannot be seen.",
                    "Start the server with +extension RECORD. Over ssh, use -Y and not -X.");
        }
        try {
            requireNonNull(Xkb.LIBRARY);
            return Permission.granted("input", true, "Clicks and keys can be observed.");
        } catch (LinkageError missing) {
            return Permission.missing(
                    "input",
                    true,
                    "The library libxkbcommon-x11 is missing, so keys cannot be read.",
                    "Install the package libxkbcommon-x11-0, or libxkbcommon-x11 outside Debian and Ubuntu.");
        }
    }

    private static Permission accessibility(Atspi atspi) {
        return atspi.bus().isPresent()
                ? Permission.granted("accessibility", false, "The accessibility bus answers.")
                : Permission.missing(
                        "accessibility",
                        false,
                        "The accessibility bus cannot be reached, so no control can be named and all typing is masked.",
                        "Install the package at-spi2-core, sign in again, and run Reprise inside that desktop session.");
    }

    private static Permission pictures(X11Screen screen) {
        return screen.halfSize(new Box(0, 0, 2, 2)).isPresent()
                ? Permission.granted("screen", false, "Pictures can be taken.")
                : Permission.missing(
                        "screen",
                        false,
                        "The screen cannot be read, so there are no pictures.",
                        "Run the X server at a depth of 24 bits.");
    }

    @Override
    public List<AppSwitch> switches() {
        return Programs.SWITCHES;
    }

    @Override
    public List<String> sampleFormCommand() {
        return SampleForm.commandFor(GtkSampleForm.class);
    }

    @Override
    public Desktop connect() {
        return new X11Desktop(environment, open());
    }

    private XConnection open() {
        String display = environment.getOrDefault("DISPLAY", "");
        if (environment.getOrDefault("XDG_SESSION_TYPE", "").equals("wayland")
                || !environment.getOrDefault("WAYLAND_DISPLAY", "").isEmpty()) {
            throw wayland();
        }
        if (display.isEmpty()) {
            throw noDisplay("There is no desktop here: DISPLAY is not set.");
        }
        XConnection x;
        try {
            x = XConnection.open(display)
                    .orElseThrow(() -> noDisplay("The X server " + display + " cannot be reached."));
        } catch (LinkageError missing) {
            throw Problem.failed("no_display", "The library libxcb cannot be loaded.", "Install the package libxcb1.")
                    .causedBy(missing);
        }
        if (x.extension("XWAYLAND").isPresent()) {
            x.close();
            throw wayland();
        }
        return x;
    }

    private static Problem noDisplay(String message) {
        return Problem.failed("no_display", message, "Run Reprise from a terminal on the desktop itself.");
    }

    private static Problem wayland() {
        return Problem.failed(
                "wayland_session",
                "This is a Wayland session. Wayland keeps each app's input and windows from all others, so desktop mode"
                        + " would miss most of what you do, even though DISPLAY may be set.",
                "Sign out and choose an X11 session, such as \"GNOME on Xorg\" or \"Plasma (X11)\". Recording in the"
                        + " browser works here as it is: reprise record NAME");
    }
}
