package dev.reprise.app;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.problem.Problem;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import dev.reprise.workflow.Draft;
import dev.reprise.workflow.Edit;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import dev.reprise.workflow.Workflows;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands out a workflow to be changed, and saves the change if it is valid and the file has not moved on. */
public final class EditWorkflow {
    private final Workflows workflows;
    private final FindWorkflow finder;
    private final Consumer<String> progress;

    /**
     * A workflow to edit.
     *
     * @param revision for the edit to name, so that a change made meanwhile is not overwritten
     * @param stepPointers where each step is in {@code workflow}
     * @param flaws what is wrong with it as it is
     */
    public record Opened(
            String name,
            Path workflowPath,
            String revision,
            JsonNode workflow,
            List<String> stepPointers,
            List<Problem.Field> flaws) {}

    /** What {@code compile} reports, for the workflow as it now is, and its new revision. */
    public record Edited(@JsonUnwrapped CompileRecording.Compiled saved, String revision) {}

    public EditWorkflow(Home home, Consumer<String> progress) {
        this.progress = progress;
        workflows = new Workflows(home);
        finder = new FindWorkflow(home);
    }

    public Opened open(Name asked) {
        Name name = resolved(asked);
        Draft draft = Draft.of(workflows.file(name));
        return new Opened(
                name.value(), draft.file(), draft.revision(), draft.tree(), draft.stepPointers(), draft.flaws());
    }

    /** With no revision, the edit is made on whatever is there. A workflow that is given a new name is saved as a copy. */
    public synchronized Edited edit(Name asked, @Nullable String revision, Edit edit) {
        if (edit.isEmpty()) {
            throw Problem.badInput(
                    "invalid_edit",
                    "The edit changes nothing.",
                    "Give a patch, a whole workflow, or inputs to rename or fix.");
        }
        Name name = resolved(asked);
        Draft draft = Draft.of(workflows.file(name));
        requireRevision(draft, requireNonNullElse(revision, draft.revision()));
        Workflow edited = edit.applyTo(draft);
        List<String> warnings = new ArrayList<>();
        if (!edited.name().equals(name.value())) {
            requireFree(new Name(edited.name()));
            warnings.add("It is saved as " + edited.name() + ", and " + name + " stays as it was.");
        }
        if (finder.wouldBeReplaced(edited)) {
            throw Edit.refusal(
                    "/name",
                    "the name " + edited.name()
                            + " belongs to another recording, which would be run in place of these steps");
        }
        requireRevision(Draft.of(draft.file()), draft.revision());
        Workflows.Saved saved = workflows.save(edited);
        return new Edited(
                CompileRecording.Compiled.of(edited, saved, warnings),
                new Draft(saved.path(), WorkflowFile.text(edited)).revision());
    }

    /** Its recording is compiled first if need be, as for a replay. */
    private Name resolved(Name asked) {
        try {
            FindWorkflow.Located located = finder.locate(asked.value(), progress);
            return workflows.nameOf(located.path()).orElseGet(() -> adopted(located.workflow()));
        } catch (Problem problem) {
            if (problem.code().equals("invalid_workflow") && workflows.exists(asked)) {
                return asked;
            }
            throw problem;
        }
    }

    /** A skill that came from elsewhere has the only copy, and edits belong among the workflows. */
    private Name adopted(Workflow workflow) {
        workflows.save(workflow);
        return new Name(workflow.name());
    }

    private void requireFree(Name name) {
        if (name.equals(Name.LATEST) || workflows.exists(name)) {
            throw Edit.refusal("/name", "the name " + name + " is taken");
        }
    }

    private static void requireRevision(Draft draft, String expected) {
        if (!draft.revision().equals(expected)) {
            throw Problem.badInput(
                    "workflow_changed",
                    draft.file() + " has changed since it was read.",
                    "Nothing was saved. Read it again, and make the edit on what is there now.");
        }
    }
}
