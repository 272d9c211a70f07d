package dev.reprise.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reprise.bench.RelocationSite.Case;
import dev.reprise.bench.RelocationSite.Element;
import dev.reprise.problem.Problem;
import dev.reprise.store.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks the counting on a made-up site. */
final class RelocationBenchTest {
    @TempDir
    Path folder;

    @Test
    void eachCaseIsRightStoppedOrWrong() throws IOException {
        RelocationSite site = new RelocationSite(
                "shop",
                List.of(button("Save", 1), button("Delete", 2), button("Print", 3)),
                List.of(
                        new Case(button("Save", 1), List.of(0)),
                        new Case(button("Archive", 2), List.of(1)),
                        new Case(button("Print", 3), List.of(0))));
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("shop.json.gz")))) {
            Json.MAPPER.writeValue(out, site);
        }

        assertThat(Json.line(run(folder)))
                .startsWith("{\"cases\":3,\"forced\":{\"right\":2,\"wrong\":1},"
                        + "\"guarded\":{\"right\":1,\"stopped\":1,\"wrong\":1},\"absent\":{\"stopped\":2,\"acted\":1}");
    }

    @Test
    void aMissingEmptyOrBrokenSourceIsNamed() throws IOException {
        assertThatThrownBy(() -> run(folder.resolve("gone")))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("gone");
        assertThatThrownBy(() -> run(folder)).isInstanceOf(Problem.class).hasMessageContaining("no cases");
        Files.writeString(folder.resolve("bad.json.gz"), "text");
        assertThatThrownBy(() -> run(folder)).isInstanceOf(Problem.class).hasMessageContaining("bad.json.gz");
    }

    private static Benchmark.Result run(Path source) {
        return new RelocationBench().run(List.of(source.toString()));
    }

    private static Element button(String text, int place) {
        return new Element(
                "button",
                "",
                "",
                List.of(),
                "",
                "",
                text,
                List.of(),
                "/html[1]/button[" + place + "]",
                List.of(100 * place, 0, 80, 30));
    }
}
