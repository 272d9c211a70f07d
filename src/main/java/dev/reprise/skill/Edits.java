package dev.reprise.skill;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.problem.Problem;
import dev.reprise.store.Checksum;
import dev.reprise.store.Disk;
import dev.reprise.store.Json;
import dev.reprise.store.TextFile;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What has been done to a skill since Reprise wrote it, told from the checksums that were written with it. */
final class Edits {
    static final String CHECKSUMS_FILE = "assets/checksums.json";

    private final Path folder;
    private final JsonNode checksums;

    Edits(Path folder) {
        this.folder = folder;
        checksums = read(CHECKSUMS_FILE).flatMap(Edits::parse).orElseGet(Json.MAPPER::createObjectNode);
    }

    private static Optional<JsonNode> parse(String text) {
        try {
            return Optional.of(Json.MAPPER.readTree(text));
        } catch (JsonProcessingException damaged) {
            return Optional.empty();
        }
    }

    /** The text of the checksums' file, for these files by their paths. */
    static String checksums(Map<String, String> files) {
        Map<String, String> checksums = new TreeMap<>();
        files.forEach((path, text) -> checksums.put(path, checksum(text)));
        return Json.pretty(checksums);
    }

    /** Git may change the line ends, and that is no edit. */
    private static String checksum(String text) {
        return Checksum.of(text.replace("\r\n", "\n"));
    }

    Optional<String> read(String file) {
        return Optional.of(folder.resolve(file)).filter(Files::isRegularFile).map(TextFile::read);
    }

    /** The skill's own copy, unless it has been broken. */
    Optional<Workflow> workflow() {
        try {
            return Optional.of(WorkflowFile.read(folder.resolve(SkillContents.WORKFLOW_FILE)));
        } catch (Problem missingOrInvalid) {
            return Optional.empty();
        }
    }

    boolean wasWrittenAs(String file, String text) {
        return checksums.path(file).asText().equals(checksum(text));
    }

    boolean isEdited(String file) {
        return read(file).filter(text -> !wasWrittenAs(file, text)).isPresent();
    }

    /** The files that Reprise did not write. Evidence, links and hidden files are not among them. */
    List<String> added() {
        return SkillFolder.at(folder).files().stream()
                .filter(file -> !checksums.has(file) && !file.equals(CHECKSUMS_FILE))
                .toList();
    }

    List<String> written() {
        return SkillFolder.at(folder).files().stream().filter(checksums::has).toList();
    }

    void copy(String file, Path otherFolder) {
        Path copy = otherFolder.resolve(file);
        Disk.createFolder(Disk.parent(copy));
        Disk.copy(folder.resolve(file), copy);
    }
}
