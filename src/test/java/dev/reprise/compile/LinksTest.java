package dev.reprise.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.workflow.Input;
import java.util.List;
import org.junit.jupiter.api.Test;

final class LinksTest {
    private final Values values = new Values();
    private final Links links = new Links(values);

    LinksTest() {
        values.entered("Bo Chen", Input.Type.TEXT, "Name");
    }

    @Test
    void linksAValueOnlyWhereItStandsAsWholeWords() {
        assertThat(links.text("Saved Bo Chen.")).isEqualTo("Saved ${name}.");
        assertThat(links.text("Saved Bo Cheng.")).isEqualTo("Saved Bo Cheng.");
    }

    @Test
    void aShortNumberTurnsUpByChanceAndIsNotLinked() {
        values.entered("12", Input.Type.NUMBER, "Count");
        assertThat(links.text("Page 12 of 40")).isEqualTo("Page 12 of 40");
    }

    @Test
    void numbersVaryInAMessageButACountInAQuestionDoesNot() {
        assertThat(links.message("Order 17 for Bo Chen at 10:42")).isEqualTo("Order ${*} for ${name} at ${*}");
        assertThat(links.question("Delete 1 item of order 1041?", List.of())).isEqualTo("Delete 1 item of order ${*}?");
    }

    @Test
    void aPickedTextKeepsWhatSeparatesTheValueFromTheRest() {
        assertThat(links.pickedBy("Bo Chen (Sales)", values.known().get(0), false))
                .contains("${name} (${*}");
        assertThat(links.pickedBy("Bo Cheng", values.known().get(0), false)).isEmpty();
    }

    @Test
    void addressesFollowValuesAndRoutesLeaveIdsOpen() {
        assertThat(links.address("https://example.com/find?q=Bo+Chen&page=2"))
                .isEqualTo("https://example.com/find?q=${name}&page=2");
        assertThat(links.route("/v2/people/42/bo-chen", null)).isEqualTo("/v2/people/${*}/${*}");
    }
}
