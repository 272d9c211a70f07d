package dev.reprise.workflow;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.reprise.element.Target;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One thing to do, and what must come of it.
 *
 * @param intent the step in words, with {@code ${name}} where a value goes. It is for people and is never filled in
 * @param target its texts are {@link Template}s, as {@link Target#mapText} lists them
 * @param optional whether to skip it when its target does not show
 * @param note what the person said about it while recording
 * @param picture how the page looked, as a path within the recording
 */
public record Step(
        String intent,
        Action action,
        Surface surface,
        @Nullable Target target,
        List<Effect> effects,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean optional,
        @Nullable String note,
        @Nullable String picture) {

    public <E extends Effect> List<E> effects(Class<E> kind) {
        return effects.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** With every template of its action, target and effects changed. */
    public Step mapTemplates(UnaryOperator<String> change) {
        return new Step(
                intent,
                action.mapTemplates(change),
                surface,
                target == null ? null : target.mapText(change),
                effects.stream().map(effect -> effect.mapTemplates(change)).toList(),
                optional,
                note,
                picture);
    }

    /** The names of the inputs and extracts that it needs. */
    public Set<String> references() {
        Set<String> names = new LinkedHashSet<>();
        mapTemplates(text -> {
            names.addAll(Template.parse(text).references());
            return text;
        });
        return names;
    }
}
