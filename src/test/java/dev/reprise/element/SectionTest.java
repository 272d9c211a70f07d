package dev.reprise.element;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SectionTest {
    private static Section under(String... titles) {
        return new Section(List.of(titles), false, List.of());
    }

    @ParameterizedTest
    @CsvSource({
        "Shipping address, Billing address, false, true",
        "Members, Former members, true, true",
        "Edit member, Delete member, true, true",
        "New contact, Invite a colleague, false, true",
        "New contact, Add a contact, false, false",
        "Customers, All customers, false, false",
        "Sales, Engineering, true, false"
    })
    void anotherPurposeOrQualifierContradictsAndSoDoesAnUnrelatedFixedHeading(
            String was, String now, boolean mayVary, boolean contradicts) {
        Section recorded = new Section(List.of(was, "Shop"), mayVary, List.of());
        assertThat(recorded.contradictionIn(under(now, "Shop"), List.of(), true).isPresent())
                .isEqualTo(contradicts);
    }

    @Test
    void aHeadingThatOnlyCameOrWentShowsNothing() {
        assertThat(under("Profile").contradictionIn(under("Basics", "Profile"), List.of(), true))
                .isEmpty();
        assertThat(under("Basics", "Profile").contradictionIn(under("Profile"), List.of(), true))
                .isEmpty();
    }

    @Test
    void aHeadingThatHeldAValueMustHoldTheRunsOwn() {
        Section recorded = new Section(List.of("Edit Bo Chen"), true, List.of("Bo Chen"));
        List<String> values = List.of("Ann Lee");
        assertThat(recorded.contradictionIn(under("Editing Ann Lee"), values, true))
                .isEmpty();
        assertThat(recorded.contradictionIn(under("Edit Ann Leeson"), values, true))
                .contains("Edit Ann Leeson");
        assertThat(recorded.contradictionIn(under("Edit Bo Chen"), values, true))
                .contains("Edit Bo Chen");
    }
}
