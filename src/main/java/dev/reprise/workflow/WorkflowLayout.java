package dev.reprise.workflow;

import dev.reprise.store.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lays a workflow out for reading and diffing: indented, with each small leaf object or list on one line. */
final class WorkflowLayout {
    private static final int WIDTH = 120;
    /** Half of a surrogate pair cannot be saved as UTF-8, and the others would disguise their line in an editor. */
    private static final Pattern UNSHOWABLE =
            Pattern.compile("[\\p{Cs}\\x7F-\\x9F\\u2028-\\u202E\\u2066-\\u2069\\uFEFF]");

    private WorkflowLayout() {}

    static String text(Workflow workflow) {
        String indented = UNSHOWABLE
                .matcher(Json.pretty(Json.sparseTree(workflow)))
                .replaceAll(found -> Matcher.quoteReplacement(
                        String.format("\\u%04X", (int) found.group().charAt(0))));
        return String.join("\n", foldLeaves(indented)) + "\n";
    }

    /** A string never spans lines and ends in a quote, so a bracket at either end of a line is structure. */
    private static List<String> foldLeaves(String indented) {
        List<String> lines = new ArrayList<>();
        int leafStart = -1;
        for (String line : indented.lines().toList()) {
            lines.add(line);
            String content = line.strip();
            if (content.endsWith("{") || content.endsWith("[")) {
                leafStart = lines.size() - 1;
            } else if (leafStart >= 0 && (content.startsWith("}") || content.startsWith("]"))) {
                fold(lines.subList(leafStart, lines.size()));
                leafStart = -1;
            }
        }
        return lines;
    }

    private static void fold(List<String> leaf) {
        int last = leaf.size() - 1;
        List<String> members = leaf.subList(1, last).stream().map(String::strip).toList();
        String folded = leaf.get(0) + String.join(" ", members) + leaf.get(last).strip();
        if (folded.length() <= WIDTH) {
            leaf.clear();
            leaf.add(folded);
        }
    }
}
