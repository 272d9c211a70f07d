package dev.reprise.web;

import static dev.reprise.web.Visitor.see;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.options.FilePayload;
import dev.reprise.store.TextFile;
import dev.reprise.testing.Axe;
import dev.reprise.testing.Leaks;
import dev.reprise.workflow.Input;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

final class RunIT {
    @RegisterExtension
    final Visitor visitor = new Visitor();

    private void openForm() {
        visitor.open("/run");
        visitor.field("Access code").fill("code-of-the-run");
        visitor.field("Hide the browser (headless)").check();
    }

    @Test
    void aStoppedRunShowsThenAndNowAndItsRepairsCanBeRejectedOrAccepted() {
        visitor.studio.site.page(
                "/", Studio.APP.replace("<label>Owner <", "<label>Owner * <").replace("Add note", "Delete everything"));
        String before = TextFile.read(visitor.workflowFile());
        openForm();
        visitor.press("Run");

        see(visitor.region("History")).containsText("Stopped at step 5");
        visitor.page.waitForFunction(
                "[...document.querySelectorAll('figure img')].filter(img => img.naturalWidth).length === 2");
        assertThat(visitor.page.getByAltText("Now: this run").boundingBox().y)
                .isEqualTo(visitor.page.getByAltText("Then: the demonstration").boundingBox().y);
        assertThat(visitor.studio.site.reports()).isEmpty();
        Axe.assertNothingSerious(visitor.page);

        visitor.press("Reject");
        visitor.read("Rejected");
        visitor.page.reload();
        visitor.read("Rejected");
        assertThat(visitor.workflowFile()).hasContent(before);
        visitor.press("Accept");
        visitor.read("Accepted");
        assertThat(visitor.workflowFile()).content().contains("Owner *");

        visitor.studio.site.page("/", Studio.APP.replace("<label>Owner <", "<label>Owner * <"));
        visitor.press("Resume");
        see(visitor.field("Access code")).hasAccessibleDescription("This secret is needed.");
        visitor.field("Access code").fill("again");
        visitor.press("Resume");
        see(visitor.region("History")).containsText("Succeeded");
        visitor.studio.site.awaitReports(Studio.RECORDED_TITLE + "|Bo Chen|again");
    }

    @Test
    void aStepInWordsCanBeAddedAndSaysThatItNeedsAModel() {
        visitor.open("");
        visitor.press("Add stage");
        visitor.press("Add a step in words");
        visitor.field("In words").fill("Archive the note of ${owner}");
        visitor.field("This text shows").fill("Archived");
        visitor.save();
        assertThat(visitor.saved().steps().get(5).inWords()).isTrue();

        openForm();
        visitor.press("Run");
        visitor.read("Tick \"Let a model help\"");
        visitor.field("Let a model help").click();
        see(visitor.field("Let a model help")).hasAccessibleDescription(Pattern.compile("REPRISE_MODEL"));
        see(visitor.field("Let a model help")).not().isChecked();
        assertThat(visitor.studio.site.reports()).isEmpty();
    }

    @Test
    void aValueOfSeveralLinesKeepsThemWhenItIsEdited() {
        visitor.changeOnDisk(
                workflow -> workflow.mapInputs(input -> input.name().equals("owner")
                        ? new Input(input.name(), input.type(), input.label(), "Bo\nChen", null)
                        : input));

        visitor.open("");
        see(visitor.field("Example of owner")).hasValue("Bo\nChen");
        visitor.link("Run").click();
        see(visitor.field("Owner")).hasValue("Bo\nChen");
    }

    @Test
    void aCancelledRunDoesNothingMore() {
        visitor.studio.site.page("/", Studio.APP.replace("id=add", "id=add disabled"));
        openForm();
        visitor.page.getByText("More options").click();
        visitor.field("Seconds for each step").fill("600");
        visitor.press("Run");
        visitor.read("4 of 5 steps done");
        visitor.press("Cancel");

        see(visitor.region("History")).containsText("Cancelled at step 5");
        assertThat(visitor.studio.site.reports()).isEmpty();
    }

    @Test
    void aCsvFileRunsOnceForEachRow() {
        openForm();
        choose("title,colour\nTea,red\n");
        visitor.press("Run");
        see(visitor.region("Result")).containsText("colour");
        visitor.press("Remove the file");
        choose("title;owner\r\nTea;Zoë\r\n\"Rice; brown\";Ann Lee\r\n");
        visitor.press("Run");

        see(visitor.region("History")).containsText("Succeeded for 2 rows");
        visitor.studio.site.awaitReports("Tea|Zoë|code-of-the-run", "Rice; brown|Ann Lee|code-of-the-run");
        assertThat(download("Download results").path()).content(UTF_8).contains("Rice; brown");
        visitor.link("Row 2").click();
        see(visitor.region("Result")).containsText("Type \"Ann Lee\"");
        Leaks.assertAbsent(visitor.home(""), "code-of-the-run");
    }

    private void choose(String csv) {
        visitor.field("CSV file")
                .setInputFiles(new FilePayload("notes.csv", "text/csv", csv.getBytes(Charset.forName("windows-1252"))));
    }

    @Test
    void aScriptAndTheSkillCanBeDownloaded() throws IOException {
        visitor.open("/run");
        visitor.field("Script language").selectOption("Python");

        Download script = download("Download script");
        assertThat(script.suggestedFilename()).endsWith(".py");
        assertThat(script.path()).content().contains("playwright", "Add note");
        try (ZipFile skill = new ZipFile(download("Download skill").path().toFile())) {
            assertThat(skill.getEntry("add-note/SKILL.md")).isNotNull();
        }
    }

    private Download download(String button) {
        return visitor.page.waitForDownload(() -> visitor.press(button));
    }
}
