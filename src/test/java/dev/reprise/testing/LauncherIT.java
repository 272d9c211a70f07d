package dev.reprise.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The real launcher, setup and pom, around a stand-in main class that prints its arguments and so builds quickly. */
final class LauncherIT {
    private static final String MAIN = """
            package dev.reprise.cli;
            public class Main {
                public static void main(String[] args) {
                    System.out.println(String.join("|", args) + " " + String.join("", args).length());
                }
            }""";

    @TempDir
    static Path folder;

    private static Path checkout;
    private static Path sources;
    private static List<Result> firstRuns;

    @BeforeAll
    static void launchAFreshCheckoutTwiceAtOnce() throws IOException {
        checkout = folder.resolve("my checkout");
        sources = Files.createDirectories(checkout.resolve("src/main/java/dev/reprise/cli"));
        Processes.run(new ProcessBuilder("cp", "-R", "setup", "scripts", "pom.xml", ".mvn", checkout.toString()))
                .succeeded();
        Files.writeString(sources.resolve("Main.java"), MAIN);
        Files.createSymbolicLink(folder.resolve("first link"), Path.of("my checkout/scripts/reprise"));
        Files.createSymbolicLink(folder.resolve("reprise"), folder.resolve("first link"));

        CompletableFuture<Result> other = CompletableFuture.supplyAsync(() -> Processes.run(launcher("one")));
        firstRuns = List.of(Processes.run(launcher("two")), other.join());
    }

    private static ProcessBuilder launcher(String... args) {
        ProcessBuilder command = new ProcessBuilder(folder.resolve("reprise").toString()).directory(folder.toFile());
        command.command().addAll(List.of(args));
        return command;
    }

    @Test
    void twoLaunchersShareOneBuildAndKeepItOffStandardOutput() {
        assertThat(firstRuns).extracting(Result::out).containsExactly("two 3\n", "one 3\n");
        assertThat(firstRuns).filteredOn(run -> run.err().contains("Building")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"C", "POSIX", "xx_XX.UTF-8", "C.UTF-8"})
    void argumentsAndOutputAreUnicodeInAnyLocale(String locale) {
        ProcessBuilder command = launcher("--set", "name=Zoë", "a *");
        command.environment().put("LC_ALL", locale);

        assertThat(Processes.run(command).out()).isEqualTo("--set|name=Zoë|a * 16\n");
    }

    @Test
    void aFailedBuildIsOneLineOfJsonAndTheNextLeavesNothingStale() throws IOException {
        Path jar = checkout.resolve("target/reprise.jar");
        Path extra = sources.resolve("Extra.java");
        Files.writeString(extra, "package dev.reprise.cli; class Extra {");
        Result failed = Processes.run(launcher("list", "--json"));
        assertThat(failed.exitCode()).isEqualTo(1);
        assertThat(failed.json().path("error").asText()).isEqualTo("setup_failed");
        assertThat(failed.err()).contains("Extra.java");

        Files.writeString(extra, "package dev.reprise.cli; class Extra {}");
        Processes.run(launcher("list")).succeeded();
        Path oldLibrary = Files.writeString(checkout.resolve("target/lib/old-1.0.jar"), "", UTF_8);
        byte[] running = Files.readAllBytes(jar);
        try (InputStream heldOpen = Files.newInputStream(jar)) {
            Files.delete(extra);
            assertThat(Processes.run(launcher("list")).err()).contains("Building");
            assertThat(heldOpen.readAllBytes()).isEqualTo(running);
        }

        try (ZipFile rebuilt = new ZipFile(jar.toFile())) {
            assertThat(rebuilt.getEntry("dev/reprise/cli/Extra.class")).isNull();
        }
        assertThat(oldLibrary).doesNotExist();
        assertThat(Processes.run(launcher("list")).err()).doesNotContain("Building");
    }

    @Test
    void aWrongJavaHomeIsNamed() {
        ProcessBuilder command = launcher("list");
        command.environment().put("JAVA_HOME", folder.toString());
        Result result = Processes.run(command);

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err()).contains("JAVA_HOME is " + folder);
    }
}
