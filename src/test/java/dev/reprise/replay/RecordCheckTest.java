package dev.reprise.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.replay.Assistant.Move.Kind;
import dev.reprise.workflow.Effect;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A model's moves keep to the record that the step is about. */
final class RecordCheckTest extends AssistedRun {
    @ParameterizedTest
    @ValueSource(strings = {"step", "goal"})
    void noMoveReachesAnotherRecordAndTheRepairFollowsTheInput(String kind) throws IOException {
        Stream.of("Bo Chen", "Mary Ann Lee", "Ann Lee").forEach(name -> screen.inRow("Put away", name).saves = true);
        screen.inRow("View", "Bo Chen");
        Stream.of("1", "2", "4", "3").forEach(number -> model(Kind.CLICK, number));

        Run run = run(kind.equals("goal") ? GOAL : ARCHIVE);

        assertThat(refusals(run)).hasSize(3).allMatch(why -> why.contains("another record"));
        assertThat(screen.worked).containsExactly("Put away Ann Lee");
        assertThat(repaired(run).steps()).singleElement().satisfies(step -> {
            assertThat(step.target().record().text()).isEqualTo("${name}");
            assertThat(step.effects()).containsExactly(new Effect.Text("Saved"));
        });
    }

    @Test
    void aControlOutsideTheRowCountsOnlyIfAMoveInTheRowBroughtItUp() throws IOException {
        screen.button("Shelve").saves = true;
        screen.inRow("More", "Ann Lee").then = () -> {
            screen.button("Archive all").saves = true;
            screen.button("Put away").saves = true;
        };
        model(Kind.CLICK, "Shelve");
        model(Kind.CLICK, "More");
        Stream.of("Shelve", "Archive all", "Put away").forEach(name -> model(Kind.DO_STEP, name));

        assertThat(refusals(run(ARCHIVE))).hasSize(3);
        assertThat(screen.worked).containsExactly("More Ann Lee", "Put away");
    }

    @Test
    void aHeadingThatNamesAnotherRecordCannotBeOverruled() throws IOException {
        screen.button("File it").heading = "Edit Bo Chen";
        model(Kind.DO_STEP, "File it");
        model(Kind.CLICK, "File it");
        Run run = run(SAVE.replace(
                "'name':'Save'}", "'name':'Save','section':{'titles':['Edit Cy Diaz'],'mentions':['Cy Diaz']}}"));

        assertThat(refusals(run)).hasSize(2);
        assertThat(screen.worked).isEmpty();
    }
}
