package dev.reprise.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reprise.event.EventJson;
import dev.reprise.privacy.UnwantedValue;
import dev.reprise.problem.Problem;
import dev.reprise.recording.Clip;
import dev.reprise.recording.Medium;
import dev.reprise.recording.Recording;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Json;
import dev.reprise.store.TextFile;
import dev.reprise.workflow.WorkflowFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Takes a value out of a recording and all that was made from it. Whatever is written is searched again, and a place that
 * still holds it is named. After a failure, doing it again finishes the work.
 */
public final class ValueRemoval {
    private static final String BY_HAND =
            "The value is a part of this file's structure or of a name, or the file is damaged. Edit or delete it.";

    private final UnwantedValue value;
    private final Changes changes;

    private ValueRemoval(UnwantedValue value, Changes changes) {
        this.value = value;
        this.changes = changes;
    }

    /** A rehearsal says the same and changes nothing. */
    public static Removal remove(Home home, Recording recording, UnwantedValue value, boolean rehearsal) {
        Changes changes = new Changes(rehearsal);
        new ValueRemoval(value, changes).removeFrom(Copies.of(recording, home));
        return changes.account(recording);
    }

    private void removeFrom(Copies copies) {
        List<Path> exposed = copies.recordings().stream()
                .flatMap(recording -> Exposure.picturesOf(recording, value).stream())
                .toList();
        PictureRemoval.drop(exposed, copies, changes);
        copies.recordings().stream()
                .flatMap(recording -> recording.clips().stream())
                .forEach(this::judge);
        copies.ownFiles().forEach(this::clean);
        copies.recordings().forEach(changes::recount);
        copies.products().stream()
                .filter(product -> Copies.filesIn(product.path()).stream().anyMatch(this::isIn))
                .forEach(product -> changes.leave(product.path(), product.advice()));
    }

    /** Sound and video can be neither searched nor masked. */
    private void judge(Clip clip) {
        if (clip.medium() == Medium.VIDEO) {
            changes.leave(clip.file(), "Video is not masked, and may show the value. Watch it, or drop it.");
        } else if (clip.text().isEmpty()) {
            changes.leave(
                    clip.file(),
                    "This clip has no text yet, so the value may be said in it. Listen to it, or drop it.");
        } else if (value.isIn(clip.text().get())) {
            changes.delete(clip.file());
        }
    }

    private void clean(Path file) {
        Optional<TraceArchive> trace = TraceArchive.at(file);
        String name = String.valueOf(file.getFileName());
        boolean stillThere;
        if (trace.isPresent()) {
            if (trace.get().mask(value)) {
                changes.write(file, trace.get().content());
            }
            stillThere = trace.get().parts().stream()
                    .flatMap(part -> Contents.text(part).stream())
                    .anyMatch(value::isIn);
        } else if (name.matches(".*\\.(jsonl?|md|txt)")) {
            String text = name.endsWith(".jsonl") ? new String(Disk.read(file), UTF_8) : TextFile.read(file);
            String cleaned = cleaned(file, name, text);
            if (!cleaned.equals(text)) {
                changes.write(file, cleaned);
            }
            stillThere = value.isIn(cleaned);
        } else if (name.endsWith(".zip") && Zips.read(file).isEmpty()) {
            changes.leave(file, "This archive is damaged, and could not be searched. Delete it.");
            return;
        } else {
            stillThere = isIn(file);
        }
        if (stillThere) {
            changes.leave(file, BY_HAND);
        }
    }

    private String cleaned(Path file, String name, String text) {
        if (!value.isIn(text)) {
            return text;
        }
        if (name.endsWith("events.jsonl")) {
            return Contents.mapLines(text, this::cleanedEvent);
        }
        if (name.equals("session.json") && Contents.json(text) instanceof ObjectNode session) {
            return session.has("error")
                    ? Json.pretty(session.put(
                            "error", value.masked(session.path("error").asText())))
                    : text;
        }
        return name.matches("workflow.*\\.json") ? cleanedWorkflow(file, text) : value.masked(text);
    }

    /** A line that cannot be read stays one, or a damaged recording would pass for a whole one. */
    private String cleanedEvent(String line) {
        try {
            return !value.isIn(line)
                    ? line
                    : EventJson.fromTree(Contents.json(line))
                            .map(event -> value.masked(event).json())
                            .orElseGet(() -> value.masked(line));
        } catch (JsonProcessingException | IllegalArgumentException damaged) {
            return value.masked(line);
        }
    }

    /** One that is not valid is left alone: with a mask for a value, it would enter the mask once it was repaired. */
    private String cleanedWorkflow(Path file, String text) {
        try {
            WorkflowCleaning.Cleaned cleaned = WorkflowCleaning.of(WorkflowFile.read(file), value);
            String valid = WorkflowFile.validText(cleaned.workflow());
            if (file.endsWith(Path.of(cleaned.workflow().name(), "workflow.json"))) {
                cleaned.secrets().forEach(secret -> changes.needs(cleaned.workflow(), secret));
                cleaned.warnings().forEach(changes::warn);
            }
            return valid;
        } catch (Problem invalid) {
            changes.warn(value.masked(invalid.getMessage()));
            return text;
        }
    }

    private boolean isIn(Path file) {
        String name = String.valueOf(file.getFileName());
        // Three letters turn up by chance in any picture's bytes.
        if (name.matches(".*\\.(jpg|png|wav|webm)")) {
            return false;
        }
        return value.isIn(name)
                || Zips.read(file).map(Map::values).orElseGet(() -> List.of(Disk.read(file))).stream()
                        .anyMatch(this::isIn);
    }

    private boolean isIn(byte[] content) {
        return value.isIn(new String(content, UTF_8));
    }
}
