package dev.reprise.replay.browser;

import com.microsoft.playwright.BrowserContext;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Waiting, while Playwright's events go on being delivered. */
record Patience(BrowserContext context, Duration timeout) {
    private static final long FIRST_PAUSE_MS = 5;
    private static final long LONGEST_PAUSE_MS = 150;

    /** Asks again and again until there is an answer, or the step's time is up. It always asks at least once. */
    <T> Optional<T> poll(Supplier<Optional<T>> attempt) {
        return poll(timeout, attempt);
    }

    <T> Optional<T> poll(Duration limit, Supplier<Optional<T>> attempt) {
        long start = System.nanoTime();
        for (long pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
            Optional<T> answer = attempt.get();
            if (answer.isPresent() || System.nanoTime() - start >= Math.min(limit.toNanos(), timeout.toNanos())) {
                return answer;
            }
            pause(Duration.ofMillis(pause));
        }
    }

    boolean until(BooleanSupplier condition) {
        return until(timeout, condition);
    }

    boolean until(Duration limit, BooleanSupplier condition) {
        return poll(limit, () -> condition.getAsBoolean() ? Optional.of(true) : Optional.empty())
                .isPresent();
    }

    void pause(Duration length) {
        long start = System.nanoTime();
        context.waitForCondition(
                () -> System.nanoTime() - start >= length.toNanos(),
                new BrowserContext.WaitForConditionOptions().setTimeout(0));
    }

    String inWords() {
        return "within "
                + BigDecimal.valueOf(timeout.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
    }
}
