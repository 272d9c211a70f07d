package dev.reprise.replay;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.problem.Problem;
import dev.reprise.store.Completeness;
import dev.reprise.store.Disk;
import dev.reprise.store.Json;
import dev.reprise.store.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Where one run keeps its record, its report and its downloads. */
public record RunFolder(Path path) {

    public String id() {
        return path.getFileName().toString();
    }

    public Path workflowCopy() {
        return path.resolve("workflow.json");
    }

    public Path report() {
        return path.resolve("report.html");
    }

    public Path haltPicture() {
        return path.resolve("halt.jpg");
    }

    public Path downloads() {
        return path.resolve("downloads");
    }

    private Path file() {
        return path.resolve("run.json");
    }

    /** Resuming the same run twice would do its remaining writes twice. */
    public void markResumedBy(RunFolder later) {
        Disk.write(successor(), later.id());
    }

    Optional<String> resumedBy() {
        return Optional.of(successor())
                .filter(Files::exists)
                .map(TextFile::read)
                .map(String::strip);
    }

    private Path successor() {
        return path.resolve("resumed-by");
    }

    public Run read() {
        try {
            JsonNode tree = Json.MAPPER.readTree(TextFile.read(file()));
            if (tree.path("formatVersion").asInt() > Run.FORMAT_VERSION) {
                throw Problem.badInput(
                        "newer_format", "The run " + id() + " was made by a newer Reprise.", "Update Reprise.");
            }
            Run run = Json.MAPPER.treeToValue(tree, Run.class);
            if (Completeness.holdsFor(run)) {
                return run;
            }
            throw damaged("a field is missing");
        } catch (JsonProcessingException e) {
            throw damaged(Json.describe(e));
        }
    }

    private Problem damaged(String how) {
        return Problem.badInput(
                "invalid_run",
                file() + " is damaged: " + how + ".",
                "Check in the app what that run did, and then start a new one.");
    }

    void save(Run run) {
        Disk.write(file(), Json.pretty(run));
    }
}
