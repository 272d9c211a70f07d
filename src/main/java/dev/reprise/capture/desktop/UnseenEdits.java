package dev.reprise.capture.desktop;

import dev.reprise.desktop.Content;
import dev.reprise.desktop.Input;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Notice;
import dev.reprise.desktop.Window;
import dev.reprise.element.Box;
import dev.reprise.element.Point;
import dev.reprise.event.TargetFact;
import dev.reprise.privacy.Redactor;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Hides a field that has taken text from where the log does not look: in a pause, by a middle click, or by a drop from
 * another window. That text would otherwise be read with the field's value as soon as typing goes on there.
 */
final class UnseenEdits {
    private record Watched(Aim.Found field, Optional<Content> before) {}

    private final Lookups lookups;
    private final Focus focus;
    private final Boundaries boundaries;
    private final Redactor redactor;
    private final Map<Node.Handle, Long> announced = new ConcurrentHashMap<>();
    private final Map<Node.Handle, Watched> watched = new HashMap<>();
    private final Map<Long, Window> worked = new HashMap<>();
    private @Nullable Seen press;

    UnseenEdits(Lookups lookups, Focus focus, Boundaries boundaries, Redactor redactor) {
        this.lookups = lookups;
        this.focus = focus;
        this.boundaries = boundaries;
        this.redactor = redactor;
    }

    /** From any thread. */
    void heardInPause(long time, Notice notice) {
        if (notice instanceof Notice.Inserted edit) {
            announced.put(edit.handle(), time);
        }
    }

    /** Notes what the focused field held before a deed in a pause. Not every system announces a paste. */
    void beforeDeedInPause(Window window) {
        worked.put(window.id(), window);
        focus.behindMenus(window, Long.MAX_VALUE)
                .filter(control -> takesText(control)
                        && !watched.containsKey(control.node().handle()))
                .ifPresent(field -> watched.put(field.node().handle(), new Watched(field, textOf(field))));
    }

    /** An editor is not read again after typing, so what was last read there may be out of date. */
    private Optional<Content> textOf(Aim.Found field) {
        return focus.lastRead(field)
                .filter(known -> !field.widget().multiline())
                .or(() -> focus.read(field));
    }

    /** Must come before any input that follows a pause, with that input's time. */
    void afterPause(long time) {
        watched.values().forEach(this::hideIfChanged);
        for (Node.Handle handle : announced.keySet()) {
            worked.values().stream()
                    .flatMap(window -> focus.known(window, handle).stream())
                    .filter(UnseenEdits::takesText)
                    .forEach(this::hide);
        }
        watched.clear();
        worked.clear();
        announced.values().removeIf(heard -> heard <= time);
    }

    private void hideIfChanged(Watched edit) {
        Content before = edit.before().orElse(null);
        Content after = focus.read(edit.field()).orElse(null);
        if (before == null || after == null) {
            hide(edit.field());
        } else if (!before.text().equals(after.text())) {
            hide(edit.field());
            // An editor's new text may be a whole document that was opened.
            if (!edit.field().widget().multiline()) {
                redactor.learn(after.insertedSince(before));
            }
        }
    }

    /** For every press and release, also in a pause and in a window that is not recorded. */
    void button(Seen seen, Input.Button button) {
        boolean drops = !button.down() && isFromAnotherWindow(seen, button.at());
        press = button.down() ? seen : null;
        if ((drops || (button.down() && button.button().equals("middle")))
                && boundaries.of(seen) == Boundaries.Scope.OPEN) {
            Aim aim = lookups.at(seen, button.at(), Lookups.FOR_A_DEED);
            if (aim instanceof Aim.Found found && takesText(found)) {
                hide(found);
            } else if (aim instanceof Aim.Missed missed && missed.reason() == TargetFact.Unresolved.Reason.TIMEOUT) {
                boundaries.hideAllOf(seen.owner());
            }
        }
    }

    private boolean isFromAnotherWindow(Seen release, Point at) {
        return press != null
                && press.owner().id() != release.owner().id()
                && press.window().frame().equals(frameOf(release, press.window()))
                && press.input() instanceof Input.Button start
                && !start.at().isNear(at, Pointing.DRAG_PIXELS);
    }

    /** A window that is itself being dragged, or that the press has closed, drops nothing. */
    private static @Nullable Box frameOf(Seen seen, Window window) {
        return seen.stack().withId(window.id()).map(Window::frame).orElse(null);
    }

    private static boolean takesText(Aim.Found control) {
        return control.node().is(Node.State.EDITABLE);
    }

    private void hide(Aim.Found field) {
        boundaries.hide(field.node(), field.window());
    }
}
