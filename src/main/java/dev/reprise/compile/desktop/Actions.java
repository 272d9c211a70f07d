package dev.reprise.compile.desktop;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.reprise.element.Box;
import dev.reprise.element.Entry;
import dev.reprise.element.Point;
import dev.reprise.element.Target;
import dev.reprise.element.Widget;
import dev.reprise.element.WidgetRole;
import dev.reprise.event.InputFact;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Input;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The action that repeats a deed, and the target that it needs. */
record Actions(Naming naming, Targets targets) {
    /** These mean something only in the control that has the focus. Any other key is the window's. */
    private static final String FOR_CONTROL = "(Shift\\+)?(Enter|Space|Delete|Backspace|F2)";

    record Aimed(Action action, @Nullable Target target) {}

    Aimed of(Deed deed) {
        Doing doing = deed.doing;
        if (doing instanceof Doing.Missed missed) {
            return new Aimed(new Action.Manual(missed.reason()), null);
        }
        if (doing instanceof Doing.Closed) {
            return new Aimed(new Action.CloseTab(), null);
        }
        if (doing instanceof Doing.Gesture gesture) {
            return gesture(deed, gesture.input())
                    .orElseGet(() -> manual(deed, "Nothing tells what was under the pointer."));
        }
        Widget widget = deed.widget().orElse(null);
        if (widget == null) {
            return manual(
                    deed,
                    doing instanceof Doing.Entered
                            ? "Text was entered where the focus could not be verified."
                            : "Text was copied from a control that the app does not name.");
        }
        if (doing instanceof Doing.Entered && widget.secretKey()) {
            return new Aimed(
                    new Action.Fill(naming.secret(null, "pin"), Entry.KEYS), targets.keypad(widget, deed.title()));
        }
        if (doing instanceof Doing.Keyed keyed) {
            String number =
                    naming.entered(keyed.number().replaceFirst("\\.$", ".0"), Input.Type.NUMBER, null, "number");
            return new Aimed(new Action.Fill(number, Entry.KEYS), targets.keypad(widget, deed.title()));
        }
        if (doing instanceof Doing.Copied copied) {
            Target source = targets.source(widget, deed.title(), copied);
            String name = naming.extract(
                    copied.text().strip(),
                    widget.label(),
                    copied.before(),
                    widget.role() == WidgetRole.LABEL ? null : widget.name(),
                    widget.automationId());
            return new Aimed(
                    new Action.Extract(
                            name, copied.before(), copied.after(), copied.text().strip()),
                    source);
        }
        Target target = targets.of(widget, deed.title());
        if (doing instanceof Doing.Chosen chosen) {
            String option =
                    naming.entered(chosen.option(), Input.Type.CHOICE, widget.label(), widget.automationId(), "choice");
            return new Aimed(new Action.Select(List.of(option)), target);
        }
        Doing.Entered entered = (Doing.Entered) doing;
        return new Aimed(new Action.Fill(value(entered, widget), entered.entry()), target);
    }

    private String value(Doing.Entered entered, Widget field) {
        String label = field.role().isField()
                ? field.caption()
                        .map(caption -> caption.replaceFirst(" ?:$", ""))
                        .orElse(null)
                : null;
        String text = entered.text();
        if (entered.masked()) {
            return naming.secret(label, field.automationId(), field.role() == WidgetRole.PASSWORD ? "password" : null);
        }
        if (text == null) {
            return naming.unseen(label, field.automationId(), "pasted");
        }
        Input.Type type = field.role() == WidgetRole.SPIN_BUTTON && text.matches("-?\\d+(\\.\\d+)?")
                ? Input.Type.NUMBER
                : Input.Type.TEXT;
        return Optional.of(text)
                .filter(whole -> entered.pasted())
                .flatMap(naming::pasted)
                .orElseGet(() -> naming.entered(text, type, label, field.automationId()));
    }

    private Optional<Aimed> gesture(Deed deed, InputFact input) {
        if (input instanceof InputFact.Click click) {
            return targets.at(deed, click.at()).map(spot -> click(deed, click, spot));
        }
        if (input instanceof InputFact.Drag drag) {
            return drag(deed, drag);
        }
        if (input instanceof InputFact.Scroll scroll) {
            return Optional.of(scroll(deed, scroll));
        }
        InputFact.Press press = (InputFact.Press) input;
        Target focus = deed.widget()
                .filter(widget -> widget.role().isField()
                        ? isForField(press)
                        : widget.role().isControl() && deed.pressed(FOR_CONTROL))
                .filter(widget -> widget.role().isField() || !(widget.weak() || widget.secretKey()))
                .map(widget -> targets.of(widget, deed.title()))
                .orElse(null);
        return Optional.of(new Aimed(new Action.Press(press.chord()), focus));
    }

    private static boolean isForField(InputFact.Press press) {
        return press.chord()
                .matches("(Control|Meta)\\+[acvxz]|(Control\\+)?(Shift\\+)?(Arrow.*|Home|End|Enter|Delete|Backspace)");
    }

    private static Aimed click(Deed deed, InputFact.Click click, Targets.Spot spot) {
        Boolean wasChecked = deed.widget().map(Widget::checked).orElse(null);
        boolean ticks = deed.role() == WidgetRole.CHECKBOX || deed.role() == WidgetRole.CHECK_MENU_ITEM;
        boolean chooses = deed.role() == WidgetRole.RADIO || deed.role() == WidgetRole.RADIO_MENU_ITEM;
        if (deed.isPlainClick()
                && click.count() == 1
                && spot.position() == null
                && (chooses || (ticks && wasChecked != null))) {
            return new Aimed(new Action.Toggle(chooses || Boolean.FALSE.equals(wasChecked)), spot.target());
        }
        return new Aimed(
                new Action.Click(click.button(), click.count(), click.modifiers(), spot.position()), spot.target());
    }

    private Optional<Aimed> drag(Deed deed, InputFact.Drag drag) {
        Widget end = drag.destination();
        if (end != null && end.role().isMenuItem() && drag.button().equals("left")) {
            // The button was held all the way down a menu.
            return Optional.of(new Aimed(new Action.Click("left", 1, List.of(), null), targets.of(end, deed.title())));
        }
        if (drag.leftWindow() || !drag.button().equals("left")) {
            return Optional.of(manual(deed, "Only a drag with the left button, within one window, can be repeated."));
        }
        return targets.at(deed, drag.from()).map(spot -> {
            Box box = requireNonNullElse(spot.target().fingerprint().box(), new Box(0, 0, 0, 0));
            Point from = box.within(drag.from());
            boolean toOther = end != null
                    && !end.weak()
                    && !deed.widget().equals(Optional.of(end))
                    && deed.role() != WidgetRole.SLIDER;
            Action action = toOther
                    ? new Action.Drag(
                            from,
                            targets.of(requireNonNull(end), deed.title()),
                            Targets.within(end, drag.to()),
                            List.of(),
                            drag.modifiers())
                    : new Action.Drag(from, spot.target(), box.within(drag.to()), List.of(), drag.modifiers());
            return new Aimed(action, spot.target());
        });
    }

    private Aimed scroll(Deed deed, InputFact.Scroll scroll) {
        if (!scroll.modifiers().isEmpty()) {
            return manual(deed, "The wheel was turned with " + String.join("+", scroll.modifiers()) + " held.");
        }
        int notches = scroll.direction().matches("up|left") ? -scroll.amount() : scroll.amount();
        Action action =
                scroll.direction().matches("up|down") ? new Action.Scroll(0, notches) : new Action.Scroll(notches, 0);
        return new Aimed(
                action,
                deed.widget()
                        .filter(widget -> widget.role().isControl() || !widget.weak())
                        .map(widget -> targets.of(widget, deed.title()))
                        .orElse(null));
    }

    private static Aimed manual(Deed deed, String why) {
        return new Aimed(new Action.Manual(deed.withHint(why)), null);
    }
}
