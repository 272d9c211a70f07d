package dev.reprise.desktop.windows;

import static dev.reprise.desktop.windows.api.Msaa.STATE_SYSTEM_PROTECTED;
import static dev.reprise.desktop.windows.api.Msaa.STATE_SYSTEM_READONLY;
import static dev.reprise.desktop.windows.api.Uia.ExpandCollapseState_Expanded;
import static dev.reprise.desktop.windows.api.Uia.ExpandCollapseState_LeafNode;
import static dev.reprise.desktop.windows.api.Uia.ToggleState_On;
import static dev.reprise.desktop.windows.api.Uia.UIA_BoundingRectanglePropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_ButtonControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_CheckBoxControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_ClassNamePropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_ComboBoxControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_ControlTypePropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_DataGridControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_DataItemControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_DocumentControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_EditControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_ExpandCollapseExpandCollapseStatePropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_GroupControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_HasKeyboardFocusPropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_HeaderControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_HeaderItemControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_HyperlinkControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_ImageControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_IsEnabledPropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_IsExpandCollapsePatternAvailablePropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_IsGridItemPatternAvailablePropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_IsOffscreenPropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_IsPasswordPropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_IsTextPatternAvailablePropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_IsTogglePatternAvailablePropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_IsValuePatternAvailablePropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_LegacyIAccessibleStatePropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_ListControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_ListItemControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_MenuBarControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_MenuControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_MenuItemControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_NamePropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_NativeWindowHandlePropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_PaneControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_RadioButtonControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_RuntimeIdPropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_ScrollBarControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_SelectionItemIsSelectedPropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_SliderControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_SpinnerControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_SplitButtonControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_StatusBarControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_TabControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_TabItemControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_TableControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_TextControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_TitleBarControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_ToggleToggleStatePropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_ToolBarControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_TreeControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_TreeItemControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_ValueIsReadOnlyPropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_WindowControlTypeId;

import dev.reprise.desktop.Node;
import dev.reprise.desktop.Node.State;
import dev.reprise.element.Box;
import dev.reprise.element.WidgetRole;
import dev.reprise.element.Words;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The properties of a UI Automation element by their ids, and what they mean in our terms. */
record UiaProperties(Map<Integer, Object> values) {
    /** They all come with the element, in one trip to its app. */
    static final List<Integer> WANTED = List.of(
            UIA_RuntimeIdPropertyId,
            UIA_NativeWindowHandlePropertyId,
            UIA_BoundingRectanglePropertyId,
            UIA_ControlTypePropertyId,
            UIA_ClassNamePropertyId,
            UIA_NamePropertyId,
            UIA_HasKeyboardFocusPropertyId,
            UIA_IsEnabledPropertyId,
            UIA_IsOffscreenPropertyId,
            UIA_IsPasswordPropertyId,
            UIA_LegacyIAccessibleStatePropertyId,
            UIA_IsValuePatternAvailablePropertyId,
            UIA_ValueIsReadOnlyPropertyId,
            UIA_IsTextPatternAvailablePropertyId,
            UIA_IsTogglePatternAvailablePropertyId,
            UIA_ToggleToggleStatePropertyId,
            UIA_SelectionItemIsSelectedPropertyId,
            UIA_IsExpandCollapsePatternAvailablePropertyId,
            UIA_ExpandCollapseExpandCollapseStatePropertyId,
            UIA_IsGridItemPatternAvailablePropertyId);

    private static final Set<String> TERMINALS = Set.of("TermControl", "WPFTermControl");

    private boolean is(int property) {
        return values.get(property) instanceof Boolean value && value;
    }

    private int number(int property) {
        return values.get(property) instanceof Integer value ? value : 0;
    }

    private String text(int property) {
        return values.get(property) instanceof String value ? value : "";
    }

    /** Empty for an element that could not be told from others. */
    Optional<ControlId> id(long pid) {
        // A window handle has 32 bits that matter, and is widened with its sign.
        int window = number(UIA_NativeWindowHandlePropertyId);
        if (window != 0) {
            return Optional.of(new ControlId.OfWindow(pid, new Hwnd(window)));
        }
        return values.get(UIA_RuntimeIdPropertyId) instanceof int[] numbers
                ? Optional.of(
                        new ControlId.InUia(pid, Arrays.stream(numbers).boxed().toList()))
                : Optional.empty();
    }

    boolean isTitleBar() {
        return number(UIA_ControlTypePropertyId) == UIA_TitleBarControlTypeId;
    }

    Node node(ControlId id) {
        Box box = box();
        WidgetRole role = role();
        boolean selected = is(UIA_SelectionItemIsSelectedPropertyId);
        boolean on =
                is(UIA_IsTogglePatternAvailablePropertyId) && number(UIA_ToggleToggleStatePropertyId) == ToggleState_On;
        Set<State> states = EnumSet.noneOf(State.class);
        Vocabulary.put(states, State.SHOWING, box != null);
        Vocabulary.put(states, State.ENABLED, is(UIA_IsEnabledPropertyId));
        Vocabulary.put(states, State.FOCUSED, is(UIA_HasKeyboardFocusPropertyId));
        Vocabulary.put(states, State.EDITABLE, takesText());
        Vocabulary.put(states, State.MULTILINE, number(UIA_ControlTypePropertyId) == UIA_DocumentControlTypeId);
        Vocabulary.put(states, State.CHECKED, on || (role == WidgetRole.RADIO && selected));
        Vocabulary.put(states, State.SELECTED, selected);
        Vocabulary.put(states, State.EXPANDED, expansion() == ExpandCollapseState_Expanded);
        return new Node(id, role, Words.collapse(text(UIA_NamePropertyId)), states, box);
    }

    private @Nullable Box box() {
        return !is(UIA_IsOffscreenPropertyId)
                        && values.get(UIA_BoundingRectanglePropertyId) instanceof double[] box
                        && box.length == 4
                        && box[2] > 0
                        && box[3] > 0
                ? new Box((int) Math.round(box[0]), (int) Math.round(box[1]), (int) Math.round(box[2]), (int)
                        Math.round(box[3]))
                : null;
    }

    private int expansion() {
        return is(UIA_IsExpandCollapsePatternAvailablePropertyId)
                ? number(UIA_ExpandCollapseExpandCollapseStatePropertyId)
                : ExpandCollapseState_LeafNode;
    }

    /** An element whose IsPassword could not be read is not known to be an ordinary field. */
    private boolean takesText() {
        boolean field = Set.of(
                        UIA_EditControlTypeId,
                        UIA_DocumentControlTypeId,
                        UIA_ComboBoxControlTypeId,
                        UIA_SpinnerControlTypeId)
                .contains(number(UIA_ControlTypePropertyId));
        boolean writable = is(UIA_IsValuePatternAvailablePropertyId)
                ? !is(UIA_ValueIsReadOnlyPropertyId)
                : is(UIA_IsTextPatternAvailablePropertyId) && !hasLegacyState(STATE_SYSTEM_READONLY);
        return field && writable && values.get(UIA_IsPasswordPropertyId) instanceof Boolean;
    }

    private boolean hasLegacyState(int state) {
        return (number(UIA_LegacyIAccessibleStatePropertyId) & state) != 0;
    }

    private WidgetRole role() {
        if (is(UIA_IsPasswordPropertyId) || hasLegacyState(STATE_SYSTEM_PROTECTED)) {
            return WidgetRole.PASSWORD;
        }
        if (TERMINALS.contains(text(UIA_ClassNamePropertyId))) {
            return WidgetRole.TERMINAL;
        }
        boolean toggles = is(UIA_IsTogglePatternAvailablePropertyId);
        boolean inGrid = is(UIA_IsGridItemPatternAvailablePropertyId);
        return switch (number(UIA_ControlTypePropertyId)) {
            case UIA_WindowControlTypeId, UIA_PaneControlTypeId, UIA_GroupControlTypeId, UIA_HeaderControlTypeId ->
                WidgetRole.GROUP;
            case UIA_ButtonControlTypeId, UIA_SplitButtonControlTypeId ->
                toggles ? WidgetRole.TOGGLE_BUTTON : WidgetRole.BUTTON;
            case UIA_MenuItemControlTypeId ->
                expansion() != ExpandCollapseState_LeafNode ? WidgetRole.MENU : WidgetRole.MENU_ITEM;
            case UIA_DocumentControlTypeId -> takesText() ? WidgetRole.TEXTBOX : WidgetRole.DOCUMENT;
            case UIA_DataItemControlTypeId -> inGrid ? WidgetRole.CELL : WidgetRole.ROW;
            case UIA_EditControlTypeId -> WidgetRole.TEXTBOX;
            case UIA_TextControlTypeId -> WidgetRole.LABEL;
            case UIA_ImageControlTypeId -> WidgetRole.IMAGE;
            case UIA_CheckBoxControlTypeId -> WidgetRole.CHECKBOX;
            case UIA_RadioButtonControlTypeId -> WidgetRole.RADIO;
            case UIA_HyperlinkControlTypeId -> WidgetRole.LINK;
            case UIA_ComboBoxControlTypeId -> WidgetRole.COMBOBOX;
            case UIA_SpinnerControlTypeId -> WidgetRole.SPIN_BUTTON;
            case UIA_SliderControlTypeId -> WidgetRole.SLIDER;
            case UIA_ScrollBarControlTypeId -> WidgetRole.SCROLLBAR;
            case UIA_MenuBarControlTypeId -> WidgetRole.MENU_BAR;
            case UIA_MenuControlTypeId -> WidgetRole.MENU;
            case UIA_ToolBarControlTypeId -> WidgetRole.TOOLBAR;
            case UIA_StatusBarControlTypeId -> WidgetRole.STATUS_BAR;
            case UIA_TabControlTypeId -> WidgetRole.TAB_LIST;
            case UIA_TabItemControlTypeId -> WidgetRole.TAB;
            case UIA_ListControlTypeId -> WidgetRole.LIST;
            case UIA_ListItemControlTypeId -> WidgetRole.LIST_ITEM;
            case UIA_TableControlTypeId, UIA_DataGridControlTypeId -> WidgetRole.TABLE;
            case UIA_HeaderItemControlTypeId -> WidgetRole.COLUMN_HEADER;
            case UIA_TreeControlTypeId -> WidgetRole.TREE;
            case UIA_TreeItemControlTypeId -> WidgetRole.TREE_ITEM;
            default -> inGrid ? WidgetRole.CELL : WidgetRole.UNKNOWN;
        };
    }
}
