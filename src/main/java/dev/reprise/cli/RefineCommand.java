package dev.reprise.cli;

import dev.reprise.app.CompileRecording;
import dev.reprise.app.DetachedRecorder;
import dev.reprise.app.RefineWorkflow;
import dev.reprise.problem.Problem;
import dev.reprise.store.Name;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "refine", description = "Have a model propose a clearer workflow, and show the difference.")
final class RefineCommand implements Subcommand {
    @Parameters(paramLabel = "NAME", description = "A recording or a workflow, or latest.")
    Name name;

    @Option(names = "--yes", description = "Save the proposal as a new version, without asking.")
    boolean yes;

    @Option(names = "--rename", description = "When saving, save under the name that the model suggests.")
    boolean rename;

    @Option(names = "--again", description = "Ask the model even though a proposal is waiting.")
    boolean again;

    @Option(names = "--reject", description = "Delete the proposal that is waiting.")
    boolean reject;

    @Option(names = DetachedRecorder.MARK, hidden = true)
    boolean detached;

    @Override
    public int run(Invocation call) {
        RefineWorkflow refiner = new RefineWorkflow(call.home());
        if (reject) {
            if (yes || again || rename) {
                throw Problem.badInput("bad_usage", "--reject goes with no other option.", "Leave one of them out.");
            }
            return call.done(refiner.reject(name), () -> "Deleted the proposal. The workflow is as it was.");
        }
        Output output = call.output();
        if (detached) {
            // The output is a log, which should not keep a second copy of the task's values.
            output.progress("The proposal "
                    + refiner.propose(name, false, output::progress).id() + " is ready.");
            return Exit.DONE;
        }
        RefineWorkflow.Proposal proposal = refiner.propose(name, again, output::progress);
        if (!output.isJson()) {
            output.line(words(proposal));
        }
        boolean agreed = yes
                || (!output.isJson()
                        && !proposal.diff().isEmpty()
                        && new Terminal(output, false).agrees("Save this as a new version?"));
        RefineWorkflow.Outcome outcome = agreed
                ? refiner.accept(new Name(proposal.name()), proposal.id(), rename)
                : RefineWorkflow.Outcome.unaccepted(proposal);
        return call.done(outcome, () -> ending(outcome));
    }

    /** The diff comes first, so that the summary is what stays on the screen. */
    private static String words(RefineWorkflow.Proposal proposal) {
        return (proposal.diff().isEmpty() ? "" : proposal.diff() + "\n\n")
                + list("Proposed by " + proposal.model(), proposal.changes())
                + list("Questions for you", proposal.questions())
                + (proposal.suggestedName() == null
                        ? ""
                        : "A better name may be " + proposal.suggestedName() + ", which --rename takes.\n");
    }

    private static String list(String heading, List<String> lines) {
        return lines.isEmpty() ? "" : heading + ":\n  - " + String.join("\n  - ", lines) + "\n";
    }

    private static String ending(RefineWorkflow.Outcome outcome) {
        RefineWorkflow.Proposal proposal = outcome.proposal();
        if (outcome.saved() == null) {
            return proposal.diff().isEmpty()
                    ? "There is nothing to change. Ask anew with: reprise refine " + proposal.name() + " --again"
                    : "Nothing is saved yet. Save this proposal with: reprise refine " + proposal.name() + " --yes";
        }
        CompileRecording.Compiled saved = outcome.saved().saved();
        return "Saved " + saved.workflowPath() + ". "
                + (saved.earlierVersion() == null ? "" : "The earlier version is " + saved.earlierVersion())
                + String.join(" ", saved.warnings());
    }
}
