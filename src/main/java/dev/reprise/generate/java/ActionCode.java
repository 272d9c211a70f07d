package dev.reprise.generate.java;

import static dev.reprise.generate.java.Code.call;
import static dev.reprise.generate.java.JavaText.literal;

import dev.reprise.element.Locator;
import dev.reprise.element.Point;
import dev.reprise.element.Target;
import dev.reprise.element.Words;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The statements that do a step's action. */
final class ActionCode implements Action.Visitor<List<Code>> {
    private static final Set<String> BUTTONS = Set.of("left", "middle", "right");
    private static final Set<String> MODIFIERS = Set.of("Alt", "Control", "Meta", "Shift");

    private final StepContext context;
    private final Values values;

    ActionCode(StepContext context) {
        this.context = context;
        this.values = context.values();
    }

    @Override
    public List<Code> navigate(Action.Navigate action) {
        Code url = values.url(action.url());
        // Playwright's navigate throws when the address turns out to be a download.
        return List.of(
                context.has(Effect.Download.class) && !context.has(Effect.Navigation.class)
                        ? context.tab().dot("evaluate", literal("url => location.assign(url)"), url)
                        : context.tab().dot("navigate", url));
    }

    @Override
    public List<Code> history(Action.History action) {
        String method = switch (action.move()) {
            case BACK -> "goBack";
            case FORWARD -> "goForward";
            case RELOAD -> "reload";
        };
        return List.of(context.tab().dot(method));
    }

    @Override
    public List<Code> openTab(Action.OpenTab action) {
        return List.of(new Code.Assignment(context.tab().flat(), call("context.newPage")));
    }

    @Override
    public List<Code> closeTab(Action.CloseTab action) {
        Code asking = call("new Page.CloseOptions").dot("setRunBeforeUnload", Code.of(true));
        return List.of(
                context.has(Effect.Dialog.class)
                        ? context.tab().dot("close", asking)
                        : context.tab().dot("close"));
    }

    @Override
    public List<Code> resize(Action.Resize action) {
        return List.of(context.tab().dot("setViewportSize", Code.of(action.width()), Code.of(action.height())));
    }

    @Override
    public List<Code> click(Action.Click action) {
        String method = action.count() == 2 ? "dblclick" : "click";
        Code plain = call(action.count() == 2 ? "new Locator.DblclickOptions" : "new Locator.ClickOptions");
        Code options = plain;
        if (!action.button().equals("left")) {
            options = options.dot("setButton", constant("MouseButton", action.button(), BUTTONS));
        }
        if (action.count() > 2) {
            options = options.dot("setClickCount", Code.of(action.count()));
        }
        if (!action.modifiers().isEmpty()) {
            List<Code> keys = action.modifiers().stream()
                    .map(key -> constant("KeyboardModifier", key, MODIFIERS))
                    .toList();
            options = options.dot("setModifiers", new Code.Call("List.of", keys));
        }
        Point position = action.position();
        if (position != null) {
            options = options.dot("setPosition", Code.of(position.x()), Code.of(position.y()));
        }
        Code target = context.target();
        return List.of(options.equals(plain) ? target.dot(method) : target.dot(method, options));
    }

    private static Code constant(String type, String name, Set<String> known) {
        if (!known.contains(name)) {
            throw new Unscriptable(Words.quote(name) + " is not a mouse button or modifier key that Playwright knows");
        }
        return Code.of(type + "." + name.toUpperCase(Locale.ROOT));
    }

    @Override
    public List<Code> hover(Action.Hover action) {
        return List.of(context.target().dot("hover"));
    }

    @Override
    public List<Code> fill(Action.Fill action) {
        Code value = values.text(action.value());
        List<Code> statements = new ArrayList<>();
        switch (action.entry()) {
            case WHOLE -> {
                statements.add(context.target().dot("fill", value));
                if (canReadBack(action)) {
                    statements.add(
                            isFormField()
                                    ? assertThatTarget().dot("hasValue", value)
                                    : assertThatTarget().dot("hasText", value, innerText("HasText")));
                }
            }
            case KEYS -> {
                statements.add(context.target().dot("clear"));
                statements.add(context.target().dot("pressSequentially", value));
            }
            case CARET -> {
                statements.add(context.tab().dot("keyboard").dot("type", value));
                // An editor that types through a hidden form field shows the text somewhere else.
                if (context.step().target() != null && canReadBack(action) && !isFormField()) {
                    statements.add(assertThatTarget().dot("containsText", value, innerText("ContainsText")));
                }
            }
        }
        return statements;
    }

    /** A failed assertion prints its values; and the field must still be there, under the same locator. */
    private boolean canReadBack(Action.Fill action) {
        Target target = context.planned().target();
        return !values.holdsSecret(action.value())
                && !"password".equals(target.fingerprint().inputType())
                && !context.has(Effect.Navigation.class)
                && context.planned().locatorOf(target).by() != Locator.By.TEXT;
    }

    private boolean isFormField() {
        return tag().equals("input") || tag().equals("textarea");
    }

    private String tag() {
        return context.planned().target().fingerprint().tag();
    }

    private Code assertThatTarget() {
        return call("assertThat", context.target());
    }

    private static Code innerText(String assertion) {
        return call("new LocatorAssertions." + assertion + "Options").dot("setUseInnerText", Code.of(true));
    }

    @Override
    public List<Code> select(Action.Select action) {
        List<Code> options = action.options().stream()
                .map(label -> call("new SelectOption").dot("setLabel", values.text(label)))
                .toList();
        return List.of(context.target().dot("selectOption", Code.oneOrArray("SelectOption", options)));
    }

    @Override
    public List<Code> toggle(Action.Toggle action) {
        return List.of(context.target().dot("setChecked", Code.of(action.checked())));
    }

    @Override
    public List<Code> press(Action.Press action) {
        Code receiver = context.step().target() == null ? context.tab().dot("keyboard") : context.target();
        return List.of(receiver.dot("press", literal(action.key())));
    }

    @Override
    public List<Code> upload(Action.Upload action) {
        Code files = Code.oneOrArray(
                "Path",
                action.files().stream()
                        .map(file -> call("Path.of", values.text(file)))
                        .toList());
        if (!action.chooser()) {
            return List.of(context.target().dot("setInputFiles", files));
        }
        Code click = Code.of(context.target().flat() + "::click");
        return List.of(context.tab().dot("waitForFileChooser", click).dot("setFiles", files));
    }

    @Override
    public List<Code> drag(Action.Drag action) {
        List<Code> arguments = new ArrayList<>(List.of(
                context.target(),
                position(action.from()),
                context.locate(action.destination()),
                position(action.at())));
        action.path().forEach(point -> arguments.add(position(point)));
        List<Code> statements = new ArrayList<>();
        Code keyboard = context.tab().dot("keyboard");
        action.modifiers().forEach(key -> statements.add(keyboard.dot("down", literal(key))));
        statements.add(new Code.Call("drag", arguments));
        action.modifiers().forEach(key -> statements.add(keyboard.dot("up", literal(key))));
        return statements;
    }

    private static Code position(Point point) {
        return call("new Position", Code.of(point.x()), Code.of(point.y()));
    }

    @Override
    public List<Code> scroll(Action.Scroll action) {
        String scroll = "scrollTo({ left: " + action.x() + ", top: " + action.y() + ", behavior: 'instant' })";
        if (context.step().target() != null) {
            return List.of(context.target().dot("evaluate", literal("element => element." + scroll)));
        }
        Scope surface = context.surface();
        Code document = surface.type().equals("FrameLocator")
                ? surface.code().dot("locator", literal(":root"))
                : surface.code();
        return List.of(document.dot("evaluate", literal("() => window." + scroll)));
    }

    @Override
    public List<Code> selectText(Action.SelectText action) {
        Code target = context.target();
        return List.of(
                call("drag", target, position(action.from()), target, position(action.to())),
                call("assertSelected", target, values.whole(action.text())));
    }

    @Override
    public List<Code> check(Action.Check action) {
        return List.of(context.surface().assertShows(action.text()));
    }

    @Override
    public List<Code> extract(Action.Extract action) {
        Code source =
                tag().equals("select") ? context.target().dot("locator", literal("option:checked")) : context.target();
        Code text = source.dot(isFormField() ? "inputValue" : "innerText");
        // The element often shows before its value does, so wait for the value first.
        Code assertion = call("assertThat", source);
        if (action.before().isEmpty() && action.after().isEmpty()) {
            return List.of(
                    assertion.dot("not").dot("isEmpty"),
                    call("outputs.put", literal(action.name()), isFormField() ? text : text.dot("strip")));
        }
        Code before = literal(Words.collapse(action.before()));
        Code after = literal(Words.collapse(action.after()));
        return List.of(
                assertion.dot(isFormField() ? "hasValue" : "containsText", call("containing", before, after)),
                call(
                        "outputs.put",
                        literal(action.name()),
                        call("between", text, literal(action.before()), literal(action.after()))));
    }

    @Override
    public List<Code> manual(Action.Manual action) {
        throw new Unscriptable("a person must do it (" + Words.oneLine(action.reason()) + ")");
    }
}
