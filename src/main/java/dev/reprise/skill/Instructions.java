package dev.reprise.skill;

import static java.util.stream.Collectors.joining;

import com.samskivert.mustache.Mustache;
import dev.reprise.element.Words;
import dev.reprise.store.TextFile;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Workflow;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The body of SKILL.md. Only checked names go in as they are; every other text of the workflow is quoted. */
final class Instructions {
    /** An agent loads the whole body, which should stay under 500 lines. */
    private static final int MOST_INPUTS = 60;

    private Instructions() {}

    /** Exactly one of {@code scriptName} and {@code whyNoScript} is given. */
    static String text(Workflow workflow, @Nullable String scriptName, @Nullable String whyNoScript) {
        Map<String, Object> fields = new HashMap<>();
        Strategy strategy = Strategy.of(workflow);
        fields.put("name", workflow.name());
        fields.put("title", title(workflow.name()));
        fields.put("purpose", spanIfAny(workflow.description()));
        fields.put("kind", strategy.kind);
        fields.put("strategy", strategy.code());
        fields.put("advice", strategy.advice);
        fields.put("browser", workflow.usesBrowser());
        fields.put("startUrl", workflow.startUrl().map(Quoting::span).orElse(""));
        fields.put("apps", workflow.apps().stream().map(Quoting::span).collect(joining(", ")));
        fields.put("outputs", outputs(workflow));
        fields.put("script", scriptName == null ? "" : scriptName);
        fields.put("noScript", spanIfAny(whyNoScript));
        putInputs(fields, workflow.inputs());
        putSteps(fields, new Outline(workflow));
        return Mustache.compiler()
                .escapeHTML(false)
                .emptyStringIsFalse(true)
                .compile(TextFile.resource("templates/skill/body.md.mustache"))
                .execute(fields);
    }

    private static void putInputs(Map<String, Object> fields, List<Input> all) {
        List<Input> shown = all.stream().limit(MOST_INPUTS).toList();
        putList(
                fields,
                "Inputs",
                shown.stream()
                        .filter(input -> !input.secret())
                        .map(Instructions::row)
                        .toList());
        putList(
                fields,
                "Secrets",
                shown.stream().filter(Input::secret).map(Instructions::row).toList());
        fields.put("moreInputs", all.size() > MOST_INPUTS);
        fields.put(
                "arguments",
                arguments(all.stream().filter(input -> !input.secret()).toList()));
    }

    private static void putSteps(Map<String, Object> fields, Outline outline) {
        fields.put("stages", outline.stages());
        putList(fields, "Confirmations", outline.confirmations());
        putList(fields, "Checks", outline.checks());
        putList(fields, "Requests", outline.requests());
        fields.put("manualStep", first(outline.numbersOf(step -> step.action() instanceof Action.Manual)));
        fields.put("stepInWords", first(outline.numbersOf(Step::inWords)));
        fields.put("firstWrite", first(outline.numbersOf(Step::mayWrite)));
        fields.put("uncheckedEnd", outline.uncheckedEnd().map(String::valueOf).orElse(""));
    }

    private static void putList(Map<String, Object> fields, String name, List<?> items) {
        fields.put(name.toLowerCase(Locale.ROOT), items);
        fields.put("has" + name, !items.isEmpty());
    }

    private static String first(List<Integer> numbers) {
        return numbers.isEmpty() ? "" : numbers.get(0).toString();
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
                .map(input -> " --set " + Words.forShell(input.name() + "=" + sample(input)))
                .collect(joining());
    }

    private static String sample(Input input) {
        String sample = input.defaultOrExample();
        return sample != null && Quoting.isShowable(sample) ? sample : "VALUE";
    }

    private static String outputs(Workflow workflow) {
        return workflow.steps().stream()
                .flatMap(step -> step.extractName().stream())
                .map(Quoting::span)
                .collect(joining(", "));
    }

    private static String spanIfAny(@Nullable String text) {
        return text == null ? "" : Quoting.span(text);
    }
}
