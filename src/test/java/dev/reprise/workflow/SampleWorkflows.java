package dev.reprise.workflow;

import dev.reprise.element.Box;
import dev.reprise.element.Entry;
import dev.reprise.element.Fingerprint;
import dev.reprise.element.FrameKey;
import dev.reprise.element.Locator;
import dev.reprise.element.Point;
import dev.reprise.element.Reaction;
import dev.reprise.element.RecordKey;
import dev.reprise.element.Section;
import dev.reprise.element.Target;
import dev.reprise.store.TextFile;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Workflows and texts for the tests of the file format and of skills. */
public final class SampleWorkflows {
    /** As a person would write it, with everything left out that may be. */
    public static final String BY_HAND = TextFile.resource("workflow/file-expense.json");

    private SampleWorkflows() {}

    /** What validation finds wrong, in words. */
    public static List<String> problemsOf(Workflow workflow) {
        return Validation.flaws(workflow).stream().map(Flaw::describe).toList();
    }

    /** Text that means something to JSON, YAML, Markdown, HTML, a shell or a template. */
    public static Arbitrary<String> awkwardText() {
        Arbitrary<String> syntax = Arbitraries.of(
                "$", "$$", "{", "}", "${a}", "${*}", "[", "]", "\"", "'", "\\", "`", "```", "|", ": ", " #", "\n", "\r",
                "\n# ", "\n---\n", "<b>", "-->", "{{x}}", "$(id)", " ", "\t", "é", "😀", "\uD83D", "\u2028", "\u0085",
                "\u202E", "\uFEFF", "null", "//", "%", "+", "&", "*", "!");
        return Arbitraries.oneOf(syntax, syntax, Arbitraries.strings().ofMaxLength(4))
                .list()
                .ofMaxSize(8)
                .map(pieces -> String.join("", pieces));
    }

    public static Workflow of(List<Input> inputs, Step... steps) {
        return new Workflow(
                1, "file-expense", null, null, null, inputs, List.of(new Stage("Do it", List.of(), List.of(steps))));
    }

    public static Input input(String name, Input.Type type, String example) {
        return new Input(name, type, null, example, null);
    }

    public static Step inWords(Action action, String words, Effect... effects) {
        return new Step(
                words, action, Surface.ofWindow("ledger", ""), null, List.of(effects), false, false, false, null, null);
    }

    public static Step step(Action action, Effect... effects) {
        return step("main", action, target("Save"), effects);
    }

    public static Step step(String tab, Action action, Target target, Effect... effects) {
        return new Step(
                "Do it",
                action,
                new Surface(tab, List.of()),
                target,
                List.of(effects),
                false,
                false,
                false,
                null,
                null);
    }

    public static Target target(String text) {
        String template = Template.literal(text);
        List<String> texts = List.of(text);
        return new Target(
                List.of(new Locator(Locator.By.ROLE, "button", template, true)),
                new RecordKey("tr", template, List.of(template)),
                new Fingerprint(
                        "button",
                        "button",
                        template,
                        template,
                        template,
                        text,
                        true,
                        text,
                        text,
                        text,
                        text,
                        texts,
                        texts,
                        texts,
                        text,
                        new Box(-1, 2, 3, 4),
                        new Section(List.of(text), true, List.of(text)),
                        text,
                        text));
    }

    /** Every action, effect and key, with this text wherever text may go. */
    public static Workflow everything(String text) {
        String template = Template.literal(text);
        Point point = new Point(1, 2);
        List<Effect> effects = List.of(
                new Effect.Navigation(template),
                new Effect.Popup("popup"),
                new Effect.Dialog("prompt", template, true, template),
                new Effect.Download(text),
                new Effect.Request("POST", template, List.of(text), List.of(template)),
                new Effect.Gone(template),
                new Effect.Change(Reaction.CONTENT),
                new Effect.Text(template + "${*}"));
        Surface surface = new Surface("main", List.of(new FrameKey(List.of(text), text, text)));
        List<Step> steps = Stream.<Action>of(
                        new Action.Navigate("https://example.com/" + template),
                        new Action.History(Action.History.Move.BACK),
                        new Action.OpenTab(),
                        new Action.Resize(800, 600),
                        new Action.Click("right", 2, List.of("Shift"), point),
                        new Action.Hover(),
                        new Action.Fill(template + "${title}", Entry.CARET),
                        new Action.Select(List.of(template)),
                        new Action.Toggle(false),
                        new Action.Press("Control+k"),
                        new Action.Upload(List.of(template), true),
                        new Action.Drag(point, target(text), point, List.of(point), List.of("Alt")),
                        new Action.Scroll(0, 40),
                        new Action.SelectText(template, point, point),
                        new Action.Check(template),
                        new Action.Extract("total", text, text, text),
                        new Action.Manual(text),
                        new Action.CloseTab())
                .map(action -> new Step(text, action, surface, target(text), effects, true, true, true, text, text))
                .toList();
        Step onDesktop = new Step(
                text,
                new Action.Press("F2"),
                Surface.ofWindow("app" + text, template),
                target(text),
                List.of(new Effect.Window(template, true)),
                false,
                false,
                false,
                null,
                null);
        return new Workflow(
                1,
                "file-expense",
                text,
                new Workflow.Source("file-expense", "2026-03-31T10:00:00Z"),
                new Workflow.Viewport(1280, 720),
                List.of(
                        new Input("title", Input.Type.TEXT, text, text, null),
                        new Input("memo", Input.Type.TEXT, text, text, text),
                        new Input("password", Input.Type.SECRET, text, null, null)),
                List.of(
                        new Stage(text, List.of(), steps.subList(0, 16)),
                        new Stage(text, List.of("total"), steps.subList(16, 18)),
                        new Stage(
                                text,
                                List.of(),
                                List.of(onDesktop, inWords(new Action.Goal(), "File it", new Effect.Text(template))))));
    }
}
