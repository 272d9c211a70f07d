package dev.reprise.cli;

import dev.reprise.app.ReplayBatch;
import dev.reprise.app.ReplayWorkflow;
import dev.reprise.problem.Problem;
import dev.reprise.replay.batch.DataOptions;
import dev.reprise.replay.batch.Shard;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that make a replay a batch. */
final class BatchOptions {
    /** Each lane is a browser and a driver, about 400 MB together. */
    private static final int MAX_PARALLEL = 16;

    @Option(
            names = "--data",
            paramLabel = "FILE",
            description = "Run once for each row of a CSV, TSV or JSON Lines file.")
    @Nullable
    Path data;

    @Option(names = "--parallel", paramLabel = "N", description = "Run N rows at a time, in isolated contexts.")
    int parallel = 1;

    @Option(names = "--shard", paramLabel = "I/N", description = "Run every Nth row, beginning with row I.")
    @Nullable
    String shard;

    @Option(names = "--encoding", paramLabel = "NAME", description = "The data's encoding, such as windows-1250.")
    @Nullable
    String encoding;

    @Option(names = "--date-order", paramLabel = "dmy|mdy|ymd", description = "How to read 01/02/2026.")
    DataOptions.@Nullable DateOrder dateOrder;

    @Option(names = "--decimal-mark", paramLabel = "point|comma", description = "How to read 1.234.")
    DataOptions.@Nullable DecimalMark decimalMark;

    @Option(names = "--ignore-column", paramLabel = "NAME", description = "Pass over a column that is no input.")
    List<String> ignoredColumns = new ArrayList<>();

    @Option(names = "--as-written", description = "Take cells that look like a spreadsheet's accidents as they are.")
    boolean asWritten;

    private DataOptions options() {
        return new DataOptions(encoding, dateOrder, decimalMark, ignoredColumns, asWritten);
    }

    /** For a single replay, which would otherwise run with the recorded values and look like a batch of one. */
    void requireNone() {
        if (parallel != 1 || shard != null || !options().equals(DataOptions.NONE)) {
            throw Problem.badInput(
                    "bad_usage",
                    "--parallel, --shard and the options for reading data are for a batch.",
                    "Add --data FILE");
        }
    }

    ReplayBatch.Request request(ReplayWorkflow.Request each) {
        if (parallel < 1 || parallel > MAX_PARALLEL) {
            throw Problem.badInput(
                    "bad_usage",
                    "--parallel must be from 1 to " + MAX_PARALLEL + ".",
                    "For more, spread the batch over machines with --shard.");
        }
        return new ReplayBatch.Request(each, data, options(), parallel, shard == null ? null : Shard.parse(shard));
    }
}
