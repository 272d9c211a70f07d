package dev.reprise.app;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.samskivert.mustache.Mustache;
import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import dev.reprise.recording.Recording;
import dev.reprise.recording.Recordings;
import dev.reprise.recording.Verdict;
import dev.reprise.skill.OpenQuestions;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Json;
import dev.reprise.store.Name;
import dev.reprise.store.TextFile;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a recording as a folder of evidence, for an agent that writes skills its own way. */
public final class PackRecording {
    private static final String README = "README.md";
    private static final String HEADING = "# Evidence pack: ";

    private final Home home;
    private final Consumer<String> progress;

    /**
     * A pack that has been written.
     *
     * @param earlierVersion where the pack that it replaced is kept
     */
    public record Packed(
            String name,
            Path packPath,
            List<String> files,
            List<String> openQuestions,
            @Nullable Path earlierVersion) {}

    public PackRecording(Home home, Consumer<String> progress) {
        this.home = home;
        this.progress = progress;
    }

    public Packed pack(Name asked, @Nullable Path out) {
        Recording recording = new Recordings(home).get(asked);
        Name name = recording.name();
        Verdict verdict = new Library(home).validate(name);
        if (!verdict.usable()) {
            throw Problem.badInput(
                    "recording_not_usable",
                    "The recording " + name + " cannot be packed. "
                            + verdict.problems().get(0),
                    "End it with reprise stop if it is running, or else record the task again.");
        }
        Path exports = home.exports().resolve(name.value());
        Path folder = requireNonNullElse(out, exports.resolve("pack"));
        boolean replacing = isPack(folder);
        if (!replacing && (Files.isRegularFile(folder) || !Disk.list(folder).isEmpty())) {
            throw Problem.badInput(
                    "folder_not_empty",
                    folder + " holds something other than a pack.",
                    "Pass --out a new or empty folder, such as " + folder.resolve(name.value()));
        }
        FindWorkflow finder = new FindWorkflow(home);
        Workflow workflow =
                finder.locate(finder.nameForRecording(name).value(), progress).workflow();
        List<String> questions = OpenQuestions.about(workflow);
        Path earlier = replacing ? Disk.stamped(Disk.parent(folder), folder.getFileName() + "-earlier", "") : null;
        Path draft = Disk.parent(folder).resolve(".writing-" + UUID.randomUUID());
        try {
            fill(draft, recording, verdict, workflow, questions);
            if (earlier == null) {
                Disk.delete(folder);
            } else {
                Disk.move(folder, earlier);
            }
            Disk.move(draft, folder);
        } finally {
            Disk.delete(draft);
        }
        List<String> files = Disk.list(folder).stream()
                .map(file -> String.valueOf(file.getFileName()))
                .toList();
        return new Packed(name.value(), folder, files, questions, earlier);
    }

    private static boolean isPack(Path folder) {
        return Files.isRegularFile(folder.resolve(README))
                && TextFile.read(folder.resolve(README)).startsWith(HEADING);
    }

    private void fill(Path folder, Recording recording, Verdict verdict, Workflow workflow, List<String> questions) {
        List<Path> logs = Disk.list(recording.folder()).stream()
                .filter(file -> String.valueOf(file.getFileName()).endsWith("events.jsonl"))
                .toList();
        List<Path> pictures = Disk.list(recording.folder().resolve("screens"));
        Stream.concat(logs.stream(), pictures.stream())
                .forEach(file -> Disk.write(
                        folder.resolve(recording.folder().relativize(file)), copy -> Files.copy(file, copy)));
        // The rest describes this machine, and files that the pack does not have.
        ObjectNode session = Json.MAPPER
                .<ObjectNode>valueToTree(recording.session())
                .without(List.of("pid", "eventsPath", "traceChunks"));
        Disk.write(folder.resolve("session.json"), Json.pretty(session));
        Disk.write(folder.resolve("timeline.md"), new Library(home).timeline(recording.name(), true));
        Disk.write(folder.resolve("workflow.json"), WorkflowFile.text(workflow));
        Disk.write(folder.resolve("open-questions.md"), filled("open-questions", Map.of("questions", questions)));
        Map<String, Object> facts = Map.of(
                "name", recording.name(),
                "logs",
                        logs.stream()
                                .map(Path::getFileName)
                                .map(String::valueOf)
                                .toList(),
                "pictures", !pictures.isEmpty(),
                "gaps", Words.count(verdict.gaps().size(), "gap"),
                "masked", Words.count(verdict.masked().size(), "masked or paused place"));
        Disk.write(folder.resolve(README), filled("README", facts));
    }

    private static String filled(String template, Map<String, Object> fields) {
        return Mustache.compiler()
                .escapeHTML(false)
                .compile(TextFile.resource("templates/pack/" + template + ".md.mustache"))
                .execute(fields);
    }
}
