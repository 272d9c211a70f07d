package dev.reprise.skill;

import static dev.reprise.skill.AgentFolders.Link.Status.FAILED;
import static dev.reprise.skill.AgentFolders.Link.Status.LINKED;
import static dev.reprise.skill.AgentFolders.Link.Status.PRESENT;
import static dev.reprise.skill.AgentFolders.Link.Status.TAKEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reprise.skill.AgentFolders.Link;
import dev.reprise.store.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

final class AgentFoldersTest {
    @TempDir
    Path user;

    private final Map<String, String> variables = new HashMap<>();

    private AgentFolders agents() {
        return AgentFolders.of(user, name -> Optional.ofNullable(variables.get(name)));
    }

    private Path folder(String path) {
        return Disk.createFolder(user.resolve(path));
    }

    @Test
    void onlyAgentsThatAreOnTheMachineGetAFolder() {
        folder(".claude");
        folder(".config/opencode");
        variables.put("CODEX_HOME", folder("elsewhere").toString());

        assertThat(agents().link(folder("made/task")))
                .extracting(Link::agent, Link::path)
                .containsExactly(
                        tuple("shared", user.resolve(".agents/skills/task")),
                        tuple("claude-code", user.resolve(".claude/skills/task")),
                        tuple("codex", user.resolve("elsewhere/skills/task")),
                        tuple("opencode", user.resolve(".config/opencode/skills/task")));
    }

    @Test
    void aGlobalRootTakesThePlaceOfEveryFolder() {
        folder(".claude");
        variables.put("AGENT_GLOBAL_SKILLS_ROOT", user.resolve("all").toString());

        assertThat(agents().link(folder("made/task"))).extracting(Link::path).containsExactly(user.resolve("all/task"));
    }

    @Test
    void linkingTwiceChangesNothingAndUnlinkingLeavesTheSkillItself() {
        Path skill = folder(".agents/skills/pay");
        Disk.write(skill.resolve("SKILL.md"), "ours");
        folder(".cursor");

        assertThat(agents().link(skill)).extracting(Link::status).containsExactly(PRESENT, LINKED);
        assertThat(user.resolve(".cursor/skills/pay/SKILL.md")).hasContent("ours");
        assertThat(agents().link(skill)).extracting(Link::status).containsExactly(PRESENT, PRESENT);

        assertThat(agents().unlink(skill)).extracting(Link::agent).containsExactly("cursor");
        assertThat(user.resolve(".cursor/skills")).isEmptyDirectory();
        assertThat(skill.resolve("SKILL.md")).hasContent("ours");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A symbolic link takes a privilege there")
    void whatBelongsToOthersIsNeitherReplacedNorRemoved() throws IOException {
        Path skill = folder("home/skills/pay");
        Disk.write(user.resolve(".claude/skills/pay/SKILL.md"), "theirs");
        Path theirLink = Files.createSymbolicLink(folder(".codex/skills").resolve("pay"), user.resolve("unmounted"));
        Disk.write(user.resolve(".cursor/skills"), "a file where the folder should be");
        folder(".gemini");

        assertThat(agents().link(skill)).extracting(Link::status).containsExactly(LINKED, TAKEN, TAKEN, FAILED, LINKED);
        Disk.delete(skill);
        assertThat(agents().unlink(skill)).extracting(Link::agent).containsExactly("shared", "gemini");

        assertThat(user.resolve(".claude/skills/pay/SKILL.md")).hasContent("theirs");
        assertThat(theirLink).isSymbolicLink();
    }
}
