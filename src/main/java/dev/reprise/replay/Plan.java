package dev.reprise.replay;

import dev.reprise.event.Event;
import dev.reprise.problem.Problem;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.InputValues;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What to run, with which values, and how far.
 *
 * @param values every input, secrets included
 * @param confirmed whether the steps that need confirmation have it
 * @param earlier the run to continue
 */
public record Plan(
        Workflow workflow,
        Path workflowPath,
        InputValues values,
        @Nullable String baseUrl,
        boolean dryRun,
        boolean confirmed,
        @Nullable Run earlier) {

    /** Says why a run cannot be continued without the risk of repeating a write, if it cannot. */
    public static void requireResumable(RunFolder folder, Workflow now) {
        Run run = folder.read();
        Workflow then = WorkflowFile.read(folder.workflowCopy());
        folder.resumedBy().ifPresent(later -> {
            throw cannotResume(
                    run,
                    "the run " + later + " has already gone on from it",
                    "If that one stopped too: reprise replay --resume " + later);
        });
        Run.Writes writes = run.writes();
        if (run.status() == Run.Status.SUCCEEDED) {
            throw cannotResume(
                    run, "it succeeded, so nothing is left to do", "Replay the workflow to do the task again.");
        }
        if (run.dryRun() && run.resumedFrom() != null) {
            throw cannotResume(
                    run,
                    "it only rehearsed going on from another",
                    "Go on with: reprise replay --resume " + run.resumedFrom());
        }
        if (run.dryRun()) {
            // It may be the latest only because it checked a sign-in for an earlier run that has written.
            throw cannotResume(
                    run, "it was a dry run", "Name the run that stopped, or replay the workflow from its start.");
        }
        if (writes.inDoubt() > 0) {
            throw cannotResume(
                    run,
                    "step " + writes.inDoubt() + " ("
                            + then.steps().get(writes.inDoubt() - 1).intent() + ") may or may not have taken effect",
                    "Look in the app. If it did not, and no earlier step would do harm twice, replay from the start; otherwise finish by hand.");
        }
        if (writes.places() == null) {
            throw cannotResume(
                    run,
                    "step " + writes.last() + " wrote something, and what the page held then cannot be brought back",
                    "Finish by hand, or undo the write and replay from the start.");
        }
        if (now.steps().size() < writes.last() || !actions(then, writes.last()).equals(actions(now, writes.last()))) {
            throw cannotResume(
                    run,
                    "the steps that it has already done have been changed in the workflow",
                    "Put steps 1 to " + writes.last() + " back as they were, or finish by hand.");
        }
    }

    /** A value may be corrected on resuming, unless half of the task has been done with the old one. */
    public void requireWrittenValuesKept() {
        if (earlier == null) {
            return;
        }
        for (Step step : workflow.steps().subList(0, earlier.writes().last())) {
            for (String name : step.references()) {
                String then = earlier.inputs().get(name);
                if (then != null && !fits(then, values.values().getOrDefault(name, ""))) {
                    throw cannotResume(
                            earlier,
                            "it has already written with another value of " + name,
                            "Leave out --set " + name + ", or finish by hand.");
                }
            }
        }
    }

    /** What was masked in a kept value may have been anything. */
    private static boolean fits(String kept, String given) {
        return given.matches(Stream.of(kept.split(Pattern.quote(Event.MASK), -1))
                .map(Pattern::quote)
                .collect(Collectors.joining("(?s:.+)")));
    }

    private static List<Action> actions(Workflow workflow, int count) {
        return workflow.steps().stream().limit(count).map(Step::action).toList();
    }

    private static Problem cannotResume(Run run, String why, String hint) {
        return Problem.badInput("cannot_resume", "The run " + run.run() + " cannot be resumed: " + why + ".", hint);
    }
}
