package dev.reprise.compile.desktop;

import static java.util.Objects.requireNonNullElse;

import dev.reprise.element.Widget;
import dev.reprise.element.WidgetRole;
import dev.reprise.event.ClipboardCommand;
import dev.reprise.event.Event;
import dev.reprise.event.InputFact;
import dev.reprise.event.TargetFact;
import dev.reprise.event.WindowFact;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that the person did in an app, with what came of it. */
final class Deed {
    /** A window took this title, or went. {@code before} is null for a new window, and {@code after} for one that closed. */
    record WindowChange(
            String id, @Nullable String before, @Nullable String after) {}

    final Event event;
    final List<WindowChange> windows = new ArrayList<>();

    /** The outlines and the differences that followed. */
    final List<WindowFact> sights = new ArrayList<>();

    final List<String> notes = new ArrayList<>();
    private String title;
    Doing doing;

    @Nullable
    TargetFact aim;

    /** Whether a window of another app came to the front. */
    boolean switchedApp;

    Deed(Event event, Doing doing) {
        this.event = event;
        this.doing = doing;
        title = requireNonNullElse(event.place().window(), "");
    }

    String app() {
        return requireNonNullElse(event.place().app(), "");
    }

    /** As it was when the deed began. */
    String title() {
        return title;
    }

    Optional<Widget> widget() {
        return aim instanceof TargetFact.Resolved resolved ? Optional.of(resolved.widget()) : Optional.empty();
    }

    /** The sentence, and after it what would have made the app show its controls, if the recorder knew. */
    String withHint(String sentence) {
        return aim instanceof TargetFact.Unresolved unresolved && unresolved.hint() != null
                ? sentence + " " + unresolved.hint()
                : sentence;
    }

    WidgetRole role() {
        return widget().map(Widget::role).orElse(WidgetRole.UNKNOWN);
    }

    <F extends InputFact> Optional<F> as(Class<F> kind) {
        return doing instanceof Doing.Gesture gesture && kind.isInstance(gesture.input())
                ? Optional.of(kind.cast(gesture.input()))
                : Optional.empty();
    }

    boolean isPlainClick() {
        return as(InputFact.Click.class)
                .filter(click ->
                        click.button().equals("left") && click.modifiers().isEmpty())
                .isPresent();
    }

    boolean pressed(String chordPattern) {
        return as(InputFact.Press.class)
                .filter(press -> press.chord().matches(chordPattern))
                .isPresent();
    }

    boolean pressed(ClipboardCommand command) {
        return as(InputFact.Press.class).filter(command::hasShortcut).isPresent();
    }

    /** Qt calls the title of a menu an item. */
    boolean opensMenu() {
        return as(InputFact.Click.class)
                        .filter(click -> click.button().equals("right"))
                        .isPresent()
                || (isPlainClick() && widget().filter(Deed::isMenuTitle).isPresent());
    }

    private static boolean isMenuTitle(Widget widget) {
        List<Widget.Ancestor> ancestors = widget.ancestors();
        return widget.role() == WidgetRole.MENU
                || (!ancestors.isEmpty() && ancestors.get(ancestors.size() - 1).role() == WidgetRole.MENU_BAR);
    }

    boolean isOnSameControlAs(Deed other) {
        return app().equals(other.app())
                && windows.stream().noneMatch(change -> change.before() == null || change.after() == null)
                && widget().isPresent()
                && widget().map(Deed::identity).equals(other.widget().map(Deed::identity));
    }

    /** What holds a control may be renamed as it is typed in, as an editor's tab is. */
    private static Widget identity(Widget widget) {
        return widget.withAncestors(List.of()).withRow(List.of()).withoutTick();
    }

    /** Takes over what came of a deed that has no step of its own. */
    void absorb(Deed other) {
        boolean earlier = other.event.t() <= event.t();
        title = earlier ? other.title : title;
        windows.addAll(earlier ? 0 : windows.size(), other.windows);
        sights.addAll(earlier ? 0 : sights.size(), other.sights);
        notes.addAll(earlier ? 0 : notes.size(), other.notes);
    }
}
