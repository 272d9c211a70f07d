package dev.reprise.generate.java;

import dev.reprise.element.RecordKey;
import dev.reprise.element.Target;
import dev.reprise.generate.plan.Names;
import dev.reprise.generate.plan.PlannedStep;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What the action and the effects of one step share: its tab, its frame and its method's local variables. */
final class StepContext {
    private final PlannedStep planned;
    private final Values values;
    private final Names locals;
    private final Map<Code, Code> locators;
    private final List<Code> declarations = new ArrayList<>();

    /** The locators are the variables that earlier steps of the method declared, by their values. */
    StepContext(PlannedStep planned, Values values, Names locals, Map<Code, Code> locators) {
        this.planned = planned;
        this.values = values;
        this.locals = locals;
        this.locators = locators;
    }

    PlannedStep planned() {
        return planned;
    }

    Step step() {
        return planned.step();
    }

    Values values() {
        return values;
    }

    boolean has(Class<? extends Effect> effect) {
        return !step().effects(effect).isEmpty();
    }

    Code tab() {
        return values.tab(step().surface().page());
    }

    Scope surface() {
        return Scope.of(step().surface(), values);
    }

    String local(String word) {
        return locals.claim(word, word);
    }

    Code target() {
        return locate(planned.target());
    }

    /** The variable that holds the target's locator, declared if this is its first use. */
    Code locate(Target target) {
        RecordKey record = target.record();
        Scope scope = record == null ? surface() : surface().record(record);
        return locators.computeIfAbsent(scope.find(planned.locatorOf(target)), locator -> {
            String name = locals.claim(
                    PlannedStep.wordsFor(target), target.fingerprint().noun());
            declarations.add(new Code.Assignment("Locator " + name, locator));
            return Code.of(name);
        });
    }

    List<Code> declarations() {
        return List.copyOf(declarations);
    }
}
