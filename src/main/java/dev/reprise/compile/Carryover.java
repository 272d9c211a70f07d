package dev.reprise.compile;

import dev.reprise.element.Target;
import dev.reprise.element.Words;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Template;
import dev.reprise.workflow.Workflow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A new workflow with what a person decided about the one that it replaces: confirm marks, secrets, defaults and the
 * description.
 *
 * @param warnings a sentence for each decision that has no sure place in the new one
 */
public record Carryover(Workflow workflow, List<String> warnings) {
    public static Carryover from(Workflow earlier, Workflow fresh) {
        List<String> warnings = new ArrayList<>();
        Set<Integer> marked = marks(earlier.steps(), fresh.steps(), warnings);
        Workflow carried = fresh.mapNumberedSteps(
                (number, step) -> marked.contains(number - 1) ? step.needingConfirmation() : step);
        boolean described = earlier.source() != null && !Compilation.hasGeneratedDescription(earlier);
        return new Carryover(
                new Workflow(
                        fresh.formatVersion(),
                        fresh.name(),
                        described ? earlier.description() : fresh.description(),
                        fresh.source(),
                        fresh.viewport(),
                        inputs(earlier.inputs(), fresh.inputs(), warnings),
                        carried.stages()),
                List.copyOf(warnings));
    }

    /** In doubt a step gets the mark, since asking once too often does no harm. */
    private static Set<Integer> marks(List<Step> earlier, List<Step> fresh, List<String> warnings) {
        Map<String, List<Integer>> before = byDeed(earlier);
        Map<String, List<Integer>> now = byDeed(fresh);
        Set<Integer> marked = new HashSet<>();
        for (int index = 0; index < earlier.size(); index++) {
            Step step = earlier.get(index);
            if (!step.confirm()) {
                continue;
            }
            List<Integer> alike = before.getOrDefault(deedOf(step), List.of());
            List<Integer> same = now.getOrDefault(deedOf(step), List.of());
            if (same.size() == alike.size()) {
                marked.add(same.get(alike.indexOf(index)));
                continue;
            }
            List<Integer> likely = same.isEmpty() ? newWrites(fresh, before.keySet()) : same;
            marked.addAll(likely);
            warnings.add("The earlier step " + Words.quote(step.intent())
                    + " needed confirmation, and no one step is the same now. "
                    + (likely.isEmpty()
                            ? "Set confirm on any step that needs it."
                            : "The mark is on " + numbers(likely) + ": check that."));
        }
        return marked;
    }

    private static List<Integer> newWrites(List<Step> steps, Set<String> known) {
        return IntStream.range(0, steps.size())
                .filter(index -> steps.get(index).mayWrite() && !known.contains(deedOf(steps.get(index))))
                .boxed()
                .toList();
    }

    private static String numbers(List<Integer> indexes) {
        return indexes.stream()
                .map(index -> Integer.toString(index + 1))
                .collect(Collectors.joining(", ", indexes.size() == 1 ? "step " : "steps ", ""));
    }

    private static Map<String, List<Integer>> byDeed(List<Step> steps) {
        return IntStream.range(0, steps.size())
                .boxed()
                .collect(Collectors.groupingBy(index -> deedOf(steps.get(index))));
    }

    /** What is done to which control, whatever the row and the values are. */
    private static String deedOf(Step step) {
        Action action = step.action();
        Target target = step.target();
        String detail = action instanceof Action.Press press
                ? press.key()
                : action instanceof Action.Navigate navigate ? navigate.url() : "";
        String control = target == null
                ? ""
                : target.fingerprint()
                        .caption()
                        .orElseGet(() -> target.locators().get(0).value());
        return Template.parse(String.join(
                        "\n", action.getClass().getName(), step.surface().app(), detail, control))
                .fill(name -> "…");
    }

    private static List<Input> inputs(List<Input> earlier, List<Input> fresh, List<String> warnings) {
        List<Input> inputs = new ArrayList<>(fresh);
        for (Input old : earlier) {
            if (old.secret()) {
                sameAs(old, earlier, fresh).filter(input -> !input.secret()).ifPresent(input -> {
                    inputs.set(fresh.indexOf(input), input.asSecret());
                    warnings.add("The input " + input.name() + " stays a secret, from " + input.secretVariable()
                            + ". Its source still holds the value: do not share that.");
                });
            }
            String fallback = old.defaultValue();
            if (fallback == null) {
                continue;
            }
            sameAs(old, earlier, fresh)
                    .filter(input -> input.type() == old.type())
                    .ifPresentOrElse(
                            input -> inputs.set(fresh.indexOf(input), input.withDefault(fallback)),
                            () -> warnings.add("The earlier input " + old.name()
                                    + " had a default, and no input is the same now. Set it again where it belongs."));
        }
        return inputs;
    }

    /** By its field's label, since it may have been renamed; by its name where several fields have that label. */
    private static Optional<Input> sameAs(Input old, List<Input> earlier, List<Input> fresh) {
        Predicate<Input> sameLabel = input -> Objects.equals(input.label(), old.label());
        List<Input> labelled = fresh.stream().filter(sameLabel).toList();
        if (old.label() != null
                && labelled.size() == 1
                && earlier.stream().filter(sameLabel).count() == 1) {
            return Optional.of(labelled.get(0));
        }
        return (old.label() == null ? fresh : labelled)
                .stream().filter(input -> input.name().equals(old.name())).findFirst();
    }
}
