package dev.reprise.compile;

import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Stage;
import dev.reprise.workflow.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The last pass: a stage ends with each step that sends something, or leaves the page or the app. */
final class Stages {
    /** A stage that enters nothing is worth a name of its own only past this many steps. */
    private static final int FEW_STEPS = 4;

    private static final int MOST_STEPS = 50;

    private Stages() {}

    static List<Stage> of(List<Step> steps, Predicate<String> isExtract) {
        List<Stage> stages = new ArrayList<>();
        int first = 0;
        for (int index = 0; index < steps.size(); index++) {
            List<Step> stage = steps.subList(first, index + 1);
            boolean checkFollows =
                    index + 1 < steps.size() && steps.get(index + 1).action() instanceof Action.Check;
            boolean movesOn = index == steps.size() - 1
                    || !steps.get(index + 1)
                            .surface()
                            .app()
                            .equals(steps.get(index).surface().app());
            if (movesOn || (!checkFollows && isComplete(stage))) {
                stages.add(new Stage(name(stage), uses(stage, isExtract), List.copyOf(stage)));
                first = index + 1;
            }
        }
        return stages;
    }

    private static boolean isComplete(List<Step> stage) {
        Step last = stage.get(stage.size() - 1);
        boolean entered = stage.stream()
                .anyMatch(step -> step.action() instanceof Action.Fill
                        || step.action() instanceof Action.Select
                        || step.action() instanceof Action.Upload);
        return last.action() instanceof Action.Check
                || (commits(last) && (entered || stage.size() > FEW_STEPS))
                || stage.size() >= MOST_STEPS;
    }

    private static boolean commits(Step step) {
        return !step.effects(Effect.Request.class).isEmpty()
                || !step.effects(Effect.Navigation.class).isEmpty()
                || (!step.effects(Effect.Window.class).isEmpty() && step.mayWrite());
    }

    /** After the control that ends it, as a person would say "and then I save". */
    private static String name(List<Step> stage) {
        Step closing = stage.stream()
                .filter(step -> step.target() != null)
                .reduce((earlier, later) -> commits(earlier) && !commits(later) ? earlier : later)
                .orElse(stage.get(0));
        boolean entered =
                stage.stream().anyMatch(step -> step.action() instanceof Action.Fill && !step.equals(closing));
        String intent = closing.intent();
        return entered ? "Fill in, then " + Character.toLowerCase(intent.charAt(0)) + intent.substring(1) : intent;
    }

    private static List<String> uses(List<Step> stage, Predicate<String> isExtract) {
        Set<String> own =
                stage.stream().flatMap(step -> step.extractName().stream()).collect(Collectors.toSet());
        return stage.stream()
                .flatMap(step -> step.references().stream())
                .filter(name -> isExtract.test(name) && !own.contains(name))
                .distinct()
                .toList();
    }
}
