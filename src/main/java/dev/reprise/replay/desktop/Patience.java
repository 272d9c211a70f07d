package dev.reprise.replay.desktop;

import dev.reprise.desktop.NoAnswer;
import dev.reprise.replay.Doubt;
import dev.reprise.store.Waiting;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Waiting for a desktop app, which tells nobody when it is ready.
 *
 * @param requireWanted throws once the run has been aborted or cancelled
 * @param mayNeverCome whether the wait is for something optional, which is given only a moment
 */
record Patience(Duration timeout, Runnable requireWanted, BooleanSupplier mayNeverCome) {
    private static final Duration MOMENT = Duration.ofSeconds(2);
    private static final long FIRST_PAUSE_MS = 15;
    private static final long LONGEST_PAUSE_MS = 150;

    /** Tries until the attempt raises no doubt. When the step's time is up, its last doubt stands. */
    <T> T insist(Supplier<T> attempt) {
        long start = System.nanoTime();
        for (long pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
            requireWanted.run();
            Duration waited = Duration.ofNanos(System.nanoTime() - start);
            try {
                return attempt.get();
            } catch (Doubt notYet) {
                if (waited.compareTo(timeout) >= 0 || (waited.compareTo(MOMENT) >= 0 && mayNeverCome.getAsBoolean())) {
                    throw notYet;
                }
            } catch (NoAnswer notYet) {
                if (System.nanoTime() - start >= timeout.toNanos()) {
                    throw notYet;
                }
            }
            pause(Duration.ofMillis(pause));
        }
    }

    /** The same for a check, which gives nothing. */
    void insistOn(Runnable check) {
        insist(() -> {
            check.run();
            return true;
        });
    }

    void await(BooleanSupplier condition, Supplier<Doubt> otherwise) {
        insistOn(() -> {
            if (!condition.getAsBoolean()) {
                throw otherwise.get();
            }
        });
    }

    /** Whether the condition comes true within a limit of its own, for what is only worth a try. */
    boolean soon(Duration limit, BooleanSupplier condition) {
        return Waiting.until(
                () -> {
                    requireWanted.run();
                    return condition.getAsBoolean();
                },
                limit);
    }

    void pause(Duration length) {
        long end = System.nanoTime() + length.toNanos();
        for (long left = length.toNanos();
                left > 0 && !Thread.currentThread().isInterrupted();
                left = end - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }
}
