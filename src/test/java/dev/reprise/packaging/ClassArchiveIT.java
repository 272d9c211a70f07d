package dev.reprise.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.store.Disk;
import dev.reprise.store.TextFile;
import dev.reprise.testing.Reprise;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One class that is not in the archive makes the JVM open the libraries, which doubles a short command's time. */
final class ClassArchiveIT {
    @Test
    void statusAndListLoadNoClassFromAJar(@TempDir Path folder) {
        try (Reprise reprise = new Reprise(folder)) {
            for (String file : List.of("session.json", "events.jsonl")) {
                Disk.write(reprise.recording("task").resolve(file), TextFile.resource("cli/sample/" + file));
            }
            // The launcher turns off the logs that are asked for before its own options.
            reprise.withEnv("_JAVA_OPTIONS", "-Xlog:class+load:file=loaded.txt");
            for (String command : List.of("status", "list", "status task")) {
                reprise.ok(command.split(" ", -1));

                assertThat(TextFile.read(folder.resolve("loaded.txt")).lines())
                        .anyMatch(line -> line.contains("dev.reprise.cli.Main source: shared"))
                        .noneMatch(line -> line.endsWith(".jar"));
            }
        }
    }
}
