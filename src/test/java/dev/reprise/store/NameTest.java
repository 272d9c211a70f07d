package dev.reprise.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reprise.problem.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class NameTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "../x", "a/b", ".", "Up", "a--b", "-a", "a-", "a\n", "a b"})
    void whatIsNotKebabCaseIsRefusedInOneLine(String text) {
        Problem problem = catchThrowableOfType(Problem.class, () -> new Name(text));

        assertThat(problem.code()).isEqualTo("invalid_name");
        assertThat(problem.getMessage()).hasLineCount(1);
    }

    @Test
    void theHintOffersTheNearestValidName() {
        assertThat(catchThrowableOfType(Problem.class, () -> new Name("Café Order!"))
                        .hint())
                .contains("cafe-order.");
    }

    @Test
    void aNameHasAtMost64Characters() {
        assertThat(Name.isValid("a".repeat(64))).isTrue();
        assertThat(Name.isValid("a".repeat(65))).isFalse();
    }
}
