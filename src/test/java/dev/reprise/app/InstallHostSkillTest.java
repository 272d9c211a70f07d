package dev.reprise.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reprise.skill.AgentFolders;
import dev.reprise.skill.AgentFolders.Link;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.testing.SkillsRef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

final class InstallHostSkillTest {
    @TempDir
    Path user;

    private InstallHostSkill installer;
    private Path skill;

    @BeforeEach
    void makeAgents() throws IOException {
        Disk.write(user.resolve(".claude/skills/theirs/SKILL.md"), "theirs");
        Files.createDirectories(user.resolve(".codex/skills"));
        skill = Files.createDirectories(user.resolve(".agents/skills")).resolve("reprise");
        Map<String, String> variables =
                Map.of("DISPLAY", ":7", "REPRISE_HOME", ".agents", "REPRISE_SECRET_PASSWORD", "zq7-xk9");
        installer = new InstallHostSkill(
                new Home(user.resolve(".agents")),
                AgentFolders.of(user, name -> Optional.empty()),
                name -> Optional.ofNullable(variables.get(name)));
    }

    private List<Path> everything() throws IOException {
        try (Stream<Path> paths = Files.walk(user)) {
            return paths.sorted().toList();
        }
    }

    @Test
    @Tag("tools")
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The validator is started by a shell script")
    void eachAgentThatIsThereGetsASkillThatTheReferenceValidatorAccepts() {
        InstallHostSkill.Installed installed = installer.install();

        assertThat(installed.links()).extracting(Link::agent).containsExactly("shared", "claude-code", "codex");
        assertThat(user.resolve(".codex/skills/reprise/references/skill-authoring.md"))
                .hasSameBinaryContentAs(Path.of("references/skill-authoring.md"));
        assertThat(skill.resolve("SKILL.md")).content(UTF_8).doesNotContain("@LAUNCHER@");
        SkillsRef.validate(user.resolve(".claude/skills/reprise")).succeeded();
    }

    @Test
    void theServersSettingsHaveTheDisplayAndAnAbsoluteHomeAndNoSecret() {
        assertThat(installer.install().mcpServers().get("reprise").env())
                .isEqualTo(Map.of(
                        "DISPLAY", ":7", "REPRISE_HOME", user.resolve(".agents").toString()));
    }

    @Test
    void uninstallingUndoesInstallingAndNothingElse() throws IOException {
        List<Path> before = everything();
        installer.install();
        assertThat(installer.install().archived()).isNull();

        assertThat(installer.uninstall().removed()).isTrue();
        assertThat(installer.uninstall().removed()).isFalse();
        assertThat(everything()).isEqualTo(before);
    }

    @Test
    void aCopyThatWasChangedIsKept() throws IOException {
        installer.install();
        Files.writeString(skill.resolve("SKILL.md"), "Mine", StandardOpenOption.APPEND);
        assertThat(installer.install().archived().resolve("SKILL.md"))
                .content(UTF_8)
                .endsWith("Mine");

        Disk.write(skill.resolve("notes.md"), "Mine");
        assertThat(installer.uninstall().archived().resolve("notes.md")).hasContent("Mine");
        assertThat(skill).doesNotExist();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A symbolic link takes a privilege there")
    void anotherSkillOfTheSameNameIsNeverTouched() throws IOException {
        Disk.write(user.resolve(".claude/skills/reprise/SKILL.md"), "theirs");
        assertThat(installer.install().links()).extracting(Link::status).contains(Link.Status.TAKEN);
        installer.uninstall();

        Disk.write(skill.resolve("SKILL.md"), "theirs");
        Files.createSymbolicLink(user.resolve(".codex/skills/reprise"), skill);
        List<Path> before = everything();
        assertThatThrownBy(installer::install).hasMessageContaining("is not Reprise's own");
        installer.uninstall();

        assertThat(everything()).isEqualTo(before).contains(user.resolve(".claude/skills/reprise/SKILL.md"));
    }
}
