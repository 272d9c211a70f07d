package dev.reprise.desktop.windows;

import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_BUTTONMENU;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_CELL;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_CHECKBUTTON;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_CLIENT;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_COLUMNHEADER;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_COMBOBOX;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_DIALOG;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_DOCUMENT;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_GRAPHIC;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_GROUPING;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_LINK;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_LIST;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_LISTITEM;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_MENUBAR;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_MENUITEM;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_MENUPOPUP;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_OUTLINE;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_OUTLINEITEM;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_PAGETAB;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_PAGETABLIST;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_PANE;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_PUSHBUTTON;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_RADIOBUTTON;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_ROW;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_SCROLLBAR;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_SLIDER;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_SPINBUTTON;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_SPLITBUTTON;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_STATICTEXT;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_STATUSBAR;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_TABLE;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_TEXT;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_TOOLBAR;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_WINDOW;
import static dev.reprise.desktop.windows.api.Msaa.STATE_SYSTEM_CHECKED;
import static dev.reprise.desktop.windows.api.Msaa.STATE_SYSTEM_EXPANDED;
import static dev.reprise.desktop.windows.api.Msaa.STATE_SYSTEM_FOCUSED;
import static dev.reprise.desktop.windows.api.Msaa.STATE_SYSTEM_HASPOPUP;
import static dev.reprise.desktop.windows.api.Msaa.STATE_SYSTEM_INVISIBLE;
import static dev.reprise.desktop.windows.api.Msaa.STATE_SYSTEM_OFFSCREEN;
import static dev.reprise.desktop.windows.api.Msaa.STATE_SYSTEM_PROTECTED;
import static dev.reprise.desktop.windows.api.Msaa.STATE_SYSTEM_READONLY;
import static dev.reprise.desktop.windows.api.Msaa.STATE_SYSTEM_SELECTED;
import static dev.reprise.desktop.windows.api.Msaa.STATE_SYSTEM_UNAVAILABLE;

import dev.reprise.desktop.Node;
import dev.reprise.desktop.Node.State;
import dev.reprise.element.Box;
import dev.reprise.element.WidgetRole;
import dev.reprise.element.Words;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** MSAA's roles and states, in our terms. */
final class MsaaVocabulary {
    private MsaaVocabulary() {}

    static Node node(ControlId id, int role, int state, String name, @Nullable Box box) {
        Set<State> states = EnumSet.noneOf(State.class);
        boolean showing = box != null && (state & (STATE_SYSTEM_INVISIBLE | STATE_SYSTEM_OFFSCREEN)) == 0;
        Vocabulary.put(states, State.SHOWING, showing);
        Vocabulary.put(states, State.ENABLED, (state & STATE_SYSTEM_UNAVAILABLE) == 0);
        Vocabulary.put(states, State.FOCUSED, (state & STATE_SYSTEM_FOCUSED) != 0);
        Vocabulary.put(states, State.EDITABLE, role == ROLE_SYSTEM_TEXT && (state & STATE_SYSTEM_READONLY) == 0);
        Vocabulary.put(states, State.CHECKED, (state & STATE_SYSTEM_CHECKED) != 0);
        Vocabulary.put(states, State.SELECTED, (state & STATE_SYSTEM_SELECTED) != 0);
        Vocabulary.put(states, State.EXPANDED, (state & STATE_SYSTEM_EXPANDED) != 0);
        // A menu item's name goes on to its shortcut after a tab.
        String plain = role == ROLE_SYSTEM_MENUITEM ? name.replaceFirst("\t.*", "") : name;
        return new Node(id, role(role, state), Words.collapse(plain), states, showing ? box : null);
    }

    private static WidgetRole role(int role, int state) {
        if ((state & STATE_SYSTEM_PROTECTED) != 0) {
            return WidgetRole.PASSWORD;
        }
        return switch (role) {
            case ROLE_SYSTEM_WINDOW, ROLE_SYSTEM_DIALOG, ROLE_SYSTEM_CLIENT, ROLE_SYSTEM_PANE, ROLE_SYSTEM_GROUPING ->
                WidgetRole.GROUP;
            case ROLE_SYSTEM_MENUITEM -> (state & STATE_SYSTEM_HASPOPUP) != 0 ? WidgetRole.MENU : WidgetRole.MENU_ITEM;
            case ROLE_SYSTEM_MENUPOPUP -> WidgetRole.MENU;
            case ROLE_SYSTEM_MENUBAR -> WidgetRole.MENU_BAR;
            case ROLE_SYSTEM_PUSHBUTTON, ROLE_SYSTEM_BUTTONMENU, ROLE_SYSTEM_SPLITBUTTON -> WidgetRole.BUTTON;
            case ROLE_SYSTEM_CHECKBUTTON -> WidgetRole.CHECKBOX;
            case ROLE_SYSTEM_RADIOBUTTON -> WidgetRole.RADIO;
            case ROLE_SYSTEM_TEXT -> WidgetRole.TEXTBOX;
            case ROLE_SYSTEM_STATICTEXT -> WidgetRole.LABEL;
            case ROLE_SYSTEM_GRAPHIC -> WidgetRole.IMAGE;
            case ROLE_SYSTEM_LINK -> WidgetRole.LINK;
            case ROLE_SYSTEM_COMBOBOX -> WidgetRole.COMBOBOX;
            case ROLE_SYSTEM_SPINBUTTON -> WidgetRole.SPIN_BUTTON;
            case ROLE_SYSTEM_SLIDER -> WidgetRole.SLIDER;
            case ROLE_SYSTEM_SCROLLBAR -> WidgetRole.SCROLLBAR;
            case ROLE_SYSTEM_TOOLBAR -> WidgetRole.TOOLBAR;
            case ROLE_SYSTEM_STATUSBAR -> WidgetRole.STATUS_BAR;
            case ROLE_SYSTEM_PAGETABLIST -> WidgetRole.TAB_LIST;
            case ROLE_SYSTEM_PAGETAB -> WidgetRole.TAB;
            case ROLE_SYSTEM_LIST -> WidgetRole.LIST;
            case ROLE_SYSTEM_LISTITEM -> WidgetRole.LIST_ITEM;
            case ROLE_SYSTEM_TABLE -> WidgetRole.TABLE;
            case ROLE_SYSTEM_ROW -> WidgetRole.ROW;
            case ROLE_SYSTEM_CELL -> WidgetRole.CELL;
            case ROLE_SYSTEM_COLUMNHEADER -> WidgetRole.COLUMN_HEADER;
            case ROLE_SYSTEM_OUTLINE -> WidgetRole.TREE;
            case ROLE_SYSTEM_OUTLINEITEM -> WidgetRole.TREE_ITEM;
            case ROLE_SYSTEM_DOCUMENT -> WidgetRole.DOCUMENT;
            default -> WidgetRole.UNKNOWN;
        };
    }
}
