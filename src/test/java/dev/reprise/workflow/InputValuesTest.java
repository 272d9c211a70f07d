package dev.reprise.workflow;

import static dev.reprise.workflow.SampleWorkflows.input;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reprise.problem.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class InputValuesTest {
    private static final Workflow WORKFLOW = SampleWorkflows.everything("recorded");

    @Test
    void anUnsetInputTakesItsDefaultOrElseItsExampleAndOnlyThatIsListed() {
        InputValues resolved = resolve(Map.of(), true);

        assertThat(resolved.values()).isEqualTo(Map.of("title", "recorded", "memo", "recorded", "password", "hunter2"));
        assertThat(resolved.defaulted()).containsExactly("title");
        assertThat(resolved.toString()).contains("password").doesNotContain("hunter2", "recorded");
    }

    @Test
    void emptyTextIsAValue() {
        assertThat(resolve(Map.of("title", "", "memo", ""), false).values())
                .containsEntry("title", "")
                .containsEntry("memo", "");
    }

    @Test
    void withoutExamplesAMissingInputIsRefusedBeforeAnySecretIsAskedFor() {
        ThrowingCallable run = () -> InputValues.resolve(
                WORKFLOW,
                Map.of(),
                secret -> {
                    throw new AssertionError("asked for " + secret.name());
                },
                false);

        assertThat(refusal("missing_input", run)).contains("--set title=").doesNotContain("memo");
    }

    @Test
    void anUnknownNameIsRefusedWithTheRealOnes() {
        assertThat(refusal("unknown_input", () -> resolve(Map.of("titel", "x"), true)))
                .contains("\"titel\"", "title, memo");
    }

    @Test
    void aSecretAsAnArgumentIsRefusedWithoutBeingShown() {
        assertThat(refusal("secret_as_argument", () -> resolve(Map.of("password", "hunter2"), true)))
                .contains("REPRISE_SECRET_PASSWORD")
                .doesNotContain("hunter2");
    }

    @Test
    void aMissingSecretNamesItsVariable() {
        ThrowingCallable run = () -> InputValues.resolve(WORKFLOW, Map.of(), secret -> Optional.empty(), true);

        assertThat(refusal("missing_secret", run)).contains("REPRISE_SECRET_PASSWORD");
    }

    @ParameterizedTest
    @CsvSource({"NUMBER,-12.50", "NUMBER,007", "NUMBER,''", "DATE,2024-02-29", "DATE,''", "TEXT,' ${a} '"})
    void aPlainValuePassesUnchanged(Input.Type type, String value) {
        assertThat(resolveOne(type, value)).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource({
        "NUMBER,'1,234',1234.5",
        "NUMBER,$5,1234.5",
        "DATE,01/02/2026,2026-03-31",
        "DATE,2026-02-30,2026-03-31",
        "FILE,no-such-file.pdf,=PATH",
        "FILE,'',=PATH"
    })
    void anyOtherIsRefusedWithAnExample(Input.Type type, String value, String example) {
        assertThat(refusal("invalid_input", () -> resolveOne(type, value))).contains(value, example);
    }

    @Test
    void aFileIsMadeAbsolute() {
        assertThat(resolveOne(Input.Type.FILE, "./pom.xml"))
                .isEqualTo(Path.of("pom.xml").toAbsolutePath().toString());
    }

    private static InputValues resolve(Map<String, String> given, boolean useExamples) {
        return InputValues.resolve(WORKFLOW, given, secret -> Optional.of("hunter2"), useExamples);
    }

    private static String resolveOne(Input.Type type, String value) {
        Workflow workflow = SampleWorkflows.of(List.of(input("it", type, null)));
        return InputValues.resolve(workflow, Map.of("it", value), secret -> Optional.empty(), false)
                .values()
                .get("it");
    }

    private static String refusal(String code, ThrowingCallable run) {
        Problem problem = catchThrowableOfType(Problem.class, run);
        assertThat(problem.code()).isEqualTo(code);
        assertThat(problem.isBadInput()).isTrue();
        return problem.getMessage() + " " + problem.hint();
    }
}
