package dev.reprise.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reprise.problem.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WebAddressTest {
    @ParameterizedTest
    @CsvSource({
        "example.com/a?b=1,https://example.com/a?b=1",
        "localhost:3000,http://localhost:3000",
        "127.0.0.1:8080/x,http://127.0.0.1:8080/x",
        "wiki:8080,http://wiki:8080",
        "HTTP://Example.com,HTTP://Example.com"
    })
    void anAddressWithNoSchemeGetsTheObviousOne(String typed, String address) {
        assertThat(WebAddress.of(typed)).isEqualTo(address);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "two words", "javascript:alert(1)", "ftp://example.com", "http://"})
    void anythingElseIsRefused(String typed) {
        assertThatThrownBy(() -> WebAddress.of(typed))
                .isInstanceOfSatisfying(
                        Problem.class, problem -> assertThat(problem.code()).isEqualTo("invalid_url"));
    }

    @Test
    void aRefusalQuotesNoPartOfAPassword() {
        assertThatThrownBy(() -> WebAddress.of("ftp://me:" + "horse-battery-".repeat(7) + "@example.com"))
                .hasMessageNotContaining("horse");
    }
}
