package dev.reprise.workflow;

import static java.util.stream.Collectors.joining;

import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import dev.reprise.store.Machine;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * A checked value for every input of one run, secrets included.
 *
 * @param defaulted the inputs that took their recorded example
 */
public record InputValues(Map<String, String> values, List<String> defaulted) {
    private static final Pattern NUMBER = Pattern.compile("-?(\\d+(\\.\\d+)?|\\.\\d+)");
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

    public InputValues {
        values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
        defaulted = List.copyOf(defaulted);
    }

    /**
     * Finds each input's value, or refuses the run.
     *
     * @param secrets asked last, so that nobody is prompted for a run that is then refused
     * @param useExamples whether an input with no value and no default takes its example
     */
    public static InputValues resolve(
            Workflow workflow,
            Map<String, String> given,
            Function<Input, Optional<String>> secrets,
            boolean useExamples) {
        given.keySet().forEach(name -> checkSettable(name, workflow));
        Map<String, String> values = new LinkedHashMap<>();
        List<String> defaulted = new ArrayList<>();
        List<String> missing = new ArrayList<>();
        for (Input input : workflow.inputs()) {
            if (input.secret()) {
                continue;
            }
            String value = given.getOrDefault(input.name(), input.defaultValue());
            if (value == null && useExamples && input.example() != null) {
                value = input.example();
                defaulted.add(input.name());
            }
            if (value == null) {
                missing.add(input.name());
            } else {
                values.put(input.name(), checked(input, value));
            }
        }
        if (!missing.isEmpty()) {
            throw Problem.badInput(
                    "missing_input",
                    "No value was given for " + String.join(", ", missing) + ".",
                    "Add " + missing.stream().map(InputValues::setting).collect(joining(" ")));
        }
        workflow.inputs().stream()
                .filter(Input::secret)
                .forEach(input -> values.put(input.name(), secrets.apply(input).orElseThrow(() -> noSecret(input))));
        return new InputValues(values, defaulted);
    }

    /** The workflow with these values as the defaults of its inputs. */
    public static Workflow withDefaults(Workflow workflow, Map<String, String> given) {
        given.keySet().forEach(name -> checkSettable(name, workflow));
        return workflow.mapInputs(input ->
                given.containsKey(input.name()) ? input.withDefault(checked(input, given.get(input.name()))) : input);
    }

    private static void checkSettable(String name, Workflow workflow) {
        Input input = workflow.inputs().stream()
                .filter(candidate -> candidate.name().equals(name))
                .findFirst()
                .orElseThrow(() -> unknown(name, workflow));
        if (input.secret()) {
            throw Problem.badInput(
                    "secret_as_argument",
                    name + " is a secret, and other programs can read a command's arguments.",
                    "Put it in the environment variable " + input.secretVariable() + ".");
        }
    }

    private static Problem unknown(String name, Workflow workflow) {
        String names = workflow.inputs().stream()
                .map(input -> input.name() + (input.secret() ? " (from " + input.secretVariable() + ")" : ""))
                .collect(joining(", "));
        return Problem.badInput(
                "unknown_input",
                workflow.name() + " has no input named " + Words.quote(name) + ".",
                names.isEmpty() ? "It takes no inputs." : "Its inputs are " + names + ".");
    }

    private static Problem noSecret(Input input) {
        return Problem.badInput(
                        "missing_secret",
                        "The secret " + input.name() + " is needed, and " + input.secretVariable() + " is not set.",
                        "Set the environment variable " + input.secretVariable() + " and run it again.")
                .at(fieldOf(input, "it is not given"));
    }

    static String checked(Input input, String value) {
        if (input.type() == Input.Type.FILE) {
            return existingFile(input, value);
        }
        if (input.type() == Input.Type.NUMBER
                && !value.isEmpty()
                && !NUMBER.matcher(value).matches()) {
            throw invalid(input, value, "a plain number", "Write it like 1234.5, with no unit or thousands separator.");
        }
        if (input.type() == Input.Type.DATE && !value.isEmpty() && !isDate(value)) {
            throw invalid(input, value, "a date in ISO form", "Write it as year-month-day, like 2026-03-31.");
        }
        return value;
    }

    private static boolean isDate(String value) {
        try {
            return DATE.matcher(value).matches() && LocalDate.parse(value).getYear() > 0;
        } catch (DateTimeParseException e) {
            return false;
        }
    }

    private static String existingFile(Input input, String value) {
        String hint = "Give the path of a file that exists: --set " + input.name() + "=PATH";
        try {
            Path file = Machine.path(value);
            if (value.isBlank() || !Files.exists(file)) {
                throw invalid(input, value, "a file that exists", hint);
            }
            return file.toString();
        } catch (InvalidPathException e) {
            throw invalid(input, value, "a path", hint);
        }
    }

    private static Problem invalid(Input input, String value, String expected, String hint) {
        return Problem.badInput(
                        "invalid_input",
                        input.name() + " must be " + expected + ", and " + Words.quoteWhole(value) + " is not.",
                        hint)
                .at(fieldOf(input, "it must be " + expected));
    }

    private static List<Problem.Field> fieldOf(Input input, String what) {
        return List.of(new Problem.Field("/inputs/" + input.name(), what));
    }

    private static String setting(String name) {
        return "--set " + name + "=VALUE";
    }

    /** Names alone, since some values are secrets. */
    @Override
    public String toString() {
        return "InputValues" + values.keySet();
    }
}
