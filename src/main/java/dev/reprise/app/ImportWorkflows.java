package dev.reprise.app;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.reprise.element.Words;
import dev.reprise.importer.Imported;
import dev.reprise.importer.Importer;
import dev.reprise.importer.Omission;
import dev.reprise.importer.SkillRecording;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Machine;
import dev.reprise.store.Name;
import dev.reprise.workflow.Input;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Saves other tools' recordings as workflows. */
public final class ImportWorkflows {
    private final Home home;

    /**
     * One workflow that has been written.
     *
     * @param complete whether a run can reach its end, with no manual step in the place of a command
     */
    public record Written(
            @JsonUnwrapped CompileRecording.Compiled workflow, boolean complete, List<Omission> unsupported) {}

    /**
     * What a file or folder gave. Most hold one task, so the first stands at the top too.
     *
     * @param skipped a sentence for each file or test that gave no workflow
     */
    public record Result(@JsonUnwrapped Written first, List<Written> workflows, List<String> skipped) {}

    public ImportWorkflows(Home home) {
        this.home = home;
    }

    /** {@code source} is a path, or the name of a folder among the recordings. */
    public Result from(String source, @Nullable Name name) {
        if (Name.LATEST.equals(name)) {
            throw Problem.badInput(
                    "invalid_name",
                    "The name latest always stands for the newest.",
                    "Choose another, such as file-expense.");
        }
        Path path = Stream.of(Machine.path(source), home.recordings().resolve(source))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow(() -> Problem.badInput(
                        "file_not_found",
                        "There is no file or folder at "
                                + Words.oneLine(Machine.path(source).toString()) + ".",
                        "Check the path."));
        Importer importer = new Importer(Privacy.rules(home, null));
        boolean several =
                Files.isDirectory(path) && !Files.exists(path.resolve("session.json")) && !SkillRecording.isIn(path);
        Importer.Batch batch = several ? allIn(path, importer, name) : importer.read(path, name);
        List<Written> written = batch.workflows().stream().map(this::save).toList();
        return new Result(written.get(0), written, batch.skipped());
    }

    private static Importer.Batch allIn(Path folder, Importer importer, @Nullable Name name) {
        List<Path> sources = Disk.list(folder).stream()
                .filter(entry -> Files.isDirectory(entry)
                        ? SkillRecording.isIn(entry)
                        : String.valueOf(entry.getFileName()).matches("(?i)(?!privacy\\.json$)[^.].*\\.(json|side)"))
                .toList();
        if (name != null && sources.size() > 1) {
            throw Problem.badInput(
                    "bad_usage", "One name cannot serve several files.", "Leave --name out, or import one file.");
        }
        List<Imported> workflows = new ArrayList<>();
        List<String> skipped = new ArrayList<>();
        for (Path source : sources) {
            try {
                Importer.Batch batch = importer.read(source, name);
                workflows.addAll(batch.workflows());
                skipped.addAll(batch.skipped());
            } catch (Problem problem) {
                skipped.add(
                        problem.getMessage().contains(source.toString())
                                ? problem.getMessage()
                                : source + ": " + problem.getMessage());
            }
        }
        if (workflows.isEmpty()) {
            throw Problem.badInput(
                    "nothing_to_import",
                    Words.oneLine(folder + " holds nothing that can be imported. "
                                    + skipped.stream().findFirst().orElse(""))
                            .strip(),
                    "It takes .json and .side files, and the folders of the record-and-replay skill.");
        }
        return new Importer.Batch(workflows, skipped);
    }

    private Written save(Imported imported) {

        List<String> warnings = new ArrayList<>(imported.warnings());
        if (imported.workflow().inputs().stream().anyMatch(Input::secret)) {
            warnings.add("The workflow holds no secret, but its source may still: do not share that.");
        }

        return new Written(
                new CompileRecording(home).save(imported.workflow(), warnings),
                imported.unsupported().stream().noneMatch(Omission::stopsRun),
                imported.unsupported());
    }
}
