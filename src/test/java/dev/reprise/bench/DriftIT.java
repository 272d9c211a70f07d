package dev.reprise.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("headless")
final class DriftIT {
    @Test
    void finishesAfterEachHarmlessChangeAndStopsUnwrittenAfterEachOther(@TempDir Path folder) throws Exception {
        List<DriftCase> cases = DriftCase.oneOfEachKind(1);

        List<DriftTrial> trials = DriftTrial.of(cases, new ReprisePlayer(folder), trial -> {});

        assertThat(trials).hasSameSizeAs(cases);
        assertThat(trials).filteredOn(trial -> trial.verdict() != Verdict.RIGHT).isEmpty();
        // A browser too slow to load the page would stop as well, and prove nothing.
        assertThat(trials).noneMatch(trial -> trial.stop().orElse("").contains("navigation_failed"));
    }
}
