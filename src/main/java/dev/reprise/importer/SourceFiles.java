package dev.reprise.importer;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import dev.reprise.store.Json;
import dev.reprise.store.TextFile;
import java.nio.file.Path;
import java.util.List;

/** Reads another tool's JSON, and refuses a file without quoting it. */
final class SourceFiles {
    private SourceFiles() {}

    /** The parser's own words would quote the text at the mistake, which may be a password. */
    static JsonNode parse(Path file) {
        try {
            JsonNode tree = Json.forgiving().readTree(TextFile.read(file));
            if (tree.isMissingNode()) {
                throw nothing(shown(file) + " is empty.");
            }
            return Json.dropNulls(tree);
        } catch (JsonProcessingException mistake) {
            JsonLocation at = mistake.getLocation();
            throw Problem.badInput(
                    "invalid_json",
                    shown(file) + " is not valid JSON"
                            + (at == null
                                    ? ", or is nested too deeply."
                                    : ", at line " + at.getLineNr() + ", column " + at.getColumnNr() + "."),
                    "Export it again: as JSON from the DevTools Recorder, or as a .side project from Selenium IDE.");
        }
    }

    /** A line that is damaged is a missing node. */
    static List<JsonNode> lines(Path log) {
        Limits limits = new Limits();
        return TextFile.read(log)
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> {
                    limits.countCommand();
                    return parseLine(line);
                })
                .toList();
    }

    private static JsonNode parseLine(String line) {
        try {
            return Json.dropNulls(Json.MAPPER.readTree(line));
        } catch (JsonProcessingException damaged) {
            return MissingNode.getInstance();
        }
    }

    static String shown(Path path) {
        return Words.oneLine(path.toString());
    }

    static Problem unknown(String message) {
        return Problem.badInput(
                "unknown_format",
                message,
                "Give a DevTools Recorder JSON export, a Selenium IDE .side file, or a folder of the record-and-replay skill.");
    }

    static Problem nothing(String message) {
        return Problem.badInput(
                "nothing_to_import",
                message,
                "Check that this is the right file, or record the task with: reprise record NAME");
    }
}
