package dev.reprise.replay;

import static dev.reprise.replay.OrderDesk.click;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.problem.Problem;
import dev.reprise.replay.Assistant.Move.Kind;
import dev.reprise.replay.Run.Assisted.Ending;
import dev.reprise.replay.StandInScreen.Thing;
import dev.reprise.store.Json;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Workflow;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** When a model takes over, and how its turn ends. */
final class AssistanceTest extends AssistedRun {
    @Test
    void theModelIsNotAskedWhileTheStepsFitOrAtAStepForAPerson() throws IOException {
        screen.button("Save").saves = true;

        Run run = run(SAVE, "{'intent':'Sign it','action':{'type':'manual','reason':'Not seen'}}");

        assertThat(run.halt().reason()).isEqualTo(Reason.MANUAL_STEP);
        assertThat(situations).isEmpty();
        assertThat(Json.line(run)).doesNotContain("assistance");
    }

    @Test
    void itHandsBackAsSoonAsTheStepFitsAndItsDetourIsProposed() throws IOException {
        confirmed = false;
        screen.add("tab", "Details").then = () -> screen.button("Save").saves = true;
        model(Kind.CLICK, "Details");
        model(Kind.CLICK, "Details");

        Run run = run(SAVE);

        assertEnded(run, Run.Status.SUCCEEDED, Ending.HANDED_BACK);
        assertThat(screen.worked).containsExactly("Details", "Save");
        assertThat(run.steps().get(0).outcome()).isEqualTo(Run.Outcome.ASSISTED);
        Workflow repaired = repaired(run);
        assertThat(repaired.steps()).map(Step::intent).containsExactly("Click the \"Details\" tab", "Press Save");
        assertThat(Repairs.applied(run.repairs(), workflow, repaired))
                .as("accepted twice")
                .isEqualTo(repaired);
    }

    @Test
    void itHandsBackAtALaterStepOnlyIfItsMoveLedThere() throws IOException {
        String menu = click("Menu", ",'harmless':true");
        screen.add("tab", "Tools").then = () -> screen.button("Save").saves = true;
        model(Kind.CLICK, "Tools");
        assertThat(repaired(run(menu, SAVE)).steps())
                .map(Step::intent)
                .containsExactly("Click the \"Tools\" tab", "Press Save");

        screen.worked.clear();
        model(Kind.CLICK, "Tools");

        assertEnded(run(menu, SAVE), Run.Status.HALTED, Ending.GAVE_UP);
        assertThat(screen.worked).containsExactly("Tools");
    }

    @Test
    void aDialogThatWasInTheWayBecomesAnOptionalStep() throws IOException {
        screen.button("Save").saves = true;
        Thing ok = screen.inDialog("OK");
        ok.then = () -> screen.things.remove(ok);
        model(Kind.CLICK, "OK");

        assertThat(repaired(run(SAVE)).steps()).map(Step::optional).containsExactly(true, false);
    }

    @Test
    void aClaimOfSuccessCountsForNothingAndTheBudgetEndsIt() throws IOException {
        screen.add("tab", "Details");
        budget = 3;
        IntStream.range(0, 5).forEach(each -> model(Kind.DONE, "0"));

        Run run = run(GOAL);

        assertEnded(run, Run.Status.HALTED, Ending.OUT_OF_MOVES);
        assertThat(situations).map(Assistant.Situation::movesLeft).containsExactly(3, 2, 1);
        assertThat(situations.get(2).memory()).hasSize(2).allMatch(line -> line.contains("refused"));
        assertThat(run.repairs()).isEmpty();
    }

    @Test
    void aWriteIsNotSkippedBecauseALookLedPastIt() throws IOException {
        screen.add("tab", "Tools").then = () -> screen.button("Save").saves = true;
        model(Kind.CLICK, "Tools");

        assertEnded(run(click("Apply", ""), SAVE), Run.Status.HALTED, Ending.GAVE_UP);
    }

    @Test
    void aPictureIsTakenForTheModelOnlyIfItMaySeeOne() throws IOException {
        screen.button("Other");
        run(SAVE);
        assertThat(screen.pictures).as("the report's").isEqualTo(1);

        seesPictures = true;
        run(SAVE);

        assertThat(screen.pictures).isEqualTo(3);
    }

    @Test
    void aModelThatFailsLeavesTheStopAsItWasAndThePersonIsStillAsked() throws IOException {
        screen.button("Other");
        moves.add(situation -> {
            throw Problem.failed("model_timeout", "The model was too slow.", "Give it longer.");
        });
        List<Reason> asked = new ArrayList<>();
        attendant = question -> {
            asked.add(question.halt().reason());
            return Attendant.Answer.of(Attendant.Advice.GIVE_UP);
        };

        Run run = run(SAVE);

        assertEnded(run, Run.Status.HALTED, Ending.MODEL_FAILED);
        assertThat(asked).containsExactly(Reason.TARGET_NOT_FOUND);
        assertThat(run.halt().message()).isEqualTo("It is not there. The model was too slow. Give it longer.");
        assertThat(run.writes().allowResuming()).isTrue();
    }
}
