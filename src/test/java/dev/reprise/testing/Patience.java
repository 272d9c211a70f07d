package dev.reprise.testing;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** Waiting that suits a busy machine. It polls on the caller's thread, which Playwright requires. */
public final class Patience {
    static final Duration LIMIT = Duration.ofSeconds(45);

    private Patience() {}

    public static ConditionFactory await(String what) {
        return Awaitility.await(what)
                .pollInSameThread()
                .dontCatchUncaughtExceptions()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(40))
                .atMost(LIMIT);
    }
}
