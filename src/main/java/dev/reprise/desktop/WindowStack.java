package dev.reprise.desktop;

import dev.reprise.element.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The visible windows at one moment.
 *
 * @param windows topmost first, with menus and tooltips
 * @param activeId the window that has the keyboard, or 0
 */
public record WindowStack(List<Window> windows, long activeId) {
    public Optional<Window> active() {
        return withId(activeId);
    }

    public Optional<Window> withId(long id) {
        return windows.stream().filter(window -> window.id() == id).findFirst();
    }

    /** The window that a press at this point goes to. */
    public Optional<Window> at(Point point) {
        return windows.stream()
                .filter(window ->
                        window.kind() != Window.Kind.HINT && window.frame().contains(point))
                .findFirst();
    }

    /** A dialog or a menu has a title of its own, and may belong to any window of its process. */
    public boolean isOrBelongsTo(Window window, Predicate<Window> kind) {
        return kind.test(window)
                || (window.kind() != Window.Kind.NORMAL
                        && windows.stream().anyMatch(other -> other.pid() == window.pid() && kind.test(other)));
    }

    /** For a popup, the window of the same process that opened it. Any other window is its own owner. */
    public Window ownerOf(Window window) {
        if (window.standsAlone()) {
            return window;
        }
        return Stream.concat(active().stream(), windows.stream())
                .filter(other -> other.pid() == window.pid() && other.standsAlone())
                .findFirst()
                .orElse(window);
    }
}
