package dev.reprise.element;

import static java.util.Objects.requireNonNullElse;

/** How a control is worked. */
enum Kind {
    TEXT,
    PASSWORD,
    LIST,
    CHECKBOX,
    RADIO,
    FILE,
    SLIDER,
    /** One of the values of a list. */
    OPTION,
    BUTTON,
    LINK,
    TAB,
    HEADING,
    /** Nothing in the markup says that it is a control, though it may be one. */
    PLAIN;

    static Kind of(Fingerprint element) {
        return switch (requireNonNullElse(element.inputType(), "")) {
            case "password" -> PASSWORD;
            case "checkbox" -> CHECKBOX;
            case "radio" -> RADIO;
            case "file" -> FILE;
            case "range" -> SLIDER;
            case "submit", "button", "reset", "image" -> BUTTON;
            default -> element.editable() ? TEXT : ofRole(element);
        };
    }

    private static Kind ofRole(Fingerprint element) {
        return switch (requireNonNullElse(element.role(), "")) {
            case "textbox", "searchbox", "spinbutton" -> TEXT;
            case "combobox", "listbox" -> LIST;
            case "checkbox", "switch", "menuitemcheckbox" -> CHECKBOX;
            case "radio", "menuitemradio" -> RADIO;
            case "slider" -> SLIDER;
            case "button", "menuitem" -> BUTTON;
            case "option" -> OPTION;
            case "link" -> LINK;
            case "tab" -> TAB;
            case "heading" -> HEADING;
            default -> ofTag(element.tag());
        };
    }

    private static Kind ofTag(String tag) {
        return switch (tag) {
            case "input", "textarea" -> TEXT;
            case "select" -> LIST;
            case "button", "summary" -> BUTTON;
            case "option" -> OPTION;
            case "a" -> LINK;
            case "h1", "h2", "h3", "h4", "h5", "h6" -> HEADING;
            default -> PLAIN;
        };
    }

    boolean isControl() {
        return this != PLAIN && this != HEADING;
    }

    /** Whether it holds a value, so that its caption names a thing and not an action. */
    boolean isField() {
        return takesText() || this == FILE || this == SLIDER;
    }

    /** Whether working it picks the value that its caption names. */
    boolean isChoice() {
        return this == OPTION || this == RADIO || this == CHECKBOX;
    }

    private boolean takesText() {
        return this == TEXT || this == PASSWORD || this == LIST;
    }

    private boolean isPressed() {
        return this == BUTTON || this == OPTION || this == LINK || this == TAB || !isControl();
    }

    boolean mayBecome(Kind other) {
        return this == other || (isPressed() && other.isPressed()) || (takesText() && other.takesText());
    }
}
