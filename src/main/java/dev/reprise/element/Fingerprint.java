package dev.reprise.element;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an element was like, for telling whether another one is the same control.
 *
 * @param name the accessible name
 * @param label what a person would call a field that has no accessible name: the text before it
 * @param text the text that it shows, unless that is a field's value
 * @param title its tooltip, where that is not its name
 * @param column the heading of its column, in a table or grid
 * @param inputType the type of an {@code input}
 * @param editable whether it takes typing as it stands
 * @param nearby the texts around it, nearest first
 * @param peers the names of the controls of its kind that stood beside it
 */
public record Fingerprint(
        String tag,
        @Nullable String role,
        @Nullable String name,
        @Nullable String label,
        @Nullable String text,
        @Nullable String inputType,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean editable,
        @Nullable String id,
        @Nullable String nameAttr,
        @Nullable String testId,
        @Nullable String href,
        List<String> classes,
        List<String> nearby,
        List<String> peers,
        @Nullable String path,
        @Nullable Box box,
        @Nullable Section section,
        @Nullable String title,
        @Nullable String column) {
    /** The tag of an element that another tool described, and that may be of any kind. */
    public static final String ANY_TAG = "*";

    /** What was cut away is no evidence: all long addresses, for one, would be the same ellipsis. */
    public Fingerprint {
        id = unlessCut(id);
        nameAttr = unlessCut(nameAttr);
        testId = unlessCut(testId);
        href = unlessCut(href);
        title = Words.ELLIPSIS.equals(title) ? null : title;
        column = Words.ELLIPSIS.equals(column) ? null : column;
        nearby = nearby.stream().filter(words -> !Words.ELLIPSIS.equals(words)).toList();
    }

    private static @Nullable String unlessCut(@Nullable String value) {
        return value == null || value.endsWith(Words.ELLIPSIS) ? null : value;
    }

    /** Of an element that has no heading, tooltip or column. */
    public Fingerprint(
            String tag,
            @Nullable String role,
            @Nullable String name,
            @Nullable String label,
            @Nullable String text,
            @Nullable String inputType,
            boolean editable,
            @Nullable String id,
            @Nullable String nameAttr,
            @Nullable String testId,
            @Nullable String href,
            List<String> classes,
            List<String> nearby,
            List<String> peers,
            @Nullable String path,
            @Nullable Box box) {
        this(
                tag, role, name, label, text, inputType, editable, id, nameAttr, testId, href, classes, nearby, peers,
                path, box, null, null, null);
    }

    public Fingerprint in(@Nullable Section other) {
        return new Fingerprint(
                tag, role, name, label, text, inputType, editable, id, nameAttr, testId, href, classes, nearby, peers,
                path, box, other, title, column);
    }

    /** What a person would call it, if anything. */
    public Optional<String> caption() {
        return Stream.of(name, label, text)
                .filter(Objects::nonNull)
                .filter(words -> !words.isBlank())
                .findFirst();
    }

    /** The kind of control in plain words. */
    public String noun() {
        return switch (requireNonNullElse(role, "")) {
            case "textbox", "searchbox", "spinbutton" -> "field";
            case "combobox", "listbox" -> editable ? "field" : "list";
            case "menuitem", "menuitemcheckbox", "menuitemradio" -> "menu item";
            case "listitem", "treeitem" -> "item";
            case "radio" -> "option";
            case "gridcell" -> "cell";
            case "img" -> "picture";
            case "", "generic", "presentation", "none", "document" -> nounOfTag();
            default -> requireNonNull(role);
        };
    }

    private String nounOfTag() {
        if (editable || tag.equals("input")) {
            return "field";
        }
        return tag.equals("canvas") || tag.equals("label") ? tag : "element";
    }

    Fingerprint mapText(UnaryOperator<String> change) {
        return new Fingerprint(
                tag,
                role,
                name == null ? null : change.apply(name),
                label == null ? null : change.apply(label),
                text == null ? null : change.apply(text),
                inputType,
                editable,
                id,
                nameAttr,
                testId,
                href,
                classes,
                nearby,
                peers,
                path,
                box,
                section,
                title,
                column);
    }

    /** Without what belongs to one row of a list, for a control that is wanted in any row. */
    public Fingerprint ofAnyRecord() {
        UnaryOperator<@Nullable String> unnumbered = value -> value == null || value.matches(".*\\d.*") ? null : value;
        return new Fingerprint(
                tag,
                role,
                name,
                label,
                text,
                inputType,
                editable,
                null,
                unnumbered.apply(nameAttr),
                unnumbered.apply(testId),
                null,
                classes,
                List.of(),
                peers,
                null,
                null,
                section,
                title,
                column);
    }

    /** Without its words, for a cell that shows whatever its row holds. */
    public Fingerprint unworded() {
        return new Fingerprint(
                tag, role, null, null, null, inputType, editable, id, nameAttr, testId, href, classes, nearby,
                List.of(), path, box, section, null, column);
    }

    public Fingerprint withoutPeers() {
        return new Fingerprint(
                tag, role, name, label, text, inputType, editable, id, nameAttr, null, href, classes, nearby, List.of(),
                path, box, section, title, column);
    }

    public Fingerprint wordedLike(Fingerprint other) {
        return new Fingerprint(
                tag,
                role,
                other.name,
                other.label,
                other.text,
                inputType,
                editable,
                id,
                nameAttr,
                testId,
                href,
                classes,
                nearby,
                peers,
                path,
                box,
                section,
                title,
                column);
    }
}
