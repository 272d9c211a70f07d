package dev.reprise.bench.speed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.testing.Reprise;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
final class LongLogIT {
    @Test
    void theLongestLogIsReadShownAndCompiledInASmallHeapAndInProportion(@TempDir Path folder) {
        assertThat(new LongLogContest().run(folder, 1))
                .hasSize(3)
                .allSatisfy(figure -> assertThat(figure.ratio()).isLessThanOrEqualTo(figure.limit()));
    }

    @Test
    void itsEventsArePrintedWithoutBeingHeld(@TempDir Path folder) {
        try (Reprise reprise = new Reprise(folder).withEnv("JAVA_TOOL_OPTIONS", "-Xmx32m")) {
            SampleLog.write(reprise.recording("long"), 100_000);

            assertThat(reprise.ok("events", "long").path("events").size()).isEqualTo(100_000);
        }
    }
}
