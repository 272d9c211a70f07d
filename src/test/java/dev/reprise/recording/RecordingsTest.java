package dev.reprise.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingsTest {
    @Test
    void aFolderThatIsReusedUnderAnotherNameAnswersOnlyToThatName(@TempDir Path folder) {
        Recordings recordings = new Recordings(new Home(folder.resolve("home")));
        for (String name : List.of("first", "second")) {
            try (Claim claim = recordings.claim(new Name(name), folder.resolve("out"), List.of(Log.BROWSER))) {
                claim.open();
                Recording recording = claim.recording();
                recording.save(Session.begun(
                        recording.name(),
                        recording.eventsFile(),
                        Instant.now(),
                        BigDecimal.ONE,
                        new MediaTracks(List.of())));
            }
        }

        assertThat(recordings.all())
                .extracting(recording -> recording.name().value())
                .containsExactly("second");
        assertThat(Disk.list(folder.resolve(".archive"))).hasSize(1);
    }
}
