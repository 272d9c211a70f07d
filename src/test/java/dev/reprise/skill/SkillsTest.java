package dev.reprise.skill;

import static dev.reprise.workflow.SampleWorkflows.input;
import static dev.reprise.workflow.SampleWorkflows.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reprise.generate.Language;
import dev.reprise.generate.Script;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.TextFile;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.SampleWorkflows;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class SkillsTest {
    @TempDir
    Path root;

    private Skills skills;
    private Path folder;

    @BeforeEach
    void openHome() {
        skills = new Skills(new Home(root));
        folder = root.resolve("skills/file-expense");
    }

    static Workflow workflow(String example) {
        return SampleWorkflows.of(
                List.of(input("title", Input.Type.TEXT, example), input("password", Input.Type.SECRET, null)),
                step("main", new Action.Navigate("https://example.com/new"), null));
    }

    @Test
    void aSkillHoldsItsInstructionsWorkflowLauncherAndScript() {
        Workflow workflow = workflow("Taxi");
        Script script = Language.JAVA.generate(workflow);

        assertThat(skills.create(workflow)).isEqualTo(new Skills.Created(folder, 1, null));
        assertThat(Disk.list(root.resolve("skills"))).containsExactly(folder);
        assertThat(WorkflowFile.read(folder.resolve("assets/workflow.json"))).isEqualTo(workflow);
        assertThat(folder.resolve("scripts/run")).isExecutable();
        assertThat(folder.resolve("scripts").resolve(script.fileName())).hasContent(script.source());
        assertThat(folder.resolve("SKILL.md"))
                .content()
                .contains(
                        "\n# File expense\n",
                        "| `title` | text |  | `Taxi` | required |",
                        "| `password` | `REPRISE_SECRET_PASSWORD` |",
                        "\nsh scripts/run --json --set 'title=Taxi'\n",
                        "Step 1: `Do it`",
                        "(scripts/" + script.fileName() + ")");
    }

    @Test
    void creatingItAgainUnchangedDoesNothing() {
        skills.create(workflow("Taxi"));

        assertThat(skills.create(workflow("Taxi"))).isEqualTo(new Skills.Created(folder, 1, null));
        assertThat(root.resolve("exports")).doesNotExist();
    }

    @Test
    void aChangeRaisesTheVersionAndArchivesTheOldFolderWithItsEdits() {
        skills.create(workflow("Taxi"));
        Disk.write(folder.resolve("notes.md"), "mine");
        Skills.Created created = skills.create(workflow("Train"));

        assertThat(created.version()).isEqualTo(2);
        assertThat(created.archived()).hasParent(root.resolve("exports/skill-archive"));
        assertThat(created.archived().resolve("notes.md")).hasContent("mine");
        assertThat(folder.resolve("SKILL.md")).content().contains("version: '2'", "Train");
        assertThat(Disk.list(root.resolve("skills"))).containsExactly(folder);
    }

    @Test
    void instructionsEditedOnWindowsAreStillOursAndAreKept() {
        Path file = skills.create(workflow("Taxi")).skillPath().resolve("SKILL.md");
        Disk.write(file, "\uFEFF" + TextFile.read(file).replace("\n", "\r\n") + "My tip");

        assertThat(TextFile.read(skills.create(workflow("Taxi")).archived().resolve("SKILL.md")))
                .endsWith("My tip");
    }

    @Test
    void whenTheOldFolderCannotBeArchivedItStays() {
        skills.create(workflow("Taxi"));
        Disk.write(root.resolve("exports"), "in the way");

        assertThatThrownBy(() -> skills.create(workflow("Train"))).isInstanceOf(Problem.class);
        assertThat(folder.resolve("SKILL.md")).content().contains("Taxi");
        assertThat(Disk.list(root.resolve("skills"))).containsExactly(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"---\nname: file-expense\n---\ngenerator: reprise", "---\n[\n---\n", "No front matter"})
    void someoneElsesSkillIsNeverOverwritten(String theirs) {
        Disk.write(folder.resolve("SKILL.md"), theirs);

        assertThat(catchThrowableOfType(Problem.class, () -> skills.create(workflow("Taxi")))
                        .code())
                .isEqualTo("skill_exists");
        assertThat(folder.resolve("SKILL.md")).hasContent(theirs);
    }

    @Test
    void anInvalidWorkflowMakesNoSkill() {
        assertThatThrownBy(() -> skills.create(SampleWorkflows.of(List.of()))).hasMessageContaining("one step");
        assertThat(root).isEmptyDirectory();
    }

    @Test
    void aStepThatNoScriptCanExpressLeavesASkillThatSaysSo() {
        skills.create(SampleWorkflows.of(List.of(), step("main", new Action.Manual("Recording was paused"), null)));

        assertThat(Disk.list(folder.resolve("scripts"))).containsExactly(folder.resolve("scripts/run"));
        assertThat(folder.resolve("SKILL.md"))
                .content()
                .contains("no stand-alone script", "Step 1 could not be recorded");
    }
}
