package dev.reprise.recording;

/** Why a recording ended. */
public enum EndReason {
    USER_STOPPED,
    USER_DISCARDED,
    BROWSER_CLOSED,
    STOP_FILE,
    TIME_LIMIT,
    SIGNAL,
    EVENT_LIMIT
}
