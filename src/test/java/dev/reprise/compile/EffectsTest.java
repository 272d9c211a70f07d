package dev.reprise.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.element.Reaction;
import dev.reprise.element.RecordKey;
import dev.reprise.event.DomFact;
import dev.reprise.event.Event;
import dev.reprise.event.PageFact;
import dev.reprise.event.Place;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Input;
import java.util.List;
import org.junit.jupiter.api.Test;

final class EffectsTest {
    private static final Place PLACE = new Place("p1", "https://example.com/people", List.of());

    /** Of a last click on Delete in the row of the name that was typed. */
    private static List<Effect> effectsOf(PageFact... outcome) {
        Values values = new Values();
        values.entered("Bo Chen", Input.Type.TEXT, "Name");
        RecordKey row = new RecordKey("tr", "Oslo", List.of("Bo Chen"));
        Deed deed = Deed.of(new Event(
                1,
                0,
                PLACE,
                new DomFact.Click("left", List.of(), null, null, TargetsTest.control("button", "Delete", row))));
        for (PageFact fact : outcome) {
            deed.outcome().add(new Event(2, 100, PLACE, fact));
        }
        return new Effects(new Requests(List.of(deed)), new Links(values), values).of(deed, true, true);
    }

    private static PageFact post(String url) {
        return new PageFact.Request("POST", url, 200, 20, List.of(), List.of());
    }

    private static PageFact went(boolean fewerRows, String... texts) {
        return new PageFact.Appeared(List.of(), List.of(), List.of(texts), fewerRows, null);
    }

    @Test
    void keepsTheAppsRequestAndMessageWithoutTheirIdsOrPassingWords() {
        assertThat(effectsOf(
                        post("https://stats.example.org/hit"),
                        post("https://example.com/people/42/delete"),
                        new PageFact.Appeared(List.of("Deleted Bo Chen at 10:42", "Saving…"), List.of())))
                .containsExactly(
                        new Effect.Request("POST", "/people/${*}/delete"), new Effect.Text("Deleted ${name} at ${*}"));
    }

    @Test
    void dropsARequestThatIsSentAgainAndAgain() {
        PageFact poll = post("https://example.com/changes");
        assertThat(effectsOf(poll, poll, poll)).isEmpty();
    }

    @Test
    void aRowThatOnlyGoesAwayIsExpectedToGoByTheRunsValue() {
        assertThat(effectsOf(went(true, "Oslo", "Bo Chen"))).containsExactly(new Effect.Gone("${name}"));
    }

    @Test
    void aListThatGotShorterIsTheLastResort() {
        assertThat(effectsOf(went(true, "Oslo"))).containsExactly(new Effect.Gone("${*}"));
    }

    @Test
    void aRowThatWasOnlyDrawnAgainHasNotGone() {
        assertThat(effectsOf(went(true, "Bo Chen"), went(false))).isEmpty();
    }

    @Test
    void aLastStepThatSaysNothingMustStillMakeThePageReact() {
        assertThat(effectsOf(new PageFact.Appeared(List.of(), List.of(), List.of(), false, Reaction.CONTENT)))
                .containsExactly(new Effect.Change(Reaction.CONTENT));
    }

    @Test
    void whatAnEmptiedListSaysIsNoEffect() {
        assertThat(effectsOf(new PageFact.Appeared(List.of(), List.of("No data"), List.of("Bo Chen"), true, null)))
                .containsExactly(new Effect.Gone("${name}"));
    }
}
