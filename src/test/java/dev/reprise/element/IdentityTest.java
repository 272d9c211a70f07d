package dev.reprise.element;

import static dev.reprise.element.Identity.Verdict.DIFFERENT;
import static dev.reprise.element.Identity.Verdict.REWORDED;
import static dev.reprise.element.Identity.Verdict.SAME;
import static dev.reprise.element.Sketch.button;
import static dev.reprise.element.Sketch.field;
import static dev.reprise.element.Sketch.icon;
import static dev.reprise.element.Sketch.input;
import static dev.reprise.element.Sketch.link;
import static dev.reprise.element.Sketch.tag;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.element.Identity.Verdict;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class IdentityTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Save | SAVE
            Log in | Login
            Export… | Export
            Name * | Name:
            Name (required) | Name
            💾 Save | Save
            Next › | Next
            Save (Ctrl+S) | Save
            Save Ctrl+Enter | Save
            Search ⌘K | Search
            Save [alt-shift-s] | Save
            Pending (3) | Pending (12)
            Inbox (1204) | Inbox
            Inbox 3 | Inbox 99+
            Invoices | Invoices 3
            Reports NEW | Reports
            Save & close | Save and close
            Press Space to select the row (unchecked) | Select the row
            Help (opens in a new tab) | Help
            """)
    void decorationChangesNothing(String one, String other) {
        assertBothWays(Sketch::button, one, other, SAME);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Save | Submit
            Save | Save changes
            OK | Confirm
            Save | Save customer
            Delete | Remove
            Delete row | Remove this row
            Delete | Yes, delete it
            Add customer | New client
            Pay now | Place order
            Sign in | Log in
            Sign out | Logout
            Next | Continue
            Find | Search
            Export CSV | Download CSV
            × | Close
            Speichern | Übernehmen
            Supprimer | Effacer
            Guardar | Confirmar
            Сохранить | Применить
            保存 | 提交
            """)
    void anActionOfTheSameKindIsARewording(String one, String other) {
        assertBothWays(Sketch::button, one, other, REWORDED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Invoice 1041 | Invoice 1042
            Invoice (1041) | Invoice (1042)
            Room 1 | Room 2
            Pay 10 | Pay 100
            Pay (10) | Pay (100)
            Pay $10 | Pay €10
            Pay 1.50 | Pay 150
            -10 | 10
            10 results | 50 results
            C++ | C#
            + | −
            ‹ | ›
            a.b@example.org | ab@example.org
            Late shift - A | Late shift - B
            Plan A | Plan
            Delete row | Delete all
            Delete row | Delete rows
            Delete | Delete account
            Add row | Add column
            Save | Save and publish
            Save | Save draft
            Save | Save as
            Save | Save all
            Save | Don't save
            Save | Force save
            Save | Send
            Cancel | Cancel booking
            Confirm | Confirm deletion
            Submit | Submit order
            Continue | Continue with Google
            Archive | Delete
            Subscribe | Unsubscribe
            Sign in | Sign up
            Sign in | Sign out
            Move Ann to Bo | Move Bo to Ann
            Freeze | Freeze card
            Escalate | Raise
            Speichern | Löschen
            Löschen | Alle löschen
            """)
    void anotherActionObjectScopeOrNumberIsDifferent(String one, String other) {
        assertBothWays(Sketch::button, one, other, DIFFERENT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            E-mail | Email address | REWORDED
            Surname | Last name | REWORDED
            Phone | Telephone | REWORDED
            ZIP code | Postal code | REWORDED
            Name | Enter your name | REWORDED
            Search | Search products | REWORDED
            First name | Last name | DIFFERENT
            Name | Surname | DIFFERENT
            Billing address | Shipping address | DIFFERENT
            Email | Confirm email | DIFFERENT
            Password | New password | DIFFERENT
            Start date | End date | DIFFERENT
            Invoice date | Due date | DIFFERENT
            Address line 1 | Address line 2 | DIFFERENT
            City | Country | DIFFERENT
            """)
    void aFieldIsJudgedByWhatItAsksFor(String one, String other, Verdict verdict) {
        assertBothWays(Sketch::field, one, other, verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Settings | Preferences | /page | REWORDED
            Reports | Sales reports | /page | REWORDED
            Staff list | Staff directory | /page | REWORDED
            Ann Chen | Bo Chen | /people/17 | DIFFERENT
            Invoices | Deleted invoices | /page | DIFFERENT
            Suspend | Suspend user | /page | DIFFERENT
            Reports | Customers | /page | DIFFERENT
            """)
    void aLinkIsJudgedByWhatItNames(String one, String other, String href, Verdict verdict) {
        assertBothWays(caption -> link(caption, href), one, other, verdict);
    }

    @ParameterizedTest
    @CsvSource({"New, New York", "Done, OK", "Open, Show"})
    void anOptionIsDataAndNotAnAction(String one, String other) {
        assertBothWays(caption -> tag("li").with("role", "option").with("name", caption), one, other, DIFFERENT);
    }

    @Test
    void aButtonMayBecomeAnythingThatIsPressed() {
        assertThat(of(button("Save"), link("Save", "#"))).isEqualTo(SAME);
        assertThat(of(button("Save"), input("submit", "button", "Save"))).isEqualTo(SAME);
        assertThat(of(button("Save"), tag("div").with("text", "Save"))).isEqualTo(SAME);
        assertThat(of(button("Search"), field("Search"))).isEqualTo(DIFFERENT);
    }

    @Test
    void aFieldIsNeverACheckbox() {
        assertThat(of(field("Email"), input("checkbox", "checkbox", "Email"))).isEqualTo(DIFFERENT);
    }

    @Test
    void aPasswordFieldBecomesAPlainOneOnlyWhenSomethingElseAgrees() {
        assertThat(of(input("password", "textbox", "Password"), field("Password")))
                .isEqualTo(SAME);
        assertThat(of(input("password", "textbox", "Password"), field("Password hint")))
                .isEqualTo(DIFFERENT);
        assertThat(of(input("password", "textbox", ""), field(""))).isEqualTo(DIFFERENT);
        assertThat(of(field(""), input("password", "textbox", ""))).isEqualTo(DIFFERENT);
    }

    @Test
    void aControlThatStoodBesideTheTargetNeverReplacesIt() {
        assertThat(of(button("Save").beside("Apply"), button("Apply"))).isEqualTo(DIFFERENT);
        assertThat(of(button("Next ›").beside("Next »"), button("Next »"))).isEqualTo(DIFFERENT);
        assertThat(of(button("Save"), button("Apply").beside("Save"))).isEqualTo(DIFFERENT);
        assertThat(of(icon("tool").beside("Share"), button("Share").classes("tool")))
                .isEqualTo(DIFFERENT);
    }

    @Test
    void aCaptionFilledFromAnInputMayBeThatOfAFormerPeer() {
        assertThat(of(link("ann lee", "/people/1").beside("Ann Lee"), link("Ann Lee", "/people/2")))
                .isEqualTo(SAME);
    }

    @ParameterizedTest
    @CsvSource({
        "icon-edit, icon-edit, SAME",
        "icon-trash, action--delete, SAME",
        "icon-edit, icon-delete, DIFFERENT",
        "editButton, remove, DIFFERENT",
        "icon-delete, icon-delete-all, DIFFERENT",
        "icon-bell, icon-gear, DIFFERENT",
        "arrow-left, arrow-right, DIFFERENT",
        "bell, gear, REWORDED"
    })
    void anIconIsJudgedByItsClasses(String recorded, String found, Verdict verdict) {
        assertThat(of(icon("btn", recorded), icon("btn", found))).isEqualTo(verdict);
    }

    @Test
    void anIconMayGainANameThatFitsIt() {
        assertThat(of(icon("icon-edit"), icon("icon-edit").with("name", "Edit")))
                .isEqualTo(SAME);
        assertThat(of(icon("gear"), icon("gear").with("name", "Settings"))).isEqualTo(SAME);
        assertThat(of(icon("icon-edit"), icon("icon-edit").with("name", "Delete")))
                .isEqualTo(DIFFERENT);
    }

    @Test
    void aButtonMayShrinkToTheIconOfItsAction() {
        assertThat(of(button("Delete"), icon("icon-trash"))).isEqualTo(REWORDED);
        assertThat(of(button("Edit").with("id", "act"), icon("icon-trash").with("id", "act")))
                .isEqualTo(DIFFERENT);
    }

    @Test
    void aValueToBeReadMayShowAnyText() {
        Sketch total = tag("td").classes("total").at(0, 0).beside("Delete");

        assertThat(of(total, tag("td").classes("total").with("text", "Delete"))).isEqualTo(SAME);
    }

    @Test
    void aTagAloneAcceptsAnyElementOfThatTag() {
        assertThat(of(tag("button"), button("Save").classes("save"))).isEqualTo(SAME);
        assertThat(of(tag("input"), input("password", "textbox", "Password"))).isEqualTo(SAME);
        assertThat(of(tag("a"), link("Remove", "/items/3/delete"))).isEqualTo(SAME);
    }

    @Test
    void theReasonQuotesPageTextOnOneLine() {
        Identity identity =
                Identity.of(button("Save").print(), button("Delete\n\"it\"").print());

        assertThat(identity.reason())
                .isEqualTo(
                        "The \"Delete\\n\\\"it\\\"\" button asks for another action than the recorded \"Save\" button.");
    }

    private static void assertBothWays(Function<String, Sketch> control, String one, String other, Verdict verdict) {
        assertThat(of(control.apply(one), control.apply(other)))
                .as("%s to %s", one, other)
                .isEqualTo(verdict);
        assertThat(of(control.apply(other), control.apply(one)))
                .as("%s to %s", other, one)
                .isEqualTo(verdict);
    }

    private static Verdict of(Sketch recorded, Sketch found) {
        return Identity.of(recorded.print(), found.print()).verdict();
    }

    @Test
    void aButtonMayBeCalledWhatItsTooltipSaidUnlessThatIsAnotherAction() {
        Sketch ok = Sketch.button("ok").with("title", "Confirm changes to this note");
        Sketch mislabelled = Sketch.button("Save").with("title", "Delete this note");

        assertThat(Identity.of(
                                ok.print(),
                                Sketch.button("Confirm changes to this note").print())
                        .verdict())
                .isEqualTo(REWORDED);
        assertThat(Identity.of(
                                ok.print(),
                                Sketch.button("Confirm changes to all notes").print())
                        .verdict())
                .isEqualTo(DIFFERENT);
        assertThat(Identity.of(
                                mislabelled.print(),
                                Sketch.button("Delete this note").print())
                        .verdict())
                .isEqualTo(DIFFERENT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"href", "id", "nameAttr", "testId", "name"})
    void aValueThatWasCutToNothingDoesNotMakeTwoControlsOne(String property) {
        Fingerprint flag = icon("icon-flag").with(property, "…").print();

        assertThat(Identity.of(flag, icon("icon-bell").with(property, "…").print())
                        .verdict())
                .isEqualTo(DIFFERENT);
        assertThat(Identity.of(flag, flag).verdict()).isEqualTo(SAME);
    }

    @Test
    void twoAddressesThatWereCutAreNotOnePlace() {
        Fingerprint download = link("Details", "…").print();

        assertThat(Matching.leadToOnePlace(List.of(download, download))).isFalse();
        assertThat(Identity.of(
                                link("Ann Chen", "…").print(),
                                link("Bo Chen", "…").print())
                        .verdict())
                .isEqualTo(DIFFERENT);
    }

    @Test
    void aCaptionThatWasCutToNothingFitsOnlyAnotherLongOne() {
        Fingerprint stored = button("…").classes("terms").print();
        String clauses = "注文の内容を確認してください。".repeat(7) + "…";

        assertThat(Identity.of(stored, button(clauses).classes("terms").print()).verdict())
                .isEqualTo(SAME);
        assertThat(Identity.of(stored, button("Escalate…").classes("terms").print())
                        .verdict())
                .isEqualTo(DIFFERENT);
    }

    @Test
    void aCellIsKnownByItsColumnWhateverItHolds() {
        Fingerprint stock = cell("Stock").classes("old").print();

        assertThat(Identity.of(stock, cell("STOCK").with("text", "166").print()).verdict())
                .isEqualTo(SAME);
        assertThat(Identity.of(stock, cell("Price").classes("old").print()).verdict())
                .isEqualTo(DIFFERENT);
    }

    private static Sketch cell(String column) {
        return Sketch.tag("td").with("role", "cell").with("column", column).at(10, 10);
    }

    @ParameterizedTest
    @CsvSource({
        "Authorize, Apply credentials, REWORDED",
        "Save, Delete draft, DIFFERENT",
        "Delete, Delete all, DIFFERENT",
        "Delete, Delete account, DIFFERENT",
        "Save, Save and publish, DIFFERENT",
        "Escalate, Delete, DIFFERENT"
    })
    void aButtonThatShowsTheSameTextMayGainAName(String text, String name, Identity.Verdict verdict) {
        assertThat(Identity.of(
                                Sketch.button(text).print(),
                                Sketch.button(text).with("name", name).print())
                        .verdict())
                .isEqualTo(verdict);
    }
}
