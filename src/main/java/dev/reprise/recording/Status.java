package dev.reprise.recording;

/** Where a recording stands. */
public enum Status {
    RECORDING,
    COMPLETED,
    DISCARDED,
    /** The recorder could not go on, and said why. */
    FAILED,
    /** The recorder or its browser died. */
    INTERRUPTED
}
