package dev.reprise.workflow;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.reprise.element.Target;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One thing to do, and what must come of it.
 *
 * @param intent the step in words, with {@code ${name}} where a value goes. It is for people, unless the step is
 *     {@link #inWords}
 * @param target its texts are {@link Template}s, as {@link Target#mapText} lists them
 * @param optional whether to skip it when its target does not show
 * @param confirm whether a person must agree before it is done
 * @param harmless whether it is known to change nothing that outlasts the page
 * @param note what the person said about it while recording
 * @param picture how the page looked, as a path within the recording
 * @param at when it was done, in milliseconds from the start of the recording
 * @param expected what should be so afterwards, in words for people and models. Only {@code effects} are checked
 */
public record Step(
        String intent,
        Action action,
        Surface surface,
        @Nullable Target target,
        List<Effect> effects,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean optional,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean confirm,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean harmless,
        @Nullable String note,
        @Nullable String picture,
        @Nullable Long at,
        @Nullable String expected) {

    /** A new step. One that is made from another must keep that one's {@code at} and {@code expected}. */
    public Step(
            String intent,
            Action action,
            Surface surface,
            @Nullable Target target,
            List<Effect> effects,
            boolean optional,
            boolean confirm,
            boolean harmless,
            @Nullable String note,
            @Nullable String picture) {
        this(intent, action, surface, target, effects, optional, confirm, harmless, note, picture, null, null);
    }

    public Step expecting(@Nullable String words) {
        return new Step(
                intent, action, surface, target, effects, optional, confirm, harmless, note, picture, at, words);
    }

    public Step doneAt(long millis) {
        return new Step(
                intent, action, surface, target, effects, optional, confirm, harmless, note, picture, millis, expected);
    }

    public <E extends Effect> List<E> effects(Class<E> kind) {
        return effects.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** With every template of its action, surface, target and effects changed. */
    public Step mapTemplates(UnaryOperator<String> change) {
        return new Step(
                intent,
                action.mapTemplates(change),
                surface.mapTemplates(change),
                target == null ? null : target.mapText(change),
                effects.stream().map(effect -> effect.mapTemplates(change)).toList(),
                optional,
                confirm,
                harmless,
                note,
                picture,
                at,
                expected);
    }

    /** The names of the inputs and extracts that it needs. */
    public Set<String> references() {
        Set<String> names = new LinkedHashSet<>();
        mapTemplates(text -> {
            names.addAll(Template.parse(text).references());
            return text;
        });
        if (inWords()) {
            names.addAll(Template.parse(intent).references());
        }
        return names;
    }

    /** The name that it gives to what it reads, if it is an extract. */
    public Optional<String> extractName() {
        return action instanceof Action.Extract extract ? Optional.of(extract.name()) : Optional.empty();
    }

    /** Whether nothing but its intent says what to do, so that it takes a model. */
    public boolean inWords() {
        return action instanceof Action.Goal || (action instanceof Action.Extract && target == null);
    }

    /** Whether it happens in a desktop app, and not in the browser. */
    public boolean onDesktop() {
        return surface.onDesktop();
    }

    /** Where it is not known, it may. */
    public boolean mayWrite() {
        return !harmless && !action.onlyLooks();
    }

    public Step withAction(String words, Action other) {
        return new Step(
                words, other, surface, target, effects, optional, confirm, harmless, note, picture, at, expected);
    }

    public Step needingConfirmation() {
        return flagged(optional, true, harmless);
    }

    public Step madeOptional() {
        return flagged(true, confirm, harmless);
    }

    public Step flagged(boolean isOptional, boolean needsConfirming, boolean isHarmless) {
        return new Step(
                intent,
                action,
                surface,
                target,
                effects,
                isOptional,
                needsConfirming,
                isHarmless,
                note,
                picture,
                at,
                expected);
    }

    /** Whether a run can tell that it did what it is for: by an effect, or by reading its value back. */
    public boolean canBeChecked() {
        return !effects.isEmpty() || !mayWrite() || (action.enters() && !(action instanceof Action.Upload));
    }

    /** Whether it has an effect that not just any action would bring about. */
    public boolean hasTellingEffect() {
        return !effects.stream().allMatch(Effect.Change.class::isInstance);
    }

    public Step withEffects(List<Effect> others) {
        return new Step(
                intent, action, surface, target, others, optional, confirm, harmless, note, picture, at, expected);
    }

    public Step withTarget(Target other) {
        return new Step(
                intent, action, surface, other, effects, optional, confirm, harmless, note, picture, at, expected);
    }
}
