package dev.reprise.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.store.Disk;
import dev.reprise.store.Machine;
import dev.reprise.testing.Processes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class FuzzIT {
    @TempDir
    Path folder;

    /** Only the damage is instrumented, so the inputs depend on the seed, and on nothing that the product does. */
    @Test
    void noReaderCrashesOnTheSameFewHundredDamagedInputs() {
        assertThat(fuzz(
                        Damage.class.getName(),
                        "-seed=1",
                        "-runs=450",
                        "-use_counters=0",
                        "-use_cmp=0",
                        "-use_memmem=0",
                        "-entropic=0"))
                .contains("Done 450 runs");
    }

    @Test
    @Tag("slow")
    void noReaderCrashesWhenCoverageGuidesTheDamage() {
        assertThat(fuzz("dev.reprise.**", "-max_total_time=90")).contains("Done ");
    }

    private String fuzz(String instrumented, String... options) {
        Random random = new Random(1);
        // The fuzzer orders its first inputs by size.
        for (int size = 60; size < 360; size++) {
            byte[] choices = new byte[size];
            random.nextBytes(choices);
            Disk.write(folder.resolve("corpus/" + size), out -> out.write(choices));
        }
        List<String> command = new ArrayList<>(List.of(
                Machine.java().toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmx512m",
                // Or each reply of the stand-in model waits 40 ms.
                "-Dsun.net.httpserver.nodelay=true",
                "-cp",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + ReadersFuzzer.class.getName(),
                "--target_args=" + folder,
                "--instrumentation_includes=" + instrumented,
                "--custom_hook_includes=" + Damage.class.getName(),
                // It rewrites the JDK's regular expressions, which makes them much slower.
                "--disabled_hooks=com.code_intelligence.jazzer.sanitizers.RegexRoadblocks",
                "--reproducer_path=" + folder,
                "-artifact_prefix=" + folder + "/",
                "-keep_seed=1",
                "-reload=0",
                "-timeout=120",
                folder.resolve("corpus").toString()));
        command.addAll(List.of(options));
        ProcessBuilder fuzzer = new ProcessBuilder(command);
        // A model of the user's own must never be asked.
        fuzzer.environment().keySet().removeIf(name -> name.startsWith("REPRISE_"));
        fuzzer.environment().put("REPRISE_DEBUG", "1");
        return Processes.run(fuzzer).succeeded().err();
    }
}
