package dev.reprise.replay.batch;

import dev.reprise.replay.batch.DataOptions.DateOrder;
import dev.reprise.replay.batch.DataOptions.DecimalMark;
import dev.reprise.store.Machine;
import dev.reprise.workflow.Input;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns cells into the values of their inputs, once it has learnt from all of them how each column is written. */
final class Values {
    private static final int MAX_VALUE = 1 << 20;

    private final Path folder;
    private final Map<Input, Convention<?>> conventions = new LinkedHashMap<>();

    Values(Path folder, List<Input> inputs, DataOptions options) {
        this.folder = folder;
        for (Input input : inputs) {
            if (input.type() == Input.Type.DATE) {
                conventions.put(
                        input, new Convention<>(DateOrder.class, "--date-order", options.dateOrder(), Dates::readings));
            } else if (input.type() == Input.Type.NUMBER) {
                conventions.put(
                        input,
                        new Convention<>(
                                DecimalMark.class, "--decimal-mark", options.decimalMark(), new Numbers()::readings));
            }
        }
    }

    void learn(Input input, Cell cell) {
        if (cell.kind() == Cell.Kind.NESTED) {
            throw cell.line()
                    .problem(
                            "invalid_data",
                            "has a list or an object for " + input.name(),
                            "Give it one text or number.");
        }
        if (cell.text().length() > MAX_VALUE) {
            throw cell.problem(
                    "invalid_data", "which is longer than 1 MB", "Shorten it, or look for a stray quotation mark.");
        }
        if (input.type() == Input.Type.FILE && (cell.isBlank() || !Files.exists(file(cell)))) {
            throw cell.problem(
                    "invalid_input",
                    "and there is no such file",
                    "Give a whole path, or one that starts from " + folder + ".");
        }
        Convention<?> convention = conventions.get(input);
        if (convention != null && !cell.isBlank()) {
            convention.learn(cell);
        }
    }

    void settle() {
        conventions.values().forEach(Convention::settle);
    }

    String read(Input input, Cell cell) {
        Convention<?> convention = conventions.get(input);
        if (convention == null) {
            return input.type() == Input.Type.FILE ? file(cell).toString() : cell.text();
        }
        if (cell.isBlank()) {
            return "";
        }
        String plain = convention.read(cell);
        return input.type() == Input.Type.DATE ? Dates.withSureCentury(cell, plain) : plain;
    }

    private Path file(Cell cell) {
        String written = cell.text().strip();
        try {
            return written.startsWith("~/")
                    ? Machine.path(written)
                    : folder.resolve(written).normalize();
        } catch (InvalidPathException e) {
            throw cell.problem(
                            "invalid_input",
                            "which is not a path on this system",
                            "Correct it, or give the file a simpler name.")
                    .causedBy(e);
        }
    }
}
