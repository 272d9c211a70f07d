package dev.reprise.element;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.store.Json;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

final class OverlayTest {
    private static List<Fingerprint> buttons(String... captions) {
        return Arrays.stream(captions)
                .map(caption -> Json.MAPPER.convertValue(Map.of("tag", "button", "name", caption), Fingerprint.class))
                .toList();
    }

    @Test
    void knowsCookieNoticesAndPromotionsByTheirWords() {
        assertThat(Overlay.saying("Wir verwenden Cookies.")).contains(Overlay.COOKIES);
        assertThat(Overlay.saying("Get 15% off your first order")).contains(Overlay.PROMOTION);
        assertThat(Overlay.saying("Someone else changed this record")).isEmpty();
    }

    @Test
    void aQuestionAboutDataOrALongPageIsNoNuisanceWhateverItMentions() {
        assertThat(Overlay.saying("Delete the newsletter? This cannot be undone."))
                .isEmpty();
        assertThat(Overlay.saying("Cookies. " + "Mix the flour. ".repeat(200))).isEmpty();
    }

    @Test
    void rejectsWhereItCanAndClosesOtherwise() {
        assertThat(Overlay.wayOut(buttons("Accept all", "×", "Reject all"))).hasValue(2);
        assertThat(Overlay.wayOut(buttons("Subscribe", "Close"))).hasValue(1);
    }

    @Test
    void neverLeavesByAControlThatAgrees() {
        assertThat(Overlay.wayOut(buttons("Accept", "OK", "Got it", "Reject and subscribe", "Close and accept")))
                .isEmpty();
    }

    @Test
    void acceptingAnswersACookieNoticeButTakesUpAPromotion() {
        Fingerprint accept = buttons("Accept").get(0);
        assertThat(Overlay.COOKIES.isAnsweredBy(accept)).isTrue();
        assertThat(Overlay.PROMOTION.isAnsweredBy(accept)).isFalse();
    }
}
