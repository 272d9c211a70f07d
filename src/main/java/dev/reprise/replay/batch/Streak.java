package dev.reprise.replay.batch;

import dev.reprise.replay.Reason;
import dev.reprise.replay.Run;
import org.jspecify.annotations.Nullable;

/** Counts the rows that stop alike, one after another, to tell when the rest of a batch would too. */
final class Streak {
    private Run.@Nullable Halt last;
    private int length;

    /**
     * Takes a row's ending, and says whether to give up.
     *
     * @param stoppedBefore whether it had stopped in an earlier sitting. Bad rows come first when a batch is resumed, and
     *     must not keep it from ever reaching the others
     */
    boolean isHopelessAfter(Run.@Nullable Halt halt, boolean stoppedBefore) {
        if (halt == null) {
            last = null;
            return false;
        }
        if (stoppedBefore && mayBeTheRowsFault(halt.reason())) {
            return false;
        }
        length = last != null && last.step() == halt.step() && last.reason() == halt.reason() ? length + 1 : 1;
        last = halt;
        return length >= limit(halt.reason());
    }

    private static boolean mayBeTheRowsFault(Reason reason) {
        return reason != Reason.NEEDS_CONFIRMATION && reason != Reason.MANUAL_STEP && reason != Reason.SIGN_IN_REQUIRED;
    }

    private static int limit(Reason reason) {
        return switch (reason) {
            case NEEDS_CONFIRMATION, MANUAL_STEP -> 1;
            case SIGN_IN_REQUIRED, NAVIGATION_FAILED, PAGE_CLOSED -> 3;
            default -> 5;
        };
    }
}
