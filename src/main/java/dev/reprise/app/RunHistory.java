package dev.reprise.app;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import dev.reprise.replay.Reason;
import dev.reprise.replay.Run;
import dev.reprise.replay.RunFolder;
import dev.reprise.replay.Runs;
import dev.reprise.replay.batch.BatchRun;
import dev.reprise.replay.batch.RowResult;
import dev.reprise.replay.batch.RowState;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import dev.reprise.workflow.WorkflowFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What past runs and batches came to, whoever started them. */
public final class RunHistory {
    private static final int MAX_LISTED = 100;
    private static final int MAX_ROWS_SHOWN = 500;

    private final Runs runs;
    private final FindWorkflow workflows;
    private final ReviewRepairs repairs;

    /** A run that was killed stays {@code running}. */
    public record Summary(String run, Run.Status status, String headline, String at, boolean batch) {}

    /**
     * One run or batch in full.
     *
     * @param single none for a batch
     * @param rows a batch's rows, those that did not succeed first
     * @param pictures the sides of a stop that have one
     * @param repairsRefused why the repairs no longer fit the workflow
     */
    public record Details(
            @JsonUnwrapped Summary summary,
            @Nullable Run single,
            List<RowResult> rows,
            boolean resumable,
            List<Side> pictures,
            ReviewRepairs.@Nullable Review repairs,
            @Nullable String repairsRefused) {}

    /** The demonstration of the step at which a run stopped, and what the run saw there. */
    public enum Side {
        THEN,
        NOW
    }

    public RunHistory(Home home) {
        runs = new Runs(home);
        workflows = new FindWorkflow(home);
        repairs = new ReviewRepairs(home);
    }

    /** Newest first. */
    public List<Summary> of(Name workflow) {
        return summaries(workflow).limit(MAX_LISTED).toList();
    }

    Optional<Summary> last(Name workflow) {
        return summaries(workflow).findFirst();
    }

    /** With a row, it is the last run of that row of the batch. */
    public Details details(String id, @Nullable Integer row) {
        RunFolder folder = folder(id, row);
        boolean batch = BatchRun.isIn(folder);
        Run run = batch ? null : folder.read();
        List<RowResult> rows = batch ? RowResult.readAll(folder) : List.of();
        ReviewRepairs.Review proposed = null;
        String refusal = null;
        if (row == null && !(run == null ? BatchRun.read(folder).repairs() : run.repairs()).isEmpty()) {
            try {
                proposed = repairs.review(id, false);
            } catch (Problem outdated) {
                refusal = outdated.getMessage();
            }
        }
        return new Details(
                run == null ? summary(folder, rows) : summary(id, run),
                run,
                rows.stream()
                        .sorted(Comparator.comparing(result -> result.state() == RowState.SUCCEEDED))
                        .limit(MAX_ROWS_SHOWN)
                        .toList(),
                run == null
                        ? rows.stream().anyMatch(result -> result.state().mayRun())
                        : row == null
                                && run.halt() != null
                                && !run.dryRun()
                                && run.writes().allowResuming()
                                && folder.resumedBy().isEmpty(),
                batch
                        ? List.of()
                        : Stream.of(Side.values())
                                .filter(side -> find(id, row, side).isPresent())
                                .toList(),
                proposed,
                refusal);
    }

    public Path picture(String id, @Nullable Integer row, Side side) {
        return find(id, row, side)
                .orElseThrow(() ->
                        Problem.badInput("picture_not_found", "That run has no such picture.", "Reload the page."));
    }

    /** A batch's results.csv. */
    public Path results(String id) {
        return BatchRun.results(runs.get(id));
    }

    private Optional<Path> find(String id, @Nullable Integer row, Side side) {
        RunFolder folder = folder(id, row);
        return Optional.ofNullable(folder.read().halt())
                .flatMap(halt -> side == Side.NOW
                        ? Optional.of(folder.haltPicture())
                        : workflows.pictureOf(WorkflowFile.read(runs.get(id).workflowCopy()), halt.step()))
                .filter(Files::isRegularFile);
    }

    private RunFolder folder(String id, @Nullable Integer row) {
        return row == null ? runs.get(id) : BatchRun.lastRowFolder(runs.get(id), row);
    }

    private Stream<Summary> summaries(Name workflow) {
        return runs.of(workflow).stream().flatMap(folder -> {
            try {
                return Stream.of(
                        BatchRun.isIn(folder)
                                ? summary(folder, RowResult.readAll(folder))
                                : summary(folder.id(), folder.read()));
            } catch (Problem unreadableOrJustBegun) {
                return Stream.empty();
            }
        });
    }

    private static Summary summary(String id, Run run) {
        Run.Halt halt = run.halt();
        String headline = switch (run.status()) {
            case RUNNING -> "Not finished";
            case SUCCEEDED -> "Succeeded";
            case DRY_RUN -> "Dry run up to step " + (run.steps().size() + 1);
            case HALTED ->
                halt == null
                        ? "Stopped"
                        : (halt.reason() == Reason.CANCELLED ? "Cancelled" : "Stopped") + " at step " + halt.step();
        };
        return new Summary(id, run.status(), headline, run.startedAt(), false);
    }

    private static Summary summary(RunFolder folder, List<RowResult> rows) {
        long succeeded = count(rows, RowState.SUCCEEDED);
        long rehearsed = count(rows, RowState.DRY_RUN);
        String at = Instant.ofEpochMilli(folder.workflowCopy().toFile().lastModified())
                .toString();
        String all = Words.count(rows.size(), "row");
        if (rows.isEmpty()) {
            return new Summary(folder.id(), Run.Status.RUNNING, "Not finished", at, true);
        }
        if (succeeded == rows.size()) {
            return new Summary(folder.id(), Run.Status.SUCCEEDED, "Succeeded for " + all, at, true);
        }
        return succeeded + rehearsed == rows.size()
                ? new Summary(folder.id(), Run.Status.DRY_RUN, "Dry run of " + all, at, true)
                : new Summary(
                        folder.id(), Run.Status.HALTED, "Stopped with " + succeeded + " of " + all + " done", at, true);
    }

    private static long count(List<RowResult> rows, RowState state) {
        return rows.stream().filter(row -> row.state() == state).count();
    }
}
