package dev.reprise.desktop.mac;

import dev.reprise.desktop.Content;
import dev.reprise.desktop.Node;
import dev.reprise.element.Box;
import dev.reprise.element.WidgetRole;
import dev.reprise.element.Words;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Describes elements. A value is asked for only once the role is known, and never of a password field. */
record AxNodes(Ax ax) {
    /** How much of a long text is read. */
    private static final int LONGEST = 20_000;

    private static final int MOST_CELL_PARTS = 4;

    Optional<Node> describe(AxElement element) {
        Attributes said = ax.read(
                element,
                "AXRole",
                "AXSubrole",
                "AXTitle",
                "AXDescription",
                "AXPosition",
                "AXSize",
                "AXEnabled",
                "AXFocused",
                "AXSelected",
                "AXExpanded",
                "AXDisclosing",
                "AXModal");
        // A column holds the same cells as the rows do.
        if (Set.of("", "AXApplication", "AXColumn").contains(said.text("AXRole"))) {
            return Optional.empty();
        }
        WidgetRole role = AxVocabulary.role(said);
        String name = AxVocabulary.name(said);
        Set<Node.State> states = AxVocabulary.states(said);
        Optional<Box> box = said.box();
        switch (role) {
            case LABEL, COMBOBOX -> name = firstOf(Words.collapse(ax.text(element, "AXValue")), name);
            case CELL -> name = name.isEmpty() ? textInCell(element) : name;
            case CHECKBOX, RADIO, TOGGLE_BUTTON, TAB -> {
                if (ax.read(element, "AXValue").is("AXValue")) {
                    states.add(role == WidgetRole.TAB ? Node.State.SELECTED : Node.State.CHECKED);
                }
            }
            case MENU_ITEM -> role = ax.elements(element, "AXChildren", 1).isEmpty() ? role : WidgetRole.MENU;
            case PASSWORD -> states.add(Node.State.EDITABLE);
            case TEXTBOX -> {
                if (ax.isSettable(element, "AXValue")) {
                    states.add(Node.State.EDITABLE);
                }
            }
            default -> {}
        }
        if (role.holdsItems() || states.contains(Node.State.MULTILINE)) {
            box = box.map(whole -> partInView(element, whole));
        }
        return Optional.of(new Node(element, role, name, states, box.orElse(null)));
    }

    private static String firstOf(String text, String otherwise) {
        return text.isEmpty() ? otherwise : text;
    }

    /** A table is as tall as all its rows, and it is the scroll area around it that hides most of them. */
    private Box partInView(AxElement element, Box whole) {
        return ax.element(element, "AXParent")
                .map(parent -> ax.read(parent, "AXRole", "AXPosition", "AXSize"))
                .filter(parent -> parent.text("AXRole").equals("AXScrollArea"))
                .flatMap(Attributes::box)
                .map(whole::overlap)
                .orElse(whole);
    }

    /** A cell that can be renamed shows its text in a field. */
    private String textInCell(AxElement cell) {
        for (AxElement part : ax.elements(cell, "AXChildren", MOST_CELL_PARTS)) {
            WidgetRole role = roleOf(part);
            if (role == WidgetRole.LABEL || role == WidgetRole.TEXTBOX) {
                return Words.collapse(ax.text(part, "AXValue"));
            }
        }
        return "";
    }

    WidgetRole roleOf(AxElement element) {
        return AxVocabulary.role(ax.read(element, "AXRole", "AXSubrole"));
    }

    OptionalInt length(AxElement element) {
        return ax.read(element, "AXNumberOfCharacters").number("AXNumberOfCharacters").stream()
                .mapToInt(Double::intValue)
                .findFirst();
    }

    /** The role is asked again, since a field may have become a password field. */
    Optional<Content> content(AxElement element) {
        Attributes said = ax.read(element, "AXRole", "AXSubrole", "AXNumberOfCharacters", "AXSelectedTextRange");
        WidgetRole role = AxVocabulary.role(said);
        if (role != WidgetRole.TEXTBOX && role != WidgetRole.LABEL && role != WidgetRole.COMBOBOX) {
            return Optional.empty();
        }
        long length = said.number("AXNumberOfCharacters").orElse(0.0).longValue();
        Optional<Attributes.Range> selection = said.get("AXSelectedTextRange", Attributes.Range.class);
        if (length <= LONGEST) {
            return ax.read(element, "AXValue")
                    .get("AXValue", String.class)
                    .map(text -> contentOf(text, 0, true, selection));
        }
        long caret = selection.map(range -> range.start() + range.length()).orElse(0L);
        long from = Math.max(0, Math.min(caret - LONGEST / 2, length - LONGEST));
        return ax.textIn(element, new Attributes.Range(from, LONGEST))
                .map(text -> contentOf(text, from, false, selection));
    }

    /** A selection that the text does not hold is none: a part of it would pass for what was copied. */
    static Content contentOf(String text, long from, boolean whole, Optional<Attributes.Range> selection) {
        long start = selection.map(range -> range.start() - from).orElse(-1L);
        long end = selection.map(range -> start + range.length()).orElse(-1L);
        if (end < 0 || end > text.length()) {
            return new Content(text, whole, -1, "");
        }
        return new Content(
                text, whole, (int) end, start < 0 || start > end ? "" : text.substring((int) start, (int) end));
    }
}
