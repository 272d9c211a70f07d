package dev.reprise.replay.batch;

/** What the journal knows of a row. */
public enum RowState {
    /** It has not run, or was killed before any write. */
    NOT_STARTED,
    /** It ran up to its first write, as was asked. */
    DRY_RUN,
    /** It stopped before any write. */
    HALTED,
    HALTED_AFTER_WRITE,
    /** A write began, and no result followed. */
    IN_DOUBT,
    SUCCEEDED;

    /** Whether running it cannot do anything twice. */
    public boolean mayRun() {
        return this == NOT_STARTED || this == DRY_RUN || this == HALTED;
    }
}
