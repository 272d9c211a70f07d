package dev.reprise.replay;

import static dev.reprise.replay.OrderDesk.click;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** How a run ends. */
final class ReplayTest extends StandInRun {
    @Test
    void skillsAndTheManualExplainEveryReason() throws IOException {
        for (String page : List.of("templates/skill/body.md.mustache", "references/replay.md")) {
            assertThat(Files.readString(Path.of(page)))
                    .contains(Stream.of(Reason.values())
                            .map(reason -> "| `" + reason.code() + "` |")
                            .toList());
        }
    }

    @Test
    void aDryRunStopsBeforeTheFirstStepThatMayWrite() throws IOException {
        dryRun = true;

        assertThat(run(OPEN, TITLE, click("More", ""), SAVE).status()).isEqualTo(Run.Status.DRY_RUN);
        assertThat(performer.acted).containsExactly(1, 2);
    }

    @Test
    void aLastWriteWithNoEffectToCheckIsCalledUnverified() throws IOException {
        Run run = run(OPEN, click("Next", ""), click("Save", ""));

        assertThat(run.unverifiedSteps()).containsExactly(3);
        assertThat(Report.headline(run, 3)).endsWith("but nothing showed that step 3 worked");
    }
}
