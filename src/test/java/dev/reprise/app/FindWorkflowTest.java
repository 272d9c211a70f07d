package dev.reprise.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reprise.replay.Runs;
import dev.reprise.skill.Skills;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Json;
import dev.reprise.store.Name;
import dev.reprise.testing.SampleRecording;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.Workflows;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a name stands for once a recording's workflow has been edited and renamed in the page. */
final class FindWorkflowTest {
    private static final Name RECORDED = new Name(SampleRecording.NAME);

    private Home home;
    private ReviseWorkflow editor;

    @BeforeEach
    void record(@TempDir Path folder) {
        home = new Home(folder);
        SampleRecording.writeTo(home);
        editor = new ReviseWorkflow(home);
    }

    private ReviseWorkflow.Copy save(String name, String description) {
        ReviseWorkflow.Copy copy = editor.open(RECORDED);
        return editor.save(
                RECORDED,
                copy.revision(),
                Json.sparseTree(copy.workflow()).put("name", name).put("description", description));
    }

    private Workflow find(String name) {
        return new FindWorkflow(home).locate(name, line -> {}).workflow();
    }

    @Test
    void latestIsTheEditedWorkflowUnderWhateverName() {
        save(RECORDED.value(), "Edited");
        assertThat(editor.open(Name.LATEST).workflow().description()).isEqualTo("Edited");

        save("file-claim", "Renamed");
        Disk.write(home.workflows().resolve("damaged/workflow.json"), "{");

        assertThat(find("latest").description()).isEqualTo("Renamed");
        assertThat(editor.open(Name.LATEST).name()).isEqualTo("file-claim");
        assertThat(new Workflows(home).exists(RECORDED)).isFalse();
    }

    @Test
    void theOldNameNeverRunsTheRecordingWithoutItsEdits() {
        assertThat(save("file-claim", "Renamed").warnings()).isEmpty();

        assertThatThrownBy(() -> find(RECORDED.value())).hasMessageContaining("is now named file-claim");
        assertThat(new Shortcuts(home, new DetachedRecorder(Void.class), new WatchedReplays(home, line -> {})).tasks())
                .containsExactly(new Name("file-claim"));
        assertThat(new PackRecording(home, line -> {})
                        .pack(RECORDED, null)
                        .packPath()
                        .resolve("workflow.json"))
                .content()
                .contains("Renamed");

        new CompileRecording(home).compile(RECORDED);
        assertThat(find(RECORDED.value()).name()).isEqualTo(RECORDED.value());
    }

    @Test
    void aSkillKeepsItsOwnStepsAndThePersonIsToldWhatStaysBehind() {
        save(RECORDED.value(), "Edited");
        Workflow shared = find(RECORDED.value());
        Path skill = new Skills(home).create(shared).skillPath();
        new Runs(home).create(shared);

        assertThat(save("file-claim", "Renamed").warnings())
                .satisfiesExactly(
                        warning -> assertThat(warning).startsWith("The skill claim keeps its name"),
                        warning -> assertThat(warning)
                                .contains("1 run", home.runs().toString()));
        assertThat(new FindWorkflow(home).locate(RECORDED.value(), line -> {}).path())
                .startsWith(skill);
    }
}
