package dev.reprise.compile.desktop;

import dev.reprise.element.Box;
import dev.reprise.element.Locator;
import dev.reprise.element.Patch;
import dev.reprise.element.Point;
import dev.reprise.element.RecordKey;
import dev.reprise.element.Target;
import dev.reprise.element.Widget;
import dev.reprise.element.WidgetRole;
import dev.reprise.element.WidgetTarget;
import dev.reprise.element.WindowTitle;
import dev.reprise.event.Event;
import dev.reprise.workflow.Template;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a control into a target that follows the run's values: its row, and its own name where a value is in that. */
final class Targets {
    private final Naming naming;
    private final Titles titles;

    /**
     * A target for the pointer.
     *
     * @param position where in it, or null where its middle does as well
     */
    record Spot(Target target, @Nullable Point position) {}

    Targets(Naming naming, Titles titles) {
        this.naming = naming;
        this.titles = titles;
    }

    /** Empty if neither the app nor a picture tells what was there. {@code at} is measured from the window's corner. */
    Optional<Spot> at(Deed deed, Point at) {
        Patch patch = deed.aim == null ? null : deed.aim.patch();
        Widget widget = deed.widget()
                .filter(known -> known.role().isControl() || !known.weak() || patch == null)
                .orElse(null);
        if (widget == null) {
            return Optional.ofNullable(patch).map(picture -> new Spot(WidgetTarget.at(at, picture), null));
        }
        Target target = of(widget, deed.title());
        boolean toldByKind =
                widget.role().isField() || widget.role() == WidgetRole.COMBOBOX || widget.role() == WidgetRole.SLIDER;
        if (widget.weak() && patch != null && !toldByKind) {
            List<Locator> locators = Stream.concat(target.locators().stream(), Stream.of(WidgetTarget.locatorOf(patch)))
                    .toList();
            return Optional.of(
                    new Spot(new Target(locators, target.record(), target.fingerprint()), within(widget, at)));
        }
        boolean placeMatters = widget.role().isField()
                || widget.role() == WidgetRole.SLIDER
                || !widget.role().isControl();
        return Optional.of(
                new Spot(target, placeMatters && widget.role() != WidgetRole.LABEL ? within(widget, at) : null));
    }

    static Point within(Widget widget, Point at) {
        Box box = widget.box();
        return box == null ? at : box.within(at);
    }

    Target of(Widget widget, String title) {
        Widget lasting = withoutPassingNames(widget, title);
        Target seen = WidgetTarget.of(lasting);
        Optional<String> row = widget.row().stream()
                .flatMap(text -> naming.picked(text).stream())
                .findFirst();
        if (row.isPresent()) {
            Target anyRow = widget.role().isItem() ? WidgetTarget.of(lasting.withName("")) : seen;
            Target literal = anyRow.mapText(Targets::literal);
            return new Target(literal.locators(), new RecordKey("row", row.get(), List.of()), literal.fingerprint());
        }
        return seen.mapText(text -> text.equals(widget.name()) ? name(widget, title) : literal(text));
    }

    /** Any key of the keypad that this one is in. */
    Target keypad(Widget key, String title) {
        return WidgetTarget.of(Widget.of(WidgetRole.BUTTON, "any")
                        .withAncestors(withoutPassingNames(key, title).ancestors()))
                .mapText(text -> Template.ANYTHING);
    }

    /** A label that is read has another name each time. */
    Target source(Widget widget, String title, Doing.Copied copied) {
        if (widget.role() != WidgetRole.LABEL) {
            return of(widget, title);
        }
        String name = literal(copied.before()) + Template.ANYTHING + literal(copied.after());
        Target target = WidgetTarget.of(withoutPassingNames(widget, title));
        return target.mapText(text -> text.equals(widget.name()) ? name : literal(text));
    }

    private String name(Widget widget, String title) {
        String name = widget.name();
        if (widget.role() == WidgetRole.TAB && (title.contains(name) || name.matches(".*\\d"))) {
            return titles.of(name);
        }
        // Someone who types "Save" as a title and then presses Save has not pressed their title.
        boolean ownWords = widget.role().isField()
                || widget.role() == WidgetRole.COMBOBOX
                || (widget.role() != WidgetRole.LABEL
                        && naming.examples().stream()
                                .anyMatch(value -> value.matches("\\p{L}+|\\d{1,2}") && name.startsWith(value)));
        return ownWords ? literal(name) : naming.linked(name);
    }

    /** A tab that is named after its document holds the same editor under another name. */
    private Widget withoutPassingNames(Widget widget, String title) {
        List<Widget.Ancestor> ancestors = widget.ancestors().stream()
                .map(holder -> {
                    String name = WindowTitle.bare(holder.name());
                    boolean isMenu = holder.role().isOfAMenu();
                    boolean passing = title.contains(name)
                            || name.matches(".*\\d.*")
                            || !naming.linked(name).equals(Template.literal(name));
                    return name.contains(Event.MASK) || (passing && !isMenu)
                            ? new Widget.Ancestor(holder.role(), "")
                            : holder;
                })
                .toList();
        return widget.withAncestors(ancestors);
    }

    /** What was masked may be any text. */
    private static String literal(String text) {
        return Arrays.stream(text.split(Pattern.quote(Event.MASK), -1))
                .map(Template::literal)
                .collect(Collectors.joining(Template.ANYTHING));
    }
}
