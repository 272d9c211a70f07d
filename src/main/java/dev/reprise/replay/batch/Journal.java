package dev.reprise.replay.batch;

import dev.reprise.element.Words;
import dev.reprise.privacy.Redactor;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.FolderLock;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What has happened to each row of a batch, kept so that no row writes twice. Any thread may call it. */
public final class Journal implements AutoCloseable {
    private final FolderLock lock;
    private final JournalFile file;
    private final DataFile data;
    private final Redactor redactor;
    private final Shard shard;
    private final TreeMap<Integer, JournalEntry> entries = new TreeMap<>();
    private final Set<Integer> running = new HashSet<>();

    private Journal(FolderLock lock, JournalFile file, DataFile data, Redactor redactor) throws IOException {
        this.lock = lock;
        this.file = file;
        this.data = data;
        this.redactor = redactor;
        JournalFile.Heading heading = file.recover(entry -> entries.put(entry.row(), entry));
        this.shard = heading.shard();
        if (shard.count() > 1 && heading.rows() != data.size()) {
            // A row that another machine has run could move into this shard, whose journal knows nothing of it.
            throw Problem.badInput(
                    "data_changed",
                    data.path() + " had " + Words.count(heading.rows(), "row") + " when its shards began, and now has "
                            + data.size() + ".",
                    "Put the rows back in their places, and run new ones as a batch of their own.");
        }
        compareWithData();
    }

    /** Begins a batch in a run's folder. The redactor must know the run's secrets before a row ends. */
    public static Journal start(Path folder, DataFile data, Shard shard, Redactor redactor) {
        return open(Disk.createFolder(folder), data, shard, redactor);
    }

    /** Goes on with a batch, in the shard that it began with. */
    public static Journal resume(Path folder, DataFile data, Redactor redactor) {
        if (!JournalFile.existsIn(folder)) {
            throw Problem.badInput(
                    "journal_missing",
                    folder + " holds no journal of a batch.",
                    "Check the name of the run, or start a new batch with the rows that are not done.");
        }
        return open(folder, data, null, redactor);
    }

    private static Journal open(Path folder, DataFile data, @Nullable Shard fresh, Redactor redactor) {
        try {
            FolderLock lock = FolderLock.take(folder)
                    .orElseThrow(() -> Problem.badInput(
                            "batch_already_running",
                            "The batch in " + folder + " is running already.",
                            "Wait for it to end, or stop it, and then resume."));
            JournalFile file = null;
            try {
                if (fresh != null) {
                    if (JournalFile.existsIn(folder)) {
                        throw Problem.badInput(
                                "batch_exists", folder + " holds a batch already.", "Go on with it by --resume.");
                    }
                    JournalFile.create(folder, fresh, data.size());
                }
                file = new JournalFile(folder);
                return new Journal(lock, file, data, redactor);
            } catch (IOException | RuntimeException e) {
                try (lock) {
                    if (file != null) {
                        file.close();
                    }
                }
                throw e;
            }
        } catch (IOException e) {
            throw Problem.io("open the journal in " + folder, e);
        }
    }

    /** A row that wrote must be where and what it was. Any other may have been corrected, and starts afresh. */
    private void compareWithData() {
        if (entries.isEmpty()) {
            return;
        }
        try (Stream<Row> rows = data.rows()) {
            rows.forEach(row -> {
                JournalEntry entry = entries.get(row.number());
                if (entry != null && !entry.fingerprint().equals(row.fingerprint())) {
                    forget(entry, "is now different (line " + row.line() + ")");
                }
            });
        }
        List.copyOf(entries.tailMap(data.size(), false).values()).forEach(entry -> forget(entry, "is now gone"));
    }

    private void forget(JournalEntry entry, String change) {
        if (!entry.state().mayRun()) {
            throw Problem.badInput(
                    "data_changed",
                    "Row " + entry.row() + " of " + data.path() + " has run already, and " + change + ".",
                    "Put the rows that have run back as they were, in their places, and use the same --set values and"
                            + " options. Rows that wrote nothing may be corrected, and new ones go at the end.");
        }
        entries.remove(entry.row());
    }

    public Shard shard() {
        return shard;
    }

    public synchronized RowState state(int row) {
        return entry(row).map(JournalEntry::state).orElse(RowState.NOT_STARTED);
    }

    /** The numbers of this shard's rows that are in that state, in order. */
    public synchronized List<Integer> rowsThatAre(RowState state) {
        return IntStream.range(0, shard.shareOf(data.size()))
                .mapToObj(turn -> shard.index() + turn * shard.count())
                .filter(row -> state(row) == state)
                .toList();
    }

    synchronized Optional<JournalEntry> entry(int row) {
        return Optional.ofNullable(entries.get(row));
    }

    /** Leave to run the row; none if it is another shard's, is running, or must not run again. */
    public synchronized Optional<Attempt> begin(Row row) {
        return shard.picks(row) && state(row.number()).mayRun() && running.add(row.number())
                ? Optional.of(new Attempt(row))
                : Optional.empty();
    }

    /** Replaces {@code target} with a CSV of this shard's rows and what became of them. */
    public synchronized void writeResults(Path target) {
        Results.write(target, data, this, List.copyOf(entries.values()), redactor);
    }

    @Override
    public synchronized void close() {
        try (lock) {
            file.close();
        } catch (IOException e) {
            throw Problem.io("close the batch's journal", e);
        }
    }

    /** One run of one row. */
    public final class Attempt {
        private final Row row;
        private @Nullable Integer firstWrite;
        private boolean finished;

        private Attempt(Row row) {
            this.row = row;
        }

        /** To be called before each step that may change state. If it throws, that step must not be taken. */
        public void beforeWrite(int step) {
            synchronized (Journal.this) {
                checkRunning();
                if (firstWrite == null) {
                    add(new JournalEntry(row.number(), row.fingerprint(), step, null));
                    firstWrite = step;
                }
            }
        }

        /** The steps that might have written are known not to have, so a row that now halts may run again. */
        public void wroteNothing() {
            synchronized (Journal.this) {
                checkRunning();
                firstWrite = null;
            }
        }

        /** Whether a halted row may have written follows from {@link #beforeWrite}. */
        public RowState finish(Outcome outcome) {
            synchronized (Journal.this) {
                checkRunning();
                add(new JournalEntry(row.number(), row.fingerprint(), firstWrite, outcome.redacted(redactor)));
                finished = true;
                running.remove(row.number());
                return state(row.number());
            }
        }

        private void checkRunning() {
            if (finished) {
                throw new IllegalStateException("Row " + row.number() + " has finished");
            }
        }

        private void add(JournalEntry entry) {
            file.append(entry);
            entries.put(entry.row(), entry);
        }
    }
}
