package dev.reprise.replay.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.replay.Reason;
import dev.reprise.replay.Run;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class StreakTest {
    private final Streak streak = new Streak();

    private List<Boolean> stops(int rows, Reason reason, boolean stoppedBefore) {
        Run.Halt halt = new Run.Halt(2, "Open it", reason, "It stopped.", List.of());
        return IntStream.range(0, rows)
                .mapToObj(row -> streak.isHopelessAfter(halt, stoppedBefore))
                .toList();
    }

    @Test
    void aRowThatSucceedsBreaksTheStreak() {
        assertThat(stops(4, Reason.RECORD_NOT_FOUND, false)).containsOnly(false);
        assertThat(streak.isHopelessAfter(null, false)).isFalse();
        assertThat(stops(5, Reason.RECORD_NOT_FOUND, false)).containsExactly(false, false, false, false, true);
    }

    @Test
    void badRowsDoNotKeepAResumedBatchFromTheRest() {
        assertThat(stops(20, Reason.RECORD_NOT_FOUND, true)).containsOnly(false);
        assertThat(stops(3, Reason.SIGN_IN_REQUIRED, true)).containsExactly(false, false, true);
    }
}
