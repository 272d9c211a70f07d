package dev.reprise.app;

import dev.reprise.compile.Carryover;
import dev.reprise.compile.Compilation;
import dev.reprise.problem.Problem;
import dev.reprise.recording.Recording;
import dev.reprise.recording.Recordings;
import dev.reprise.recording.Session;
import dev.reprise.recording.Verdict;
import dev.reprise.skill.Skills;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import dev.reprise.workflow.Workflows;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a workflow of a recording. */
public final class CompileRecording {
    private final Recordings recordings;
    private final Workflows workflows;
    private final Skills skills;

    /**
     * A workflow that has been written.
     *
     * @param earlierVersion where the file that it replaced is kept
     */
    public record Compiled(
            String name,
            Path workflowPath,
            int steps,
            List<InputSummary> inputs,
            List<String> warnings,
            @Nullable Path earlierVersion) {
        static Compiled of(Workflow workflow, Workflows.Saved saved, List<String> warnings) {
            List<InputSummary> inputs = workflow.inputs().stream()
                    .map(input -> new InputSummary(input.name(), input.type(), input.example(), input.secret()))
                    .toList();
            return new Compiled(
                    workflow.name(), saved.path(), workflow.steps().size(), inputs, warnings, saved.earlierVersion());
        }
    }

    public record InputSummary(
            String name, Input.Type type, @Nullable String example, boolean secret) {}

    public CompileRecording(Home home) {
        recordings = new Recordings(home);
        workflows = new Workflows(home);
        skills = new Skills(home);
    }

    public Compiled compile(Name name) {
        Recording recording = recordings.get(name);
        Session session = recordings.settledSessionOf(recording);
        Verdict verdict = Verdict.on(recording, session);
        if (!verdict.usable()) {
            throw Problem.badInput(
                    session.active() ? "recording_still_active" : "recording_not_usable",
                    "The recording " + recording.name() + " cannot be compiled. "
                            + verdict.problems().get(0),
                    session.active()
                            ? "End it first with: reprise stop"
                            : "Record the task again with: reprise record " + recording.name());
        }
        Compilation compilation = Compilation.of(
                new Workflow.Source(recording.name().value(), session.startedAt()),
                recording::readEvents,
                recording::pictureOf);
        return save(
                compilation.workflow(),
                Stream.concat(verdict.warnings().stream(), compilation.warnings().stream())
                        .toList());
    }

    /** Puts a newly made workflow in the place of any of its name, with what was decided about that one. */
    Compiled save(Workflow fresh, List<String> known) {
        List<String> warnings = new ArrayList<>(known);
        Workflow workflow = fresh;
        for (Path file : predecessors(new Name(fresh.name()))) {
            try {
                Carryover carried = Carryover.from(WorkflowFile.read(file), workflow);
                workflow = carried.workflow();
                carried.warnings().stream()
                        .filter(warning -> !warnings.contains(warning))
                        .forEach(warnings::add);
            } catch (Problem unreadable) {
                warnings.add("No confirm mark or default was carried over. " + unreadable.getMessage());
            }
        }
        Workflows.Saved saved = workflows.save(workflow);
        if (saved.earlierVersion() != null) {
            warnings.add("The workflow that was there is kept as " + saved.earlierVersion() + ".");
        }
        return Compiled.of(workflow, saved, warnings);
    }

    /** Agents are told to correct the skill's copy, and a skill from elsewhere has the only one. */
    private List<Path> predecessors(Name name) {
        return workflows.exists(name)
                ? Stream.concat(Stream.of(workflows.file(name)), skills.editedWorkflowOf(name.value()).stream())
                        .toList()
                : skills.workflowOf(name.value()).stream().toList();
    }
}
