package dev.reprise.replay.batch;

import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.InputValues;
import dev.reprise.workflow.Workflow;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of {@code --data}. It exists only for a file that was checked to its end, and it holds no row in memory. */
public final class DataFile {
    private static final int HEAD = 64 << 10;

    private final Path file;
    private final Version version;
    private final Charset charset;
    private final Columns columns;
    private final Values values;
    /** None for JSON. */
    private final @Nullable CsvLayout layout;

    private final int size;

    private record Version(long size, FileTime modified) {
        static Version of(Path file) throws IOException {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new Version(attributes.size(), attributes.lastModifiedTime());
        }
    }

    private DataFile(Path file, Workflow workflow, Map<String, String> given, DataOptions options) throws IOException {
        this.file = file;
        this.version = Version.of(file);
        this.charset = Encoding.of(file, options.encoding());
        this.columns = new Columns(workflow.inputs(), given, options.ignoredColumns());
        this.values = new Values(Disk.parent(file), workflow.inputs(), options);
        try (DataText text = new DataText(file, charset)) {
            String head = text.peek(HEAD);
            if (head.startsWith("```")) {
                throw new Line(file, 1)
                        .problem("invalid_data", "is a Markdown code fence", "Delete the lines of backticks.");
            }
            this.layout = head.isBlank() || JsonTable.fits(file, head) ? null : CsvLayout.find(file, head, columns);
        }
        this.size = learn(options);
    }

    /**
     * Checks the whole file, so that no row runs from one that is refused further down.
     *
     * @param given the values of {@code --set}, which hold for all rows
     */
    public static DataFile open(Path file, Workflow workflow, Map<String, String> given, DataOptions options) {
        if (!Files.isRegularFile(file)) {
            throw Problem.badInput(
                    "data_not_found",
                    Files.exists(file)
                            ? file + " is a folder or a pipe, and --data needs a file."
                            : "There is no file " + file + ".",
                    "Give --data the path of a saved CSV, TSV or JSON Lines file.");
        }
        if (!workflow.inputs().stream()
                .filter(input -> !input.secret())
                .map(Input::name)
                .toList()
                .containsAll(given.keySet())) {
            // A misspelt --set is the cause, and the input that it leaves missing only the symptom.
            checkValues(workflow, given);
        }
        try {
            DataFile data = new DataFile(file, workflow, given, options);
            try (Stream<Row> rows = data.rows()) {
                rows.forEach(row -> checkValues(workflow, row.values()));
            }
            return data;
        } catch (IOException e) {
            throw Problem.io("read " + file, e);
        }
    }

    /** Secrets are asked for later, once for the whole batch. */
    private static void checkValues(Workflow workflow, Map<String, String> values) {
        InputValues.resolve(workflow, values, secret -> Optional.of(""), false);
    }

    private int learn(DataOptions options) throws IOException {
        int count = 0;
        try (Table table = table()) {
            for (List<Cell> row = table.next(); !row.isEmpty(); row = table.next()) {
                Map<Input, Cell> cells = columns.assign(row);
                if (!options.asWritten()) {
                    Accidents.checkRow(row);
                    cells.values().forEach(Accidents::checkCell);
                }
                cells.forEach(values::learn);
                count++;
            }
        }
        if (count == 0) {
            throw Problem.badInput(
                    "no_rows", file + " has no rows of data.", "Add a row for each run, or export the file again.");
        }
        values.settle();
        return count;
    }

    private Table table() throws IOException {
        DataText text = new DataText(file, charset);
        return layout == null ? new JsonTable(text) : new CsvTable(text, layout);
    }

    public Path path() {
        return file;
    }

    public int size() {
        return size;
    }

    /** What was decided about the file that its user should hear of. */
    public List<String> warnings() {
        return layout != null && layout.hasTitle()
                ? List.of("The header of " + file + " is on line " + layout.headerLine()
                        + ". The text above it was skipped.")
                : List.of();
    }

    /** Reads the rows again, in order. The stream is for one thread at a time, and must be closed. */
    public Stream<Row> rows() {
        try {
            checkUnchanged();
            Table table = table();
            return IntStream.rangeClosed(1, size)
                    .mapToObj(number -> read(table, number))
                    .onClose(() -> close(table));
        } catch (IOException e) {
            throw Problem.io("read " + file, e);
        }
    }

    private Row read(Table table, int number) {
        try {
            List<Cell> cells = table.next();
            checkUnchanged();
            if (cells.isEmpty()) {
                throw changed();
            }
            Line line = cells.get(0).line();
            Map<String, String> fromFile = new HashMap<>();
            columns.assign(cells).forEach((input, cell) -> fromFile.put(input.name(), values.read(input, cell)));
            return new Row(number, line.number(), columns.complete(line, fromFile));
        } catch (IOException e) {
            throw Problem.io("read " + file, e);
        }
    }

    /** What is saved over the file during a batch has not been checked. */
    private void checkUnchanged() throws IOException {
        if (!Version.of(file).equals(version)) {
            throw changed();
        }
    }

    private Problem changed() {
        return Problem.badInput(
                "data_changed",
                file + " was changed while the batch was reading it.",
                "Finish editing it, and go on with --resume.");
    }

    private void close(Table table) {
        try {
            table.close();
        } catch (IOException e) {
            throw Problem.io("close " + file, e);
        }
    }
}
