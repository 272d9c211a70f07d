package dev.reprise.replay;

import static dev.reprise.replay.OrderDesk.click;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reprise.replay.Attendant.Advice;
import dev.reprise.replay.Attendant.Answer;
import java.io.IOException;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What a run knows of its writes, and where it goes on from. */
final class ResumingTest extends StandInRun {
    @Test
    void aRunGoesOnAfterItsLastWrite() throws IOException {
        performer.writing.add(3);
        performer.missing = 5;
        run(OPEN, TITLE, SAVE, TITLE, SEND);

        Run resumed = resume();

        assertThat(performer.acted).containsExactly(4, 5);
        assertThat(performer.restored).containsEntry("main", "https://example.com/after");
        assertThat(resumed.steps()).extracting(Run.StepResult::step).containsExactly(1, 2, 3, 4, 5);
        assertThatThrownBy(this::resume).hasMessageContaining("succeeded");
    }

    @Test
    void theListOfDownloadsDoesNotComeBackAsAValue() throws IOException {
        performer.writing.add(2);
        performer.downloading = 2;
        performer.missing = 3;
        run(OPEN, SAVE, SEND);

        assertThat(resume().outputs().get("downloads")).asString().contains("receipt.pdf");
        assertThat(performer.known).containsExactly(OrderDesk.PASSWORD);
    }

    @Test
    void aWriteWithoutItsEffectIsNeverRepeated() throws IOException {
        performer.writing.add(2);
        performer.failing = 2;

        assertThat(run(OPEN, SAVE).status()).isEqualTo(Run.Status.HALTED);
        assertThatThrownBy(this::resume).hasMessageContaining("may or may not");
    }

    @Test
    void aPressThatSentNothingMayBeRepeated() throws IOException {
        performer.failing = 3;

        assertThat(run(OPEN, TITLE, SAVE).writes()).isEqualTo(Run.Writes.NONE);
        resume();
        assertThat(performer.acted).containsExactly(1, 2, 3);
    }

    @Test
    void aRequestThatLeavesLateCountsWhenTheNextStepStopsAtOnce() throws IOException {
        performer.writesLate = 2;

        Run run = run(OPEN, click("Save", ""), click("Send", ",'confirm':true"));

        assertThat(run.halt().reason()).isEqualTo(Reason.NEEDS_CONFIRMATION);
        assertThat(run.writes().last()).isEqualTo(2);
    }

    @Test
    void aFieldThatOnlyFetchedSuggestionsIsNotLeftEmptyForTheSave() throws IOException {
        performer.writing.add(2);
        performer.missing = 3;
        run(OPEN, TITLE, SAVE);

        assertThatThrownBy(this::resume).hasMessageContaining("cannot be brought back");
    }

    @Test
    void whatAPageSendsAsItFirstLoadsIsNoWrite() throws IOException {
        performer.writing.add(1);
        performer.missing = 2;

        assertThat(run(OPEN, SAVE).writes()).isEqualTo(Run.Writes.NONE);
    }

    @Test
    void aRunKilledAfterAWriteWasSeenGoesOn() throws IOException {
        performer.writing.add(2);
        performer.killedAt = 3;
        assertThatThrownBy(() -> run(OPEN, SAVE, SEND)).hasMessage("killed");

        resume();
        assertThat(performer.acted).containsExactly(3);
    }

    @Test
    void aRunKilledAfterAPressWithNoEffectToSeeIsInDoubt() {
        performer.killedAt = 3;
        assertThatThrownBy(() -> run(OPEN, click("Save", ""), SEND)).hasMessage("killed");

        assertThatThrownBy(this::resume).hasMessageContaining("may or may not");
    }

    @Test
    void aMaskedExtractIsNeverEnteredInPlaceOfItsValue() throws IOException {
        performer.extract = OrderDesk.PASSWORD;
        performer.writing.add(5);
        performer.missing = 6;
        run(OPEN, TITLE, OrderDesk.ship(""), SEND);

        assertThatThrownBy(this::resume).hasMessageContaining("cannot be brought back");
    }

    @Test
    void aSignInIsNoWriteAndIsDoneAgain() throws IOException {
        performer.writing.addAll(Set.of(3, 4));
        performer.missing = 5;
        run(OPEN, PASSWORD, click("Log in", ""), SAVE, SEND);
        assertThat(announced).containsExactly(4);

        resume();
        assertThat(performer.acted).containsExactly(1, 2, 3, 5);
    }

    @Test
    void aPasswordSentForAnythingElseIsAWrite() throws IOException {
        run(OPEN, PASSWORD, click("Delete login", ""));

        assertThat(announced).containsExactly(3);
    }

    @Test
    void aCancelledRunTouchesNothingMoreAndCanBeResumed() throws IOException {
        attendant = new Attendant() {
            @Override
            public Answer advise(Question question) {
                return Answer.of(Advice.RETRY);
            }

            @Override
            public boolean hasCancelled() {
                return performer.acted.contains(2);
            }
        };
        performer.writing.add(2);

        assertThat(run(OPEN, SAVE, SEND).halt().reason()).isEqualTo(Reason.CANCELLED);
        assertThat(performer.acted).containsExactly(1, 2);
        resume();
        assertThat(performer.acted).containsExactly(3);
    }

    @Test
    void aDryRunIsNotResumedAsARealOne() throws IOException {
        dryRun = true;
        run(OPEN, SAVE);

        assertThatThrownBy(this::resume).hasMessageContaining("it was a dry run");
    }
}
