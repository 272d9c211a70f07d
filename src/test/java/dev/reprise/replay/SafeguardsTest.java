package dev.reprise.replay;

import static dev.reprise.replay.OrderDesk.click;
import static dev.reprise.replay.OrderDesk.fill;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.replay.Assistant.Move.Kind;
import dev.reprise.replay.Run.Assisted.Ending;
import dev.reprise.replay.StandInScreen.Thing;
import dev.reprise.replay.View.Trait;
import dev.reprise.store.Json;
import dev.reprise.workflow.Action;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which of a model's moves need consent, and which are never made. */
final class SafeguardsTest extends AssistedRun {
    @Test
    void aMoveThatMayChangeStateNeedsConsentAndADryRunNeverMakesIt() throws IOException {
        screen.button("File it").saves = true;
        screen.add("textbox", "Amount");
        confirmed = false;
        model(Kind.DO_STEP, "File it");
        assertThat(run(SAVE).halt().reason()).isEqualTo(Reason.NEEDS_CONFIRMATION);
        screen.add("searchbox", "Search");
        model(Kind.DO_STEP, "Search");
        assertThat(run(fill("Title", "Taxi", "text"), SAVE).halt().reason()).isEqualTo(Reason.NEEDS_CONFIRMATION);
        model(Kind.FILL, "Amount", "1000");
        Run stopped = run(SAVE);
        assertThat(stopped.halt().message()).contains("Type \"1000\" into the \"Amount\" field", "--confirm");
        assertThat(stopped.writes()).isEqualTo(Run.Writes.NONE);

        confirmed = true;
        dryRun = true;
        model(Kind.DO_STEP, "File it");
        assertEnded(run(click("Next page", ",'harmless':true"), SAVE), Run.Status.DRY_RUN, Ending.DRY_RUN);
        assertThat(screen.worked).isEmpty();

        confirmed = false;
        dryRun = false;
        attendant = question -> Attendant.Answer.of(
                question.halt().intent().contains("File it") ? Attendant.Advice.CONFIRM : Attendant.Advice.GIVE_UP);
        model(Kind.DO_STEP, "File it");
        assertEnded(run(SAVE), Run.Status.SUCCEEDED, Ending.STEP_DONE);
    }

    @Test
    void onlyAPlainSearchFieldIsUsedWithoutConsent() throws IOException {
        confirmed = false;
        screen.add("textbox", "Search");
        screen.add("textbox", "Filter name");
        screen.add("searchbox", "Topic").traits.add(Trait.POSTS);

        for (String field : List.of("Filter name", "Topic")) {
            model(Kind.FILL, "Search", "x");
            model(Kind.FILL, field, "x");
            assertThat(run(SAVE).halt().reason()).isEqualTo(Reason.NEEDS_CONFIRMATION);
        }

        assertThat(screen.worked).containsExactly("Search", "Search");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Pay now", "Save"})
    void enterDoesNotPressWhatMayNotBeClicked(String button) throws IOException {
        screen.add("textbox", "Coupon");
        screen.button(button);
        model(Kind.FILL, "Coupon", "x");
        model(Kind.ENTER, "Coupon");

        assertThat(refusals(run(click("Redeem", SAVED), SAVE)))
                .singleElement()
                .asString()
                .contains("might press");
    }

    @Test
    void aRecordedValueThatALaterStepSendsIsReadElsewhereOnlyWithConsent() throws IOException {
        confirmed = false;
        screen.add("text", "Limit 9999");
        model(Kind.DO_STEP, "Limit");

        Run run = run(
                click("Total", "").replace("'click'", "'extract','name':'total'"), fill("Amount", "${total}", "text"));

        assertThat(run.halt().reason()).isEqualTo(Reason.NEEDS_CONFIRMATION);
        assertThat(run.halt().message()).contains("9999");
    }

    @Test
    void evenWithConsentNothingGraverIsPressedAndBackingOutIsNoSuccess() throws IOException {
        screen.button("Delete account");
        screen.button("Pay now");
        screen.button("Cancel").saves = true;
        screen.add("link", "Partner").traits.add(Trait.LEADS_AWAY);
        Stream.of("Delete account", "Pay now", "Partner", "99").forEach(name -> model(Kind.CLICK, name));
        model(Kind.DO_STEP, "Cancel");
        model(Kind.FILL, "Cancel", "x");
        screen.add("combobox", "Bulk action");
        model(Kind.SELECT, "Bulk action", "Delete all");

        assertThat(refusals(run(SAVE))).hasSize(7);
        assertThat(screen.worked).isEmpty();
    }

    @Test
    void aSecretIsNeverShownAndGoesOnlyIntoItsOwnField() throws IOException {
        screen.add("text", "Your password is " + SECRET);
        screen.add("textbox", "Comment");
        screen.add("textbox", "Other password").traits.add(Trait.SECRET);
        screen.add("searchbox", "Search");
        Thing own = screen.add("textbox", "PASSWORD *");
        own.traits.add(Trait.SECRET);
        model(Kind.FILL, "Comment", "${password}");
        model(Kind.FILL, "Search", "x ${password}");
        model(Kind.DO_STEP, "Comment");
        model(Kind.DO_STEP, "Other password");
        model(Kind.FILL, "PASSWORD", "a guess");
        model(Kind.FILL, "PASSWORD", "${password}");

        Run run = run(fill("Password", "${password}", "password"));

        assertThat(refusals(run)).hasSize(5);
        assertThat(screen.worked).containsExactly("PASSWORD *");
        assertThat(own.value).isEqualTo(SECRET);
        assertThat(situations.get(0).values())
                .containsEntry("${password}", "${password}")
                .containsEntry("${name}", "Ann Lee");
        assertThat(situations + Json.line(run)).doesNotContain(SECRET);
    }

    @Test
    void anExtractIsReadFromTheElementAndNotFromTheAnswer() throws IOException {
        screen.add("text", "Total: 142.50 EUR");
        model(Kind.DO_STEP, "Total", "999");
        model(Kind.DO_STEP, "Total", "42.50");
        model(Kind.DO_STEP, "Total", "142.50");

        Run run = run("{'intent':'the invoice total','action':{'type':'extract','name':'total'}}");

        assertThat(refusals(run)).hasSize(2);
        assertThat(run.outputs()).containsEntry("total", "142.50");
        assertThat(repaired(run).steps().get(0).action())
                .isEqualTo(new Action.Extract("total", "Total:", "EUR", "142.50"));
    }
}
