package dev.reprise.web;

import static dev.reprise.web.Visitor.see;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonElement;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import dev.reprise.element.Point;
import dev.reprise.skill.Skills;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.TextFile;
import dev.reprise.testing.Axe;
import dev.reprise.testing.Leaks;
import dev.reprise.testing.StandInModel;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Stage;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

final class EditorIT {
    @RegisterExtension
    final Visitor visitor = new Visitor();

    @Test
    void aStepShowsItsPictureWithTheTargetOutlinedAndRecordedMarkupStaysText() {
        visitor.open("");
        visitor.step(5).click();

        see(visitor.field("Description")).hasValue(Pattern.compile("<img src=x onerror=alert\\(1\\)> Notes"));
        see(visitor.field("Example of title")).hasValue(Studio.RECORDED_TITLE);
        see(visitor.field("Text of locator 1")).hasValue("Add note");
        see(visitor.field("A POST succeeds, with ${title}, ${owner}")).hasValue("/notes");
        Locator picture = visitor.page.getByAltText("The screen at step 5");
        see(picture).hasJSProperty("complete", true);
        BoundingBox shown = picture.boundingBox();
        BoundingBox outline = visitor.region("Selection").locator("rect").boundingBox();
        double scale = shown.width / visitor.saved().viewport().width();
        Point centre =
                visitor.saved().steps().get(4).target().fingerprint().box().centre();
        assertThat(outline.x + outline.width / 2 - shown.x).isCloseTo(centre.x() * scale, within(2.0));
        assertThat(outline.y + outline.height / 2 - shown.y).isCloseTo(centre.y() * scale, within(2.0));

        visitor.press("Delete input title");
        see(visitor.step(2)).containsText(Studio.RECORDED_TITLE);
        see(visitor.page.locator("b, [onerror]")).hasCount(0);
        Axe.assertNothingSerious(visitor.page);
    }

    @Test
    void whatIsEditedAndSavedIsWhatRuns() {
        visitor.open("");
        visitor.field("Description").fill("Adds a note");
        visitor.field("Name of input 1").fill("subject");
        visitor.press("Delete input owner");
        see(visitor.step(3)).containsText("Bo Chen");
        visitor.step(3).click();
        visitor.field("Value").fill("Ann Lee");
        see(visitor.field("In words")).hasValue("Type \"Ann Lee\" into the \"Owner\" field");
        visitor.press("Make input");
        see(visitor.field("Example of owner")).hasValue("Ann Lee");
        visitor.field("Type of owner").selectOption("Choice");
        visitor.step(5).click();
        see(visitor.field("A POST succeeds, with ${subject}, ${owner}")).isVisible();
        visitor.field("Needs confirmation").check();
        visitor.press("Add check");
        visitor.page.keyboard().type("Added ${subject}");
        visitor.press("Add extract");
        visitor.field("Kind of locator 1").selectOption("CSS");
        visitor.field("Text of locator 1").fill("#ticket");
        visitor.field("Text before it").fill("Ticket");
        visitor.field("Value name").fill("ticket");
        visitor.field("Name").fill("new-note");
        new Skills(new Home(visitor.home(""))).create(visitor.saved());
        visitor.save();
        visitor.read("The skill add-note keeps its name");

        assertThat(visitor.workflowFile()).doesNotExist();
        assertThat(visitor.home("workflows/new-note/versions/workflow-1.json"))
                .content()
                .contains("${title}");
        assertThat(WorkflowFile.read(visitor.home("workflows/new-note/workflow.json"))
                        .inputs())
                .extracting(Input::type)
                .containsExactly(Input.Type.TEXT, Input.Type.SECRET, Input.Type.CHOICE);

        visitor.link("Run").click();
        visitor.field("Subject").fill("<i>Eggs</i>");
        visitor.field("Owner").fill("Cy Dunn");
        visitor.field("Access code").fill("only-for-this-run");
        visitor.field("Hide the browser (headless)").check();
        visitor.press("Run");
        visitor.read("Step 5 needs your confirmation");
        visitor.read("4 of 7 steps done");
        Axe.assertNothingSerious(visitor.page);
        assertThat(visitor.studio.site.reports()).isEmpty();
        visitor.press("Confirm");

        see(visitor.region("History")).containsText("Succeeded");
        visitor.studio.site.awaitReports("<i>Eggs</i>|Cy Dunn|only-for-this-run");
        see(visitor.region("Result")).containsText("ticket417");
        see(visitor.region("Result")).containsText("Type \"<i>Eggs</i>\"");
        see(visitor.field("Access code")).isEmpty();
        Leaks.assertAbsent(visitor.home(""), "only-for-this-run");
        assertThat(visitor.page.evaluate("localStorage.length + sessionStorage.length + document.cookie.length"))
                .isEqualTo(0);
        visitor.link("Library").click();
        see(visitor.region("Workflows")).containsText("Succeeded");
    }

    @Test
    void stagesAndStepsCanBeRearrangedAndEachChangeUndone() {
        visitor.open("");
        visitor.step(3).dragTo(visitor.step(2), new Locator.DragToOptions().setTargetPosition(40, 4));
        see(visitor.step(2)).containsText("Owner");
        visitor.press("Move down");
        visitor.field("Optional").check();
        visitor.step(4).click();
        visitor.press("Delete step");
        see(visitor.row("Access code")).hasCount(0);
        visitor.press("Undo");
        visitor.press("Add extract");
        visitor.page.keyboard().type("Owner");
        visitor.step(6).click();
        visitor.press("Start a new stage here");
        visitor.field("Stage name").fill("Send");
        visitor.field("value").check();
        Axe.assertNothingSerious(visitor.page);
        visitor.press("Insert stage before");
        visitor.field("Stage name").fill("Between");
        visitor.press("Add stage");
        visitor.press("Delete stage");
        visitor.press("Undo");
        visitor.press("Redo");
        visitor.press("Add input");
        visitor.save();

        Workflow saved = visitor.saved();
        assertThat(saved.stages()).extracting(stage -> stage.steps().size()).containsExactly(5, 0, 1);
        assertThat(saved.stages().subList(1, 3)).extracting(Stage::name).containsExactly("Between", "Send");
        assertThat(saved.stages().get(2).uses()).containsExactly("value");
        assertThat(saved.steps())
                .filteredOn(Step::optional)
                .containsExactly(saved.steps().get(2));
        assertThat(saved.steps().get(2).references()).containsExactly("owner");
        assertThat(saved.valueNames()).contains("new_input");

        visitor.page.getByText("Earlier versions").click();
        visitor.press("Restore version 1");
        visitor.save();
        assertThat(visitor.workflowFile())
                .hasSameTextualContentAs(visitor.home("workflows/add-note/versions/workflow-1.json"));
    }

    @Test
    void aMistakeIsShownAtItsFieldAndNothingIsWritten() {
        String before = TextFile.read(visitor.workflowFile());
        visitor.open("");

        visitor.field("Name of input 1").fill("Bad Name");
        visitor.press("Save");
        see(visitor.field("Name of input 1")).hasAccessibleDescription(Pattern.compile("must be snake_case"));
        visitor.press("Undo");
        visitor.field("Type of owner").selectOption("Number");
        visitor.read("owner must be a plain number");
        visitor.press("Add check");
        visitor.step(1).click();
        visitor.press("Save");
        see(visitor.field("Text that must show")).isFocused();
        visitor.page.keyboard().type("${nobody}");
        visitor.field("Name").fill("Not valid");
        visitor.press("Save");

        see(visitor.field("Name")).hasAccessibleDescription(Pattern.compile("lower-case letters"));
        see(visitor.field("Text that must show")).hasAccessibleDescription(Pattern.compile("is not an input"));
        see(visitor.step(2)).containsText("Mistake");
        Axe.assertNothingSerious(visitor.page);
        assertThat(visitor.workflowFile()).hasContent(before);
        assertThat(Disk.list(visitor.home("workflows/add-note"))).hasSize(1);
    }

    @Test
    void aFileThatChangedOnDiskIsNeverOverwrittenUnasked() {
        visitor.open("");
        see(visitor.step(1)).isVisible();
        visitor.changeOnDisk(workflow -> workflow.mapInputs(
                input -> new Input(input.name(), input.type(), null, input.secret() ? null : "First", null)));
        see(visitor.field("Example of title")).hasValue("First");

        visitor.field("Description").fill("Mine");
        visitor.changeOnDisk(workflow -> workflow.mapSteps(Step::needingConfirmation));
        String theirs = TextFile.read(visitor.workflowFile());
        visitor.press("Save");
        visitor.read("The file has changed on disk");
        assertThat(visitor.workflowFile()).hasContent(theirs);

        visitor.press("Overwrite");
        see(visitor.page.getByText("Unsaved changes")).hasCount(0);
        assertThat(visitor.saved().description()).isEqualTo("Mine");
        assertThat(visitor.home("workflows/add-note/versions/workflow-1.json")).hasContent(theirs);
    }

    /** The model is a stand-in. */
    @Test
    void aModelsProposalChangesNothingUntilItIsAccepted() {
        visitor.open("");
        visitor.press("Refine with a model");
        see(visitor.page.getByRole(AriaRole.DIALOG)).containsText("REPRISE_MODEL");
        visitor.answer("Close");

        try (StandInModel model = new StandInModel()) {
            model.always(StandInModel.says("""
        {"name": "write-note", "description": "<b>Writes</b> a note", "questions": ["Who may own one?"]}""")).setUpIn(visitor.home(""));
            String before = TextFile.read(visitor.workflowFile());
            visitor.press("Refine with a model");
            visitor.press("Review proposal");
            visitor.read("Who may own one?");
            see(visitor.field("Changes")).containsText("<b>Writes</b>");
            Axe.assertNothingSerious(visitor.page);
            visitor.answer("Reject");
            assertThat(visitor.workflowFile()).hasContent(before);

            visitor.studio.reprise.ok("refine", Studio.NAME);
        }
        visitor.press("Review proposal");
        visitor.field("Also name it write-note").check();
        visitor.answer("Accept");
        assertThat(WorkflowFile.read(visitor.home("workflows/write-note/workflow.json"))
                        .description())
                .isEqualTo("<b>Writes</b> a note");
    }

    @Test
    void aWorkflowCanBeOpenedEditedSavedAndRunByKeyboardAlone() {
        visitor.openLibrary();
        tabTo(visitor.link(Studio.NAME).first());
        keys("Enter");
        tabTo(visitor.page.getByRole(AriaRole.TREE));
        keys("ArrowDown", "Alt+ArrowDown");
        see(visitor.step(3)).containsText("Title");
        keys("ArrowDown", "Delete");
        see(visitor.row("Access code")).hasCount(0);
        keys("Control+z");
        see(visitor.step(4)).containsText("Access code");
        keys("ArrowUp", "Enter");
        tabTo(visitor.field("Value"));
        keys("End");
        visitor.page.keyboard().type("!");
        visitor.read("Unsaved changes");
        keys("Control+s");
        see(visitor.page.getByText("Unsaved changes")).hasCount(0);

        tabTo(visitor.link("Run"), "Shift+Tab");
        keys("Enter");
        tabTo(visitor.field("Access code"));
        visitor.page.keyboard().type("typed-code");
        tabTo(visitor.field("Hide the browser (headless)"));
        keys("Space");
        tabTo(visitor.button("Run"));
        keys("Enter");

        see(visitor.region("History")).containsText("Succeeded");
        visitor.studio.site.awaitReports(Studio.RECORDED_TITLE + "!|Bo Chen|typed-code");
    }

    private void keys(String... keys) {
        Stream.of(keys).forEach(visitor.page.keyboard()::press);
    }

    private void tabTo(Locator control) {
        tabTo(control, "Tab");
    }

    private void tabTo(Locator control, String key) {
        for (int presses = 0;
                presses < 50
                        && !control.evaluate("element => element === document.activeElement")
                                .equals(true);
                presses++) {
            keys(key);
        }
        see(control).isFocused();
    }

    /** The main thread's own processor time is measured, which a busy machine does not stretch. */
    @Test
    void withAThousandStepsEachKeyIsDrawnWithinATenthOfASecond() {
        visitor.changeOnDisk(workflow -> new Workflow(
                1,
                workflow.name(),
                null,
                workflow.source(),
                workflow.viewport(),
                workflow.inputs(),
                IntStream.range(0, 200)
                        .mapToObj(number -> new Stage("Stage " + number, List.of(), workflow.steps()))
                        .toList()));
        visitor.open("");
        see(visitor.step(1000)).isAttached();
        CDPSession devTools = visitor.page.context().newCDPSession(visitor.page);
        devTools.send("Performance.enable");

        visitor.page.getByRole(AriaRole.TREE).focus();
        double scrolling = millisPerKey(devTools, "PageDown");
        keys("End");
        see(visitor.step(1000)).isInViewport();
        double moving = millisPerKey(devTools, "Alt+ArrowUp");
        keys("Enter");
        double typing = millisPerKey(devTools, "x");

        System.out.printf(
                "1,000 steps, ms per key: scrolling %.1f, moving %.1f, typing %.1f%n", scrolling, moving, typing);
        assertThat(List.of(scrolling, moving, typing))
                .allSatisfy(millis -> assertThat(millis).isLessThan(100));
        visitor.save();
        assertThat(visitor.saved().steps())
                .hasSize(1000)
                .filteredOn(step -> step.intent().contains("x".repeat(20)))
                .hasSize(1);
    }

    private double millisPerKey(CDPSession devTools, String key) {
        int presses = 20;
        double before = threadSeconds(devTools);
        for (int press = 0; press < presses; press++) {
            keys(key);
            visitor.page.evaluate("new Promise(requestAnimationFrame)");
        }
        return (threadSeconds(devTools) - before) * 1000 / presses;
    }

    private static double threadSeconds(CDPSession devTools) {
        return devTools.send("Performance.getMetrics").getAsJsonArray("metrics").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(metric -> metric.get("name").getAsString().equals("ThreadTime"))
                .findFirst()
                .orElseThrow()
                .get("value")
                .getAsDouble();
    }
}
