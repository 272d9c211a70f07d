package dev.reprise.app;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.microsoft.playwright.PlaywrightException;
import dev.reprise.browser.BrowserError;
import dev.reprise.browser.Chrome;
import dev.reprise.browser.Launch;
import dev.reprise.element.Words;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.problem.Problem;
import dev.reprise.replay.Attendant;
import dev.reprise.replay.Run;
import dev.reprise.replay.RunFolder;
import dev.reprise.replay.Runs;
import dev.reprise.replay.batch.Batch;
import dev.reprise.replay.batch.BatchRun;
import dev.reprise.replay.batch.DataOptions;
import dev.reprise.replay.batch.Journal;
import dev.reprise.replay.batch.RowState;
import dev.reprise.replay.batch.Shard;
import dev.reprise.store.Home;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a workflow once for each row of a data file. */
public final class ReplayBatch {
    /** After Ctrl-C, a row that is under way gets this long to finish, so that it is not left in doubt. */
    private static final Duration GRACE = Duration.ofSeconds(5);

    /**
     * What to run. When resuming, what is left out is as it was.
     *
     * @param each what holds for every row
     */
    public record Request(
            ReplayWorkflow.Request each,
            @Nullable Path data,
            DataOptions options,
            int parallel,
            @Nullable Shard shard) {}

    /**
     * How it went, over all its sittings.
     *
     * @param rows how many are this shard's
     * @param inDoubt the rows that began to write and have no result
     * @param halt the stop that made it give up, or else this sitting's first
     * @param resumable whether any row is left that {@code --resume} would run
     * @param assistedRows the rows of this sitting in which a model took over
     */
    public record Result(
            Run.Status status,
            String run,
            String workflow,
            int rows,
            Map<String, Integer> counts,
            List<Integer> inDoubt,
            List<Integer> haltedAfterWrite,
            Batch.@Nullable RowHalt halt,
            boolean gaveUp,
            boolean resumable,
            List<ReplayWorkflow.Repair> repairs,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Integer> assistedRows,
            List<String> warnings,
            Path resultsPath) {}

    private final Home home;
    private final FindWorkflow workflows;
    private final Runs runs;

    public ReplayBatch(Home home) {
        this.home = home;
        workflows = new FindWorkflow(home);
        runs = new Runs(home);
    }

    public boolean isBatch(String run) {
        return BatchRun.isIn(runs.get(run));
    }

    public Result run(Request request, ReplayWorkflow.Caller caller) {
        String resume = request.each().resume();
        RunFolder earlier = resume == null ? null : runs.get(resume);
        BatchPlan plan = BatchPlan.of(request, earlier, workflows, caller);
        requireOneLaneOnDesktop(plan);
        RunAssistant assistant =
                RunAssistant.openFor(plan.workflow(), request.each().assistBudget(), home, caller::tell);
        Launch launch = plan.workflow().usesBrowser() ? request.each().browser().launch(home) : null;
        if (launch != null) {
            launch.check();
        }
        PrivacyRules rules = Privacy.rules(home, null);
        Redactor redactor = new Redactor(rules);
        plan.secrets().values().forEach(redactor::learn);
        plan.data().warnings().forEach(caller::tell);

        RunFolder folder = earlier == null ? runs.create(plan.workflow()) : earlier;
        try (RunDesktop desktop = RunDesktop.openFor(plan.workflow(), home, caller::tell);
                Journal journal = plan.openJournal(folder, redactor);
                Batch batch = new Batch(folder, plan.save(folder, redactor), plan.data(), journal, caller::tell)) {
            batch.stopWhen(caller.attendant()::hasCancelled);
            caller.tell("Batch " + folder.id() + ": " + Words.count(batch.toRun(), "row") + " to run");
            Performance performance = new Performance(
                    workflows, rules, request.each().timeout(), Attendant.NOBODY, assistant, folder.id(), desktop);
            RuntimeException failure = batch.toRun() == 0
                    ? null
                    : launch == null
                            ? runRowsOnDesktop(batch, plan, performance)
                            : runRows(batch, plan, launch, performance);
            journal.writeResults(BatchRun.results(folder));
            if (failure instanceof PlaywrightException lost) {
                throw Problem.failed(
                                "browser_failed",
                                "The batch lost its browser: " + redactor.redact(BrowserError.summary(lost)),
                                "Go on with: reprise replay --resume " + folder.id())
                        .causedBy(lost);
            }
            if (failure != null) {
                throw failure;
            }
            return result(folder, plan, batch, journal);
        }
    }

    private static void requireOneLaneOnDesktop(BatchPlan plan) {
        if (plan.request().parallel() > 1 && !plan.workflow().apps().isEmpty()) {
            throw Problem.badInput(
                    "bad_usage",
                    "A workflow with desktop steps runs one row at a time, since there is one pointer.",
                    "Leave out --parallel.");
        }
    }

    private static @Nullable RuntimeException runRowsOnDesktop(Batch batch, BatchPlan plan, Performance performance) {
        try {
            batch.work((row, folder, listener) ->
                    stoppingIfLeftMidway(batch, plan, performance.run(plan.forRow(row), folder, listener)));
            return null;
        } catch (RuntimeException failure) {
            return failure;
        }
    }

    /** Each row gets a clean tab, but an app stays as it is: the next row would carry on in this one's half-done work. */
    private static Run stoppingIfLeftMidway(Batch batch, BatchPlan plan, Run row) {
        if (row.status() != Run.Status.SUCCEEDED && !plan.workflow().apps().isEmpty()) {
            batch.stop();
        }
        return row;
    }

    /** Gives the first failure of any lane, once all have ended. */
    private static @Nullable RuntimeException runRows(
            Batch batch, BatchPlan plan, Launch launch, Performance performance) {
        int lanes = Math.min(plan.request().parallel(), batch.toRun());
        AtomicReference<@Nullable RuntimeException> failure = new AtomicReference<>();
        List<CompletableFuture<?>> others = new ArrayList<>();
        try (RunBrowsers browsers = new RunBrowsers(batch::stop, GRACE)) {
            Consumer<Runnable> guarded = work -> {
                try {
                    work.run();
                } catch (RuntimeException e) {
                    batch.stop();
                    failure.compareAndSet(null, browsers.isInterrupted() ? null : e);
                }
            };
            guarded.accept(() -> {
                try (Chrome first = browsers.open(launch)) {
                    String signedIn = lanes > 1 || Lane.needsIsolation(plan.workflow())
                            ? Lane.signedInState(first, plan.workflow(), plan.baseUrl())
                            : null;
                    // A profile serves one browser at a time, and one Playwright serves one thread.
                    Runnable another = () -> {
                        try (Chrome chrome = browsers.open(new Launch(null, launch.headless(), launch.connectUrl()))) {
                            work(batch, plan, new Lane(chrome, plan.workflow(), signedIn), performance);
                        }
                    };
                    for (int lane = 2; lane <= lanes; lane++) {
                        others.add(CompletableFuture.runAsync(
                                () -> guarded.accept(another), task -> new Thread(task, "batch-lane").start()));
                    }
                    work(batch, plan, new Lane(first, plan.workflow(), signedIn), performance);
                }
            });
            CompletableFuture.allOf(others.toArray(CompletableFuture<?>[]::new)).join();
        }
        return failure.get();
    }

    private static void work(Batch batch, BatchPlan plan, Lane lane, Performance performance) {
        batch.work((row, folder, listener) -> stoppingIfLeftMidway(
                batch,
                plan,
                lane.inCleanTab(
                        row.values(), (tab, next) -> performance.run(plan.forRow(row), tab, next, folder, listener))));
    }

    private static Result result(RunFolder folder, BatchPlan plan, Batch batch, Journal journal) {
        int rows = journal.shard().shareOf(plan.data().size());
        int succeeded = journal.rowsThatAre(RowState.SUCCEEDED).size();
        int rehearsed = plan.request().each().dryRun()
                ? journal.rowsThatAre(RowState.DRY_RUN).size()
                : 0;
        List<Integer> inDoubt = journal.rowsThatAre(RowState.IN_DOUBT);
        List<Integer> haltedAfterWrite = journal.rowsThatAre(RowState.HALTED_AFTER_WRITE);
        return new Result(
                succeeded == rows
                        ? Run.Status.SUCCEEDED
                        : succeeded + rehearsed == rows
                                        || (rehearsed > 0
                                                && batch.halt().isEmpty()
                                                && !plan.workflow().apps().isEmpty())
                                ? Run.Status.DRY_RUN
                                : Run.Status.HALTED,
                folder.id(),
                plan.workflow().name(),
                rows,
                batch.counts(),
                inDoubt,
                haltedAfterWrite,
                batch.halt().orElse(null),
                batch.gaveUp(),
                succeeded + inDoubt.size() + haltedAfterWrite.size() < rows,
                batch.repairs().stream().map(ReplayWorkflow.Repair::of).toList(),
                batch.assistedRows(),
                plan.data().warnings(),
                BatchRun.results(folder));
    }
}
