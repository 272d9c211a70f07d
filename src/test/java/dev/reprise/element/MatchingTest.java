package dev.reprise.element;

import static dev.reprise.element.Match.Outcome.ABSENT;
import static dev.reprise.element.Match.Outcome.AMBIGUOUS;
import static dev.reprise.element.Sketch.button;
import static dev.reprise.element.Sketch.field;
import static dev.reprise.element.Sketch.icon;
import static dev.reprise.element.Sketch.link;
import static dev.reprise.element.Sketch.tag;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.element.Match.NearMiss;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class MatchingTest {
    private static Sketch inForm(Sketch control) {
        return control.near("Customer", "Name", "Cancel").path("#form > button").at(300, 400);
    }

    @Test
    void newIdsClassesMarkupAndLayoutDoNotHideAControl() {
        Sketch recorded = inForm(button("Save")).with("id", "save").classes("btn", "primary");
        Sketch rebuilt = inForm(link("Save", "#"))
                .with("id", "x")
                .classes("cta")
                .path("main > a")
                .at(900, 80);

        assertThat(among(recorded, inForm(button("Cancel")), rebuilt).index()).isEqualTo(1);
    }

    @Test
    void aRewordedControlIsTakenOnlyWhereTheOtherEvidenceAgrees() {
        Sketch elsewhere =
                button("Submit").near("Newsletter").path("footer > button").at(300, 420);

        assertThat(among(inForm(button("Save")), elsewhere, inForm(button("Submit")))
                        .index())
                .isEqualTo(1);
        assertThat(among(inForm(button("Save")), elsewhere).outcome()).isEqualTo(ABSENT);
    }

    @Test
    void aLookalikeInTheSamePlaceWithTheSameIdIsRefusedAndExplained() {
        Match match = among(
                inForm(button("Archive")).with("id", "go"),
                inForm(button("Delete")).with("id", "go"));

        assertThat(match.outcome()).isEqualTo(ABSENT);
        assertThat(match.index()).isNull();
        assertThat(match.nearMisses())
                .extracting(NearMiss::reason)
                .containsExactly("The \"Delete\" button asks for another action than the recorded \"Archive\" button.");
    }

    @Test
    void aFieldThatIsSentUnderAnotherNameIsNoRewording() {
        Sketch recorded = inForm(field("Name")).with("nameAttr", "person");

        assertThat(among(recorded, inForm(field("Pet name")).with("nameAttr", "pet"))
                        .outcome())
                .isEqualTo(ABSENT);
    }

    @Test
    void anIconThatMovedIntoTheGapIsNotTaken() {
        assertThat(among(inForm(icon("tool", "bell")), inForm(icon("tool", "gear")))
                        .outcome())
                .isEqualTo(ABSENT);
        assertThat(among(inForm(icon("bell")), inForm(icon("toolbar__bell"))).index())
                .isEqualTo(0);
    }

    @Test
    void placeAloneNeverDecidesBetweenTwins() {
        Sketch twin = inForm(button("Edit")).path("#form > p > button").at(300, 440);

        assertThat(among(inForm(button("Edit")), inForm(button("Edit")), twin).outcome())
                .isEqualTo(AMBIGUOUS);
    }

    @Test
    void aTwinDoesNotWinBecauseTheTargetChangedALittle() {
        Sketch twin = inForm(button("Edit")).path("#form > p > button").at(300, 440);

        assertThat(among(inForm(button("Edit")), inForm(button("Edit")).classes("wide"), twin)
                        .outcome())
                .isEqualTo(AMBIGUOUS);
    }

    @Test
    void aNamesakeThatIsLeftBehindIsNotTaken() {
        Sketch recorded = inForm(button("Remove")).near("Ann Lee", "Bo Chen").beside("Remove");

        assertThat(among(recorded, inForm(button("Remove")).near("Bo Chen")).outcome())
                .isEqualTo(AMBIGUOUS);
    }

    @Test
    void namesakesInOtherRecordsAreNoObstacle() {
        Sketch recorded = inForm(button("Remove")).near("Ann Lee").beside("Remove");

        assertThat(among(recorded, inForm(button("Remove")).near("Bo Chen").beside("Remove"))
                        .index())
                .isEqualTo(0);
    }

    @Test
    void theLastRecordLeftStillGivesItsControl() {
        Fingerprint recorded =
                inForm(button("Remove")).near("Ann Lee").beside("Remove").print();
        Fingerprint found = inForm(button("Remove")).near("Bo Chen").print();

        assertThat(Matching.withinRecord(recorded, List.of(found)).index()).isEqualTo(0);
    }

    @Test
    void aControlAndWhatItHoldsAreNotRivals() {
        Sketch recorded = inForm(tag("div").with("text", "Reports"));
        Sketch link = inForm(link("Reports", "/r")).path("nav > a");
        Sketch span = inForm(tag("span").with("text", "Reports"));

        assertThat(among(recorded, link, span.path("nav > a > span")).index()).isNotNull();
        assertThat(among(recorded, link, span.path("nav > p > span")).outcome()).isEqualTo(AMBIGUOUS);
    }

    @Test
    void aControlIsPreferredToItsWrapper() {
        Sketch wrapper = inForm(tag("li").with("text", "Reports")).classes("entry");
        Sketch control = inForm(button("Reports")).path("nav > li > button");

        assertThat(among(inForm(tag("li").with("text", "Reports")), wrapper.path("nav > li"), control)
                        .index())
                .isEqualTo(1);
    }

    @Test
    void aCopyInAnotherPartOfThePageIsNotTaken() {
        Sketch menu = link("Help", "/help").near("Home").path("nav > a").at(900, 10);
        Sketch footer = link("Help", "/help").near("Terms").path("footer > a").at(100, 3000);
        Sketch scrolled = link("Help", "/help").near("Home").path("header > a").at(900, -3000);

        assertThat(among(menu, footer).outcome()).isEqualTo(ABSENT);
        assertThat(among(menu, footer, scrolled).index()).isEqualTo(1);
    }

    @Test
    void anEmptyPageHasNoMatch() {
        assertThat(among(button("Save"))).isEqualTo(new Match(null, ABSENT, List.of()));
    }

    @Test
    void theFiveBestOthersAreTheNearMisses() {
        List<Fingerprint> page = IntStream.range(0, 1000)
                .mapToObj(row -> link("Invoice " + row, "/invoices/" + row)
                        .at(0, row * 30)
                        .print())
                .toList();

        Match match = Matching.among(page.get(500), page);

        assertThat(match.index()).isEqualTo(500);
        assertThat(match.nearMisses())
                .hasSize(5)
                .isSortedAccordingTo(Comparator.comparingDouble(NearMiss::score).reversed())
                .allSatisfy(miss -> assertThat(miss.reason()).contains("another number"));
    }

    private static Match among(Sketch recorded, Sketch... page) {
        return Matching.among(
                recorded.print(), Stream.of(page).map(Sketch::print).toList());
    }

    @Test
    void linksLeadToOnePlaceOnlyIfTheirAddressIsAPlace() {
        Fingerprint page = link("Team offsite", "#Team%20offsite").print();
        Fingerprint handler = link("Team offsite", "#open").print();

        assertThat(Matching.leadToOnePlace(List.of(page, page))).isTrue();
        assertThat(Matching.leadToOnePlace(List.of(handler, handler))).isFalse();
    }

    @Test
    void aBareShapeIsToldFromItsTrimmingsBySize() {
        Sketch shape = Sketch.tag("rect").near("Morning").with("box", new Box(50, 100, 100, 30));
        Sketch port = Sketch.tag("rect").near("Morning").with("box", new Box(150, 110, 10, 10));

        assertThat(among(
                                Sketch.tag("rect")
                                        .classes("node")
                                        .near("Morning")
                                        .with("box", new Box(40, 100, 100, 30)),
                                port,
                                shape)
                        .index())
                .isEqualTo(1);
    }
}
