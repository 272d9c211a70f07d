package dev.reprise.compile.desktop;

import static dev.reprise.compile.desktop.Sitting.*;
import static dev.reprise.element.WidgetRole.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reprise.compile.Compilation;
import dev.reprise.element.Entry;
import dev.reprise.element.Locator;
import dev.reprise.element.Patch;
import dev.reprise.element.Point;
import dev.reprise.element.RecordKey;
import dev.reprise.element.Target;
import dev.reprise.element.Widget;
import dev.reprise.element.WidgetRole;
import dev.reprise.element.WidgetTarget;
import dev.reprise.event.DomFact;
import dev.reprise.event.InputFact;
import dev.reprise.event.MaskReason;
import dev.reprise.event.SessionFact;
import dev.reprise.event.TargetFact;
import dev.reprise.event.WindowFact;
import dev.reprise.store.Json;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.SampleWorkflows;
import dev.reprise.workflow.Stage;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Workflow;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class DesktopCompilationTest {
    private static final Widget NAME = field(TEXTBOX, "Name:");
    private static final Widget EDITOR = editor("Untitled 1");
    private static final InputFact.Click CLICK = new InputFact.Click("left", 1, List.of(), new Point(50, 60));

    @Test
    void aPasswordUnderSecureInputNeedsAPersonOnlyIfAHiddenReturnMayHaveSentIt() {
        Widget password = field(WidgetRole.PASSWORD, "Password");
        Supplier<Sitting> signingIn = () -> new Sitting("ledger", "Sign in")
                .add(new SessionFact.Gap(SessionFact.Gap.SECURE_INPUT, "Keys are hidden.", true))
                .click(password)
                .input(InputFact.Text.hidden(MaskReason.PASSWORD), password);

        assertThat(signingIn.get().click(widget(WidgetRole.BUTTON, "OK")).steps())
                .extracting(Step::action)
                .hasExactlyElementsOfTypes(Action.Fill.class, Action.Click.class);
        assertThat(signingIn.get().steps())
                .extracting(Step::action)
                .hasExactlyElementsOfTypes(Action.Fill.class, Action.Manual.class);
        assertThat(signingIn.get().opens("Accounts").click(NAME).steps())
                .extracting(Step::action)
                .hasExactlyElementsOfTypes(Action.Fill.class, Action.Manual.class, Action.Click.class);
    }

    @Test
    void savingAFileLinksItsNameIntoTheTitleAndExpectsEachWindow() {
        Workflow workflow = editing()
                .type("Dear Bo,", null, EDITOR)
                .becomes("*Untitled 1 - Mousepad")
                .press("Enter", EDITOR)
                .type("thanks.", null, EDITOR)
                .click(widget(MENU_ITEM, "Save As...", new Widget.Ancestor(MENU, "File")))
                .opens("Save As")
                .click(NAME)
                .press("Control+a", NAME)
                .type("letter.txt", "letter.txt", NAME)
                .click(widget(BUTTON, "Save"))
                .closes()
                .becomes("/home/bo/letter.txt - Mousepad")
                .press("Control+w", editor("letter.txt"))
                .compile()
                .workflow();

        assertThat(workflow.inputs())
                .extracting(Input::name, Input::example)
                .containsExactly(tuple("text", "Dear Bo,\nthanks."), tuple("name", "letter.txt"));
        assertThat(workflow.steps())
                .extracting(step -> step.surface().window(), Step::intent, Step::effects, Step::mayWrite)
                .containsExactly(
                        tuple("Untitled ${*} - Mousepad", "Type ${text} into the field", List.of(), true),
                        tuple(
                                "Untitled ${*} - Mousepad",
                                "Click the \"Save As...\" menu item",
                                List.of(new Effect.Window("Save As", true)),
                                false),
                        tuple("Save As", "Type ${name} into the \"Name:\" field", List.of(), false),
                        tuple(
                                "Save As",
                                "Click the \"Save\" button",
                                List.of(
                                        new Effect.Window("Save As", false),
                                        new Effect.Window("${name} - Mousepad", true)),
                                true),
                        tuple("${name} - Mousepad", "Press Control+w in \"mousepad\"", List.of(), true));
        assertThat(workflow.steps().get(0).target().fingerprint().nearby()).isEmpty();
        assertThat(workflow.stages()).hasSize(2);
    }

    @Test
    void savingExpectsTheUnsavedMarkToGoAndACountInATitleIsNoEffect() {
        Sitting sitting =
                new Sitting("mail", "*Draft - Mail").press("Control+s", EDITOR).becomes("Draft - Mail");
        assertThat(sitting.steps().get(0).effects()).containsExactly(new Effect.Window("Draft - Mail", true));

        sitting = new Sitting("mail", "Inbox (2)").click(widget(BUTTON, "Flag")).becomes("Inbox (3)");
        assertThat(sitting.steps().get(0).effects()).isEmpty();
    }

    @Test
    void aTypedWordIsNotReadIntoTheAppsOwnWords() {
        List<Step> steps = editing()
                .type("Save", null, EDITOR)
                .click(widget(MENU_ITEM, "Save As..."))
                .opens("Save As")
                .steps();

        assertThat(steps.get(1).references()).isEmpty();
    }

    @Test
    void aPasswordIsASecretHoweverItWasCorrected() {
        Widget password = field(PASSWORD, "Password");
        InputFact.Text hidden = InputFact.Text.hidden(MaskReason.PASSWORD);

        Workflow workflow = editing()
                .press("Tab", password)
                .input(hidden, password)
                .press("Home", password)
                .input(hidden, password)
                .compile()
                .workflow();

        assertThat(workflow.inputs()).containsExactly(new Input("password", Input.Type.SECRET, "Password", null, null));
        assertThat(workflow.steps())
                .extracting(Step::action)
                .containsExactly(new Action.Fill("${password}", Entry.WHOLE));
    }

    @Test
    void aRowFollowsTheValueThatPickedItAndOtherwiseNeedsAllItsLastingTexts() {
        List<Step> steps = editing()
                .click(cell("Leeds", "Ann Lee", "Leeds", "14:02", "12 kB"))
                .type("Bo Chen", "Bo Chen", NAME)
                .click(cell("York", "Bo Chen", "York"))
                .steps();

        assertThat(steps.get(0).target().record()).isEqualTo(new RecordKey("row", "Ann Lee", List.of("Leeds")));
        assertThat(steps.get(2).target().record()).isEqualTo(new RecordKey("row", "${name}", List.of()));
        assertThat(Json.line(steps.get(2))).doesNotContain("York", "Bo Chen");
    }

    @Test
    void clicksOnAKeypadAreANumberAndOnAPagerAreNot() {
        List<WindowFact.Line> keys = IntStream.range(0, 10)
                .mapToObj(digit -> new WindowFact.Line(BUTTON, "" + digit, 0))
                .toList();
        Sitting sitting = editing().add(new WindowFact.Outline("w1", keys, false));
        Stream.of("1", ".", "5", "+").forEach(name -> sitting.click(widget(BUTTON, name)));
        sitting.input(new InputFact.Click("left", 2, List.of(), new Point(1, 1)), widget(BUTTON, "7"));

        assertThat(sitting.compile().workflow().inputs())
                .extracting(Input::name, Input::example)
                .containsExactly(tuple("number", "1.5"), tuple("number_2", "77"));
        assertThat(editing().click(widget(BUTTON, "2")).compile().workflow().inputs())
                .isEmpty();
    }

    @Test
    void aPinOnAKeypadIsASecretInputWithNoExample() {
        Widget key = widget(BUTTON, "7").asSecretKey();
        Workflow workflow = editing()
                .input(InputFact.Text.hidden(MaskReason.PASSWORD), key)
                .press("Enter", key)
                .compile()
                .workflow();

        assertThat(workflow.inputs())
                .extracting(Input::name, Input::secret, Input::example)
                .containsExactly(tuple("pin", true, null));
        assertThat(workflow.steps())
                .extracting(Step::intent)
                .containsExactly("Enter ${pin} on the keypad", "Press Enter in \"mousepad\"");
    }

    @Test
    void aChoiceThatTheRecorderNoticedLateIsNotTheLastStepsEffect() {
        Sitting sitting = editing()
                .click(widget(BUTTON, "Send"))
                .add(new WindowFact.Changed("w1", List.of(new WindowFact.Line(COMBOBOX, "Large", 0)), List.of()));

        assertThat(sitting.steps()).flatMap(Step::effects).isEmpty();
    }

    @Test
    void anOptionOfAComboBoxIsAChoice() {
        Workflow workflow = editing()
                .click(field(COMBOBOX, "Size"))
                .click(widget(MENU_ITEM, "Large"))
                .compile()
                .workflow();

        assertThat(workflow.inputs()).containsExactly(new Input("size", Input.Type.CHOICE, "Size", "Large", null));
        assertThat(workflow.steps()).extracting(Step::action).containsExactly(new Action.Select(List.of("${size}")));
    }

    @Test
    void aValueCopiedOnOneSideAndPastedOnTheOtherIsCarriedOver() {
        Target onPage = new Target(
                List.of(new Locator(Locator.By.LABEL, null, "Order", false)),
                null,
                WidgetTarget.of(field(TEXTBOX, "Order")).fingerprint());

        Workflow workflow = editing()
                .inBrowser(new DomFact.Copy("A-1001", "", "", onPage))
                .click(widget(MENU, "Edit"))
                .click(widget(MENU_ITEM, "Paste"))
                .input(new InputFact.Paste(null), EDITOR)
                .input(new InputFact.Drag("left", List.of(), new Point(5, 40), new Point(60, 40), null, false), EDITOR)
                .press("Control+c", EDITOR)
                .input(new InputFact.Copy("42.50", "Paid 3 May\nTotal: ", " EUR\nThanks"), EDITOR)
                .inBrowser(new DomFact.Input("sum 42.50", null, false, Entry.WHOLE, true, onPage))
                .compile()
                .workflow();

        assertThat(workflow.inputs()).isEmpty();
        assertThat(workflow.steps())
                .extracting(Step::onDesktop, Step::action)
                .containsExactly(
                        tuple(false, new Action.Navigate("https://shop.example/")),
                        tuple(false, new Action.Extract("order", "", "", "A-1001")),
                        tuple(true, new Action.Fill("${order}", Entry.CARET)),
                        tuple(true, new Action.Extract("total", "Total:", "EUR", "42.50")),
                        tuple(false, new Action.Fill("sum ${total}", Entry.WHOLE)));
        assertThat(workflow.stages())
                .extracting(Stage::uses)
                .containsExactly(List.of(), List.of("order"), List.of("total"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Cut", "Recortar", "Вырезать"})
    void aCutIsReadAndThenDoneAgainInEveryLanguageThatTheRecorderKnows(String cut) {
        Sitting sitting =
                editing().click(widget(MENU_ITEM, cut)).input(new InputFact.Copy("42.50", "Total: ", ""), EDITOR);

        assertThat(sitting.steps())
                .extracting(Step::action)
                .hasExactlyElementsOfTypes(Action.Extract.class, Action.Click.class);
    }

    @Test
    void whatNoLogHoldsGoesThroughTheRealClipboardOnlyIfTheTaskPutItThere() {
        Sitting files = editing()
                .press("Control+c", cell("a", "a"))
                .input(new InputFact.Copy(null, "", ""), cell("a", "a"))
                .press("Control+v", EDITOR)
                .input(new InputFact.Paste(null), EDITOR);
        Compilation stale = editing()
                .press("Control+v", EDITOR)
                .input(new InputFact.Paste(null), EDITOR)
                .compile();

        assertThat(files.steps())
                .extracting(Step::action)
                .containsExactly(new Action.Press("Control+c"), new Action.Press("Control+v"));
        assertThat(stale.workflow().inputs()).containsExactly(new Input("pasted", Input.Type.TEXT, null, null, null));
        assertThat(stale.warnings()).singleElement().asString().contains("copied before the recording");
    }

    @Test
    void withNoTreeAClickNeedsItsPictureAndTypingStopsARun() {
        Compilation compilation = editing()
                .unresolved(CLICK, TargetFact.Unresolved.Reason.NO_TREE, new Patch("AAAA"))
                .unresolved(CLICK, TargetFact.Unresolved.Reason.NO_TREE, null)
                .unresolved(InputFact.Text.hidden(MaskReason.UNVERIFIED), TargetFact.Unresolved.Reason.NO_TREE, null)
                .compile();

        List<Step> steps = compilation.workflow().steps();
        assertThat(steps.get(0).target().locators())
                .containsExactly(new Locator(Locator.By.PICTURE, null, "AAAA", false));
        assertThat(steps.get(0).target().fingerprint().box().centre()).isEqualTo(CLICK.at());
        assertThat(steps.subList(1, 3)).allMatch(step -> step.action() instanceof Action.Manual);
        assertThat(compilation.warnings())
                .hasSize(3)
                .allMatch(warning -> warning.endsWith("Start it with the switch."));
    }

    @Test
    void arrangingWindowsIsNoStepAndClosingOneIs() {
        List<Step> steps = editing()
                .unresolved(CLICK, TargetFact.Unresolved.Reason.FRAME, null)
                .press("Alt+Tab", EDITOR)
                .unresolved(CLICK, TargetFact.Unresolved.Reason.FRAME, null)
                .closes()
                .steps();

        assertThat(steps)
                .extracting(Step::action, Step::effects)
                .containsExactly(
                        tuple(new Action.CloseTab(), List.of(new Effect.Window("Untitled ${*} - Mousepad", false))));
    }

    @Test
    void aMessageBoxIsKnownByItsTextAndADeletedRowMustGo() {
        List<Step> steps = editing()
                .click(cell("Bolts", "Bolts"))
                .click(widget(BUTTON, "Remove"))
                .add(new WindowFact.Changed("w1", List.of(), List.of(new WindowFact.Line(CELL, "Bolts", 1))))
                .opens("Information")
                .add(new WindowFact.Outline("w2", List.of(new WindowFact.Line(LABEL, "Removed at 14:02", 0)), false))
                .steps();

        assertThat(steps.get(1).effects())
                .containsExactly(
                        new Effect.Window("Information", true),
                        new Effect.Text("Removed at ${*}"),
                        new Effect.Gone("Bolts"));
    }

    @Property(tries = 150, seed = "5")
    void anyRunOfDeedsWithAnyTextCompilesToAValidWorkflow(@ForAll("deeds") List<UnaryOperator<Sitting>> deeds) {
        Sitting sitting = editing().click(widget(BUTTON, "Start"));
        for (UnaryOperator<Sitting> deed : deeds) {
            sitting = deed.apply(sitting);
        }

        assertThat(SampleWorkflows.problemsOf(
                        sitting.click(widget(BUTTON, "End")).compile().workflow()))
                .isEmpty();
    }

    @Provide
    Arbitrary<List<UnaryOperator<Sitting>>> deeds() {
        return Combinators.combine(
                        Arbitraries.integers().between(0, 9),
                        SampleWorkflows.awkwardText(),
                        Arbitraries.of(WidgetRole.class))
                .<UnaryOperator<Sitting>>as((kind, text, role) -> sitting -> switch (kind) {
                    case 0 -> sitting.type(text, null, editor(text));
                    case 1 -> sitting.type(text, text, field(role, text));
                    case 2 -> sitting.click(widget(role, text, new Widget.Ancestor(role, text)));
                    case 3 -> sitting.click(cell(text, text, "x" + text));
                    case 4 -> sitting.input(new InputFact.Copy(text, text, text), widget(role, text));
                    case 5 -> sitting.input(new InputFact.Paste(null), field(role, text));
                    case 6 -> sitting.opens(text);
                    case 7 -> sitting.becomes(text);
                    case 8 -> sitting.closes();
                    default -> sitting.press("Control+x", widget(role, text));
                })
                .list()
                .ofMaxSize(12);
    }

    private static Sitting editing() {
        return new Sitting("mousepad", "Untitled 1 - Mousepad");
    }
}
