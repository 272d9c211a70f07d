package dev.reprise.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reprise.app.RefineWorkflow;
import dev.reprise.app.ReviewPrivacy;
import dev.reprise.problem.Problem;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import dev.reprise.store.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Damage that once crashed a reader. The fuzzer's own inputs shift whenever a sample is added. */
final class DamagedInputTest {
    @TempDir
    Path folder;

    private static byte[] with(String sound, String key, String value) {
        return sound.replaceFirst("(\"" + key + "\": ?)\"[^\"]*\"", "$1" + Matcher.quoteReplacement(value))
                .getBytes(UTF_8);
    }

    private static Sample named(String name, List<Sample> samples) {
        return samples.stream()
                .filter(sample -> sample.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aRecordingWhoseStartIsNoTimeIsRefused() throws IOException {
        Home home = Reader.samples(folder.resolve("home"));
        Path file = Reader.SESSION.file(home);
        Files.write(file, with(TextFile.read(file), "startedAt", "\"yesterday\""));

        assertThat(catchThrowableOfType(Problem.class, () -> new ReviewPrivacy(home).captured(new Name("claim")))
                        .code())
                .isEqualTo("invalid_recording");
    }

    @Test
    void aDataFileThatIsNotBase64IsRefused() {
        try (PageSamples page = new PageSamples(folder.resolve("home"))) {
            Sample batch = named("batch.json", page.all());

            assertThat(catchThrowableOfType(
                                    Problem.class,
                                    () -> batch.delivery().accept(with(batch.sound(), "base64", "\"!\"")))
                            .code())
                    .isEqualTo("invalid_data");
        }
    }

    @Test
    void aProposalWithNoPathToItsLogIsPassedOver() throws IOException {
        Home home = new Home(folder.resolve("home"));
        try (ModelSamples model = new ModelSamples(home.root())) {
            String sound = named("refine-proposal.json", model.all()).sound();
            assertThat(new RefineWorkflow(home).pending(new Name("claim"))).isPresent();

            for (String path : List.of("null", "\"\\u0000\"")) {
                Files.write(home.workflows().resolve("claim/proposal.json"), with(sound, "callLog", path));

                assertThat(new RefineWorkflow(home).pending(new Name("claim"))).isEmpty();
            }
        }
    }
}
