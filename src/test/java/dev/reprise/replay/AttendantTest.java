package dev.reprise.replay;

import static dev.reprise.replay.OrderDesk.click;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.element.Words;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.replay.Attendant.Advice;
import dev.reprise.replay.Attendant.Answer;
import dev.reprise.workflow.Step;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What is offered at a stop, and what comes of each answer. */
final class AttendantTest extends StandInRun {
    @Test
    void aStepThatWroteIsNotOfferedAgainAndAPersonsWordIsNoEffect() throws IOException {
        List<Set<Advice>> offers = new ArrayList<>();
        attendant = question -> {
            offers.add(question.possible());
            return Answer.of(offers.size() == 1 ? Advice.DONE_BY_HAND : Advice.GIVE_UP);
        };
        performer.writing.add(3);
        performer.failing = 3;

        Run run = run(OPEN, TITLE, click("Next", ",'harmless':true"));

        assertThat(offers).hasSize(2).allMatch(offer -> !offer.contains(Advice.RETRY));
        assertThat(run.status()).isEqualTo(Run.Status.HALTED);
        assertThat(run.writes().inDoubt()).isEqualTo(3);
    }

    @ParameterizedTest
    @EnumSource(names = {"RETRY", "CHOOSE", "POINT", "CONFIRM"})
    void adviceThatWouldRepeatAWriteStopsTheRun(Advice advice) throws IOException {
        attendant = question -> new Answer(advice, 1);
        performer.writing.add(2);
        performer.failing = 2;

        assertThat(run(OPEN, SAVE, SEND).status()).isEqualTo(Run.Status.HALTED);
        assertThat(performer.acted).containsExactly(1, 2);
    }

    @Test
    void candidatesAreRedactedAndTheChosenOneGetsTheStep() throws IOException {
        List<Scene.Candidate> shown = new ArrayList<>();
        attendant = question -> {
            shown.addAll(question.scene().get().candidates());
            return new Answer(Advice.CHOOSE, 1);
        };
        performer.missing = 2;

        assertThat(run(OPEN, SAVE).status()).isEqualTo(Run.Status.SUCCEEDED);
        assertThat(performer.acted).containsExactly(1, 2);
        assertThat(shown).containsExactly(new Scene.Candidate(1, "the \"***MASKED***\" button", "It is new."));
    }

    @Test
    void aSkippedStepIsProposedAsOptionalAndOneThatActedIsUnverified() throws IOException {
        attendant = question -> Answer.of(Advice.SKIP);
        performer.missing = 2;
        performer.failing = 3;
        performer.writing.add(3);

        Run run = run(OPEN, SAVE, SEND, SAVE);

        assertThat(run.steps())
                .extracting(Run.StepResult::outcome)
                .containsExactly(Run.Outcome.DONE, Run.Outcome.SKIPPED, Run.Outcome.UNVERIFIED, Run.Outcome.DONE);
        assertThat(run.writes().last()).isEqualTo(3);
        assertThat(Repairs.applied(latest.read().repairs(), workflow, workflow).steps())
                .extracting(Step::optional)
                .containsExactly(false, true, false, false);
    }

    @Test
    void theStepThatSuccessRestsOnIsNeverSkipped() throws IOException {
        attendant = question -> Answer.of(question.possible().contains(Advice.SKIP) ? Advice.SKIP : Advice.GIVE_UP);
        performer.missing = 2;

        assertThat(run(OPEN, SAVE, OPEN).status()).isEqualTo(Run.Status.HALTED);
    }

    @Test
    void aDryRunPressesNoOtherControlThanTheRecordedOne() throws IOException {
        attendant = question -> new Answer(Advice.CHOOSE, 1);
        dryRun = true;
        performer.missing = 2;

        assertThat(run(OPEN, click("Next", ",'harmless':true")).status()).isEqualTo(Run.Status.HALTED);
        assertThat(performer.acted).containsExactly(1);
    }

    @Test
    void aCandidateWhoseNameWasCutInASecretShowsNoneOfIt() {
        Redactor redactor = new Redactor(PrivacyRules.defaults());
        redactor.learn("correct-horse-battery-staple");
        String cut = Words.quote("x".repeat(60) + " correct-horse-battery-staple");

        Scene scene = Scene.of(
                List.of(new Performer.Choice(cut, cut, null, () -> Performer.Done.PERFORMED)),
                Optional.empty(),
                redactor);

        assertThat(scene.candidates().toString()).doesNotContain("horse");
    }
}
