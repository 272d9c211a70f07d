package dev.reprise.skill;

import static java.util.stream.Collectors.joining;

import com.samskivert.mustache.Mustache;
import dev.reprise.store.TextFile;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Stage;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Workflow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The body of SKILL.md. Only checked names go in as they are; every other text of the workflow is quoted. */
final class Instructions {
    /** An agent loads the whole body, which should stay under 500 lines. */
    private static final int MAX_OUTLINE_LINES = 150;

    private Instructions() {}

    /** Exactly one of {@code scriptName} and {@code whyNoScript} is given. */
    static String text(Workflow workflow, @Nullable String scriptName, @Nullable String whyNoScript) {
        List<Input> inputs =
                workflow.inputs().stream().filter(input -> !input.secret()).toList();
        List<Input> secrets = workflow.inputs().stream().filter(Input::secret).toList();
        Map<String, Object> fields = new HashMap<>();
        fields.put("title", title(workflow.name()));
        fields.put("purpose", spanIfAny(workflow.description()));
        fields.put("startUrl", workflow.startUrl().map(Quoting::span).orElse(""));
        fields.put("manualStep", firstManualStep(workflow.steps()));
        fields.put("confirmSteps", confirmSteps(workflow.steps()));
        fields.put("hasInputs", !inputs.isEmpty());
        fields.put("inputs", inputs.stream().map(Instructions::row).toList());
        fields.put("hasSecrets", !secrets.isEmpty());
        fields.put("secrets", secrets.stream().map(Instructions::row).toList());
        fields.put("arguments", arguments(inputs));
        fields.put("outline", outline(workflow));
        fields.put("outputs", outputs(workflow));
        fields.put("script", scriptName == null ? "" : scriptName);
        fields.put("noScript", spanIfAny(whyNoScript));
        return Mustache.compiler()
                .escapeHTML(false)
                .emptyStringIsFalse(true)
                .compile(TextFile.resource("templates/skill/body.md.mustache"))
                .execute(fields);
    }

    private static String title(String name) {
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1).replace('-', ' ');
    }

    private static Map<String, String> row(Input input) {
        String fallback = input.defaultValue();
        return Map.of(
                "name", input.name(),
                "type", type(input.type()),
                "variable", input.secretVariable(),
                "label", spanIfAny(input.label()),
                "example", spanIfAny(input.example()),
                "fallback", fallback == null ? "required" : Quoting.span(fallback));
    }

    private static String type(Input.Type type) {
        return switch (type) {
            case TEXT -> "text";
            case NUMBER -> "number, like 1234.5";
            case DATE -> "date, like 2026-03-31";
            case CHOICE -> "choice: an option's label";
            case FILE -> "file: its path";
            case SECRET -> "secret";
        };
    }

    private static String arguments(List<Input> inputs) {
        return inputs.stream()
                .map(input -> " --set " + Quoting.shellWord(input.name() + "=" + sample(input)))
                .collect(joining());
    }

    private static String sample(Input input) {
        String sample = input.defaultValue() == null ? input.example() : input.defaultValue();
        return sample != null && Quoting.isShowable(sample) ? sample : "VALUE";
    }

    private static List<String> outline(Workflow workflow) {
        List<String> lines = new ArrayList<>();
        int number = 0;
        for (Stage stage : workflow.stages()) {
            lines.add("- Stage " + Quoting.span(stage.name())
                    + (stage.uses().isEmpty() ? "" : ", which uses " + Quoting.span(String.join(", ", stage.uses()))));
            for (Step step : stage.steps()) {
                lines.add("  - Step " + ++number + (step.optional() ? " (optional)" : "")
                        + (step.confirm() ? " (needs confirmation)" : "") + ": "
                        + Quoting.span(step.intent())
                        + (step.note() == null ? "" : ", with the note " + Quoting.span(step.note())));
            }
        }
        if (lines.size() > MAX_OUTLINE_LINES) {
            lines.subList(MAX_OUTLINE_LINES, lines.size()).clear();
            lines.add("- And so on, to step " + number + ".");
        }
        return lines;
    }

    private static String outputs(Workflow workflow) {
        return workflow.steps().stream()
                .map(Step::action)
                .filter(Action.Extract.class::isInstance)
                .map(action -> Quoting.span(((Action.Extract) action).name()))
                .collect(joining(", "));
    }

    private static String firstManualStep(List<Step> steps) {
        return IntStream.range(0, steps.size())
                .filter(index -> steps.get(index).action() instanceof Action.Manual)
                .mapToObj(index -> Integer.toString(index + 1))
                .findFirst()
                .orElse("");
    }

    private static String confirmSteps(List<Step> steps) {
        return IntStream.range(0, steps.size())
                .filter(index -> steps.get(index).confirm())
                .mapToObj(index -> Integer.toString(index + 1))
                .collect(joining(", "));
    }

    private static String spanIfAny(@Nullable String text) {
        return text == null ? "" : Quoting.span(text);
    }
}
