package dev.reprise.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reprise.problem.Problem;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TextFileTest {
    private static final String TEXT = "{\"café\": \"5 €\"}";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "UTF-8,false",
        "UTF-8,true",
        "UTF-16LE,false",
        "UTF-16LE,true",
        "UTF-16BE,false",
        "UTF-16BE,true",
        "windows-1252,false"
    })
    void commonEncodingsAreRecognised(String encoding, boolean marked) throws IOException {
        byte[] bytes = ((marked ? "\uFEFF" : "") + TEXT).getBytes(Charset.forName(encoding));

        assertThat(TextFile.read(Files.write(folder.resolve("a"), bytes))).isEqualTo(TEXT);
    }

    @Test
    void aFileOverTheLimitIsRefusedAndNotCut() throws IOException {
        Path file = Files.write(folder.resolve("a"), new byte[(20 << 20) + 1]);

        assertThatThrownBy(() -> TextFile.read(file)).hasMessageContaining("larger than 20 MB");
    }

    @Test
    void aMissingFileIsAProblem() {
        assertThatThrownBy(() -> TextFile.read(folder.resolve("a")))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("no such file");
    }
}
