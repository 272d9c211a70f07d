package dev.reprise.element;

import static dev.reprise.element.Sketch.button;
import static dev.reprise.element.Sketch.icon;
import static dev.reprise.element.Sketch.input;
import static dev.reprise.element.Sketch.link;
import static dev.reprise.element.Sketch.tag;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class StakesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"Search", "Edit", "View details", "Open", "Show more", "Next page", "Back", "Menu", "Suchen"})
    void aButtonThatOnlyShowsSomethingIsHarmless(String caption) {
        assertThat(mayChangeState(button(caption))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Save",
                "Next",
                "Escalate",
                "Freeze view",
                "Open account",
                "Change plan",
                "Search and replace",
                ""
            })
    void anyOtherButtonMayChangeState(String caption) {
        assertThat(mayChangeState(button(caption))).isTrue();
    }

    @Test
    void aLinkIsHarmlessUnlessItsWordsOrAddressAskForAnAction() {
        assertThat(mayChangeState(link("Customers", "/customers"))).isFalse();
        assertThat(mayChangeState(link("Next", "?page=2"))).isFalse();
        assertThat(mayChangeState(link("Unsubscribe", "/u/3"))).isTrue();
        assertThat(mayChangeState(link("Bo Chen", "/people?action=delete"))).isTrue();
        assertThat(mayChangeState(link("Customers", "#"))).isTrue();
    }

    @Test
    void tabsAndExpandersAreHarmlessButTicksAndSubmitsAreNot() {
        assertThat(mayChangeState(button("Billing").with("role", "tab"))).isFalse();
        assertThat(mayChangeState(tag("summary").with("text", "Advanced"))).isFalse();
        assertThat(mayChangeState(input("checkbox", "checkbox", "Show totals"))).isTrue();
        assertThat(mayChangeState(input("submit", "button", "Edit"))).isTrue();
    }

    @Test
    void anIconIsHarmlessOnlyWhenItsClassSaysSo() {
        assertThat(mayChangeState(icon("icon-edit"))).isFalse();
        assertThat(mayChangeState(icon("edit-form__button"))).isTrue();
        assertThat(mayChangeState(icon("icon-trash"))).isTrue();
    }

    private static boolean mayChangeState(Sketch control) {
        return Stakes.mayChangeState(control.print());
    }
}
