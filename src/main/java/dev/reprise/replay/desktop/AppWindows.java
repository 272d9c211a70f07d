package dev.reprise.replay.desktop;

import dev.reprise.desktop.NoAnswer;
import dev.reprise.desktop.Window;
import dev.reprise.desktop.WindowStack;
import dev.reprise.element.Point;
import dev.reprise.element.Words;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.replay.Bindings;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import dev.reprise.store.Waiting;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Surface;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the window that a step means, and remembers which ones the run knows. */
final class AppWindows {
    private static final Duration ANSWERING = Duration.ofSeconds(1);
    private static final Duration RAISING = Duration.ofMillis(500);
    private static final int MOST_MENU_LEVELS = 5;

    private final Takeover takeover;
    private final Patience patience;
    private final PrivacyRules rules;
    private final Set<Long> openAtStart;

    /** The windows that steps used or opened, the latest last. */
    private final List<Long> used = new ArrayList<>();

    AppWindows(Takeover takeover, Patience patience, PrivacyRules rules) {
        this.rules = rules;
        this.takeover = takeover;
        this.patience = patience;
        openAtStart = takeover.desktop().windows().now().windows().stream()
                .map(Window::id)
                .collect(Collectors.toSet());
    }

    WindowStack now() {
        return takeover.desktop().windows().now();
    }

    /** Topmost first, without menus. */
    List<Window> of(String app) {
        return now().windows().stream()
                .filter(window -> window.standsAlone())
                .filter(window -> window.app().equalsIgnoreCase(app))
                .toList();
    }

    /** The app's open menus, the window, and the app's menu bar if that is outside it. */
    List<Window> surfacesOf(Window window) {
        List<Window> ofApp = now().windows().stream()
                .filter(other -> other.pid() == window.pid())
                .toList();
        return Stream.of(
                        ofApp.stream().filter(other -> other.kind() == Window.Kind.POPUP),
                        Stream.of(window),
                        ofApp.stream().filter(other -> other.kind() == Window.Kind.MENU_BAR))
                .flatMap(surfaces -> surfaces)
                .toList();
    }

    List<Window> popupsOf(Window window) {
        return now().windows().stream()
                .filter(other -> other.kind() == Window.Kind.POPUP && other.pid() == window.pid())
                .toList();
    }

    /** Whether a press at the point would go to this window's process. */
    boolean isOnTopAt(Window window, Point point) {
        return now().at(point).filter(top -> top.pid() == window.pid()).isPresent();
    }

    /** The step's window, as it is now. */
    Window find(Step step, Bindings values) {
        Surface surface = step.surface();
        List<Window> open = of(surface.app());
        String app = Words.quote(surface.app());
        if (open.isEmpty()) {
            throw new Doubt(
                    Reason.APP_NOT_OPEN,
                    "The app " + app
                            + " is not open. Open it, or bring its window back if it is minimised or on another workspace.");
        }
        Wording wording = new Wording(values);
        List<Window> fitting = titled(open, wording.title(surface.window()));
        if (fitting.isEmpty()) {
            // A title that the step before set going may have come early, and stand among this step's effects.
            fitting = open.stream()
                    .filter(window -> used.indexOf(window.id()) == used.size() - 1 && !used.isEmpty())
                    .filter(window -> step.effects(Effect.Window.class).stream()
                            .anyMatch(effect -> effect.open()
                                    && wording.title(effect.title()).test(window.title())))
                    .toList();
        }
        String wanted = surface.window().isEmpty() ? "" : " titled " + values.quote(surface.window());
        if (fitting.isEmpty()) {
            throw new Doubt(
                    Reason.WINDOW_NOT_FOUND,
                    app + " has no window" + wanted + ".",
                    misses(open, "It has another title."));
        }
        Window latest = Collections.max(fitting, Comparator.comparingInt(window -> used.indexOf(window.id())));
        if (fitting.size() > 1 && !used.contains(latest.id())) {
            throw new Doubt(
                    Reason.WINDOW_AMBIGUOUS,
                    app + " has " + fitting.size() + " windows" + wanted + ". Close those that are not meant.",
                    misses(fitting, "It fits too."));
        }
        use(latest);
        return latest;
    }

    static List<Window> titled(List<Window> windows, Predicate<String> title) {
        return windows.stream().filter(window -> title.test(window.title())).toList();
    }

    private List<Doubt.NearMiss> misses(List<Window> windows, String whyNot) {
        return windows.stream()
                .filter(this::mayBeNamed)
                .limit(5)
                .map(window -> new Doubt.NearMiss("the window " + Words.quote(window.title()), whyNot))
                .toList();
    }

    /** Whether a report may name or show it. */
    boolean mayBeNamed(Window window) {
        return !now().isOrBelongsTo(window, other -> rules.excludesWindow(other.title(), other.process(), other.app()));
    }

    void use(Window window) {
        used.remove(Long.valueOf(window.id()));
        used.add(window.id());
    }

    /** The latest window that a step used, if it is still there. */
    Optional<Window> latest() {
        return used.isEmpty() ? Optional.empty() : now().withId(used.get(used.size() - 1));
    }

    /** The app's window that steps used last, of those that are still open. */
    Optional<Window> lastUsedOf(String app) {
        return of(app).stream()
                .filter(window -> used.contains(window.id()))
                .max(Comparator.comparingInt(window -> used.indexOf(window.id())));
    }

    /** A dialog that the run did not expect may be an error, or a question that changes what the next key means. */
    void requireNoSurprise(String app) {
        for (Window window : of(app)) {
            if (window.kind() == Window.Kind.DIALOG
                    && !openAtStart.contains(window.id())
                    && !used.contains(window.id())) {
                String title =
                        window.title().isBlank() || !mayBeNamed(window) ? "" : ": " + Words.quote(window.title());
                throw new Doubt(
                        Reason.UNEXPECTED_DIALOG,
                        Words.quote(app) + " opened a dialog that was not in the demonstration" + title + ".");
            }
        }
    }

    /** Input for a frozen app would wait in its queue, and act whenever it wakes. */
    void requireAnswering(Window window) {
        if (!takeover.hands().windows().catchesUp(window, ANSWERING)) {
            throw new NoAnswer();
        }
    }

    /** Waits until the app has dealt with what it was sent. */
    void catchUp(Window window) {
        patience.insistOn(() -> requireAnswering(window));
    }

    void bringToFront(Window window) {
        if (now().activeId() != window.id()) {
            takeover.hands().windows().activate(window);
            patience.soon(RAISING, () -> now().activeId() == window.id());
            requireActive(window);
        }
    }

    void requireActive(Window window) {
        WindowStack stack = now();
        if (stack.activeId() != window.id()) {
            throw new Doubt(
                    Reason.FOCUS_LOST,
                    "The window " + Words.quote(window.title()) + " does not have the keyboard"
                            + stack.active()
                                    .map(other -> "; a window of " + Words.quote(other.app()) + " has")
                                    .orElse("")
                            + ".");
        }
    }

    /** An open menu holds the pointer and the keyboard, so none is left behind. */
    void closePopups(Window window) {
        for (int level = 0; level < MOST_MENU_LEVELS; level++) {
            int open = popupsOf(window).size();
            if (open == 0
                    || now().activeId() != window.id()
                    || !takeover.hands().windows().catchesUp(window, ANSWERING)) {
                return;
            }
            takeover.tap("Escape");
            // A popup that Esc does not close leaves the key to its window, and a second might close that.
            if (!Waiting.until(() -> popupsOf(window).size() < open, RAISING)) {
                return;
            }
        }
    }
}
