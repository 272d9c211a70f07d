package dev.reprise.replay.desktop;

import dev.reprise.element.Entry;
import dev.reprise.element.Locator;
import dev.reprise.element.Target;
import dev.reprise.element.Widget;
import dev.reprise.element.WidgetRole;
import dev.reprise.element.WidgetTarget;
import dev.reprise.store.Disk;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Stage;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Surface;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A desktop workflow as a person would write it, with the least that each step needs. */
final class Handwritten {
    private final List<Step> steps = new ArrayList<>();
    private Surface surface;

    Handwritten(String app, String window) {
        surface = Surface.ofWindow(app, window);
    }

    static Target named(WidgetRole role, String name, String... within) {
        List<Widget.Ancestor> ancestors = Stream.of(within)
                .map(menu -> new Widget.Ancestor(WidgetRole.MENU, menu))
                .toList();
        return WidgetTarget.of(Widget.of(role, name).withAncestors(ancestors));
    }

    static Target inRow(WidgetRole role, String name, String row) {
        return WidgetTarget.of(Widget.of(role, name).withRow(List.of(row)));
    }

    static Target labelled(WidgetRole role, String label) {
        return WidgetTarget.of(new Widget(role, "", null, label, List.of(), List.of(), null, false, null));
    }

    /** The only control of its kind. */
    static Target the(WidgetRole role) {
        return new Target(
                List.of(new Locator(Locator.By.ROLE, WidgetTarget.word(role), "", false)),
                null,
                named(role, "").fingerprint());
    }

    Handwritten in(String app, String window) {
        surface = Surface.ofWindow(app, window);
        return this;
    }

    Handwritten click(Target target, Effect... effects) {
        return then(new Action.Click("left", 1, List.of(), null), target, effects);
    }

    Handwritten fill(String label, String value) {
        return then(new Action.Fill(value, Entry.WHOLE), labelled(WidgetRole.TEXTBOX, label));
    }

    Handwritten then(Action action, @Nullable Target target, Effect... effects) {
        boolean harmless = action instanceof Action.Fill fill && fill.entry() == Entry.WHOLE;
        steps.add(new Step("Do it", action, surface, target, List.of(effects), false, false, harmless, null, null));
        return this;
    }

    List<Step> steps() {
        return steps;
    }

    Handwritten inWords(Action action, String words) {
        steps.add(new Step(words, action, surface, null, List.of(), false, false, false, null, null));
        return this;
    }

    /** Saves it with an input for each value that it names, and gives the file. */
    String saveIn(Path folder) {
        List<Input> inputs = steps.stream()
                .flatMap(step -> step.references().stream())
                .distinct()
                .map(name -> new Input(name, Input.Type.TEXT, null, null, null))
                .toList();
        Workflow workflow =
                new Workflow(1, "by-hand", null, null, null, inputs, List.of(new Stage("All", List.of(), steps)));
        Path file = folder.resolve("workflow.json");
        Disk.write(file, WorkflowFile.validText(workflow));
        return file.toString();
    }
}
