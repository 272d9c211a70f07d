package dev.reprise.recording;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How a recording ends.
 *
 * @param trim how much of its end to leave out
 * @param error what went wrong, if something did
 */
public record Ending(
        Status status,
        @Nullable EndReason reason,
        Duration trim,
        @Nullable String error) {

    public static Ending of(EndReason reason) {
        return new Ending(
                reason == EndReason.USER_DISCARDED ? Status.DISCARDED : Status.COMPLETED, reason, Duration.ZERO, null);
    }

    public static Ending stoppedTrimming(Duration trim) {
        return new Ending(Status.COMPLETED, EndReason.USER_STOPPED, trim, null);
    }

    public static Ending failed(String error) {
        return new Ending(Status.FAILED, null, Duration.ZERO, error);
    }

    public static Ending interrupted(@Nullable EndReason reason, String error) {
        return new Ending(Status.INTERRUPTED, reason, Duration.ZERO, error);
    }
}
