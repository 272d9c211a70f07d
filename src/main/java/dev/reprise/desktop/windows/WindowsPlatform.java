package dev.reprise.desktop.windows;

import static dev.reprise.desktop.windows.api.User32.USER32;
import static dev.reprise.desktop.windows.api.Win32.DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2;
import static dev.reprise.desktop.windows.api.Win32.DPI_AWARENESS_PER_MONITOR_AWARE;

import com.sun.jna.Native;
import dev.reprise.desktop.AppSwitch;
import dev.reprise.desktop.Desktop;
import dev.reprise.desktop.Permission;
import dev.reprise.desktop.Platform;
import dev.reprise.desktop.SampleForm;
import dev.reprise.desktop.Screen;
import dev.reprise.element.Box;
import dev.reprise.problem.Problem;
import java.util.List;

/** Windows 10 from version 1703, with a 64-bit Java. It has no grants: any app on a desktop may observe it. */
public final class WindowsPlatform implements Platform {
    @Override
    public List<Permission> permissions() {
        try {
            prepare();
            new MessageLoop("input-hooks", new Hooks(report -> {})).close();
        } catch (Problem problem) {
            return List.of(Permission.missing("input", true, problem.getMessage(), problem.hint()));
        }
        String reach = Programs.areWeElevated() ? "." : ", except in windows that run as administrator.";
        return List.of(
                Permission.granted("input", true, "Clicks and keys can be observed" + reach),
                accessibility(),
                pictures(),
                scaling());
    }

    private static Permission accessibility() {
        return Permission.granted(
                "accessibility",
                false,
                UiaClient.shared().isPresent()
                        ? "UI Automation answers, with MSAA and window classes behind it."
                        : "UI Automation is missing, so controls are named by MSAA and window classes alone.");
    }

    private static Permission pictures() {
        Screen screen = new GdiScreen();
        Box all = screen.bounds();
        return screen.halfSize(new Box(0, 0, 2, 2)).isPresent()
                ? Permission.granted(
                        "screen",
                        false,
                        "Pictures can be taken of " + all.width() + " by " + all.height() + " pixels, from " + all.x()
                                + ", " + all.y() + ".")
                : Permission.missing(
                        "screen",
                        false,
                        "The screen cannot be read, so there are no pictures.",
                        "Keep a remote session's window open.");
    }

    private static Permission scaling() {
        return USER32.GetAwarenessFromDpiAwarenessContext(USER32.GetThreadDpiAwarenessContext())
                        == DPI_AWARENESS_PER_MONITOR_AWARE
                ? Permission.granted("scaling", false, "Positions are in each monitor's own pixels.")
                : Permission.missing(
                        "scaling",
                        false,
                        "Windows scales this Java's coordinates, so clicks on a scaled monitor would get the wrong targets.",
                        "In the properties of java.exe, under Compatibility, turn off the high DPI override.");
    }

    @Override
    public List<AppSwitch> switches() {
        return List.of(Apps.CHROMIUM, Apps.JAVA);
    }

    @Override
    public List<String> sampleFormCommand() {
        return SampleForm.commandFor(Win32SampleForm.class);
    }

    @Override
    public Desktop connect() {
        prepare();
        return new WindowsDesktop();
    }

    private static void prepare() {
        if (Native.POINTER_SIZE != Long.BYTES) {
            throw Problem.failed(
                    "desktop_unsupported",
                    "Desktop mode needs a 64-bit Java.",
                    "Install one, and point JAVA_HOME at it.");
        }
        try {
            // This fails, and need not succeed, where the manifest of java.exe has asked for the same.
            USER32.SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2);
        } catch (UnsatisfiedLinkError old) {
            throw Problem.failed(
                            "desktop_unsupported",
                            "Desktop mode needs Windows 10, version 1703 or newer.",
                            "Record the task in the browser with: reprise record NAME")
                    .causedBy(old);
        }
        if (!HookFeed.isDesktopOurs()) {
            throw Problem.failed(
                    "no_display",
                    "There is no desktop here, or the screen is locked.",
                    "Run Reprise from a terminal on the desktop itself, and not over ssh or as a service.");
        }
    }
}
