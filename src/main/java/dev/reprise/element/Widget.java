package dev.reprise.element;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What identifies a control of a native app within its window.
 *
 * @param name the accessible name, which may be empty
 * @param automationId the id that the app's author gave it
 * @param label for a control with no name, the text that stands before or above it
 * @param ancestors outermost first, without the window and without groups that have no name
 * @param row the texts of the table row or list item that it is in
 * @param box where it was, from the top left corner of the window's content
 * @param checked for a control that can be ticked, how it stood when it was described
 */
public record Widget(
        WidgetRole role,
        String name,
        @Nullable String automationId,
        @Nullable String label,
        List<Ancestor> ancestors,
        List<String> row,
        @Nullable Box box,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean multiline,
        @Nullable Boolean checked) {

    /** A control that holds the widget. */
    public record Ancestor(WidgetRole role, String name) {}

    /** The name of a key on a keypad for a secret. */
    private static final String SOME_DIGIT = "0-9";

    /** One of which nothing else is known. */
    public static Widget of(WidgetRole role, String name) {
        return new Widget(role, name, null, null, List.of(), List.of(), null, false, null);
    }

    public Widget withName(String other) {
        return new Widget(role, other, automationId, label, ancestors, row, box, multiline, checked);
    }

    public Widget withAncestors(List<Ancestor> others) {
        return new Widget(role, name, automationId, label, others, row, box, multiline, checked);
    }

    public Widget withRow(List<String> other) {
        return new Widget(role, name, automationId, label, ancestors, other, box, multiline, checked);
    }

    public Widget withoutTick() {
        return new Widget(role, name, automationId, label, ancestors, row, box, multiline, null);
    }

    /** The same key of a keypad, with nothing that tells which. */
    public Widget asSecretKey() {
        return new Widget(role, SOME_DIGIT, null, null, ancestors, List.of(), null, false, null);
    }

    public boolean secretKey() {
        return name.equals(SOME_DIGIT) && box == null;
    }

    /** What a person would call it, if anything. */
    public Optional<String> caption() {
        return name.isEmpty() ? Optional.ofNullable(label) : Optional.of(name);
    }

    /** Whether nothing but its kind and position finds it. */
    public boolean weak() {
        return caption().isEmpty() && automationId == null && row.isEmpty();
    }

    /** Such as: the "Save" button. */
    public String describe() {
        if (secretKey()) {
            return "the keypad";
        }
        String control = caption().map(text -> "the " + Words.quote(text) + " ").orElse("the ") + role.noun();
        return row.isEmpty() || row.get(0).equals(name) ? control : control + " in " + Words.quote(row.get(0));
    }
}
