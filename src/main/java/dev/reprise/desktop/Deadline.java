package dev.reprise.desktop;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** When the time for a look-up ends. All its questions share it. */
public final class Deadline {
    private final long nanoTime;

    private Deadline(long nanoTime) {
        this.nanoTime = nanoTime;
    }

    public static Deadline after(Duration patience) {
        return new Deadline(System.nanoTime() + patience.toNanos());
    }

    /** Negative once it has passed. */
    public Duration left() {
        return Duration.ofNanos(nanosLeft());
    }

    public boolean hasPassed() {
        return nanosLeft() <= 0;
    }

    /** Throws {@link NoAnswer} if the answer is late, or the thread is interrupted. */
    public <T> T await(Future<T> answer) throws ExecutionException {
        try {
            return answer.get(nanosLeft(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException late) {
            throw new NoAnswer();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new NoAnswer();
        }
    }

    long nanosLeft() {
        return nanoTime - System.nanoTime();
    }
}
