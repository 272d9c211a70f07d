package dev.reprise.app;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.reprise.privacy.Redactor;
import dev.reprise.problem.Problem;
import dev.reprise.replay.Plan;
import dev.reprise.replay.Run;
import dev.reprise.replay.RunFolder;
import dev.reprise.replay.batch.BatchRun;
import dev.reprise.replay.batch.DataFile;
import dev.reprise.replay.batch.DataOptions;
import dev.reprise.replay.batch.Journal;
import dev.reprise.replay.batch.Row;
import dev.reprise.replay.batch.Shard;
import dev.reprise.store.Disk;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.InputValues;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A batch's request, checked, and joined with what an earlier sitting kept.
 *
 * @param asked the record to keep, before it is redacted
 */
record BatchPlan(ReplayBatch.Request request, Workflow workflow, DataFile data, BatchRun asked, InputValues firstRow) {

    static BatchPlan of(
            ReplayBatch.Request request,
            @Nullable RunFolder earlier,
            FindWorkflow workflows,
            ReplayWorkflow.Caller caller) {
        ReplayWorkflow.Request each = request.each();
        if (earlier != null && !BatchRun.isIn(earlier)) {
            throw Problem.badInput(
                    "cannot_resume", "The run " + earlier.id() + " is not a batch.", "Leave out --data.");
        }
        BatchRun kept = earlier == null ? null : BatchRun.read(earlier);
        FindWorkflow.Located located =
                workflows.locate(each.workflowOr(kept == null ? null : kept.workflowPath()), caller::tell);
        Workflow workflow = located.workflow();
        Path file = request.data() != null
                ? request.data()
                : Path.of(requireNonNull(kept).dataPath());
        Map<String, String> inputs = kept == null ? each.inputs() : Resumption.inputs(kept.inputs(), each.inputs());
        DataOptions options =
                kept == null ? request.options() : request.options().orElse(kept.options());
        String baseUrl = kept == null ? each.address() : Resumption.baseUrl(kept.baseUrl(), each.address(), true);
        List<Run.Repair> repairs = List.of();
        if (earlier != null) {
            Workflow then = WorkflowFile.read(earlier.workflowCopy());
            if (!then.name().equals(workflow.name())) {
                throw Problem.badInput(
                        "cannot_resume",
                        "The batch " + earlier.id() + " ran " + then.name() + ", and not " + workflow.name() + ".",
                        "Leave out the workflow, or start a new batch.");
            }
            repairs = then.equals(workflow) ? requireNonNull(kept).repairs() : repairs;
        }
        DataFile data = DataFile.open(file, workflow, inputs, options);
        BatchRun asked = new BatchRun(
                Run.FORMAT_VERSION, located.path().toString(), file.toString(), options, inputs, baseUrl, repairs);
        try (Stream<Row> rows = data.rows()) {
            Row first = rows.findFirst().orElseThrow();
            return new BatchPlan(
                    request,
                    workflow,
                    data,
                    asked,
                    InputValues.resolve(workflow, first.values(), caller::secret, false));
        }
    }

    @Nullable
    String baseUrl() {
        return asked.baseUrl();
    }

    Map<String, String> secrets() {
        Map<String, String> secrets = new HashMap<>();
        workflow.inputs().stream()
                .filter(Input::secret)
                .forEach(input -> secrets.put(input.name(), firstRow.values().getOrDefault(input.name(), "")));
        return secrets;
    }

    Journal openJournal(RunFolder folder, Redactor redactor) {
        Shard shard = request.shard();
        if (request.each().resume() == null) {
            return Journal.start(folder.path(), data, requireNonNullElse(shard, Shard.ALL), redactor);
        }
        Journal journal = Journal.resume(folder.path(), data, redactor);
        if (shard != null && !shard.equals(journal.shard())) {
            journal.close();
            throw Problem.badInput(
                    "cannot_resume",
                    "The batch " + folder.id() + " is the shard " + journal.shard() + ", and not " + shard + ".",
                    "Leave out --shard.");
        }
        return journal;
    }

    /** To be called with the journal open, which keeps other processes out of the folder. */
    BatchRun save(RunFolder folder, Redactor redactor) {
        Map<String, String> inputs = new LinkedHashMap<>(asked.inputs());
        inputs.replaceAll((name, value) -> redactor.redact(value));
        String baseUrl = baseUrl();
        BatchRun kept = new BatchRun(
                asked.formatVersion(),
                asked.workflowPath(),
                asked.dataPath(),
                asked.options(),
                inputs,
                baseUrl == null ? null : redactor.redact(baseUrl),
                asked.repairs());
        kept.save(folder);
        Disk.write(folder.workflowCopy(), WorkflowFile.text(workflow));
        return kept;
    }

    Plan forRow(Row row) {
        InputValues values = InputValues.resolve(
                workflow,
                row.values(),
                secret -> Optional.ofNullable(firstRow.values().get(secret.name())),
                false);
        ReplayWorkflow.Request each = request.each();
        return new Plan(
                workflow, Path.of(asked.workflowPath()), values, baseUrl(), each.dryRun(), each.confirm(), null);
    }
}
