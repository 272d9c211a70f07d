package dev.reprise.cli;

import dev.reprise.app.ReviewRepairs;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "repairs", description = "Show the changes that a run proposes for its workflow.")
final class RepairsCommand implements Subcommand {
    @Parameters(paramLabel = "RUN", description = "The run that replay printed, or latest.")
    String run;

    @Option(names = "--accept", description = "Save them as a new version of the workflow.")
    boolean accept;

    @Override
    public int run(Invocation call) {
        ReviewRepairs.Review review = new ReviewRepairs(call.home()).review(run, accept);
        return call.done(
                review,
                () -> review.diff().isEmpty()
                        ? "There is nothing to change in " + review.workflowPath() + "."
                        : review.repairs().stream()
                                        .map(repair -> "Step " + repair.step() + ": " + repair.reason() + "\n")
                                        .collect(Collectors.joining())
                                + "\n" + review.diff() + "\n\n"
                                + (review.accepted()
                                        ? "Saved. The earlier version is " + review.earlierVersion()
                                        : "Save these changes with: reprise repairs " + review.run() + " --accept"));
    }
}
