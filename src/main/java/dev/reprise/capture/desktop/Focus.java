package dev.reprise.capture.desktop;

import dev.reprise.desktop.Content;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Window;
import dev.reprise.element.WidgetRole;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Follows the keyboard's focus, so that a key which closes its window still has a target. */
final class Focus {
    private static final int KEPT = 16;

    private record Held(long since, Aim.Found control) {}

    private final Lookups lookups;
    private final Boundaries boundaries;
    private final Deque<Held> newestFirst = new ArrayDeque<>();
    private final Map<Node.Handle, Content> lastRead = new HashMap<>();

    Focus(Lookups lookups, Boundaries boundaries) {
        this.lookups = lookups;
        this.boundaries = boundaries;
    }

    /** Asks what has the focus now, and notes it as having had it since the given time. */
    Aim look(Window window, long since, Duration patience) {
        Aim aim = lookups.focusIn(window, patience).tickUnknown();
        if (aim instanceof Aim.Found found) {
            Held latest = newestFirst.peek();
            boolean same = latest != null
                    && latest.control().node().handle().equals(found.node().handle());
            newestFirst.push(new Held(same ? newestFirst.pop().since() : since, found));
            if (newestFirst.size() > KEPT) {
                lastRead.remove(newestFirst.removeLast().control().node().handle());
            }
            return tellingNoDigit(found);
        }
        return aim;
    }

    private Aim.Found tellingNoDigit(Aim.Found control) {
        return boundaries.wasPinKey(control.node()) ? control.withoutKey() : control;
    }

    /** The focus has moved: what its field holds now is what typing there will start from. */
    void moved(Window window, long time) {
        if (look(window, time, Lookups.IN_PASSING) instanceof Aim.Found found
                && found.node().role().isField()) {
            read(found);
        }
    }

    /** What had the focus in this window just before the given time, as far as is known. */
    Optional<Aim.Found> before(Window window, long time) {
        return heldIn(window, time).findFirst();
    }

    /** The same without menus, which borrow the focus from the control that their commands are for. */
    Optional<Aim.Found> behindMenus(Window window, long time) {
        return heldIn(window, time)
                .filter(control -> !control.node().role().isOfAMenu())
                .findFirst();
    }

    private Stream<Aim.Found> heldIn(Window window, long time) {
        return newestFirst.stream()
                .filter(held -> held.since() < time && held.control().window().id() == window.id())
                .map(held -> new Aim.Found(
                        window, held.control().node(), held.control().widget(), null))
                .map(this::tellingNoDigit);
    }

    /** A control that has had the focus, though it may have gone since. */
    Optional<Aim.Found> known(Window window, Node.Handle handle) {
        return heldIn(window, Long.MAX_VALUE)
                .filter(control -> control.node().handle().equals(handle))
                .findFirst();
    }

    Aim aimOf(Seen key) {
        return before(key.owner(), key.time())
                .map(Aim.class::cast)
                .orElseGet(() -> look(key.owner(), key.time() - 1, Lookups.FOR_A_DEED));
    }

    /** The control's text now, unless it is a password field's or a terminal's. */
    Optional<Content> read(Aim.Found control) {
        Node node = control.node();
        Optional<Content> content = node.role() == WidgetRole.TERMINAL && !boundaries.recordsTerminals()
                ? Optional.empty()
                : lookups.tryAsking(control.window(), tree -> tree.content(node));
        content.ifPresentOrElse(now -> lastRead.put(node.handle(), now), () -> lastRead.remove(node.handle()));
        return content;
    }

    Optional<Content> lastRead(Aim.Found control) {
        return Optional.ofNullable(lastRead.get(control.node().handle()));
    }
}
