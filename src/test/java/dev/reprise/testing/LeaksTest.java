package dev.reprise.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class LeaksTest {
    private static final String SECRET = "pä\"ss <w>&rd+1";

    @ParameterizedTest
    @ValueSource(
            strings = {
                SECRET,
                "p%C3%A4%22ss+%3Cw%3E%26rd%2B1",
                "p%c3%a4%22ss%20<w>%26rd+1",
                "p\\u00e4\\\"ss <w>&rd+1",
                "p&#228;&quot;ss &lt;w&#x3E;&amp;rd+1",
                "pä\\\\\\\"ss <w>&rd+1"
            })
    void findsAnEscapedSecret(String form) {
        assertThatThrownBy(() -> Leaks.assertAbsent("a=" + form + ";", SECRET)).hasMessageContaining("in the text");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a", "a:"})
    void findsBase64AtEveryAlignment(String prefix) {
        String text = Base64.getEncoder().encodeToString((prefix + SECRET + "tail").getBytes(UTF_8));

        assertThatThrownBy(() -> Leaks.assertAbsent(text, SECRET)).hasMessageContaining("in the text");
    }

    @Test
    void looksInsideZipsButNotInTheProfile(@TempDir Path folder) throws IOException {
        Files.writeString(
                Files.createDirectory(folder.resolve(".browser-profile")).resolve("Cookies"), SECRET);
        assertThatThrownBy(() -> Leaks.assertAbsent(folder, SECRET)).hasMessageContaining("files to search");
        Files.writeString(folder.resolve("events.jsonl"), "***MASKED*** 100% &#x; \\u12");
        assertThatCode(() -> Leaks.assertAbsent(folder, SECRET)).doesNotThrowAnyException();

        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("trace.zip")))) {
            zip.putNextEntry(new ZipEntry("network"));
            zip.write(SECRET.repeat(20).getBytes(UTF_8));
        }
        assertThatThrownBy(() -> Leaks.assertAbsent(folder, SECRET)).hasMessageContaining("trace.zip!network");
    }
}
