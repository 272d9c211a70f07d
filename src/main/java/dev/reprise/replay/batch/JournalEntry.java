package dev.reprise.replay.batch;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A line of the journal. A row's last line says all about it.
 *
 * @param firstWrite the first step that may have changed state, if it came to one
 * @param outcome none in the line that is written before that step
 */
record JournalEntry(
        int row,
        String fingerprint,
        @Nullable Integer firstWrite,
        @Nullable Outcome outcome) {
    JournalEntry {
        if (row < 1 || (firstWrite == null && outcome == null)) {
            throw new IllegalArgumentException("An entry tells what happened to a row");
        }
        requireNonNull(fingerprint);
    }

    RowState state() {
        if (outcome == null) {
            return RowState.IN_DOUBT;
        }
        if (outcome.status() == Outcome.Status.SUCCEEDED) {
            return RowState.SUCCEEDED;
        }
        if (firstWrite != null) {
            return RowState.HALTED_AFTER_WRITE;
        }
        return outcome.status() == Outcome.Status.DRY_RUN ? RowState.DRY_RUN : RowState.HALTED;
    }
}
