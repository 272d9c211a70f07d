package dev.reprise.packaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reprise.api.Replayed;
import dev.reprise.api.Replayer;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Machine;
import dev.reprise.store.TextFile;
import dev.reprise.testing.Processes;
import dev.reprise.testing.Reprise;
import dev.reprise.testing.Result;
import dev.reprise.testing.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class LibraryIT {
    private static final String WORKFLOW = """
            {"formatVersion": 1, "name": "file-expense",
             "inputs": [{"name": "merchant", "type": "text", "example": "Taxi"}, {"name": "password", "type": "secret"}],
             "stages": [{"name": "File it", "steps": [
              {"intent": "Open it", "action": {"type": "navigate", "url": "%s?merchant=${merchant}&key=${password}"}},
              {"intent": "Read the receipt", "confirm": %s, "action": {"type": "extract", "name": "receipt"},
               "target": {"locators": [{"by": "css", "value": "#receipt"}], "fingerprint": {"tag": "p", "id": "receipt"}}}]}]}""";

    private static final String TRIAL = "0-trial";
    private static final String PROGRAM = """
            <project><modelVersion>4.0.0</modelVersion>
            <groupId>example</groupId><artifactId>expenses</artifactId><version>1</version>
            <dependencies>%s</dependencies></project>""";

    @TempDir
    Path folder;

    private final Site site = new Site().page("/", "<p id=receipt>R-17</p><script>report(location.search)</script>");

    @AfterEach
    void close() {
        site.close();
    }

    private Path workflow(Path home, boolean confirm) {
        Path file = home.resolve("workflows/file-expense/workflow.json");
        Disk.write(file, WORKFLOW.formatted(site.url("/"), confirm));
        return file;
    }

    private static String java25() {
        return Processes.run(new ProcessBuilder("scripts/fetch-jdk"))
                .succeeded()
                .out()
                .strip();
    }

    private static String inManual(String language) {
        return TextFile.read(Path.of("references/library.md"))
                .split("```" + language + "\n", -1)[1]
                .split("```", -1)[0];
    }

    private void assertExampleRuns(String java, String classPath) {
        Path source = folder.resolve("FileExpense.java");
        Disk.write(source, inManual("java"));
        try (Reprise reprise = new Reprise(folder).withEnv("EXPENSES_PASSWORD", "correct-horse-7")) {
            workflow(reprise.home(), false);

            Result result = reprise.runProgram(
                    java,
                    "-XX:TieredStopAtLevel=1",
                    "--enable-native-access=ALL-UNNAMED",
                    "-cp",
                    classPath,
                    source.toString());

            assertThat(result).isEqualTo(new Result(0, "Filed as R-17\n", ""));
            site.awaitReports("?merchant=Night%20Train&key=correct-horse-7");
        }
    }

    /** Every other test runs on the JDK that builds. */
    @Test
    void theManualsExampleRunsOnJava25WithNoWarning() {
        assertExampleRuns(
                java25() + "/bin/java",
                Path.of("target/reprise.jar").toAbsolutePath().toString());
    }

    /** It installs the last commit under a version of its own, so that a library which this user has installed stays. */
    @Test
    @Tag("slow")
    void whatMavenInstallsRunsTheExampleByTheManualsDependencies() {
        Path clone = folder.resolve("clone");
        Path program = folder.resolve("program");
        Processes.run(new ProcessBuilder("git", "clone", "--quiet", ".", clone.toString()))
                .succeeded();
        Disk.write(clone.resolve("pom.xml"), asTrial(TextFile.read(clone.resolve("pom.xml"))));
        Disk.write(program.resolve("pom.xml"), PROGRAM.formatted(asTrial(inManual("xml"))));

        maven(clone, "install", "-Dmaven.test.skip=true");
        maven(
                program,
                "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath",
                "-Dmdep.outputFile=jars");

        String classPath = TextFile.read(program.resolve("jars"));
        Path installed = Disk.parent(Path.of(classPath.split(":", -1)[0]));
        assertThat(installed).endsWith(Path.of("reprise", TRIAL));
        try {
            assertExampleRuns(Machine.java().toString(), classPath);
        } finally {
            Disk.delete(installed);
        }
    }

    private static String asTrial(String xml) {
        return xml.replaceFirst("<version>.*</version>", "<version>" + TRIAL + "</version>");
    }

    private static void maven(Path project, String goal, String property) {
        Processes.run(new ProcessBuilder("mvn", "--batch-mode", "--quiet", goal, property).directory(project.toFile()))
                .succeeded();
    }

    @Test
    void anInputThatIsLeftOutIsRefused() {
        Replayer replayer = Replayer.of(workflow(folder, false)).home(folder);

        assertThat(catchThrowableOfType(Problem.class, replayer::run).code()).isEqualTo("missing_input");
    }

    @Test
    @Tag("slow")
    void aStopIsAResultThatCanBeThrownOrResumed() {
        Replayer replayer = Replayer.of(workflow(folder, true))
                .home(folder)
                .headless()
                .freshProfile()
                .set("merchant", "Bus")
                .secret("password", "correct-horse-7");

        List<String> progress = new ArrayList<>();

        Replayed stopped = replayer.onProgress(progress::add).run();

        assertThat(stopped.halt().orElseThrow().step()).isEqualTo(2);
        assertThat(stopped.repairedSteps()).isEmpty();
        assertThat(progress).anyMatch(line -> line.contains("Open it"));
        assertThat(replayer.dryRun().status()).isEqualTo(Replayed.Status.DRY_RUN);
        assertThat(catchThrowableOfType(Problem.class, stopped::orElseThrow).code())
                .isEqualTo("needs_confirmation");
        assertThat(replayer.confirm().resume(stopped.run()).outputs()).isEqualTo(Map.of("receipt", "R-17"));
    }

    @ParameterizedTest
    @Tag("slow")
    @ValueSource(strings = {"demo --headless", "mcp", "permissions", "exec Native.java"})
    void theCommandsGiveNoWarningOnJava25(String command) throws IOException {
        Files.writeString(
                folder.resolve("Native.java"),
                "class Native { public static void main(String[] a) { System.out.print(com.sun.jna.Native.POINTER_SIZE); } }");
        try (Reprise reprise = new Reprise(folder).withEnv("JAVA_HOME", java25())) {
            Result result = reprise.run(command.split(" ", -1));

            assertThat(result.err()).doesNotContainIgnoringCase("warning").doesNotContain("Exception");
            assertThat(result.exitCode()).as("%s", result).isIn(0, command.equals("permissions") ? 1 : 0);
        }
    }
}
