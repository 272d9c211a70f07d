package dev.reprise.replay;

import static dev.reprise.replay.OrderDesk.click;
import static dev.reprise.replay.OrderDesk.fill;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.replay.Assistant.Move.Kind;
import dev.reprise.replay.Run.Assisted.Ending;
import dev.reprise.replay.StandInScreen.Thing;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A model's moves repeat no write, and lose no entry. */
final class WriteCheckTest extends AssistedRun {
    @Test
    void anEarlierWriteThatSentNoRequestIsNotRepeatedEither() throws IOException {
        screen.button("Send").saves = true;
        model(Kind.CLICK, "Send");

        assertThat(refusals(run(click("Send", SAVED), SAVE)))
                .singleElement()
                .asString()
                .contains("Another step");
    }

    @Test
    void aWriteWhoseEffectWasNotSeenIsNeverRepeated() throws IOException {
        screen.button("Save").sends = "/save";
        assertThat(run(SAVE).writes().allowResuming()).isFalse();
        assertThat(situations).as("after the recorded write").isEmpty();

        for (Kind kind : List.of(Kind.DO_STEP, Kind.CLICK)) {
            for (String name : List.of("Submit", "Escalate")) {
                screen.things.clear();
                screen.worked.clear();
                moves.clear();
                screen.button(name).sends = "/save";
                screen.button("Lodge").sends = "/save";
                model(kind, name);
                model(Kind.CLICK, name);
                model(Kind.DO_STEP, "Lodge");

                Run run = run(SAVE);

                assertThat(screen.worked).containsExactly(name);
                assertThat(run.writes().inDoubt()).isEqualTo(1);
            }
        }
    }

    @Test
    void aWriteThatOnlyAskedAQuestionIsFinishedInItsDialog() throws IOException {
        screen.button("Save").then = () -> {
            screen.inDialog("Try again");
            screen.inDialog("Yes").saves = true;
        };
        Stream.of("Save", "Try again", "Yes").forEach(name -> model(Kind.CLICK, name));

        Run run = run(SAVE);

        assertEnded(run, Run.Status.SUCCEEDED, Ending.STEP_DONE);
        assertThat(screen.worked).containsExactly("Save", "Yes");
        assertThat(repaired(run).steps()).map(step -> step.effects().size()).containsExactly(0, 1);
    }

    @Test
    void anotherStepsWriteIsNotTheModelsToMakeAndAFailedCheckChangesNothing() throws IOException {
        screen.button("Save").saves = true;
        screen.button("Send");
        model(Kind.CLICK, "Save");
        assertThat(refusals(run(fill("Title", "Taxi", "text"), SAVE)))
                .singleElement()
                .asString()
                .contains("Another step");

        model(Kind.CLICK, "Send");
        model(Kind.DO_STEP, "Send");

        assertThat(refusals(run(SAVE, "{'intent':'Check','action':{'type':'check','text':'Filed'}}")))
                .hasSize(2);
        assertThat(screen.worked).containsExactly("Save");
    }

    @Test
    void aFormThatTheModelHasEmptiedIsNotSent() throws IOException {
        Thing title = screen.add("textbox", "Title");
        screen.add("tab", "Details").then = () -> {
            title.value = "";
            screen.button("Save").saves = true;
        };
        model(Kind.FILL, "Title", "Other");
        model(Kind.CLICK, "Details");

        assertEnded(run(fill("Title", "Taxi", "text"), SAVE), Run.Status.HALTED, Ending.NOT_ALLOWED);
        assertThat(screen.worked).containsExactly("Title", "Details");
    }

    @Test
    void aLastStepWithNoEffectCannotBeGivenToAnotherControl() throws IOException {
        screen.button("File it");
        model(Kind.DO_STEP, "File it");

        assertThat(refusals(run(click("Save", "")))).singleElement().asString().contains("no recorded effect");
    }
}
