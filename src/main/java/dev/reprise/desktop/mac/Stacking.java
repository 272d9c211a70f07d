package dev.reprise.desktop.mac;

import dev.reprise.desktop.Window;
import dev.reprise.desktop.WindowStack;
import dev.reprise.element.Box;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Makes one stack of the window server's list and of what the apps say.
 *
 * @param front the process that has the keyboard, or 0
 */
record Stacking(
        List<ListedWindow> listed,
        List<Box> displays,
        long front,
        Map<Long, AppView> views,
        Map<Long, Program> programs) {
    WindowStack stack() {
        List<Window> windows = listed.stream().map(this::windowOf).toList();
        return new WindowStack(windows, activeIn(windows));
    }

    private AppView viewOf(long pid) {
        return views.getOrDefault(pid, AppView.UNKNOWN);
    }

    private Optional<AppView.Surface> surfaceOf(long pid, long id) {
        return Optional.ofNullable(viewOf(pid).surfaces().get(id));
    }

    private Window windowOf(ListedWindow window) {
        Box dock = viewOf(window.pid()).dock();
        if (window.isDock() && dock != null) {
            return made(window, window.pid(), Window.Kind.POPUP, "", dock);
        }
        // An app's own title comes first, so that titles are the same with and without Screen Recording.
        String title =
                surfaceOf(window.pid(), window.id()).map(AppView.Surface::title).orElse(window.name());
        boolean bar = window.isMenuBar();
        return made(window, bar ? front : window.pid(), kindOf(window), bar ? "" : title, window.bounds());
    }

    /** An app draws its own title bar, and puts controls in it, so all of a window is content. */
    private Window made(ListedWindow window, long pid, Window.Kind kind, String title, Box box) {
        Program program = programs.getOrDefault(pid, new Program(window.owner()));
        return new Window(window.id(), kind, program.app(), program.fileName(), pid, title, box, box);
    }

    private Window.Kind kindOf(ListedWindow window) {
        if (window.isMenuBar() || window.isStatusItem()) {
            return Window.Kind.MENU_BAR;
        }
        if (window.takesNoInput(displays)) {
            return Window.Kind.HINT;
        }
        if (window.isMenu()) {
            return Window.Kind.POPUP;
        }
        return surfaceOf(window.pid(), window.id())
                .map(AppView.Surface::kind)
                .orElseGet(() -> isTrimming(window) ? Window.Kind.HINT : Window.Kind.NORMAL);
    }

    /** Apps lay windows that they do not list over their own, such as a toolbar in full screen. */
    private boolean isTrimming(ListedWindow window) {
        AppView view = viewOf(window.pid());
        return view.focused() != 0
                && listed.stream()
                        .anyMatch(other -> view.surfaces().containsKey(other.id())
                                && other.bounds().contains(window.bounds().centre()));
    }

    /** Of an app that does not say, the topmost window is taken. */
    private long activeIn(List<Window> windows) {
        AppView view = viewOf(front);
        return windows.stream()
                .filter(window -> window.pid() == front && window.standsAlone())
                .filter(window -> view.focused() == 0
                        || window.id() == view.focused()
                        || surfaceOf(front, window.id())
                                .filter(AppView.Surface::sheet)
                                .isPresent())
                .mapToLong(Window::id)
                .findFirst()
                .orElse(0);
    }
}
