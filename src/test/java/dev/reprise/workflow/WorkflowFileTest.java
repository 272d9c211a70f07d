package dev.reprise.workflow;

import static dev.reprise.workflow.SampleWorkflows.BY_HAND;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reprise.element.Entry;
import dev.reprise.problem.Problem;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class WorkflowFileTest {
    @TempDir
    Path folder;

    @Test
    void whatAPersonLeavesOutTakesItsDefault() throws IOException {
        List<Step> steps = read(BY_HAND).steps();

        assertThat(steps.get(1).action()).isEqualTo(new Action.Fill("${title}", Entry.WHOLE));
        assertThat(steps.get(1).effects()).isEmpty();
        assertThat(steps.get(2).action()).isEqualTo(new Action.Click("left", 1, List.of(), null));
        assertThat(steps).extracting(Step::surface).containsOnly(new Surface("main", List.of()));
    }

    @Test
    void aStepWithNoSurfaceStaysInTheTabBeforeIt() throws IOException {
        String text = BY_HAND.replace("{\"intent\": \"Open", "{\"surface\": {\"page\": \"shop\"}, \"intent\": \"Open");

        assertThat(read(text).steps()).extracting(step -> step.surface().page()).containsOnly("shop");
    }

    @Test
    void commentsTrailingCommasNullsAndASchemaKeyPass() throws IOException {
        String text = BY_HAND.replace(
                        "\"formatVersion\"", "// mine\n\"$schema\": \"x\", \"source\": null, \"formatVersion\"")
                .replace("\"secret\"}", "\"secret\",},");

        assertThat(read(text)).isEqualTo(read(BY_HAND));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "x-UTF-16LE-BOM", "windows-1252"})
    void itIsReadHoweverItWasSaved(String encoding) throws IOException {
        Path file = folder.resolve("saved.json");
        Files.write(file, BY_HAND.replace("\n", "\r\n").getBytes(Charset.forName(encoding)));

        assertThat(WorkflowFile.read(file)).isEqualTo(read(BY_HAND));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "value": "${title}" | "valeu": "x"    | line 22, step 2: "action" has the unknown key "valeu"; the keys are type, value, entry.
            "click"             | "clik"          | line 27, step 3: "type" is "clik", but must be one of navigate, history, open_tab,
            "type": "click"     | "count": 1      | line 27, step 3: "action" needs the key "type", which must be one of navigate,
            "click"             | "click", "count": 0     | line 27, step 3: "count" must be from 1 to 1000.
            "click"             | "click", "count": 1e999 | line 27, step 3: "count" must be
            "intent": "Click Save", | ``          | line 25, step 3: entry 2 of "steps" needs the key "intent".
            "effects": [        | "effects": [null, | line 29, step 3: entry 1 of "effects" must be an object in { }.
            "by": "label"       | "by": "xpath"   | line 23, step 2: "by" is "xpath", but must be one of test_id, role, label,
            "12.5"              | 12.5            | line 7: "example" must be text in double quotes.
            "inputs"            | "input"         | line 5: the workflow has the unknown key "input"; the keys are formatVersion, name,
            "formatVersion": 1  | "formatVersion": "1" | line 2: "formatVersion" is "1", but must be 1.
            Saved ${title}      | Saved ${titel}  | line 25, step 3: "titel" is not an input or an earlier extract; known values: title, amount, password.
            https://example.com | example.com     | line 14, step 1: the address must start with http://
            "Send it",          | "Send it"       | is not valid JSON: line 19, column 7:
            "Send it",          | "a", "name": "b", | is not valid JSON: line 18, column 26: Duplicate field 'name'
            """)
    void aMistakeIsNamedWithItsLineAndStep(String right, String wrong, String message) {
        Problem problem = refusal(BY_HAND.replace(right, wrong));

        assertThat(problem.code()).isEqualTo("invalid_workflow");
        assertThat(problem.isBadInput()).isTrue();
        assertThat(problem.getMessage())
                .startsWith(folder.resolve("workflow.json").toString())
                .contains(message)
                .hasLineCount(1);
    }

    @Test
    void textThatIsNoWorkflowAtAllIsExplained() {
        assertThat(refusal(" \n")).hasMessageEndingWith("is empty.");
        assertThat(refusal("[]")).hasMessageContaining("the workflow must be an object");
        assertThat(refusal("null")).hasMessageContaining("the workflow must be an object");
        assertThat(refusal(BY_HAND.substring(0, 200))).hasMessageContaining("it ends before");
        assertThat(refusal(BY_HAND + "{}")).hasMessageContaining("more text follows");
        assertThat(refusal("[".repeat(1_000_000))).hasMessageContaining("nested too deeply");
    }

    @Test
    void aSecretWrittenIntoTheFileIsRefusedWithoutBeingShown() {
        assertThat(refusal(BY_HAND.replace("\"secret\"", "\"secret\", \"default\": \"hunter2\"")))
                .hasMessageContainingAll("line 8", "REPRISE_SECRET_PASSWORD")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aNewerFormatIsRefusedBeforeItsUnknownKeys() {
        Problem problem = refusal("{\"formatVersion\": 2, \"loops\": []}");

        assertThat(problem.code()).isEqualTo("newer_format");
        assertThat(problem).hasMessageContaining("format version 2");
    }

    @Test
    void aMissingFileOrAFolderIsNotFound() {
        for (Path path : List.of(folder.resolve("none.json"), folder)) {
            assertThat(catchThrowableOfType(Problem.class, () -> WorkflowFile.read(path))
                            .code())
                    .isEqualTo("workflow_not_found");
        }
    }

    @Test
    void smallObjectsAreWrittenOnOneLineAndEmptyListsNotAtAll() throws IOException {
        assertThat(WorkflowFile.text(read(BY_HAND)))
                .startsWith("{\n  \"formatVersion\": 1,\n")
                .contains("\n              {\"by\": \"label\", \"value\": \"Title\"}\n", "café")
                .doesNotContain("[]", "null")
                .endsWith("\n}\n");
    }

    @Test
    void everyActionAndEffectIsReadBackAsWritten() throws IOException {
        Workflow workflow = SampleWorkflows.everything("text");

        assertThat(read(WorkflowFile.text(workflow))).isEqualTo(workflow);
    }

    @Test
    void theExampleInTheManualIsValid() throws IOException {
        String manual = Files.readString(Path.of("references/workflows.md"));

        assertThat(read(manual.split("```(json)?", -1)[1]).steps()).hasSize(3);
    }

    private Workflow read(String text) throws IOException {
        return WorkflowFile.read(Files.write(folder.resolve("workflow.json"), text.getBytes(UTF_8)));
    }

    private Problem refusal(String text) {
        return catchThrowableOfType(Problem.class, () -> read(text));
    }
}
