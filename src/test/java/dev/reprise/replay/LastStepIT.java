package dev.reprise.replay;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import dev.reprise.app.Rehearsals;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import dev.reprise.store.TextFile;
import dev.reprise.testing.Chromium;
import dev.reprise.testing.Site;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Template;
import dev.reprise.workflow.WorkflowFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A last step that shows no message and sends no write is still checked. A script stands in for the person. */
@Tag("headless")
final class LastStepIT {
    private static final String PAGE = """
            <ol><li>Salt <button id=down>Move down</button><li>Sugar</ol>
            <button id=star>Star</button> <button id=ping>Ping</button> <p><button id=thank>Pay</button></p>
            <article><button id=dismiss>Dismiss</button></article><article><button>Dismiss</button></article>
            <dialog>Are you sure? <button>Yes</button></dialog>
            <script>
              const reactions = {
                down: () => down.parentNode.parentNode.append(down.parentNode),
                dismiss: () => dismiss.parentNode.remove(),
                thank: () => thank.after('Thank you'),
                star: () => star.setAttribute('aria-pressed', 'true'),
                ping: () => fetch('/'),
              };
              onclick = ({ target }) => %s;
            </script>""";
    private static final String WORKING = "reactions[target.id]()";

    @TempDir
    Path folder;

    @AutoClose
    private final Site site = new Site();

    @Test
    void aReorderingIsChecked() {
        assertSucceedsOnlyIfThePageReacts("#down");
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"#star", "#ping"})
    void aControlsNewLookOrABareRequestIsChecked(String button) {
        assertSucceedsOnlyIfThePageReacts(button);
    }

    @Test
    @Tag("slow")
    void bareTextBesideTheButtonIsTheEffectAndTheButtonIsNot() {
        Path workflow = record("#thank");

        assertThat(WorkflowFile.read(workflow).steps().get(1).effects()).containsExactly(new Effect.Text("Thank you"));
        assertThat(replay(workflow, WORKING, Chromium.newPage()).halt()).isNull();
    }

    @Test
    void aCardThatGoesMakesItsListShorterAndANewDatabaseIsAWrite() {
        Path workflow = record("#dismiss");

        assertThat(WorkflowFile.read(workflow).steps().get(1).effects())
                .containsExactly(new Effect.Gone(Template.ANYTHING));
        assertThat(replay(workflow, WORKING, Chromium.newPage()).halt()).isNull();
        Run idle = replay(workflow, "0", Chromium.newPage());
        assertThat(idle.halt().message()).contains("no list got shorter");
        assertThat(idle.writes().inDoubt()).isZero();
        Run stored = replay(workflow, "indexedDB.open('cards').onsuccess = reactions.dismiss", Chromium.newPage());
        assertThat(stored.halt()).isNull();
        assertThat(stored.writes().last()).isEqualTo(2);
    }

    private void assertSucceedsOnlyIfThePageReacts(String button) {
        Path workflow = record(button);

        Run run = replay(workflow, WORKING, Chromium.newPage());
        assertThat(run.halt()).isNull();
        assertThat(run.unverifiedSteps()).isEmpty();
        assertThat(replay(workflow, "0", Chromium.newPage()).halt().reason()).isEqualTo(Reason.EFFECT_MISSING);
        String refusal = "document.body.insertAdjacentHTML('beforeend', '<p role=alert>Could not save.</p>')";
        assertThat(replay(workflow, refusal, Chromium.newPage()).halt().reason())
                .isEqualTo(Reason.EFFECT_MISSING);
        Run.Halt asked = replay(workflow, "document.querySelector('dialog').showModal()", Chromium.newPage())
                .halt();
        assertThat(asked.reason()).isEqualTo(Reason.UNEXPECTED_DIALOG);
        assertThat(asked.message()).contains("Are you sure?");
    }

    @Test
    void aDialogInATabThatWasOpenBeforeIsLeftToThePerson() {
        Path workflow = record("#star");
        site.page("/own", "<script>onstorage = () => report(confirm('Leave the meeting?'))</script>");
        try (BrowserContext context = Chromium.browser().newContext()) {
            Page own = context.newPage();
            List<Dialog> open = new ArrayList<>();
            own.onDialog(open::add);
            own.navigate(site.url("/own"));

            Run run = replay(workflow, "(localStorage.x = 1, setTimeout(reactions.star, 700))", context.newPage());

            assertThat(run.halt()).isNull();
            context.waitForCondition(() -> !open.isEmpty());
            open.get(0).accept();
            site.awaitReports("true");
        }
    }

    private Path record(String button) {
        site.page("/", PAGE.formatted(WORKING));
        return Rehearsals.compiled(
                new Home(folder),
                new Name("task"),
                site.url("/"),
                List.of(page -> page.click(button), page -> page.waitForCondition(this::isReactionLogged)));
    }

    private boolean isReactionLogged() {
        return TextFile.read(folder.resolve("recordings/task/events.jsonl")).contains("\"appeared\"");
    }

    private Run replay(Path workflow, String onClick, Page tab) {
        site.page("/", PAGE.formatted(onClick));
        try (tab) {
            return Rehearsals.replay(
                    new Home(folder), workflow, value -> value, site.url("/"), tab, Duration.ofSeconds(3));
        }
    }
}
