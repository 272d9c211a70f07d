package dev.reprise.replay.batch;

import static java.util.stream.Collectors.joining;

import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import dev.reprise.workflow.Input;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides which input each column fills, and where the other inputs get their values. */
final class Columns {
    private static final Pattern NOT_PART_OF_A_NAME = Pattern.compile("[^\\p{L}\\p{N}]+");

    private final List<Input> inputs;
    private final Map<String, String> given;
    private final List<String> ignored;
    private final Map<String, List<Input>> inputsByColumn = new ConcurrentHashMap<>();

    Columns(List<Input> inputs, Map<String, String> given, List<String> ignored) {
        this.inputs = inputs;
        this.given = Map.copyOf(given);
        this.ignored = ignored;
    }

    private static String key(String name) {
        return NOT_PART_OF_A_NAME
                .matcher(Normalizer.normalize(name, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    /** The exact name counts first, then the name in any spelling, then the label. */
    private List<Input> named(String column) {
        String key = key(column);
        return Stream.of(
                        inputs.stream().filter(input -> input.name().equals(column)),
                        inputs.stream().filter(input -> key(input.name()).equals(key)),
                        inputs.stream()
                                .filter(input -> input.label() != null
                                        && key(input.label()).equals(key)))
                .map(Stream::toList)
                .filter(matches -> !key.isEmpty() && !matches.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    long countNamed(List<String> header) {
        return header.stream()
                .map(this::named)
                .filter(matches -> !matches.isEmpty())
                .distinct()
                .count();
    }

    /** The row's cells by the input that each fills. */
    Map<Input, Cell> assign(List<Cell> row) {
        Map<Input, Cell> assigned = new LinkedHashMap<>();
        List<Cell> unknown = new ArrayList<>();
        for (Cell cell : row) {
            if (isIgnored(cell)) {
                continue;
            }
            List<Input> matches = inputsByColumn.computeIfAbsent(cell.column(), this::named);
            if (matches.isEmpty()) {
                unknown.add(cell);
                continue;
            }
            Input input = only(matches, cell);
            Cell other = assigned.put(input, cell);
            if (other != null) {
                throw cell.line()
                        .problem(
                                "duplicate_input",
                                "has two values for " + input.name() + ", in the columns " + title(other) + " and "
                                        + title(cell),
                                "Delete or rename one of the two columns.");
            }
        }
        if (!unknown.isEmpty()) {
            throw unknown.get(0)
                    .line()
                    .problem(
                            "unknown_input",
                            "has columns that name no input: "
                                    + unknown.stream()
                                            .limit(20)
                                            .map(Columns::title)
                                            .collect(joining(", ")),
                            "Name each column after an input (" + settable() + "), or leave it out with "
                                    + unknown.stream()
                                            .limit(20)
                                            .map(Columns::ignoring)
                                            .collect(joining(" ")));
        }
        return assigned;
    }

    private boolean isIgnored(Cell cell) {
        return ignored.stream()
                .anyMatch(name -> name.equals(String.valueOf(cell.position()))
                        || Words.collapse(name).equalsIgnoreCase(Words.collapse(cell.column())));
    }

    private Input only(List<Input> matches, Cell cell) {
        Input input = matches.get(0);
        String column = "has the column " + title(cell);
        if (matches.size() > 1) {
            throw cell.line()
                    .problem(
                            "ambiguous_column",
                            column + ", which could be "
                                    + matches.stream().map(Input::name).collect(joining(" or ")),
                            "Rename the column to one of these.");
        }
        if (input.secret()) {
            throw cell.line()
                    .problem(
                            "secret_in_data",
                            column + ", but a secret is never read from a file",
                            "Set " + input.secretVariable() + ", and delete the column or add " + ignoring(cell));
        }
        if (given.containsKey(input.name())) {
            throw cell.line()
                    .problem(
                            "duplicate_input",
                            column + ", and --set also gives " + input.name(),
                            "Leave out that --set, or add " + ignoring(cell));
        }
        return input;
    }

    /** Adds what the file leaves out, and puts all in the workflow's order. */
    Map<String, String> complete(Line line, Map<String, String> fromFile) {
        Map<String, String> values = new LinkedHashMap<>();
        List<String> missing = new ArrayList<>();
        for (Input input : inputs) {
            String value = fromFile.getOrDefault(input.name(), given.getOrDefault(input.name(), input.defaultValue()));
            if (input.secret()) {
                continue;
            }
            if (value == null) {
                missing.add(input.name());
            } else {
                values.put(input.name(), value);
            }
        }
        if (!missing.isEmpty()) {
            throw line.problem(
                    "missing_input",
                    "has no column for " + String.join(", ", missing),
                    "Add it to the file, or give all rows one value with "
                            + missing.stream()
                                    .map(name -> "--set " + name + "=VALUE")
                                    .collect(joining(" ")));
        }
        return values;
    }

    /** Quotes nothing, since a file with no header begins with values, which may be secrets. */
    Problem noHeader(Path file) {
        return Problem.badInput(
                "unknown_input",
                file + " has no header row that names an input.",
                "Begin it with a row that names its columns after the inputs (" + settable() + ").");
    }

    private String settable() {
        String names = inputs.stream()
                .filter(input -> !input.secret())
                .map(Input::name)
                .collect(joining(", "));
        return names.isEmpty() ? "this workflow has none" : names;
    }

    private static String title(Cell cell) {
        return cell.column().isEmpty() && cell.position() > 0
                ? "number " + cell.position()
                : Words.quote(cell.column());
    }

    /** A command to paste holds no text from the file that a shell would act on. */
    private static String ignoring(Cell cell) {
        String name = cell.column().matches("[\\p{L}\\p{N} _.()/#:-]{1,60}")
                ? Words.quote(cell.column())
                : cell.position() > 0 ? String.valueOf(cell.position()) : "NAME";
        return "--ignore-column " + name;
    }
}
