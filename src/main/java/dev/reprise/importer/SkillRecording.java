package dev.reprise.importer;

import static dev.reprise.importer.SourceFiles.nothing;
import static dev.reprise.importer.SourceFiles.shown;
import static dev.reprise.importer.SourceFiles.unknown;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.workflow.Action;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/** A folder that the record-and-replay skill wrote: which files it has, and how far they can be trusted. */
public final class SkillRecording {
    private static final String SCHEMA_FAMILY = "record-and-replay-playwright/";
    private static final String SESSION = "session.json";
    private static final String EVENTS = "events.jsonl";

    private SkillRecording() {}

    /** Whether the folder holds one, of a browser or of the desktop. */
    public static boolean isIn(Path folder) {
        try {
            return Files.isRegularFile(folder.resolve(SESSION))
                    ? SourceFiles.parse(folder.resolve(SESSION))
                            .path("schema")
                            .asText()
                            .startsWith(SCHEMA_FAMILY)
                    : !desktopLogs(folder).isEmpty();
        } catch (Problem damaged) {
            return false;
        }
    }

    static Draft read(Path folder) {
        if (!isIn(folder)) {
            throw unknown(
                    shown(folder)
                            + " has no session.json of the record-and-replay skill. A recording of Reprise's own needs only: reprise compile NAME.");
        }
        return Files.exists(folder.resolve(SESSION)) ? readBrowser(folder) : readDesktop(folder);
    }

    private static Draft readBrowser(Path folder) {
        JsonNode session = SourceFiles.parse(folder.resolve(SESSION));
        String status = session.path("status").asText();
        if (!session.path("schema").asText().equals(SCHEMA_FAMILY + 1)) {
            throw Problem.badInput(
                    "newer_format",
                    shown(folder) + " is in a version of its format that Reprise does not know.",
                    "Update Reprise.");
        }
        if (status.equals("discarded") || !Files.isRegularFile(folder.resolve(EVENTS))) {
            throw nothing(shown(folder) + " was discarded, or has no " + EVENTS + ".");
        }

        Draft draft = SkillLog.read(
                String.valueOf(folder.getFileName()), SourceFiles.lines(folder.resolve(EVENTS)), new Limits());
        if (draft.moves.stream().allMatch(move -> move.action.onlyLooks() || move.action instanceof Action.Manual)) {
            throw nothing(shown(folder) + " is empty: nothing that can be read was done in it.");
        }
        draft.warnings.add(
                "That recorder logs no drags, hovers or keys held during a click. If the task had one, add its step.");
        if (!status.equals("completed") || session.path("endReason").asText().endsWith("_limit")) {
            draft.warnings.add("The recording did not end in good order, so the end of the task may be missing.");
        }
        return draft;
    }

    private static Draft readDesktop(Path folder) {
        Draft draft = SkillDesktopLog.read(
                String.valueOf(folder.getFileName()),
                desktopLogs(folder).stream().map(SourceFiles::lines).toList(),
                new Limits());
        if (draft.moves.stream().allMatch(move -> move.action instanceof Action.Manual)) {
            throw nothing(shown(folder) + " is a desktop recording that names no control and no key.");
        }
        draft.warnings.add(
                "That recorder logs no drags, no Shift, no key held during a click, and not what a field held. Read the steps before you run them.");
        return draft;
    }

    /** In the order of their numbers. The last part has none. */
    private static List<Path> desktopLogs(Path folder) {
        return Disk.list(folder).stream()
                .map(file -> String.valueOf(file.getFileName()))
                .filter(name -> name.matches("desktop-events(-part\\d{1,9})?\\.jsonl"))
                .sorted(Comparator.comparingLong(
                        name -> name.contains("part") ? Long.parseLong(name.replaceAll("\\D", "")) : Long.MAX_VALUE))
                .map(folder::resolve)
                .toList();
    }
}
