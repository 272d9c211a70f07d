package dev.reprise.privacy;

import static dev.reprise.event.Event.MASK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.element.Entry;
import dev.reprise.element.FrameKey;
import dev.reprise.element.Locator;
import dev.reprise.element.RecordKey;
import dev.reprise.element.Target;
import dev.reprise.event.DomFact;
import dev.reprise.event.Event;
import dev.reprise.event.Fact;
import dev.reprise.event.PageFact;
import dev.reprise.event.Place;
import dev.reprise.store.Json;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class EventRedactionTest {
    private static final Target SAVE = Json.parse("""
            {"locators": [{"by": "role", "role": "button", "value": "Save"}],
             "fingerprint": {"tag": "button", "role": "button", "name": "Save", "inputType": "password"}}""", Target.class);

    private final Redactor redactor = new Redactor(PrivacyRules.defaults());

    @Test
    void aSecretSpelledLikeOurOwnWordsLeavesTheEventWhole() {
        List.of("password", "button", "click", "left", "role", "dom", "Shift", "1234")
                .forEach(redactor::learn);
        Event click = event(new DomFact.Click("left", List.of("Shift"), null, null, SAVE));

        assertThat(redactor.redact(click).event()).isEqualTo(click);
    }

    @Test
    void waysToFindAnElementAreDroppedWhenTheyHoldASecret() {
        redactor.learn("hunter2");
        Target target = Json.parse("""
                {"locators": [{"by": "text", "value": "Copy hunter2"}, {"by": "css", "value": "#copy"}],
                 "record": {"container": "tr", "text": "hunter2", "otherTexts": ["is hunter2", "Bo", "Oslo"]},
                 "fingerprint": {"tag": "a", "text": "Copy hunter2", "href": "/hunter2", "nearby": ["hunter2"]}}""", Target.class);
        FrameKey frame = new FrameKey(List.of("#hunter2", "iframe"), "hunter2", "https://a.test/hunter2");

        SafeEvent safe = redactor.redact(new Event(
                1, 0, new Place("p1", "https://a.test/?q=hunter2", List.of(frame)), new DomFact.Hover(target)));

        Target kept = ((DomFact) safe.event().fact()).target();
        assertThat(safe.json()).doesNotContain("hunter2", "\n").contains("\"selectors\":{\"text\":\"Copy " + MASK);
        assertThat(kept.locators()).extracting(Locator::value).containsExactly("#copy");
        assertThat(kept.record()).isEqualTo(new RecordKey("tr", "Bo", List.of("Oslo")));
        assertThat(safe.event().place().frames().get(0).selectors()).containsExactly("iframe");
    }

    @Test
    void aValueWithASecretInItIsMarkedAndKeepsTheRest() {
        assertThat(redacted(typing("Pay with 4111 1111 1111 1111 today")))
                .isEqualTo(new DomFact.Input("Pay with " + MASK + " today", null, true, Entry.WHOLE, false, SAVE));
        assertThat(redacted(new DomFact.Select("1", "DE89370400440532013000", List.of(), false, SAVE)))
                .isEqualTo(new DomFact.Select("1", MASK, List.of(), true, SAVE));
        assertThat(redacted(typing("Bo Chen"))).isEqualTo(typing("Bo Chen"));
    }

    @Test
    void theAnswerToAPromptForASecretIsMaskedFromThenOn() {
        assertThat(redacted(new PageFact.Dialog("prompt", "Your PIN?", true, "7391", false)))
                .isEqualTo(new PageFact.Dialog("prompt", "Your PIN?", true, MASK, true));
        assertThat(redactor.redact("PIN 7391")).isEqualTo("PIN " + MASK);
    }

    @Test
    void aSecretThatThePageCutShortIsMaskedButAShortCaptionIsNot() {
        redactor.learn("Save the horse battery");
        List<String> texts = List.of(
                "Your new recovery phrase is Save the horse", "We have charged your card 4111 1111 1111", "Save");

        assertThat(redacted(new PageFact.Appeared(List.of(), texts)))
                .isEqualTo(new PageFact.Appeared(
                        List.of(),
                        List.of("Your new recovery phrase is " + MASK, "We have charged your card " + MASK, "Save")));
    }

    @Test
    void copyingPartOfASecretKeepsNoneOfIt() {
        assertThat(redacted(new DomFact.Copy("1111 1111", "Card 4111 ", " 1111 ok", SAVE)))
                .isEqualTo(new DomFact.Copy(MASK, "Card " + MASK, MASK + " ok", SAVE));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4111 1111 1111 1111",
                "DE89 3704 0044 0532 0130 00",
                "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln",
                "ghp_" + "aB3dE6gH9jK2mN5pQ8sT",
                "AKIA" + "IOSFODNN7EXAMPLE"
            })
    void aDraftHoldsNoBeginningOfASecret(String secret) {
        for (int length = 4; length <= secret.length(); length++) {
            Event draft = event(typing("Use " + secret.substring(0, length)));

            DomFact.Input kept =
                    (DomFact.Input) redactor.redactDraft(draft).event().fact();
            assertThat(kept.value()).isEqualTo("Use " + MASK);
            assertThat(kept.masked()).isTrue();
        }
    }

    @Test
    void anOrdinaryDraftIsKept() {
        Event draft = event(typing("Lunch for 12"));

        assertThat(redactor.redactDraft(draft).event()).isEqualTo(draft);
    }

    private Fact redacted(Fact fact) {
        return redactor.redact(event(fact)).event().fact();
    }

    private static DomFact.Input typing(String value) {
        return new DomFact.Input(value, null, false, Entry.WHOLE, false, SAVE);
    }

    private static Event event(Fact fact) {
        return new Event(1234, 1234, new Place("p1", "https://a.test/", List.of()), fact);
    }
}
