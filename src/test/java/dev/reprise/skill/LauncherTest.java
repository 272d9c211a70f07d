package dev.reprise.skill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Json;
import dev.reprise.store.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs a skill's launcher in a real shell. Reprise is a stand-in that prints its name and arguments, and exits with 3. */
@DisabledOnOs(OS.WINDOWS)
final class LauncherTest {
    private static final String AWKWARD = "it's \"$(echo x)\" `y` $HOME *";

    @TempDir
    Path root;

    private Path fallback;
    private Path skill;

    private record Result(int exitCode, List<String> lines) {}

    @BeforeEach
    void createSkill() throws IOException {
        fallback = standIn(AWKWARD + "/reprise", "fallback");
        skill = new Skills(new Home(root.toRealPath()), fallback)
                .create(SkillsTest.workflow(AWKWARD))
                .skillPath();
        // A PATH of its own, so that an installed Reprise is never started.
        Path tools = Disk.createFolder(root.resolve("bin"));
        for (String tool : List.of("sh", "dirname", "readlink")) {
            Path usual = Path.of("/usr/bin", tool);
            Files.copy(Files.exists(usual) ? usual : Path.of("/bin", tool), tools.resolve(tool));
        }
    }

    @Test
    void theCommandInTheInstructionsPassesTheExampleUnchanged() throws Exception {
        String command = TextFile.read(skill.resolve("SKILL.md")).split("```(sh)?", -1)[1];

        assertThat(run(skill, command, Map.of()))
                .isEqualTo(new Result(
                        3,
                        List.of(
                                "fallback",
                                "replay",
                                skill.resolve("assets/workflow.json").toString(),
                                "--require-inputs",
                                "--json",
                                "--set",
                                "title=" + AWKWARD)));
    }

    @Test
    void itFindsItsWorkflowAfterAMoveAndThroughALink() throws Exception {
        Path moved = root.toRealPath().resolve("else where/my skill");
        Disk.move(skill, moved);
        Files.createSymbolicLink(root.resolve("bin/expense"), Path.of("../else where/my skill/scripts/run"));

        assertThat(run(root, "expense", Map.of()).lines())
                .contains(moved.resolve("assets/workflow.json").toString());
    }

    @Test
    void theVariableComesBeforeThePathAndThePathBeforeTheFallback() throws Exception {
        standIn("bin/reprise", "path");
        Map<String, String> variable =
                Map.of("REPRISE_BIN", standIn("my reprise", "variable").toString());

        assertThat(run(skill, "scripts/run", Map.of()).lines()).startsWith("path");
        assertThat(run(skill, "scripts/run", variable).lines()).startsWith("variable");
    }

    @Test
    void aWrongVariableIsReportedAndNotPassedOver() throws Exception {
        Result result = run(
                skill, "scripts/run", Map.of("REPRISE_BIN", root.resolve("none").toString()));

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.lines()).singleElement().asString().startsWith("REPRISE_BIN does not name a program");
    }

    @Test
    void withNoRepriseItFailsInTheUsualJson() throws Exception {
        Disk.delete(fallback);
        Result result = run(skill, "scripts/run --json", Map.of());

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(Json.parse(String.join("\n", result.lines()), JsonNode.class)
                        .path("error")
                        .asText())
                .isEqualTo("reprise_not_found");
    }

    private Path standIn(String path, String name) {
        Path file = root.resolve(path);
        Disk.write(file, "#!/bin/sh\nprintf '%s\\n' " + name + " \"$@\"\nexit 3\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
        return file;
    }

    private Result run(Path folder, String command, Map<String, String> variables)
            throws IOException, InterruptedException {
        ProcessBuilder shell = new ProcessBuilder("/bin/sh", "-c", command)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        shell.environment().clear();
        shell.environment().put("PATH", root.resolve("bin").toString());
        shell.environment().putAll(variables);
        Process process = shell.start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Result(process.waitFor(), output.lines().toList());
    }
}
