package dev.reprise.generate.plan;

import static dev.reprise.generate.plan.Expr.routine;
import static java.util.Objects.requireNonNull;

import dev.reprise.element.Box;
import dev.reprise.element.Entry;
import dev.reprise.element.Locator;
import dev.reprise.element.Point;
import dev.reprise.element.RecordKey;
import dev.reprise.element.Target;
import dev.reprise.element.WidgetRole;
import dev.reprise.element.WidgetTarget;
import dev.reprise.generate.plan.Statement.Assign;
import dev.reprise.generate.plan.Statement.Perform;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Surface;
import dev.reprise.workflow.Template;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A desktop step as calls into Reprise's own library, which only Java has. Each call waits and reads back by itself. */
final class DesktopPlan {
    private static final Map<WidgetRole, String> SHORTHANDS = Map.of(
            WidgetRole.BUTTON,
            "button",
            WidgetRole.TOGGLE_BUTTON,
            "button",
            WidgetRole.MENU,
            "menu",
            WidgetRole.MENU_ITEM,
            "menuItem");

    private final Step step;
    private final Variables variables;
    private final Values values;
    private final List<Statement> statements = new ArrayList<>();
    private final Expr window;

    private DesktopPlan(Step step, Variables variables, Values values) {
        this.step = step;
        this.variables = variables;
        this.values = values;
        Surface surface = step.surface();
        Expr title = values.title(surface.window().isEmpty() ? Template.ANYTHING : surface.window());
        window = variables.locators().computeIfAbsent(routine("window", Expr.of(surface.app()), title), lookup -> {
            boolean plain = surface.window().matches("[\\w ]{1,24}")
                    && !surface.window().equalsIgnoreCase(surface.app());
            Expr.Variable variable =
                    variables.local(plain ? surface.window() : surface.app(), "window", Expr.Variable.Type.WINDOW);
            statements.add(new Assign(variable, lookup));
            return variable;
        });
    }

    static List<Statement> of(Step step, Variables variables, Values values) {
        DesktopPlan plan = new DesktopPlan(step, variables, values);
        List<Statement> body = Stream.concat(
                        Stream.of(plan.action()), step.effects().stream().flatMap(plan::effect))
                .toList();
        plan.statements.addAll(
                step.optional() && step.target() != null
                        ? List.of(new Statement.When(plan.target().dot("showsSoon"), body))
                        : body);
        return plan.statements;
    }

    private Statement action() {
        if (!(step.action() instanceof Action.Extract extract)) {
            return new Perform(call(step.action()));
        }
        Expr text = extract.before().isEmpty() && extract.after().isEmpty()
                ? target().dot("read")
                : target().dot("readBetween", Expr.of(extract.before()), Expr.of(extract.after()));
        Expr output = routine("output", Expr.of(extract.name()), text);
        return values.isUsed(extract.name()) && !step.optional()
                ? new Assign(variables.newExtract(extract.name()), output)
                : new Perform(output);
    }

    private Expr call(Action action) {
        Expr subject = step.target() == null ? window : target();
        if (action instanceof Action.Click click) {
            return click(subject, click);
        }
        if (action instanceof Action.Fill fill) {
            boolean onKeypad = roleOf(requireNonNull(step.target())).isButton() && fill.entry() != Entry.CARET;
            return onKeypad
                    ? window.dot("enterOnKeypad", values.text(fill.value()))
                    : subject.dot(fill.entry() == Entry.CARET ? "type" : "fill", values.text(fill.value()));
        }
        if (action instanceof Action.Select select && select.options().size() == 1) {
            return subject.dot("select", values.text(select.options().get(0)));
        }
        if (action instanceof Action.Toggle toggle) {
            return subject.dot("setChecked", Expr.of(toggle.checked()));
        }
        if (action instanceof Action.Press press) {
            return subject.dot("press", Expr.of(press.key()));
        }
        if (action instanceof Action.Drag drag && drag.path().isEmpty()) {
            return call(
                    subject,
                    "drag",
                    numbers(drag.from()),
                    Stream.of(control(drag.destination())),
                    numbers(drag.at()),
                    texts(drag.modifiers()));
        }
        if (action instanceof Action.Scroll scroll) {
            return subject.dot("scroll", Expr.of(scroll.x()), Expr.of(scroll.y()));
        }
        if (action instanceof Action.Check check) {
            return window.dot("check", values.wording(check.text()));
        }
        if (action instanceof Action.Hover) {
            return subject.dot("hover");
        }
        if (action instanceof Action.CloseTab) {
            return window.dot("close");
        }
        throw new Unscriptable(
                action instanceof Action.Manual
                        ? "it has to be done by hand"
                        : "the desktop library has no call for it");
    }

    private static Expr click(Expr control, Action.Click click) {
        boolean plain = click.button().equals("left")
                && click.count() == 1
                && click.modifiers().isEmpty();
        Point position = click.position();
        return call(
                control,
                position == null ? "click" : "clickAt",
                position == null ? Stream.empty() : numbers(position),
                plain ? Stream.empty() : Stream.of(Expr.of(click.button()), Expr.of(click.count())),
                texts(click.modifiers()));
    }

    /** A bare change has nothing that a script could name. */
    private Stream<Statement> effect(Effect effect) {
        Expr wait = null;
        if (effect instanceof Effect.Window change) {
            wait = window.dot(change.open() ? "awaitWindow" : "awaitClosed", values.title(change.title()));
        } else if (effect instanceof Effect.Text text) {
            wait = window.dot("awaitText", values.wording(text.text()));
        } else if (effect instanceof Effect.Gone gone) {
            wait = window.dot("awaitGone", values.wording(gone.text()));
        }
        return Stream.ofNullable(wait).map(Perform::new);
    }

    private Expr target() {
        return control(requireNonNull(step.target()));
    }

    private Expr control(Target target) {
        Map<Locator.By, String> by = new EnumMap<>(Locator.By.class);
        target.locators().forEach(locator -> by.putIfAbsent(locator.by(), locator.value()));
        Box box = target.fingerprint().box();
        String picture = by.get(Locator.By.PICTURE);
        if (picture != null && by.size() == 1 && box != null) {
            return call(window, "place", numbers(box.centre()), texts(List.of(picture)));
        }
        Expr control = kind(roleOf(target), by);
        String id = by.get(Locator.By.TEST_ID);
        String path = by.get(Locator.By.PATH);
        RecordKey record = target.record();
        control = id == null ? control : control.dot("withId", values.text(id));
        control = path == null || record != null ? control : control.dot("onPath", Expr.of(path));
        List<String> within = target.fingerprint().nearby();
        control = within.isEmpty() ? control : call(control, "within", texts(within));
        if (record != null) {
            control = call(
                    control,
                    "inRow",
                    Stream.concat(Stream.of(record.text()), record.otherTexts().stream())
                            .map(values::wording));
        }
        if (box != null && path != null) {
            control =
                    control.dot("at", Expr.of(box.x()), Expr.of(box.y()), Expr.of(box.width()), Expr.of(box.height()));
        }
        return picture == null ? control : control.dot("lookingLike", Expr.of(picture));
    }

    private Expr kind(WidgetRole role, Map<Locator.By, String> by) {
        String name = by.getOrDefault(Locator.By.ROLE, "");
        String label = by.get(Locator.By.LABEL);
        Expr word = new Expr.Keyword("WidgetRole", WidgetTarget.word(role));
        String shorthand = SHORTHANDS.get(role);
        if (name.isEmpty() && label != null && role == WidgetRole.TEXTBOX) {
            return window.dot("field", values.wording(label));
        }
        Expr control = name.isEmpty()
                ? window.dot("control", word)
                : shorthand == null
                        ? window.dot("control", word, values.wording(name))
                        : window.dot(shorthand, values.wording(name));
        return label == null ? control : control.dot("labelled", values.wording(label));
    }

    private static WidgetRole roleOf(Target target) {
        return WidgetTarget.roleOf(target).orElseThrow(() -> new Unscriptable("its target names no role"));
    }

    @SafeVarargs
    private static Expr call(Expr receiver, String method, Stream<Expr>... parts) {
        List<Expr> arguments = new ArrayList<>();
        for (Stream<Expr> part : parts) {
            part.forEach(arguments::add);
        }
        return new Expr.Call(receiver, method, arguments, List.of());
    }

    private static Stream<Expr> numbers(Point point) {
        return Stream.of(Expr.of(point.x()), Expr.of(point.y()));
    }

    private static Stream<Expr> texts(List<String> texts) {
        return texts.stream().map(Expr::of);
    }
}
