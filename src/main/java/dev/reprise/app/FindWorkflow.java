package dev.reprise.app;

import dev.reprise.problem.Problem;
import dev.reprise.recording.Recording;
import dev.reprise.recording.Recordings;
import dev.reprise.recording.Session;
import dev.reprise.recording.Verdict;
import dev.reprise.skill.Skills;
import dev.reprise.store.Home;
import dev.reprise.store.Machine;
import dev.reprise.store.Name;
import dev.reprise.workflow.Draft;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import dev.reprise.workflow.Workflows;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Finds the workflow that a name or a path stands for, and the recording that a workflow was made of. */
public final class FindWorkflow {
    private final Recordings recordings;
    private final Workflows workflows;
    private final Skills skills;
    private final CompileRecording compiler;

    /** A workflow and its file. */
    public record Located(Workflow workflow, Path path) {
        static Located at(Path file) {
            return new Located(WorkflowFile.read(file), file);
        }
    }

    public FindWorkflow(Home home) {
        recordings = new Recordings(home);
        workflows = new Workflows(home);
        skills = new Skills(home);
        compiler = new CompileRecording(home);
    }

    /**
     * The workflow in a file, or the one of that name, with whatever edits it has. A recording is compiled first if
     * nothing has been made of it yet.
     */
    public Located locate(String nameOrFile, Consumer<String> progress) {
        return locate(nameOrFile, progress, warning -> progress.accept("Warning: " + warning));
    }

    Located locate(String nameOrFile, Consumer<String> progress, Consumer<String> warnings) {
        if (!Name.isValid(nameOrFile)
                && (nameOrFile.toLowerCase(Locale.ROOT).endsWith(".json")
                        || Files.isRegularFile(Machine.path(nameOrFile)))) {
            return Located.at(Machine.path(nameOrFile));
        }
        Name name = resolve(new Name(nameOrFile));
        // A skill from another machine has the only copy, and so has one whose workflow was renamed or deleted.
        Optional<Located> kept = (workflows.exists(name)
                        ? Optional.of(workflows.file(name))
                        : skills.workflowOf(name.value()))
                .map(Located::at)
                .filter(located -> !isOutdated(name, located));
        if (kept.isPresent()) {
            return kept.get();
        }
        requireCompilable(name);
        CompileRecording.Compiled compiled = compiler.compile(name);
        progress.accept("Compiled " + name + " into " + compiled.workflowPath());
        compiled.warnings().forEach(warnings);
        return Located.at(compiled.workflowPath());
    }

    private void requireCompilable(Name name) {
        if (recordings.find(name).isEmpty()) {
            throw Problem.badInput(
                    "workflow_not_found",
                    name.equals(Name.LATEST)
                            ? "There is no workflow or recording yet."
                            : "There is no workflow or recording named " + name + ".",
                    "See what there is with: reprise list");
        }
        // Compiled again, it would run without the person's edits and confirm marks.
        Name renamed = nameForRecording(name);
        if (!renamed.equals(name)) {
            throw Problem.badInput(
                    "workflow_not_found",
                    "The workflow that was made of the recording " + name + " is now named " + renamed + ".",
                    "Use that name, or start again from the recording with: reprise compile " + name);
        }
    }

    /** {@code latest} stands for the workflow of the newest recording or, with no recording, for the newest workflow. */
    Name resolve(Name asked) {
        return asked.equals(Name.LATEST)
                ? recordings
                        .find(asked)
                        .map(newest -> nameForRecording(newest.name()))
                        .or(workflows::latest)
                        .orElse(asked)
                : asked;
    }

    /** The name of the recording's workflow, which is the recording's own unless the workflow has been renamed. */
    Name nameForRecording(Name recording) {
        return workflows.exists(recording) ? recording : renamed().getOrDefault(recording, recording);
    }

    /** The workflows that do not have their recording's name, by that name. Of several, the one that was changed last. */
    Map<Name, Name> renamed() {
        Map<Name, Name> renamed = new HashMap<>();
        workflows.names().stream()
                .filter(name -> recordings.find(name).isEmpty())
                .sorted(Comparator.comparing(workflows::changedAt))
                .forEach(name -> sourceOf(name).ifPresent(source -> renamed.put(source.name(), name)));
        return renamed;
    }

    private Optional<Recording> sourceOf(Name workflow) {
        try {
            return unchecked(workflow).flatMap(this::recordingOf);
        } catch (Problem damaged) {
            return Optional.empty();
        }
    }

    private Optional<Workflow> unchecked(Name name) {
        return WorkflowFile.unchecked(Draft.of(workflows.file(name)).tree());
    }

    /** Whether a recording of this name has no workflow yet, or has been recorded again since it got one. */
    boolean isDue(Name name) {
        return workflows.exists(name)
                ? unchecked(name)
                        .filter(workflow -> isOutdated(name, new Located(workflow, workflows.file(name))))
                        .isPresent()
                : recordings.find(name).isPresent();
    }

    /** Whether, once saved, it would be compiled over: a recording has its name, and it was not made of that one. */
    boolean wouldBeReplaced(Workflow workflow) {
        Name name = new Name(workflow.name());
        return workflow.source() != null && isOutdated(name, new Located(workflow, workflows.file(name)));
    }

    private boolean isOutdated(Name name, Located located) {
        return recordings
                .find(name)
                .filter(Recordings::isReadable)
                .filter(recording -> isNewer(recording, located))
                .isPresent();
    }

    private boolean isNewer(Recording recording, Located located) {
        Session session = recordings.settledSessionOf(recording);
        Workflow.Source source = located.workflow().source();
        // One that was imported or written by hand has only its file's time to go by.
        boolean later = source == null
                ? Instant.parse(session.startedAt()).toEpochMilli()
                        > located.path().toFile().lastModified()
                : !session.startedAt().equals(source.startedAt());
        return later && Verdict.on(recording, session).usable();
    }

    /** The step's picture from the demonstration, while that recording is still there. */
    Optional<Path> pictureOf(Workflow workflow, int step) {
        String picture = workflow.steps().get(step - 1).picture();
        return picture == null
                ? Optional.empty()
                : recordingOf(workflow).flatMap(recording -> Illustrations.fileIn(recording, picture));
    }

    /** The recording that it was compiled from, while that is still there. */
    Optional<Recording> recordingOf(Workflow workflow) {
        return Optional.ofNullable(workflow.source())
                .filter(source -> Name.isValid(source.recording()))
                .flatMap(source -> recordings
                        .find(new Name(source.recording()))
                        .filter(recording -> Recordings.isReadable(recording)
                                && recording.session().startedAt().equals(source.startedAt())));
    }
}
