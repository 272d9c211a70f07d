package dev.reprise.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.problem.Problem;
import dev.reprise.store.Json;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.SampleWorkflows;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Commands and events in any order, with any text in any place. */
final class ImporterPropertiesTest {
    private static final String PASSWORD = "Zq7\"x&j w";

    @Property(seed = "1", tries = 220, edgeCases = EdgeCasesMode.NONE)
    void noSeleniumActionOrCheckGoesMissingAndNoPasswordStays(@ForAll("commands") List<List<String>> commands) {
        ObjectNode project =
                Sources.side("https://app.example", "open | /\ntype | id=password | " + PASSWORD + "\nclick | id=go");
        commands.forEach(cells -> ((ArrayNode) project.at("/tests/0/commands"))
                .addObject()
                .put("command", cells.get(0))
                .put("target", cells.get(1))
                .put("value", cells.get(2))
                .put("comment", cells.get(2)));
        Imported imported = Sources.read(project.toString()).workflows().get(0);

        requireSound(imported);
        if (commands.stream().noneMatch(cells -> cells.get(0).matches("if|times"))) {
            long acting = commands.stream()
                    .filter(cells -> cells.get(0).matches("open|check|assertText|close|storeText|submit|runScript"))
                    .count();
            assertThat(imported.workflow().steps().stream()
                            .skip(2)
                            .filter(step -> !step.action().enters() || step.action() instanceof Action.Toggle))
                    .hasSizeGreaterThanOrEqualTo((int) acting);
        }
    }

    @Property(seed = "2", tries = 220, edgeCases = EdgeCasesMode.NONE)
    void anyDevToolsStepsGiveAValidWorkflowWithNoPassword(@ForAll("steps") List<List<String>> steps) {
        ObjectNode flow = Json.MAPPER.createObjectNode().put("title", "Sign in with " + PASSWORD);
        ArrayNode all = flow.putArray("steps");
        all.addObject()
                .put("type", "change")
                .put("value", PASSWORD)
                .putArray("selectors")
                .add("aria/Password");
        all.addObject().put("type", "hover").putArray("selectors").add("#a");
        for (List<String> cells : steps) {
            ObjectNode step = all.addObject()
                    .put("type", cells.get(0))
                    .put("url", cells.get(1))
                    .put("value", cells.get(2))
                    .put("key", cells.get(2));
            step.putArray("selectors").add(cells.get(1));
            if (cells.get(2).length() % 3 == 0) {
                step.put("target", cells.get(1))
                        .putArray("assertedEvents")
                        .addObject()
                        .put("type", "navigation")
                        .put("url", cells.get(1));
            }
        }

        requireSound(Sources.read(flow.toString()).workflows().get(0));
    }

    @Property(seed = "3", tries = 300, edgeCases = EdgeCasesMode.NONE)
    void anySkillEventsGiveAValidWorkflow(@ForAll("events") List<List<String>> events) {
        List<JsonNode> lines = new ArrayList<>();
        for (List<String> cells : events) {
            String[] kind = cells.get(0).split(":", 3);
            ObjectNode event = Json.MAPPER
                    .createObjectNode()
                    .put("t", lines.size() * 100L * cells.get(2).length())
                    .put("kind", kind[0])
                    .put("type", kind[1]);
            Stream.of("value", "label", "key", "message", "filename").forEach(key -> event.put(key, cells.get(2)));
            event.put("url", "https://app.example/" + cells.get(2).length() % 2)
                    .put("frameUrl", cells.get(1))
                    .put("dialogType", "prompt")
                    .putArray("files")
                    .add(cells.get(2));
            event.putObject("target")
                    .put("tag", kind[2])
                    .putObject("selectors")
                    .put("css", cells.get(1))
                    .putObject("role")
                    .put("name", cells.get(2));
            lines.add(event);
        }
        Draft draft = SkillLog.read("task", lines, new Limits());
        draft.navigate("https://app.example/");
        Redactor redactor = new Redactor(PrivacyRules.defaults());
        redactor.learn(PASSWORD);

        requireSound(new Assembly(draft, new Passwords(), redactor).named("task", "a test"));
    }

    @Property(seed = "4", tries = 100)
    void aTypedValueComesThroughExactly(@ForAll("awkward") String text) {
        ObjectNode flow = Json.MAPPER.createObjectNode();
        flow.putArray("steps")
                .addObject()
                .put("type", "change")
                .put("value", "x" + text)
                .putArray("selectors")
                .add("aria/Memo");

        assertThat(Sources.read(Json.line(flow)).workflows().get(0).workflow().inputs())
                .map(Input::example)
                .containsExactly(new String(("x" + text).getBytes(UTF_8), UTF_8));
    }

    @Property(seed = "5", tries = 100)
    void aFileThatIsCutOrDamagedIsExplainedWithoutQuotingIt(
            @ForAll @IntRange(max = 120) int place, @ForAll("awkward") String damage) {
        String whole = Sources.devTools("{'type': 'change', 'selectors': ['#password'], 'value': swordfish}");
        String text = whole.substring(0, Math.min(place, whole.length())) + (place % 2 == 0 ? damage : "");

        assertThatThrownBy(() -> Sources.read(text)).isInstanceOf(Problem.class).hasMessageNotContaining("sword");
    }

    private static void requireSound(Imported imported) {
        assertThat(SampleWorkflows.problemsOf(imported.workflow())).isEmpty();
        assertThat(Json.line(imported)).doesNotContainIgnoringCase("Zq7");
        assertThat(imported.workflow().steps().stream().anyMatch(step -> step.action() instanceof Action.Manual))
                .isEqualTo(imported.unsupported().stream().anyMatch(Omission::stopsRun));
    }

    private Arbitrary<List<List<String>>> rows(String names, String... prefixes) {
        Arbitrary<String> text = Arbitraries.oneOf(
                awkward(),
                Arbitraries.of(
                        PASSWORD, "a " + PASSWORD, "x", "Enter", "${KEY_TAB}", "${v}", "C:\\fakepath\\a.pdf", "2"));
        Arbitrary<String> target =
                Combinators.combine(Arbitraries.of(prefixes), text).as(String::concat);
        return Combinators.combine(Arbitraries.of(names.split(" ")), target, text)
                .as((name, where, what) -> List.of(name, where, what))
                .list()
                .ofMaxSize(8);
    }

    @Provide
    Arbitrary<List<List<String>>> commands() {
        return rows(
                "open click doubleClickAt check type sendKeys select editContent assertText close store storeText submit runScript selectFrame selectWindow"
                        + " assertPrompt answerPrompt assertAlert dragAndDropToObject setWindowSize if times end",
                "",
                "/",
                "id=",
                "css=",
                "linkText=",
                "xpath=//a[@b='",
                "https://app.example/?q=");
    }

    @Provide
    Arbitrary<List<List<String>>> steps() {
        return rows(
                "navigate click doubleClick hover change keyDown keyUp scroll setViewport close waitForElement customStep",
                "",
                "#",
                "aria/",
                "text/",
                "xpath///",
                "https://app.example/");
    }

    @Provide
    Arbitrary<List<List<String>>> events() {
        return rows(
                "dom:click:button dom:click:label dom:dblclick:div dom:input:input dom:input:textarea dom:select:select dom:toggle:input dom:file_chosen:input dom:key:input"
                        + " dom:submit:form page:page_opened: page:navigated: page:page_closed: page:dialog: page:download: session:resumed:",
                "",
                "#",
                "https://app.example/");
    }

    @Provide
    Arbitrary<String> awkward() {
        return SampleWorkflows.awkwardText();
    }
}
