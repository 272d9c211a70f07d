package dev.reprise.generate.plan;

import dev.reprise.element.Words;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Address;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Stage;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Template;
import dev.reprise.workflow.Workflow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A workflow laid out for writing down, in which every step has the values and the tab that it needs. */
public final class Plan {
    /** Keeps a function within what people read and compilers take. */
    private static final int MAX_SECTION_STEPS = 100;

    /** A stage, or a part of a long one. */
    public record Section(String name, List<PlannedStep> steps) {}

    private final Workflow workflow;
    private final List<Section> sections = new ArrayList<>();
    private final Set<String> tabs = new LinkedHashSet<>();
    private final Set<String> known = new HashSet<>();
    private final Set<String> used = new HashSet<>();

    public Plan(Workflow workflow) {
        this.workflow = workflow;
        workflow.inputs().forEach(input -> known.add(input.name()));
        tabs.add(workflow.steps().stream()
                .findFirst()
                .map(step -> step.surface().page())
                .orElse("main"));
        int number = 0;
        for (Stage stage : workflow.stages()) {
            List<PlannedStep> steps = new ArrayList<>();
            for (Step step : stage.steps()) {
                steps.add(admit(new PlannedStep(++number, step)));
            }
            for (int from = 0; from < steps.size(); from += MAX_SECTION_STEPS) {
                int to = Math.min(from + MAX_SECTION_STEPS, steps.size());
                sections.add(new Section(stage.name(), List.copyOf(steps.subList(from, to))));
            }
        }
    }

    private PlannedStep admit(PlannedStep planned) {
        Step step = planned.step();
        if (step.action() instanceof Action.OpenTab) {
            tabs.add(step.surface().page());
        }
        if (!tabs.contains(step.surface().page())) {
            throw planned.refuse("no earlier step opens its tab, "
                    + Words.quote(step.surface().page()));
        }
        step.effects(Effect.Popup.class).forEach(popup -> tabs.add(popup.page()));
        for (String name : step.references()) {
            if (!known.contains(name)) {
                throw planned.refuse(Template.reference(name) + " is neither an input nor an earlier extract");
            }
            used.add(name);
        }
        if (step.action() instanceof Action.Extract extract) {
            known.add(extract.name());
        }
        return planned;
    }

    public Workflow workflow() {
        return workflow;
    }

    public List<Section> sections() {
        return List.copyOf(sections);
    }

    /** The tabs in the order that they open. The first is there from the start. */
    public List<String> tabs() {
        return List.copyOf(tabs);
    }

    public List<Input> usedInputs() {
        return workflow.inputs().stream()
                .filter(input -> used.contains(input.name()))
                .toList();
    }

    public boolean holdsSecret(String template) {
        List<String> names = Template.parse(template).references();
        return workflow.inputs().stream().anyMatch(input -> input.secret() && names.contains(input.name()));
    }

    /** The origin that {@code --base-url} replaces. There is none when the inputs decide where the task starts. */
    public Optional<String> origin() {
        return workflow.startUrl()
                .map(url -> Address.of(url).origin())
                .filter(origin -> origin.contains("//") && !origin.contains("$"));
    }
}
