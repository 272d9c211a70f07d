package dev.reprise.compile;

import static dev.reprise.compile.Demonstration.button;
import static dev.reprise.compile.Demonstration.field;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.element.Reaction;
import dev.reprise.element.Words;
import dev.reprise.event.DomFact;
import dev.reprise.event.Event;
import dev.reprise.event.PageFact;
import dev.reprise.event.PageFact.Navigated;
import dev.reprise.event.SessionFact;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Address;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.SampleWorkflows;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Template;
import dev.reprise.workflow.Workflow;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompilationTest {
    private final Demonstration task = new Demonstration();

    @Test
    void theClickAndTheTabThatOnlyMoveTheFocusMergeIntoTheTyping() {
        task.click(field("Title", "text"))
                .type("Title", "Draft")
                .then(new DomFact.Key("Tab", List.of(), field("Title", "text")))
                .type("Body", "Words")
                .click(button("Save"));

        assertThat(task.intents())
                .containsExactly(
                        "Open https://app.example/",
                        "Type ${title} into the \"Title\" field",
                        "Type ${body} into the \"Body\" field",
                        "Click the \"Save\" button");
    }

    @Test
    void aCorrectionReplacesTheValue() {
        task.type("Title", "Dratf").click(field("Title", "text")).type("Title", "Draft");

        assertThat(task.compile().workflow().inputs())
                .containsExactly(new Input("title", Input.Type.TEXT, "Title", "Draft", null));
    }

    @ParameterizedTest
    @CsvSource({
        "E-mail address *,email_address",
        "Enter your first name,first_name",
        "Şehir adı,sehir_adi",
        "Straße (optional),strasse",
        "2nd line,line",
        "名前,text",
        "dueDate,due_date"
    })
    void anInputIsNamedAfterItsLabel(String label, String name) {
        assertThat(task.type(label, "value").compile().workflow().inputs())
                .extracting(Input::name)
                .containsExactly(name);
    }

    @Test
    void aConfirmationIsTheSameInputAndAnEqualNumberIsNot() {
        task.type("Email", "bo@example.com")
                .type("Confirm email", "bo@example.com")
                .type("Width", "10")
                .type("Height", "10")
                .typeSecret("Password")
                .typeSecret("Repeat password")
                .typeSecret("PIN");

        assertThat(task.compile().workflow().inputs())
                .extracting(Input::name)
                .containsExactly("email", "width", "height", "password", "pin");
    }

    @Test
    void aMaskInAnAddressBecomesASecretInput() {
        task.in("p1", "https://app.example/report?year=2026&token=" + Event.MASK)
                .then(new Navigated(Navigated.Cause.ADDRESS, null, null));

        Workflow workflow = task.compile().workflow();
        assertThat(workflow.steps().get(1).action())
                .isEqualTo(new Action.Navigate("https://app.example/report?year=2026&token=${token}"));
        assertThat(workflow.inputs()).containsExactly(new Input("token", Input.Type.SECRET, "token", null, null));
    }

    @Test
    void afterAPauseTheWorkflowGoesToWhereThePersonCarriedOn() {
        task.then(new SessionFact.Paused())
                .then(new SessionFact.Resumed())
                .in("p1", "https://app.example/home")
                .soon(new Navigated(Navigated.Cause.UNSEEN, null, null))
                .click(button("New"));

        assertThat(task.intents())
                .containsExactly(
                        "Open https://app.example/", "Open https://app.example/home", "Click the \"New\" button");
        assertThat(task.compile().warnings()).anyMatch(warning -> warning.contains("paused"));
    }

    @Test
    void somethingThatWasMissedBecomesAStepThatStops() {
        task.then(new SessionFact.Gap("drop_from_outside", "Something was dropped.", true))
                .click(button("Save"));

        assertThat(task.compile().workflow().steps().get(1).action())
                .isEqualTo(new Action.Manual("Something was dropped."));
    }

    @Test
    void aTabThatThePersonOpensIsAStepAndClosingTheWindowIsNone() {
        task.in("p2", "chrome://newtab/")
                .then(new PageFact.PageOpened(null))
                .in("p2", "https://other.example/")
                .then(new Navigated(Navigated.Cause.ADDRESS, null, null));
        task.then(new PageFact.PageClosed()).in("p1", "https://app.example/").soon(new PageFact.PageClosed());

        assertThat(task.intents())
                .containsExactly("Open https://app.example/", "Open a new tab", "Open https://other.example/");
    }

    @Test
    void aNoteStaysWithItsStepThroughAMerge() {
        task.click(field("Title", "text"))
                .then(new SessionFact.Note("Always the month"))
                .type("Title", "March");

        assertThat(task.compile().workflow().steps().get(1).note()).isEqualTo("Always the month");
    }

    @Property(seed = "20260101", tries = 200)
    void anyDemonstrationGivesAValidWorkflowThatEntersWhatWasTyped(
            @ForAll @Size(min = 1, max = 6) List<@net.jqwik.api.From("awkward") String> texts) {
        Demonstration any = new Demonstration();
        for (int index = 0; index < texts.size(); index++) {
            String text = texts.get(index);
            any.type(text + index, text)
                    .click(button(text + " " + texts.get(0)))
                    .soon(new PageFact.Appeared(List.of(text), List.of()));
            any.soon(new PageFact.Request(
                    "POST", "https://app.example/" + Address.encode(text), 200, 5, List.of(), List.of()));
        }

        Workflow workflow = any.compile().workflow();
        assertThat(SampleWorkflows.problemsOf(workflow)).isEmpty();
        Map<String, String> examples =
                workflow.inputs().stream().collect(Collectors.toMap(Input::name, Input::example));
        assertThat(workflow.steps().stream()
                        .map(Step::action)
                        .filter(Action.Fill.class::isInstance)
                        .map(fill -> Words.collapse(
                                Template.parse(((Action.Fill) fill).value()).fill(examples::get))))
                .containsExactlyElementsOf(texts.stream().map(Words::collapse).toList());
    }

    @Provide
    Arbitrary<String> awkward() {
        return Arbitraries.of(
                        "$", "${", "}", "${x}", "$$", "*", "\\", "\"", " ", "Bo Chen", "12", "é", "😀", "\n", "/", "%",
                        "(")
                .list()
                .ofMinSize(1)
                .ofMaxSize(4)
                .map(parts -> String.join("", parts));
    }

    @Test
    void twoDropdownsWithTheSameChoiceAreTwoInputs() {
        Demonstration shown = new Demonstration();
        for (String list : List.of("Origin", "Destination")) {
            shown.click(Demonstration.target("div", "combobox", list, null, false))
                    .click(Demonstration.target("li", "option", "Norway", null, false));
        }

        assertThat(shown.compile().workflow().steps())
                .filteredOn(step -> step.intent().contains("option"))
                .extracting(step -> List.copyOf(step.references()))
                .containsExactly(List.of("origin"), List.of("destination"));
    }

    @Test
    void aValueIsExpectedOnlyInTheFirstRequestThatSentIt() {
        Workflow workflow = new Demonstration()
                .type("Name", "Bo Chen")
                .click(Demonstration.button("Save"))
                .soon(new PageFact.Request("POST", "https://app.example/save", 200, 5, List.of(), List.of(1_020L)))
                .click(Demonstration.button("Publish"))
                .soon(new PageFact.Request("POST", "https://app.example/publish", 200, 5, List.of(), List.of(2_040L)))
                .compile()
                .workflow();

        assertThat(workflow.steps().stream().flatMap(step -> step.effects(Effect.Request.class).stream()))
                .extracting(Effect.Request::carries)
                .containsExactly(List.of("${name}"), List.of());
    }

    @Test
    void goingElsewhereAtTheEndLeavesTheLastClickChecked() {
        List<Step> steps = new Demonstration()
                .click(Demonstration.button("Star"))
                .soon(new PageFact.Appeared(List.of(), List.of(), List.of(), false, Reaction.CONTENT))
                .in("p1", "https://app.example/inbox")
                .then(new PageFact.Navigated(PageFact.Navigated.Cause.ADDRESS, null, "Inbox"))
                .compile()
                .workflow()
                .steps();

        assertThat(steps).hasSize(3);
        assertThat(steps.get(1).effects()).containsExactly(new Effect.Change(Reaction.CONTENT));
    }
}
