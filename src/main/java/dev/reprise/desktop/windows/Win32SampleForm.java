package dev.reprise.desktop.windows;

import static dev.reprise.desktop.windows.api.User32.USER32;
import static dev.reprise.desktop.windows.api.Win32.ES_AUTOHSCROLL;
import static dev.reprise.desktop.windows.api.Win32.ES_PASSWORD;
import static dev.reprise.desktop.windows.api.Win32.WS_CAPTION;
import static dev.reprise.desktop.windows.api.Win32.WS_CHILD;
import static dev.reprise.desktop.windows.api.Win32.WS_EX_CLIENTEDGE;
import static dev.reprise.desktop.windows.api.Win32.WS_EX_TOPMOST;
import static dev.reprise.desktop.windows.api.Win32.WS_TABSTOP;
import static dev.reprise.desktop.windows.api.Win32.WS_VISIBLE;

import com.sun.jna.WString;
import dev.reprise.desktop.SampleForm;
import dev.reprise.desktop.windows.api.Structs;
import dev.reprise.element.Box;

/** The {@link SampleForm} in the system's own controls. It is a process of its own, as any app is. */
public final class Win32SampleForm {
    private static final int USUAL_DPI = 96;

    private Win32SampleForm() {}

    public static void main(String[] arguments) {
        // It has no close button, so it must not outlive a doctor that was killed.
        ProcessHandle.current()
                .parent()
                .ifPresent(doctor -> new Thread(() -> {
                            doctor.onExit().join();
                            System.exit(0);
                        })
                        .start());
        long form = create(WS_EX_TOPMOST, "#32770", SampleForm.TITLE, WS_CAPTION, new Box(200, 200, 420, 210), 0);
        create(0, "Static", SampleForm.NOTICE, WS_CHILD, new Box(12, 12, 390, 20), form);
        field(form, SampleForm.USER, 0, 48);
        field(form, SampleForm.PASSWORD, ES_PASSWORD, 84);
        create(0, "Button", SampleForm.BUTTON, WS_CHILD | WS_TABSTOP, new Box(110, 124, 100, 28), form);
        Structs.MSG message = new Structs.MSG();
        while (USER32.GetMessageW(message, 0, 0, 0) > 0) {
            USER32.TranslateMessage(message);
            USER32.DispatchMessageW(message);
        }
    }

    /** Windows names a field after the label that was made just before it. */
    private static void field(long form, String name, int style, int y) {
        create(0, "Static", name, WS_CHILD, new Box(12, y + 2, 90, 20), form);
        create(
                WS_EX_CLIENTEDGE,
                "Edit",
                "",
                WS_CHILD | WS_TABSTOP | ES_AUTOHSCROLL | style,
                new Box(110, y, 280, 24),
                form);
    }

    private static long create(int extendedStyle, String className, String text, int style, Box place, long parent) {
        Box box = place.scaled((double) USER32.GetDpiForSystem() / USUAL_DPI);
        return USER32.CreateWindowExW(
                extendedStyle,
                new WString(className),
                new WString(text),
                style | WS_VISIBLE,
                box.x(),
                box.y(),
                box.width(),
                box.height(),
                parent,
                0,
                0,
                0);
    }
}
