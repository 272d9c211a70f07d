package dev.reprise.workflow;

import static dev.reprise.workflow.SampleWorkflows.input;
import static dev.reprise.workflow.SampleWorkflows.step;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.element.Entry;
import dev.reprise.element.Locator;
import dev.reprise.element.Point;
import dev.reprise.element.Reaction;
import dev.reprise.element.Target;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ValidationTest {
    private static final Step CHECK = step(new Action.Check("Done"));
    private static final Step EXTRACT = step(new Action.Extract("total", "", "", null));

    @Test
    void aWorkflowNeedsAStep() {
        assertOnly(problems(), "at least one step");
    }

    @ParameterizedTest
    @ValueSource(strings = {"dueDate", "due-date", "1st", "due__date", "due_", "", "due\n"})
    void namesAreSnakeCase(String name) {
        Workflow workflow = SampleWorkflows.of(List.of(input(name, Input.Type.TEXT, "x")), CHECK);

        assertOnly(SampleWorkflows.problemsOf(workflow), "must be snake_case");
    }

    @Test
    void inputsAndExtractsNeverShareAName() {
        assertOnly(problems(EXTRACT, EXTRACT), "step 2: the name \"total\" is already taken");
        assertOnly(problems(step(new Action.Extract("title", "", "", null))), "already taken");
    }

    @Test
    void anExtractIsUsableOnlyAfterItsStep() {
        assertThat(problems(EXTRACT, fill("${total}"))).isEmpty();
        assertOnly(problems(fill("${total}"), EXTRACT), "step 1: \"total\" is not an input or an earlier extract");
    }

    @Test
    void aMisspeltReferenceIsNeverTypedAsText() {
        assertOnly(problems(fill("${first-name}")), "does not name a value");
        assertThat(problems(fill("$${first-name} costs $5"))).isEmpty();
    }

    @Test
    void aSecretHasNoExample() {
        Workflow workflow = SampleWorkflows.of(List.of(input("pin", Input.Type.SECRET, "1234")), CHECK);

        assertOnly(SampleWorkflows.problemsOf(workflow), "REPRISE_SECRET_PIN");
    }

    @Test
    void exactlyTheActionsOnAControlNeedATarget() {
        List<String> needing = SampleWorkflows.everything("text").steps().stream()
                .map(Step::action)
                .filter(action ->
                        problems(step("main", action, null)).toString().contains("needs a \"target\""))
                .map(action -> action.getClass().getSimpleName())
                .toList();

        assertThat(needing)
                .containsExactly("Click", "Hover", "Fill", "Select", "Toggle", "Upload", "Drag", "SelectText");
    }

    @Test
    void aGoalNeedsAnEffectThatJudgesIt() {
        Action goal = new Action.Goal();

        assertThat(problems(SampleWorkflows.inWords(goal, "File ${title}", new Effect.Text("Saved"))))
                .isEmpty();
        assertOnly(problems(SampleWorkflows.inWords(goal, "File it")), "a goal needs an effect");
        assertOnly(
                problems(SampleWorkflows.inWords(goal, "File it", new Effect.Change(Reaction.CONTENT))),
                "a goal needs an effect");
    }

    @Test
    void aStepInWordsNamesOnlyKnownValuesAndNoSecret() {
        Action read = new Action.Extract("total", "", "", null);
        Workflow withSecret = SampleWorkflows.of(
                List.of(input("pin", Input.Type.SECRET, null)), SampleWorkflows.inWords(read, "the total for ${pin}"));

        assertOnly(problems(SampleWorkflows.inWords(read, "the total of ${nobody}")), "is not an input");
        assertOnly(problems(SampleWorkflows.inWords(read, " ")), "needs an \"intent\"");
        assertOnly(problems(SampleWorkflows.inWords(read, "the total").madeOptional()), "cannot be optional");
        assertOnly(SampleWorkflows.problemsOf(withSecret), "cannot use a secret");
    }

    @Test
    void aTargetAndADestinationNeedAUsableLocator() {
        Point point = new Point(0, 0);
        Target roleless = locatedBy(new Locator(Locator.By.ROLE, null, "Save", false));

        assertOnly(problems(step("main", new Action.Hover(), locatedBy())), "at least one locator");
        assertOnly(problems(step(new Action.Drag(point, locatedBy(), point, List.of(), List.of()))), "one locator");
        assertOnly(problems(step("main", new Action.Hover(), roleless)), "needs a \"role\"");
    }

    @Test
    void aTabIsUsedOnlyWhileItIsOpen() {
        Step use = step("help", new Action.Check("Done"), null);
        Step open = step("help", new Action.OpenTab(), null);

        assertThat(problems(CHECK, open, use)).isEmpty();
        assertThat(problems(step(new Action.Hover(), new Effect.Popup("help")), use))
                .isEmpty();
        assertOnly(problems(CHECK, use), "step 2: the tab \"help\" is not open here; open tabs: main");
        assertOnly(problems(CHECK, open, step("help", new Action.CloseTab(), null), use), "step 4: the tab");
    }

    @Test
    void aWildcardCanBeMatchedButNotEntered() {
        assertThat(problems(step(new Action.Check("Order ${*}")))).isEmpty();
        assertOnly(problems(fill("${*}")), "cannot be entered");
        assertOnly(problems(step(new Action.Select(List.of("${*}")))), "cannot be entered");
        assertOnly(problems(step(new Action.Hover(), new Effect.Dialog("prompt", "", true, "${*}"))), "be entered");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"https://example.com/${title}", "HTTP://example.com", "file:///a", "about:blank", "${title}"})
    void aPageMayBeOpened(String url) {
        assertThat(problems(step(new Action.Navigate(url)))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"javascript:alert(1)", "data:text/html,x", "chrome://settings", "example.com", "${title}/a"})
    void nothingElseMayBeOpened(String url) {
        assertOnly(problems(step(new Action.Navigate(url))), "must start with http://");
    }

    private static Target locatedBy(Locator... locators) {
        return new Target(
                List.of(locators), null, SampleWorkflows.target("Save").fingerprint());
    }

    private static Step fill(String value) {
        return step(new Action.Fill(value, Entry.WHOLE));
    }

    private static List<String> problems(Step... steps) {
        return SampleWorkflows.problemsOf(SampleWorkflows.of(List.of(input("title", Input.Type.TEXT, "Taxi")), steps));
    }

    private static void assertOnly(List<String> problems, String words) {
        assertThat(problems).singleElement().asString().contains(words);
    }
}
