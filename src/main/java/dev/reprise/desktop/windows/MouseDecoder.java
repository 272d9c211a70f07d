package dev.reprise.desktop.windows;

import static dev.reprise.desktop.windows.api.Win32.WHEEL_DELTA;
import static dev.reprise.desktop.windows.api.Win32.WM_LBUTTONDOWN;
import static dev.reprise.desktop.windows.api.Win32.WM_LBUTTONUP;
import static dev.reprise.desktop.windows.api.Win32.WM_MBUTTONDOWN;
import static dev.reprise.desktop.windows.api.Win32.WM_MBUTTONUP;
import static dev.reprise.desktop.windows.api.Win32.WM_MOUSEHWHEEL;
import static dev.reprise.desktop.windows.api.Win32.WM_MOUSEMOVE;
import static dev.reprise.desktop.windows.api.Win32.WM_MOUSEWHEEL;
import static dev.reprise.desktop.windows.api.Win32.WM_RBUTTONDOWN;
import static dev.reprise.desktop.windows.api.Win32.WM_RBUTTONUP;
import static dev.reprise.desktop.windows.api.Win32.WM_XBUTTONDOWN;

import dev.reprise.desktop.Input;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Turns mouse messages into input. A fine wheel reports parts of a notch, which are added up. */
final class MouseDecoder {
    private final Map<Integer, Integer> unspent = new HashMap<>();

    Optional<Input> decode(Report.Pointed event) {
        return switch (event.message()) {
            case WM_MOUSEMOVE -> Optional.of(new Input.Moved(event.time(), event.at()));
            case WM_LBUTTONDOWN, WM_LBUTTONUP -> button(event, "left", WM_LBUTTONDOWN);
            case WM_RBUTTONDOWN, WM_RBUTTONUP -> button(event, "right", WM_RBUTTONDOWN);
            case WM_MBUTTONDOWN, WM_MBUTTONUP -> button(event, "middle", WM_MBUTTONDOWN);
            case WM_MOUSEWHEEL -> wheel(event, "up", "down");
            case WM_MOUSEHWHEEL -> wheel(event, "right", "left");
            case WM_XBUTTONDOWN -> Optional.of(Input.Blind.sideButton(event.time()));
            default -> Optional.empty();
        };
    }

    private static Optional<Input> button(Report.Pointed event, String name, int down) {
        return Optional.of(new Input.Button(
                event.time(),
                event.at(),
                name,
                event.message() == down,
                event.held().names()));
    }

    private Optional<Input> wheel(Report.Pointed event, String forward, String back) {
        int turned = (event.data() >> 16) + unspent.getOrDefault(event.message(), 0);
        unspent.put(event.message(), turned % WHEEL_DELTA);
        int notches = turned / WHEEL_DELTA;
        return notches == 0
                ? Optional.empty()
                : Optional.of(new Input.Wheel(
                        event.time(),
                        event.at(),
                        notches > 0 ? forward : back,
                        Math.abs(notches),
                        event.held().names()));
    }
}
