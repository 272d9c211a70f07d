package dev.reprise.desktop.windows;

import dev.reprise.desktop.Input;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Windows passes over a hook that is late, and then removes it without a word. So the hooks are renewed whenever their
 * thread has stalled, or the system knows of input that they did not see.
 */
final class Watchdog {
    /** The usual limit for a hook. */
    private static final long STALL_MS = 300;
    /** The most that Windows can be set to wait. */
    private static final long SURELY_LATE_MS = 1000;

    private long lastBeat;
    private long lastRenewal;
    private int knownInput;
    private boolean called;
    /** The length of a stall whose input has not come yet. It may be on its way, so it gets one more beat. */
    private long doubtful;

    void sawInput() {
        called = true;
    }

    /**
     * Gives the gap to mark, if there was one.
     *
     * @param lastInput the tick of the latest input that the system knows of
     * @param renew sets the hooks anew, and says whether the old ones were still there
     */
    Optional<Input> beat(long now, int lastInput, BooleanSupplier renew) {
        long away = lastBeat == 0 ? 0 : now - lastBeat;
        boolean input = lastBeat != 0 && lastInput != knownInput;
        boolean unseen = input && !called;
        boolean stalled = away > STALL_MS;
        long neverCame = called ? 0 : doubtful;
        boolean lost = neverCame > 0 || (input && away > SURELY_LATE_MS);
        // Touch, a pen and some touchpad gestures pass no hook either, so unseen input alone proves nothing.
        if (stalled || (unseen && now - lastRenewal > SURELY_LATE_MS)) {
            lastRenewal = now;
            lost |= !renew.getAsBoolean();
        }
        doubtful = stalled && unseen && !lost ? away : 0;
        lastBeat = now;
        knownInput = lastInput;
        called = false;
        return lost ? Optional.of(gap(now, Math.max(away, neverCame))) : Optional.empty();
    }

    private static Input gap(long now, long length) {
        String detail = "The recorder was held up for " + length + " ms, and Windows may have kept input from it.";
        return Input.Blind.lost(now, detail, false);
    }
}
