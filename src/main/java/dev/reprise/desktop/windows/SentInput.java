package dev.reprise.desktop.windows;

import static dev.reprise.desktop.windows.api.User32.USER32;
import static dev.reprise.desktop.windows.api.Win32.INPUT_KEYBOARD;
import static dev.reprise.desktop.windows.api.Win32.INPUT_MOUSE;
import static dev.reprise.desktop.windows.api.Win32.KEYEVENTF_EXTENDEDKEY;
import static dev.reprise.desktop.windows.api.Win32.KEYEVENTF_KEYUP;
import static dev.reprise.desktop.windows.api.Win32.KEYEVENTF_UNICODE;
import static dev.reprise.desktop.windows.api.Win32.MAPVK_VK_TO_VSC;
import static dev.reprise.desktop.windows.api.Win32.MOUSEEVENTF_ABSOLUTE;
import static dev.reprise.desktop.windows.api.Win32.MOUSEEVENTF_HWHEEL;
import static dev.reprise.desktop.windows.api.Win32.MOUSEEVENTF_LEFTDOWN;
import static dev.reprise.desktop.windows.api.Win32.MOUSEEVENTF_LEFTUP;
import static dev.reprise.desktop.windows.api.Win32.MOUSEEVENTF_MIDDLEDOWN;
import static dev.reprise.desktop.windows.api.Win32.MOUSEEVENTF_MIDDLEUP;
import static dev.reprise.desktop.windows.api.Win32.MOUSEEVENTF_MOVE;
import static dev.reprise.desktop.windows.api.Win32.MOUSEEVENTF_RIGHTDOWN;
import static dev.reprise.desktop.windows.api.Win32.MOUSEEVENTF_RIGHTUP;
import static dev.reprise.desktop.windows.api.Win32.MOUSEEVENTF_VIRTUALDESK;
import static dev.reprise.desktop.windows.api.Win32.MOUSEEVENTF_WHEEL;
import static dev.reprise.desktop.windows.api.Win32.SM_SWAPBUTTON;
import static dev.reprise.desktop.windows.api.Win32.VK_BACK;
import static dev.reprise.desktop.windows.api.Win32.VK_CONTROL;
import static dev.reprise.desktop.windows.api.Win32.VK_LBUTTON;
import static dev.reprise.desktop.windows.api.Win32.VK_LWIN;
import static dev.reprise.desktop.windows.api.Win32.VK_MBUTTON;
import static dev.reprise.desktop.windows.api.Win32.VK_MENU;
import static dev.reprise.desktop.windows.api.Win32.VK_PACKET;
import static dev.reprise.desktop.windows.api.Win32.VK_RBUTTON;
import static dev.reprise.desktop.windows.api.Win32.VK_RWIN;
import static dev.reprise.desktop.windows.api.Win32.VK_SHIFT;
import static dev.reprise.desktop.windows.api.Win32.WHEEL_DELTA;

import com.sun.jna.Native;
import dev.reprise.desktop.Keyboard;
import dev.reprise.desktop.Mouse;
import dev.reprise.desktop.Screen;
import dev.reprise.desktop.windows.api.Structs;
import dev.reprise.element.Box;
import dev.reprise.element.Point;
import dev.reprise.problem.Problem;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Keys and the pointer, through SendInput. */
final class SentInput implements Keyboard, Mouse {
    private static final Map<String, Integer> MODIFIERS =
            Map.of("Alt", VK_MENU, "Control", VK_CONTROL, "Meta", VK_LWIN, "Shift", VK_SHIFT);
    private static final int GRID = 65_536;

    private final Screen screen;

    SentInput(Screen screen) {
        this.screen = screen;
    }

    @Override
    public void type(int codePoint) {
        requireHeard();
        for (char unit : Character.toChars(codePoint)) {
            key(0, unit, KEYEVENTF_UNICODE);
            key(0, unit, KEYEVENTF_UNICODE | KEYEVENTF_KEYUP);
        }
    }

    @Override
    public boolean knows(String key) {
        return KeyNames.codeOf(key).isPresent() || key.codePointCount(0, key.length()) == 1;
    }

    @Override
    public void tap(String key) {
        requireHeard();
        // The key is in the low byte, and above it are bits for Shift, Control and Alt.
        int found = KeyNames.codeOf(key).orElseGet(() -> (int) USER32.VkKeyScanExW(key.charAt(0), Hwnd.layoutInUse()));
        if (found == -1) {
            type(key.codePointAt(0));
            return;
        }
        List<Integer> modifiers = IntStream.range(0, 3)
                .filter(bit -> (found >> (8 + bit) & 1) != 0)
                .mapToObj(bit -> VK_SHIFT + bit)
                .filter(modifier -> !Hooks.isDown(modifier))
                .toList();
        try {
            modifiers.forEach(modifier -> press(modifier, true));
            press(found & 0xff, true);
            press(found & 0xff, false);
        } finally {
            modifiers.forEach(modifier -> press(modifier, false));
        }
    }

    /** Holds a modifier or a mouse button, whose names differ. */
    @Override
    public void hold(String name, boolean down) {
        Integer modifier = MODIFIERS.get(name);
        if (modifier != null) {
            press(modifier, down);
            return;
        }
        if (down) {
            requireHeard();
        }
        if (name.equals("middle")) {
            mouse(down ? MOUSEEVENTF_MIDDLEDOWN : MOUSEEVENTF_MIDDLEUP, 0, 0, 0);
        } else if (name.equals("left") == (USER32.GetSystemMetrics(SM_SWAPBUTTON) == 0)) {
            // These are the physical buttons, which a left-handed person has swapped.
            mouse(down ? MOUSEEVENTF_LEFTDOWN : MOUSEEVENTF_LEFTUP, 0, 0, 0);
        } else {
            mouse(down ? MOUSEEVENTF_RIGHTDOWN : MOUSEEVENTF_RIGHTUP, 0, 0, 0);
        }
    }

    @Override
    public void moveTo(Point point) {
        Point onGrid = onGrid(point, screen.bounds());
        mouse(MOUSEEVENTF_MOVE | MOUSEEVENTF_ABSOLUTE | MOUSEEVENTF_VIRTUALDESK, onGrid.x(), onGrid.y(), 0);
        Structs.POINT now = new Structs.POINT();
        if (USER32.GetCursorPos(now) && (now.x != point.x() || now.y != point.y())) {
            USER32.SetCursorPos(point.x(), point.y());
        }
    }

    /** SendInput lays 65,536 steps over all monitors together. This is the step in the middle of the pixel. */
    static Point onGrid(Point point, Box all) {
        return new Point((int) ((point.x() - all.x() + 0.5) * GRID / all.width()), (int)
                ((point.y() - all.y() + 0.5) * GRID / all.height()));
    }

    @Override
    public void turnWheel(String direction) {
        boolean upright = direction.equals("up") || direction.equals("down");
        boolean forward = direction.equals("up") || direction.equals("right");
        mouse(upright ? MOUSEEVENTF_WHEEL : MOUSEEVENTF_HWHEEL, 0, 0, forward ? WHEEL_DELTA : -WHEEL_DELTA);
    }

    /** An input that does nothing. Windows lets the source of the latest input choose the window in front. */
    void nudge() {
        mouse(0, 0, 0, 0);
    }

    boolean letGo() {
        IntStream.range(VK_BACK, 0xff)
                .filter(key -> key != VK_PACKET && Hooks.isDown(key))
                .forEach(key -> press(key, false));
        return IntStream.of(VK_LBUTTON, VK_RBUTTON, VK_MBUTTON, VK_SHIFT, VK_CONTROL, VK_MENU, VK_LWIN, VK_RWIN)
                .noneMatch(Hooks::isDown);
    }

    /** SendInput reports success for input that Windows keeps from an elevated window. */
    private static void requireHeard() {
        if (Programs.isForegroundAboveUs()) {
            throw Problem.failed(
                    "window_elevated",
                    "The window in front runs as administrator, so Windows keeps our input from it.",
                    "Start that app normally, or run Reprise as administrator too.");
        }
    }

    private static void press(int virtualKey, boolean down) {
        int flags = (down ? 0 : KEYEVENTF_KEYUP) | (KeyNames.isExtended(virtualKey) ? KEYEVENTF_EXTENDEDKEY : 0);
        key(virtualKey, USER32.MapVirtualKeyExW(virtualKey, MAPVK_VK_TO_VSC, Hwnd.layoutInUse()), flags);
    }

    private static void key(int virtualKey, int scanCode, int flags) {
        Structs.INPUT input = new Structs.INPUT();
        input.type = INPUT_KEYBOARD;
        input.device.setType(Structs.KEYBDINPUT.class);
        input.device.ki.wVk = (short) virtualKey;
        input.device.ki.wScan = (short) scanCode;
        input.device.ki.dwFlags = flags;
        send(input);
    }

    private static void mouse(int flags, int x, int y, int data) {
        Structs.INPUT input = new Structs.INPUT();
        input.type = INPUT_MOUSE;
        input.device.setType(Structs.MOUSEINPUT.class);
        input.device.mi.dx = x;
        input.device.mi.dy = y;
        input.device.mi.mouseData = data;
        input.device.mi.dwFlags = flags;
        send(input);
    }

    private static void send(Structs.INPUT input) {
        if (USER32.SendInput(1, input, input.size()) != 1) {
            throw Problem.failed(
                    "input_refused",
                    "Windows refused our input, with error " + Native.getLastError() + ".",
                    "Unlock the screen, and keep a remote session's window open.");
        }
    }
}
