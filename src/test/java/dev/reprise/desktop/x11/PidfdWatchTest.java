package dev.reprise.desktop.x11;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.reprise.desktop.CrashWatch;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The process is a grandchild that its own parent reaps, since a run is never an app's parent. */
@EnabledOnOs(OS.LINUX)
final class PidfdWatchTest {
    @ParameterizedTest
    @CsvSource({"kill -SEGV $$, SIGSEGV", "kill -KILL $$, SIGKILL", "kill -TERM $$,", "exit 0,", "exit 11,"})
    void onlyAFatalSignalIsACrash(String ending, String crash) throws IOException {
        String[] kernel = System.getProperty("os.version").split("\\D+", -1);
        assumeTrue(
                100 * Integer.parseInt(kernel[0]) + Integer.parseInt(kernel[1]) >= 615,
                "an older kernel keeps no status");
        Process parent = new ProcessBuilder(
                        "sh", "-c", "ulimit -c 0; sh -c \"$0\"; true", "echo $$; read line; " + ending)
                .start();
        try (CrashWatch watch = PidfdWatch.ifOnLinux()) {
            watch.follow(Long.parseLong(parent.inputReader(UTF_8).readLine()));
            assertThat(watch.crash(Duration.ZERO)).isEmpty();

            parent.getOutputStream().close();

            assertThat(watch.crash(Duration.ofSeconds(30))).isEqualTo(Optional.ofNullable(crash));
        }
    }

    @Test
    void aWindowOfNoKnownProcessHasNoCrashAndIsNotWaitedFor() {
        try (CrashWatch watch = PidfdWatch.ifOnLinux()) {
            watch.follow(0);

            assertThat(watch.crash(Duration.ofDays(1))).isEmpty();
        }
    }
}
