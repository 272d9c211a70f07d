package dev.reprise.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reprise.app.ReviseWorkflow.Change;
import dev.reprise.app.ReviseWorkflow.Copy;
import dev.reprise.app.ReviseWorkflow.DeleteInput;
import dev.reprise.app.ReviseWorkflow.MakeInput;
import dev.reprise.app.ReviseWorkflow.Reenter;
import dev.reprise.app.ReviseWorkflow.Rename;
import dev.reprise.app.ReviseWorkflow.Retype;
import dev.reprise.element.RecordKey;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Json;
import dev.reprise.store.Name;
import dev.reprise.testing.SampleRecording;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.SampleWorkflows;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Template;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.NotBlank;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ReviseWorkflowTest {
    private static final String FILE = """
            {"formatVersion": 1, "name": "greet",
             "inputs": [{"name": "code", "type": "secret"}, {"name": "customer", "type": "text", "example": "12"},
                        {"name": "spare", "type": "secret"}],
             "stages": [
              {"name": "Find ${customer}", "steps": [
                {"intent": "Open", "action": {"type": "navigate", "url": "https://example.com/?q=a%20b&n=${customer}"}},
                {"intent": "Type \\"Bo Chen\\"", "action": {"type": "fill", "value": "Bo Chen"},
                 "target": {"locators": [{"by": "label", "value": "Customer"}], "fingerprint": {"tag": "input", "name": "Customer", "editable": true}}},
                {"intent": "Read ${total}", "action": {"type": "extract", "name": "total"},
                 "target": {"locators": [{"by": "css", "value": "b"}], "fingerprint": {"tag": "b"},
                            "record": {"container": "tr", "text": "Bo Chen", "otherTexts": ["Paris"]}},
                 "effects": [{"type": "text", "text": "Found Bo Chen, not Bo Cheng"}]}]},
              {"name": "Check", "uses": ["total"], "steps": [
                {"intent": "See it", "action": {"type": "check", "text": "${total} ${code}"}}]}]}""";
    private static final Workflow WORKFLOW =
            WorkflowFile.unchecked(Json.parse(FILE, JsonNode.class)).orElseThrow();

    private static Workflow after(Change change) {
        Workflow changed = change.applyTo(WORKFLOW);
        assertThat(SampleWorkflows.problemsOf(changed)).isEmpty();
        return changed;
    }

    private static void assertRefused(Change change, String why) {
        assertThatThrownBy(() -> change.applyTo(WORKFLOW))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(why);
    }

    @Test
    void aRenamedInputOrExtractIsRenamedEverywhere() {
        assertThat(WorkflowFile.text(after(new Rename("total", "sum"))))
                .doesNotContain("total")
                .contains("${sum}");
        assertThat(WorkflowFile.text(after(new Rename("customer", "who"))))
                .doesNotContain("customer")
                .contains("Find ${who}");
        assertRefused(new Rename("customer", "total"), "already taken");
        assertRefused(new Rename("customer", "first name"), "snake_case");
    }

    @Test
    void aSecretLosesItsExampleAndAnotherTypeMustSuitIt() {
        assertThat(after(new Retype("customer", Input.Type.SECRET))
                        .inputs()
                        .get(1)
                        .example())
                .isNull();
        assertThat(after(new Retype("customer", Input.Type.NUMBER))
                        .inputs()
                        .get(1)
                        .example())
                .isEqualTo("12");
        assertRefused(new Retype("customer", Input.Type.DATE), "must be a date");
    }

    @Test
    void aDeletedInputLeavesItsExampleAndASecretGoesOnlyIfUnused() {
        assertThat(after(new DeleteInput("customer")).startUrl()).contains("https://example.com/?q=a%20b&n=12");
        assertThat(after(new DeleteInput("spare")).valueNames()).doesNotContain("spare");
        assertRefused(new DeleteInput("code"), "never kept");
    }

    @Test
    void aNewInputIsNamedAfterItsFieldAndPicksTheRowInLaterSteps() {
        Workflow changed = after(new MakeInput(2, "Bo Chen"));

        assertThat(changed.inputs()).endsWith(new Input("customer_2", Input.Type.TEXT, "Customer", "Bo Chen", null));
        assertThat(changed.steps().get(1).intent()).isEqualTo("Type ${customer_2}");
        assertThat(changed.steps().get(2).target().record()).isEqualTo(new RecordKey("tr", "${customer_2}", List.of()));
        assertThat(changed.steps().get(2).effects())
                .containsExactly(new Effect.Text("Found ${customer_2}, not Bo Cheng"));
    }

    @Test
    void aRowOrAPartOfAnAddressCanBecomeAnInput() {
        assertThat(after(new MakeInput(3, "Bo Chen")).steps())
                .extracting(Step::references)
                .element(2)
                .isEqualTo(Set.of("text"));
        assertThat(after(new MakeInput(1, "a%20b")).inputs())
                .last()
                .extracting(Input::example)
                .isEqualTo("a b");
        assertRefused(new MakeInput(1, "com/?q"), "whole address");
        assertRefused(new MakeInput(2, "Ann"), "no constant");
    }

    @Test
    void whenAStepEntersAnotherValueTheRowsAndEffectsThatNamedTheOldOneFollow() {
        Workflow typed = entering("Ann $Lee", WORKFLOW);
        Workflow constant = new Reenter(2, "Bo Chen", "Ann $Lee").applyTo(typed);
        Workflow varying = new Reenter(2, "Ann $Lee", "${code}").applyTo(entering("${code}", constant));
        Workflow fixedAgain = new Reenter(2, "${code}", "Cy").applyTo(entering("Cy", varying));

        assertThat(constant.inputs()).isEqualTo(WORKFLOW.inputs());
        assertThat(constant.steps().get(2).effects()).containsExactly(new Effect.Text("Found Ann $Lee, not Bo Cheng"));
        assertThat(List.of(constant, varying, fixedAgain))
                .extracting(
                        workflow -> workflow.steps().get(2).target().record().text())
                .containsExactly("Ann $Lee", "${code}", "Cy");
    }

    private static Workflow entering(String value, Workflow workflow) {
        return workflow.mapNumberedSteps((number, step) ->
                number == 2 ? step.withAction("Type", step.action().mapTemplates(old -> value)) : step);
    }

    @Property(seed = "8")
    void makingAnInputOfAConstantAndDeletingItGivesTheSameText(
            @ForAll @Chars({'a', '$', '{', '}', '*', ' ', '\\', '"'}) @NotBlank @StringLength(max = 12) String text) {
        Workflow before = entering(Template.literal(text), WORKFLOW);

        Workflow varying = new MakeInput(2, text).applyTo(before);
        Workflow fixed = new DeleteInput("customer_2").applyTo(varying);

        assertThat(varying.steps().get(1).references()).containsExactly("customer_2");
        assertThat(fixed.steps().get(1).action())
                .isEqualTo(before.steps().get(1).action());
    }

    @Test
    void aRenamedWorkflowKeepsItsEarlierVersionsInOrder(@TempDir Path home) {
        Disk.write(home.resolve("workflows/greet/workflow.json"), FILE);
        ReviseWorkflow editor = new ReviseWorkflow(new Home(home));
        Name name = new Name("greet");
        ObjectNode copy = Json.sparseTree(editor.open(name).workflow());

        Copy described = editor.save(name, editor.open(name).revision(), copy.put("description", "Second"));
        Copy renamed = editor.save(name, described.revision(), copy.put("name", "welcome"));

        assertThat(home.resolve("workflows/greet")).doesNotExist();
        assertThat(renamed.versions())
                .extracting(version ->
                        editor.earlier(new Name("welcome"), version.number()).description())
                .containsExactly("Second", null);
    }

    @Test
    void aNameThatAnotherRecordingWouldCompileOverIsRefused(@TempDir Path folder) {
        Home home = new Home(folder);
        SampleRecording.writeTo(home);
        ObjectNode copy = Json.sparseTree(WORKFLOW);
        copy.putObject("source").put("recording", "greet").put("startedAt", "2001-01-01T00:00:00Z");
        Disk.write(folder.resolve("workflows/greet/workflow.json"), Json.pretty(copy));
        ReviseWorkflow editor = new ReviseWorkflow(home);
        Name name = new Name("greet");
        String revision = editor.open(name).revision();

        assertThatThrownBy(() -> editor.save(name, revision, copy.put("name", SampleRecording.NAME)))
                .hasMessageContaining("belongs to another recording");
        assertThat(editor.revision(name)).contains(revision);
    }

    @Test
    void aTaskThatWasRecordedAgainIsNotRunUnseenAndOpensWithAWarning(@TempDir Path folder) {
        Home home = new Home(folder);
        SampleRecording.writeTo(home);
        ObjectNode old = Json.sparseTree(WORKFLOW).put("name", SampleRecording.NAME);
        old.putObject("source").put("recording", SampleRecording.NAME).put("startedAt", "2001-01-01T00:00:00Z");
        Disk.write(folder.resolve("workflows/claim/workflow.json"), Json.pretty(old));
        ReviseWorkflow editor = new ReviseWorkflow(home);
        Name name = new Name(SampleRecording.NAME);
        String seen = editor.revision(name).orElseThrow();

        assertThatThrownBy(() -> editor.requireCurrent(name, seen)).hasMessageContaining("recorded again");
        assertThat(editor.open(name).warnings()).anyMatch(warning -> warning.contains("is kept as"));
    }
}
