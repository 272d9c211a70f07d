package dev.reprise.element;

import java.util.Locale;

/** What a control of a native app is, in one vocabulary for every system and toolkit. */
public enum WidgetRole {
    WINDOW,
    DIALOG,
    /** Anything that only holds or lays out other controls. */
    GROUP,
    TOOLBAR,
    STATUS_BAR,
    LABEL,
    IMAGE,
    BUTTON,
    TOGGLE_BUTTON,
    CHECKBOX,
    RADIO,
    LINK,
    TEXTBOX,
    PASSWORD,
    SPIN_BUTTON,
    COMBOBOX,
    SLIDER,
    SCROLLBAR,
    MENU_BAR,
    MENU,
    MENU_ITEM,
    CHECK_MENU_ITEM,
    RADIO_MENU_ITEM,
    TAB_LIST,
    TAB,
    LIST,
    LIST_ITEM,
    TABLE,
    ROW,
    CELL,
    COLUMN_HEADER,
    TREE,
    TREE_ITEM,
    DOCUMENT,
    TERMINAL,
    /** A surface that the app draws itself, which may hide anything. */
    CANVAS,
    UNKNOWN;

    /** The kind of control in plain words. */
    public String noun() {
        return switch (this) {
            case TEXTBOX, SPIN_BUTTON -> "field";
            case PASSWORD -> "password field";
            case TOGGLE_BUTTON -> "button";
            case RADIO -> "option";
            case COMBOBOX -> "list";
            case CHECK_MENU_ITEM, RADIO_MENU_ITEM -> "menu item";
            case LIST_ITEM, TREE_ITEM -> "item";
            case GROUP, CANVAS, UNKNOWN -> "area";
            default -> name().toLowerCase(Locale.ROOT).replace('_', ' ');
        };
    }

    /** Whether what it shows is a value that the person enters, and not its name. */
    public boolean isField() {
        return this == TEXTBOX || this == PASSWORD || this == SPIN_BUTTON;
    }

    public boolean isButton() {
        return this == BUTTON || this == TOGGLE_BUTTON;
    }

    /** Whether a control of this role, with this name, is one digit of a keypad. */
    public boolean isDigitKey(String name) {
        return isButton() && name.length() == 1 && name.charAt(0) >= '0' && name.charAt(0) <= '9';
    }

    public boolean isMenuItem() {
        return this == MENU_ITEM || this == CHECK_MENU_ITEM || this == RADIO_MENU_ITEM;
    }

    /** Whether it is a menu or one of its items. */
    public boolean isOfAMenu() {
        return this == MENU || isMenuItem();
    }

    public boolean isWindow() {
        return this == WINDOW || this == DIALOG;
    }

    public boolean holdsItems() {
        return this == LIST || this == TABLE || this == TREE;
    }

    /** Whether it is either on or off. */
    public boolean isTicked() {
        return this == CHECKBOX
                || this == RADIO
                || this == TOGGLE_BUTTON
                || this == CHECK_MENU_ITEM
                || this == RADIO_MENU_ITEM;
    }

    /** Whether it is one of the things that a list, a table or a tree holds. */
    public boolean isItem() {
        return this == LIST_ITEM || this == ROW || this == CELL || this == TREE_ITEM;
    }

    /** Whether a person works it as a whole, whatever it is made of. */
    public boolean isControl() {
        return isField()
                || isMenuItem()
                || isItem()
                || switch (this) {
                    case BUTTON, TOGGLE_BUTTON, CHECKBOX, RADIO, LINK, COMBOBOX, SLIDER, MENU, TAB, COLUMN_HEADER ->
                        true;
                    default -> false;
                };
    }
}
