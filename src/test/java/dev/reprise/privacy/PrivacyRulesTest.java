package dev.reprise.privacy;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reprise.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class PrivacyRulesTest {
    private static final Path EXAMPLE = Path.of("privacy.example.json");

    @TempDir
    Path folder;

    @Test
    void theExampleDoesWhatItSays() {
        PrivacyRules rules = PrivacyRules.read(EXAMPLE);

        assertThat(rules.maskSelectors()).containsExactly(".salary", "[data-private]");
        assertThat(rules.lineOf(".salary")).isEqualTo(3);
        assertThat(rules.excludesUrl("https://BANK.example.com/login")).isTrue();
        assertThat(rules.excludesUrl("https://example.com/eu/hr/payroll?x")).isTrue();
        assertThat(rules.excludesUrl("https://payroll.example.com/eu")).isFalse();
        assertThat(rules.excludesWindow("", "keepassxc", "")).isTrue();
        assertThat(rules.recordTerminals()).isFalse();
        assertThat(new Redactor(rules).redact("for EMP-123456.")).isEqualTo("for ***MASKED***.");
    }

    @Test
    void aFileFromNotepadWithCommentsIsRead() throws IOException {
        Path file = Files.writeString(
                folder.resolve("p.json"), "{\r\n// pay\r\n\"maskSelectors\": [\".maaş\",],\r\n}", UTF_16);

        assertThat(PrivacyRules.read(file).lineOf(".maaş")).isEqualTo(3);
    }

    @Test
    void withoutTheDefaultPatternsKnownSecretsAndUrlsAreStillMasked() throws IOException {
        Redactor redactor = new Redactor(
                PrivacyRules.read(Files.writeString(folder.resolve("p.json"), "{\"useDefaultPatterns\": false}")));
        redactor.learn("hunter2");

        assertThat(redactor.redact("4111111111111111 hunter2 /a?token=x"))
                .isEqualTo("4111111111111111 ***MASKED*** /a?token=***MASKED***");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "maskSelector": []                        | not a known key
            "maskSelectors": ".a"                     | must be a list
            "excludeUrls": [3]                        | must be a text
            "excludeUrls": [" "]                      | not empty
            "recordTerminals": "yes"                  | true or false
            "redactPatterns": ["(?=a)"]               | pattern is not valid
            "redactPatterns": ["\\bA"]                | backspace
            "redactPatterns": ["\\d"]                 | escape
            "excludeUrls": [], "excludeUrls": []      | Duplicate
            """)
    void aMistakeIsRefusedWithItsLine(String line, String complaint) throws IOException {
        Path file = Files.writeString(folder.resolve("p.json"), "{\n\n" + line + "\n}");

        assertRefused(file, "line 3", complaint);
    }

    @Test
    void aMissingEmptyOrUnfinishedFileIsRefused() throws IOException {
        assertRefused(folder.resolve("none.json"), "no privacy file");
        assertRefused(Files.writeString(folder.resolve("empty.json"), ""), "one JSON object");
        assertRefused(Files.writeString(folder.resolve("cut.json"), "{\"excludeUrls\": [\"a\""), "line 1");
    }

    private static void assertRefused(Path file, String... words) {
        assertThatThrownBy(() -> PrivacyRules.read(file))
                .hasMessageContainingAll(words)
                .isInstanceOfSatisfying(Problem.class, problem -> {
                    assertThat(problem.code()).isEqualTo("invalid_privacy_file");
                    assertThat(problem.isBadInput()).isTrue();
                });
    }
}
