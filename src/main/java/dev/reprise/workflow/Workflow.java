package dev.reprise.workflow;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A task that can be run again with new values.
 *
 * @param source the recording that it was compiled from
 * @param viewport the size of the page when the demonstration began
 */
public record Workflow(
        int formatVersion,
        String name,
        @Nullable String description,
        @Nullable Source source,
        @Nullable Viewport viewport,
        List<Input> inputs,
        List<Stage> stages) {
    public static final int FORMAT_VERSION = 1;

    public record Source(String recording, String startedAt) {}

    public record Viewport(int width, int height) {}

    /** Every step in order. People and reports count them from 1. */
    public List<Step> steps() {
        return stages.stream().flatMap(stage -> stage.steps().stream()).toList();
    }

    /** The stage that holds the step with this number. */
    public Stage stageOf(int step) {
        int count = 0;
        for (Stage stage : stages) {
            count += stage.steps().size();
            if (step <= count) {
                return stage;
            }
        }
        throw new IndexOutOfBoundsException(step);
    }

    /** The number of the first step that only a model can do. */
    public Optional<Integer> firstInWords() {
        List<Step> all = steps();
        return IntStream.rangeClosed(1, all.size())
                .boxed()
                .filter(number -> all.get(number - 1).inWords())
                .findFirst();
    }

    public boolean usesBrowser() {
        return steps().stream().anyMatch(step -> !step.onDesktop());
    }

    /** The desktop apps that it acts in, in order of first use. */
    public List<String> apps() {
        return steps().stream()
                .filter(Step::onDesktop)
                .map(step -> step.surface().app())
                .distinct()
                .toList();
    }

    /** The first address that it opens, as a {@link Template}. */
    public Optional<String> startUrl() {
        return steps().stream()
                .map(Step::action)
                .filter(Action.Navigate.class::isInstance)
                .map(action -> ((Action.Navigate) action).url())
                .findFirst();
    }

    public Workflow mapInputs(UnaryOperator<Input> change) {
        return withInputs(inputs.stream().map(change).toList());
    }

    /** With each step changed, given its number. */
    public Workflow mapNumberedSteps(BiFunction<Integer, Step, Step> change) {
        int[] number = {0};
        return mapSteps(step -> change.apply(++number[0], step));
    }

    public Workflow withInputs(List<Input> others) {
        return new Workflow(formatVersion, name, description, source, viewport, others, stages);
    }

    /** The names of its inputs and extracts. */
    public List<String> valueNames() {
        return Stream.concat(
                        inputs.stream().map(Input::name), steps().stream().flatMap(step -> step.extractName().stream()))
                .toList();
    }

    /** With each step changed, in order. */
    public Workflow mapSteps(UnaryOperator<Step> change) {
        return replaceSteps(step -> List.of(change.apply(step)));
    }

    /** With any number of steps in place of each, in order. */
    public Workflow replaceSteps(Function<Step, List<Step>> change) {
        List<Stage> changed = stages.stream()
                .map(stage -> new Stage(
                        stage.name(),
                        stage.uses(),
                        stage.after(),
                        stage.steps().stream().map(change).flatMap(List::stream).toList()))
                .toList();
        return new Workflow(formatVersion, name, description, source, viewport, inputs, changed);
    }

    /** The number of the step on which success rests: the last that does more than move about. 0 if there is none. */
    public int decidingStep() {
        List<Step> all = steps();
        int number = all.size();
        while (number > 0 && all.get(number - 1).action().onlyMovesAbout()) {
            number--;
        }
        return number;
    }
}
