package dev.reprise.generate;

import dev.reprise.element.Entry;
import dev.reprise.element.Fingerprint;
import dev.reprise.element.FrameKey;
import dev.reprise.element.Locator;
import dev.reprise.element.Locator.By;
import dev.reprise.element.RecordKey;
import dev.reprise.element.Target;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Stage;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Surface;
import dev.reprise.workflow.Workflow;
import java.util.List;

/** Short ways to write workflows by hand. */
final class Workflows {
    static final Action CLICK = new Action.Click("left", 1, List.of(), null);

    private Workflows() {}

    static Workflow workflow(List<Input> inputs, Step... steps) {
        return workflow("task", inputs, stage("Do it", steps));
    }

    static Workflow workflow(String name, List<Input> inputs, Stage... stages) {
        return new Workflow(1, name, null, null, new Workflow.Viewport(1000, 800), inputs, List.of(stages));
    }

    static Stage stage(String name, Step... steps) {
        return new Stage(name, List.of(), List.of(steps));
    }

    static Input text(String name, String example) {
        return new Input(name, Input.Type.TEXT, null, example, null);
    }

    static Input secret(String name) {
        return new Input(name, Input.Type.SECRET, null, null, null);
    }

    static Step step(Action action, Effect... effects) {
        return step(action, null, effects);
    }

    static Step step(Action action, Target target, Effect... effects) {
        String intent = action.getClass().getSimpleName() + (target == null ? "" : " " + target.describe());
        return new Step(
                intent,
                action,
                new Surface("main", List.of()),
                target,
                List.of(effects),
                false,
                false,
                false,
                null,
                null);
    }

    static Step open(String url) {
        return step(new Action.Navigate(url));
    }

    static Step fill(String label, String value) {
        return step(new Action.Fill(value, Entry.WHOLE), target(By.LABEL, label, "input"));
    }

    static Step click(String button, Effect... effects) {
        return step(CLICK, role("button", button), effects);
    }

    static Step on(String tab, Step step, FrameKey... frames) {
        Surface surface = new Surface(tab, List.of(frames));
        return new Step(
                step.intent(), step.action(), surface, step.target(), step.effects(), false, false, false, null, null);
    }

    static Target role(String role, String name) {
        return target(role, new Locator(By.ROLE, role, name, false));
    }

    static Target css(String selector) {
        return target(By.CSS, selector, "div");
    }

    static Target target(By by, String value, String tag) {
        return target(tag, new Locator(by, null, value, false));
    }

    static Target target(String tag, Locator... locators) {
        Locator best = locators[0];
        List<String> none = List.of();
        Fingerprint fingerprint = new Fingerprint(
                tag,
                best.role(),
                best.value(),
                null,
                null,
                null,
                false,
                null,
                null,
                null,
                null,
                none,
                none,
                none,
                null,
                null);
        return new Target(List.of(locators), null, fingerprint);
    }

    static Target inRow(String text, Target target) {
        return new Target(target.locators(), new RecordKey("#people > li", text, List.of()), target.fingerprint());
    }

    static Step confirmed(Step step) {
        return step.needingConfirmation();
    }

    static Step optional(Step step) {
        return step.madeOptional();
    }
}
