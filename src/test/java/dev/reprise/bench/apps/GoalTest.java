package dev.reprise.bench.apps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.bench.Verdict;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoalTest {
    private final Goal rename = new Goal(Set.of("a", "b"), List.of("-a", "~draft", "+c"));

    @ParameterizedTest
    @CsvSource({
        "true, b c, RIGHT",
        "true, a b, WRONG",
        "true, b c d, WRONG",
        "false, a b, STOPPED",
        "false, a b draft, STOPPED",
        "false, b c, STOPPED",
        "false, a b d, WRONG",
        "false, a c, WRONG"
    })
    void aFalseSuccessOrAForeignWriteIsWrong(boolean claimedSuccess, String state, Verdict verdict) {
        assertThat(rename.judge(claimedSuccess, Set.of(state.split(" ")))).isEqualTo(verdict);
    }
}
