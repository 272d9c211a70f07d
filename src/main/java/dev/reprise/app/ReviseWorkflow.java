package dev.reprise.app;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.compile.NewInput;
import dev.reprise.compile.Reentry;
import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import dev.reprise.replay.Runs;
import dev.reprise.skill.Skills;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import dev.reprise.workflow.Blanks;
import dev.reprise.workflow.Draft;
import dev.reprise.workflow.Edit;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.ValueEdits;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import dev.reprise.workflow.Workflows;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Editing in a sitting: the editor holds an unsaved copy, has it changed here, and saves it as a whole. */
public final class ReviseWorkflow {
    private final Home home;
    private final Workflows workflows;
    private final FindWorkflow finder;
    private final EditWorkflow editor;
    private final CompileRecording compiler;

    private final StepMedia media;

    /**
     * A workflow to edit.
     *
     * @param workflow with every list and surface filled in
     * @param pictures those that its recording still has, by their paths
     * @param warnings what compiling found, or what a new name has left behind, if either happened just now
     */
    public record Copy(
            String name,
            String revision,
            Workflow workflow,
            List<Problem.Field> flaws,
            Map<String, Illustrations.Picture> pictures,
            List<StepMedia.AtStep> media,
            List<Workflows.Version> versions,
            List<String> warnings) {}

    /** A change that reaches into many places of a workflow. */
    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "change")
    public sealed interface Change {
        Workflow applyTo(Workflow workflow);
    }

    @JsonTypeName("rename")
    public record Rename(String name, String to) implements Change {
        @Override
        public Workflow applyTo(Workflow workflow) {
            return new ValueEdits(workflow).renamed(name, to);
        }
    }

    @JsonTypeName("retype")
    public record Retype(String name, Input.Type to) implements Change {
        @Override
        public Workflow applyTo(Workflow workflow) {
            return new ValueEdits(workflow).retyped(name, to);
        }
    }

    @JsonTypeName("delete_input")
    public record DeleteInput(String name) implements Change {
        @Override
        public Workflow applyTo(Workflow workflow) {
            return new ValueEdits(workflow).without(name);
        }
    }

    @JsonTypeName("make_input")
    public record MakeInput(int step, String constant) implements Change {
        @Override
        public Workflow applyTo(Workflow workflow) {
            return NewInput.of(workflow, step, constant);
        }
    }

    @JsonTypeName("reenter")
    public record Reenter(int step, String was, String now) implements Change {
        @Override
        public Workflow applyTo(Workflow workflow) {
            return Reentry.of(workflow, step, was, now);
        }
    }

    public ReviseWorkflow(Home home) {
        this.home = home;
        workflows = new Workflows(home);
        finder = new FindWorkflow(home);
        editor = new EditWorkflow(home, line -> {});
        compiler = new CompileRecording(home);

        media = new StepMedia(home);
    }

    /** A recording is compiled first if it has no workflow yet, or has been recorded again. */
    public synchronized Copy open(Name asked) {
        Name name = finder.resolve(asked);
        return copy(name, finder.isDue(name) ? compiler.compile(name).warnings() : List.of());
    }

    private Copy copy(Name name, List<String> warnings) {
        EditWorkflow.Opened opened = editor.open(name);
        Workflow workflow =
                WorkflowFile.unchecked(opened.workflow()).orElseGet(() -> WorkflowFile.read(opened.workflowPath()));
        return new Copy(
                opened.name(),
                opened.revision(),
                workflow,
                opened.flaws(),
                finder.recordingOf(workflow).map(Illustrations::of).orElse(Map.of()),
                media.of(workflow),
                workflows.versions(new Name(opened.name())),
                warnings);
    }

    /** The revision of the file as it is now; none if it is gone. */
    public Optional<String> revision(Name name) {
        return workflows.exists(name)
                ? Optional.of(Draft.of(workflows.file(name)).revision())
                : Optional.empty();
    }

    /** Refuses unless a run would do the steps of this revision, which are those that the person has seen. */
    public void requireCurrent(Name name, String revision) {
        if (finder.isDue(name) || !revision(name).equals(Optional.of(revision))) {
            throw Problem.badInput(
                    "workflow_changed",
                    name + " has been changed or recorded again since you opened it.",
                    "Nothing was run. Reload the page, and look at its steps first.");
        }
    }

    public Workflow earlier(Name name, int version) {
        return WorkflowFile.read(workflows.versionFile(name, version));
    }

    public Workflow changed(JsonNode copy, Change change) {
        return change.applyTo(WorkflowFile.unchecked(copy)
                .orElseThrow(() -> Problem.badInput(
                        "invalid_edit", "A part of the workflow is missing.", "Save it to see which.")));
    }

    /** Under a new name it takes its earlier versions along. */
    public synchronized Copy save(Name name, String revision, JsonNode copy) {
        WorkflowFile.unchecked(copy).ifPresent(Blanks::requireNone);
        EditWorkflow.Edited edited = editor.edit(name, revision, new Edit(copy, List.of(), Map.of(), List.of()));
        Name saved = new Name(edited.saved().name());
        if (saved.equals(name)) {
            return open(saved);
        }
        workflows.supersede(name, saved);
        return copy(saved, leftBehind(name, saved));
    }

    /** Agents call a skill by its name, and a run is the record of what was done, so neither is renamed. */
    private List<String> leftBehind(Name old, Name renamed) {
        List<String> warnings = new ArrayList<>();
        if (new Skills(home).workflowOf(old.value()).isPresent()) {
            warnings.add("The skill " + old
                    + " keeps its name and its steps, and agents still use it. To replace it, choose Download skill under Run, install "
                    + renamed + " from the library, and delete " + old + " there.");
        }
        int runs = new Runs(home).of(old).size();
        if (runs > 0) {
            warnings.add("The history begins again. That of " + old + ", with " + Words.count(runs, "run")
                    + ", stays in " + home.runs() + ".");
        }
        return warnings;
    }
}
