package dev.reprise.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class WorkflowsTest {
    private static final Workflow FIRST = SampleWorkflows.everything("first");

    @TempDir
    Path root;

    private Workflows workflows;

    @BeforeEach
    void openHome() {
        workflows = new Workflows(new Home(root));
    }

    @Test
    void savingTheSameWorkflowAgainKeepsNoVersion() {
        workflows.save(FIRST);
        Workflows.Saved saved = workflows.save(FIRST);

        assertThat(saved).isEqualTo(new Workflows.Saved(root.resolve("workflows/file-expense/workflow.json"), null));
        assertThat(WorkflowFile.read(saved.path())).isEqualTo(FIRST);
    }

    @Test
    void whateverStoodThereIsKeptByteForByte() throws IOException {
        byte[] broken = {(byte) 0xFF, '{', 0};
        Path file = workflows.save(FIRST).path();
        Path one = workflows.save(SampleWorkflows.everything("second")).earlierVersion();
        Files.write(file, broken);
        Path two = workflows.save(FIRST).earlierVersion();

        assertThat(one).isEqualTo(file.resolveSibling("versions/workflow-1.json"));
        assertThat(WorkflowFile.read(one)).isEqualTo(FIRST);
        assertThat(two).hasFileName("workflow-2.json").hasBinaryContent(broken);
    }

    @Test
    void aWorkflowThatCouldNotBeReadBackIsNotSaved() {
        Path file = workflows.save(FIRST).path();
        Step misshapen = SampleWorkflows.step(new Action.Click("top", 1, List.of(), null));

        assertThatThrownBy(() -> workflows.save(SampleWorkflows.of(List.of()))).hasMessageContaining("one step");
        assertThatThrownBy(() -> workflows.save(SampleWorkflows.of(List.of(), misshapen)))
                .hasMessageContaining("step 1: \"button\" is \"top\"");
        assertThat(WorkflowFile.read(file)).isEqualTo(FIRST);
    }

    @Test
    void aWorkflowTooLargeToBeReadBackIsRefusedBySize() {
        Step[] steps = new Step[21];
        Arrays.fill(steps, SampleWorkflows.step(new Action.Manual("é".repeat(1 << 19))));

        assertThatThrownBy(() -> workflows.save(SampleWorkflows.of(List.of(), steps)))
                .isInstanceOfSatisfying(
                        Problem.class, refusal -> assertThat(refusal.hint()).contains("--data FILE", "in parts"))
                .hasMessageContaining("21 steps, would be larger than 20 MB");
        assertThat(workflows.names()).isEmpty();
    }

    @Test
    void onlyFoldersWithAWorkflowAreListedAndTheLatestChangedLast() throws IOException {
        assertThat(workflows.latest()).isEmpty();
        Files.setLastModifiedTime(workflows.save(FIRST).path(), FileTime.fromMillis(0));
        Disk.write(workflows.file(new Name("another")), "{}");
        Disk.write(root.resolve("workflows/Not A Name/workflow.json"), "{}");
        Disk.createFolder(root.resolve("workflows/empty"));

        assertThat(workflows.names()).containsExactly(new Name("another"), new Name("file-expense"));
        assertThat(workflows.latest()).contains(new Name("another"));
    }
}
