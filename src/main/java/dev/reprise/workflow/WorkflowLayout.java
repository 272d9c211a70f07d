package dev.reprise.workflow;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import dev.reprise.store.Json;
import dev.reprise.store.TextFile;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lays a workflow out for reading and diffing: indented, with each small leaf object or list on one line. It takes the
 * JSON as it is written, so a workflow that is too large is refused before it fills the memory.
 */
final class WorkflowLayout extends Writer {
    private static final int WIDTH = 120;
    /** Half of a surrogate pair cannot be saved as UTF-8, and the others would disguise their line in an editor. */
    private static final Pattern UNSHOWABLE =
            Pattern.compile("[\\p{Cs}\\x7F-\\x9F\\u2028-\\u202E\\u2066-\\u2069\\uFEFF]");

    private final Workflow workflow;
    private final StringBuilder text = new StringBuilder();
    private final StringBuilder unfinished = new StringBuilder();
    /** The lines since the last opening bracket, while none has closed it. */
    private final List<String> leaf = new ArrayList<>();

    private boolean beyondAscii;
    private long bytes;

    private WorkflowLayout(Workflow workflow) {
        this.workflow = workflow;
    }

    static String text(Workflow workflow) {
        WorkflowLayout layout = new WorkflowLayout(workflow);
        Json.writeSparse(workflow, layout);
        layout.endLine();
        return layout.text.toString();
    }

    @Override
    public void write(char[] characters, int start, int length) {
        for (int at = start; at < start + length; at++) {
            if (characters[at] == '\n') {
                endLine();
            } else {
                unfinished.append(characters[at]);
                beyondAscii |= characters[at] > '~';
            }
        }
    }

    /** A string never spans lines and ends in a quote, so a bracket at either end of a line is structure. */
    private void endLine() {
        String line = beyondAscii ? showable(unfinished.toString()) : unfinished.toString();
        beyondAscii = false;
        unfinished.setLength(0);
        String content = line.strip();
        if (content.endsWith("{") || content.endsWith("[")) {
            emit(leaf);
            leaf.clear();
            leaf.add(line);
        } else if (leaf.isEmpty()) {
            emit(List.of(line));
        } else {
            leaf.add(line);
            if (content.startsWith("}") || content.startsWith("]")) {
                emit(folded());
                leaf.clear();
            }
        }
    }

    private static String showable(String line) {
        return UNSHOWABLE
                .matcher(line)
                .replaceAll(found -> Matcher.quoteReplacement(
                        String.format("\\u%04X", (int) found.group().charAt(0))));
    }

    private List<String> folded() {
        int last = leaf.size() - 1;
        List<String> members = leaf.subList(1, last).stream().map(String::strip).toList();
        String folded = leaf.get(0) + String.join(" ", members) + leaf.get(last).strip();
        return folded.length() <= WIDTH ? List.of(folded) : leaf;
    }

    private void emit(List<String> lines) {
        for (String line : lines) {
            text.append(line).append('\n');
            bytes += line.getBytes(UTF_8).length + 1;
        }
        if (bytes > TextFile.MAX_BYTES) {
            throw Problem.badInput(
                    "workflow_too_large",
                    "The workflow " + Words.quote(workflow.name()) + ", with "
                            + Words.count(workflow.steps().size(), "step") + ", would be larger than "
                            + TextFile.MAX_MEGABYTES + " MB.",
                    "If the task repeats, record one round and run it for each row with: reprise replay NAME --data FILE."
                            + " Otherwise record it in parts.");
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
