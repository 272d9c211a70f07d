package dev.reprise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import dev.reprise.store.Json;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Standard output holds the answer and nothing else; progress goes to standard error. */
final class Output {
    private final PrintStream out;
    private final PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    private final boolean json;
    private boolean inList;

    Output(boolean json) {
        this(json, new FileOutputStream(FileDescriptor.out));
    }

    Output(boolean json, OutputStream answers) {
        out = new PrintStream(answers, true, UTF_8);
        this.json = json;
    }

    boolean isJson() {
        return json;
    }

    /** The answer, in whichever form was asked for. */
    void answer(Object value, Supplier<String> text) {
        out.println(json ? Json.line(value) : text.get().stripTrailing());
    }

    /** A JSON answer with a name and a list that may be too long to hold, which is printed as it is read. */
    void answerWithList(String name, String key, Consumer<Consumer<JsonNode>> items) {
        String opening = "{\"name\":" + Json.line(name) + "," + Json.line(key) + ":[";
        // A file that will not open is answered with its error alone, so nothing is printed before the first item.
        items.accept(item -> {
            out.print((inList ? "," : opening) + Json.line(item));
            inList = true;
        });
        out.println((inList ? "" : opening) + "]}");
        inList = false;
    }

    void line(String text) {
        out.println(text);
    }

    void progress(String line) {
        err.println(line);
    }

    int fail(Problem problem) {
        if (json) {
            String error = Json.line(problem.summary());
            // The keys of an error in the middle of a list join the object that is already open.
            out.println(inList ? "]," + error.substring(1) : error);
        } else {
            err.println(Words.oneLine("reprise: " + problem.getMessage() + " " + problem.hint()));
        }
        return problem.isBadInput() ? Exit.BAD_INPUT : Exit.FAILED;
    }

    /** Rows with their columns lined up. */
    static String table(List<List<String>> rows) {
        int columns = rows.isEmpty() ? 0 : rows.get(0).size();
        String format = IntStream.range(0, columns)
                .mapToObj(column -> "%-"
                        + Math.max(
                                1,
                                rows.stream()
                                        .mapToInt(row -> row.get(column).length())
                                        .max()
                                        .orElse(1)) + "s")
                .collect(Collectors.joining("  "));
        return rows.stream()
                .map(row -> String.format(format, row.toArray()).stripTrailing() + "\n")
                .collect(Collectors.joining());
    }

    static String code(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
