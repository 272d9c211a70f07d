package dev.reprise.replay;

import dev.reprise.element.Words;
import dev.reprise.privacy.Redactor;
import dev.reprise.replay.Assistant.Need;
import dev.reprise.replay.Assistant.Situation;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Stage;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Template;
import dev.reprise.workflow.Workflow;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts how a run stands into words for its assistant, without a secret. */
record Briefing(Workflow workflow, int number, Bindings values, Redactor redactor) {
    private static final int LONGEST_TEXT = 200;
    private static final int MOST_OPTIONS = 30;

    Situation of(Need need, View view, List<String> memory, int movesLeft, Optional<byte[]> picture) {
        Stage stage = workflow.stageOf(number);
        int first = number;
        while (first > 1 && workflow.stageOf(first - 1).equals(stage)) {
            first--;
        }
        List<String> outline = IntStream.range(0, view.parts().size())
                .mapToObj(index -> line(index + 1, view.parts().get(index)))
                .toList();
        return new Situation(
                redactor.redactQuoting(stage.name()),
                stage.steps().stream()
                        .map(step -> redactor.redactQuoting(values.intentOf(step)))
                        .toList(),
                number - first + 1,
                need,
                expected(workflow.steps().get(number - 1)),
                placeholders(),
                redactor.redact(view.place()),
                outline,
                List.copyOf(memory),
                movesLeft,
                picture.map(jpeg -> Scene.marked(
                        jpeg, view.parts().stream().map(View.Part::box).toList())));
    }

    private Map<String, String> placeholders() {
        Map<String, String> shown = new TreeMap<>();
        for (String name : values.names()) {
            String placeholder = Template.reference(name);
            shown.put(placeholder, values.isSecret(placeholder) ? placeholder : cut(values.of(name)));
        }
        return shown;
    }

    private List<String> expected(Step step) {
        return Stream.concat(
                        Stream.ofNullable(step.expected()).map(this::cut),
                        step.effects().stream().flatMap(effect -> expected(effect).stream()))
                .toList();
    }

    private Optional<String> expected(Effect effect) {
        if (effect instanceof Effect.Text text) {
            return Optional.of("The text " + quoted(text.text()) + " shows.");
        }
        if (effect instanceof Effect.Gone gone) {
            return Optional.of("The text " + quoted(gone.text()) + " goes away.");
        }
        if (effect instanceof Effect.Navigation arrival) {
            return Optional.of("The page goes to " + quoted(arrival.route()) + ".");
        }
        if (effect instanceof Effect.Window window) {
            return Optional.of("The window " + quoted(window.title()) + (window.open() ? " opens." : " closes."));
        }
        return Optional.empty();
    }

    private String quoted(String template) {
        return Words.quoteWhole(cut(template));
    }

    private String line(int partNumber, View.Part part) {
        String value = part.value();
        return "  ".repeat(part.depth()) + "[" + partNumber + "] " + element(part)
                + (value == null || part.is(View.Trait.SECRET) ? "" : " = " + quoted(value))
                + (part.options().isEmpty()
                        ? ""
                        : part.options().stream()
                                .limit(MOST_OPTIONS)
                                .map(this::quoted)
                                .collect(Collectors.joining(", ", " of ", "")))
                + part.traits().stream()
                        .sorted()
                        .map(trait ->
                                " (" + trait.name().toLowerCase(Locale.ROOT).replace('_', ' ') + ")")
                        .collect(Collectors.joining());
    }

    /** Such as: button "Save". */
    String element(View.Part part) {
        return part.role() + (part.name().isEmpty() ? "" : " " + quoted(part.name()));
    }

    /** Redacted first, since half a secret is not recognised. */
    private String cut(String text) {
        return Words.cut(redactor.redactQuoting(Words.collapse(redactor.redact(text))), LONGEST_TEXT);
    }
}
