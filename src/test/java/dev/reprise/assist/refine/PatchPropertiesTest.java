package dev.reprise.assist.refine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.assist.model.UnfitAnswer;
import dev.reprise.assist.refine.Suggestions.Check;
import dev.reprise.assist.refine.Suggestions.Detour;
import dev.reprise.assist.refine.Suggestions.StageStart;
import dev.reprise.assist.refine.Suggestions.StepWords;
import dev.reprise.element.Entry;
import dev.reprise.element.Words;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.SampleWorkflows;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Workflow;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class PatchPropertiesTest {
    private static final Step LOOK = SampleWorkflows.step(new Action.Hover());
    private static final Workflow TASK = SampleWorkflows.of(
            List.of(SampleWorkflows.input("title", Input.Type.TEXT, "Taxi")),
            SampleWorkflows.step(new Action.Navigate("https://shop.invalid/")),
            LOOK,
            SampleWorkflows.step(new Action.Fill("${title}", Entry.WHOLE)),
            SampleWorkflows.step(new Action.Click("left", 1, List.of(), null)),
            SampleWorkflows.step(new Action.Extract("total", "", "", "14.50")),
            LOOK,
            SampleWorkflows.step(new Action.Fill("${total}", Entry.WHOLE)));

    @Provide
    Arbitrary<String> words() {
        return SampleWorkflows.awkwardText().map(text -> "Saved " + text);
    }

    private static Refinement apply(Suggestions suggestions, String appeared) {
        Moment moment = new Moment("", List.of(), List.of(appeared), List.of(), List.of());
        return Patch.apply(TASK, Collections.nCopies(7, moment), suggestions, text -> text);
    }

    @Property(tries = 60, seed = "9")
    void whateverIsSuggestedTheWorkflowIsValidAndDoesWhatItDid(
            @ForAll @Size(max = 4) Set<@IntRange(min = 1, max = 7) Integer> numbers, @ForAll("words") String words) {
        Suggestions suggestions = new Suggestions(
                words,
                words,
                Stream.concat(Stream.of(1), numbers.stream())
                        .map(number -> new StageStart(words, number, List.of(words)))
                        .toList(),
                numbers.stream()
                        .map(number -> new StepWords(number, words, words))
                        .toList(),
                List.of(),
                numbers.stream().map(number -> new Detour(number, words)).toList(),
                List.of(new Check(4, words)),
                List.of(words));
        Refinement refinement;
        try {
            refinement = apply(suggestions, words);
        } catch (UnfitAnswer refused) {
            assertThat(words).containsPattern("\\$\\{|/|:");
            return;
        }

        assertThat(SampleWorkflows.problemsOf(refinement.workflow())).isEmpty();
        assertThat(deedsOf(refinement.workflow())).isEqualTo(deedsOf(TASK));
        assertThat(refinement.changes()).allMatch(line -> line.equals(Words.oneLine(line)));
    }

    private static List<List<Object>> deedsOf(Workflow workflow) {
        return workflow.steps().stream()
                .filter(step -> !(step.action() instanceof Action.Hover))
                .map(step -> List.<Object>of(step.action(), step.target(), step.surface(), step.mayWrite()))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "saved, Changes saved, Changes saved",
        "Imported, Imported with 0 errors, Imported with 0 errors",
        "Order, Order 10417 for Taxi, Order ${*} for ${title}",
        "Imported, Imported with 2 errors,",
        "Saved, Saved a long te…,"
    })
    void aCheckIsTheWholeTextThatAppearedAndNeverHidesACount(String suggested, String appeared, String effect) {
        Suggestions check = new Suggestions(
                "",
                "",
                Staging.startsOf(TASK),
                List.of(),
                List.of(),
                List.of(),
                List.of(new Check(4, suggested)),
                List.of());

        assertThat(apply(check, appeared).workflow().steps().get(3).effects())
                .isEqualTo(Stream.ofNullable(effect).map(Effect.Text::new).toList());
    }

    @Test
    void aLinkThatMayHaveChosenTheAccountStaysBeforeAWrite() {
        Step open = TASK.steps().get(0);
        Step write = TASK.steps().get(3);
        Step link = new Step(
                "Open Acme Ltd",
                write.action(),
                write.surface(),
                write.target(),
                List.of(new Effect.Navigation("/home")),
                false,
                false,
                true,
                null,
                null);

        assertThat(dropsSecond(open, link, open, write)).isFalse();
        assertThat(dropsSecond(open, link, open, LOOK)).isTrue();
    }

    private static boolean dropsSecond(Step... steps) {
        return new Detours(
                        List.of(steps),
                        Collections.nCopies(steps.length, Moment.UNRECORDED),
                        List.of(new Detour(2, "not needed")),
                        new Wording(TASK, Map.of(), text -> text))
                .drops(2);
    }

    @Test
    void aStageDependsOnTheOneWhoseExtractItUses() {
        Suggestions stages = Suggestions.NONE.withStages(
                List.of(new StageStart("Read", 1, List.of("Copy")), new StageStart("Copy", 6, List.of("Nowhere"))));

        assertThat(apply(stages, "").workflow().stages())
                .extracting(stage -> stage.name() + stage.uses() + stage.after())
                .containsExactly("Read[][]", "Copy[total][Read]");
    }
}
