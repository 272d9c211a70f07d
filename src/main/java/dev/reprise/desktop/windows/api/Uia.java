package dev.reprise.desktop.windows.api;

/** Constants of UI Automation. */
public final class Uia {
    public static final int UIA_E_TIMEOUT = 0x80131505;
    public static final int ToggleState_On = 1;
    public static final int ExpandCollapseState_Expanded = 1;
    public static final int ExpandCollapseState_LeafNode = 3;
    public static final int TextPatternRangeEndpoint_Start = 0;
    public static final int TextPatternRangeEndpoint_End = 1;
    public static final int TextUnit_Character = 0;

    public static final int UIA_InvokePatternId = 10000;
    public static final int UIA_SelectionPatternId = 10001;
    public static final int UIA_ValuePatternId = 10002;
    public static final int UIA_SelectionItemPatternId = 10010;
    public static final int UIA_TextPatternId = 10014;
    public static final int UIA_TogglePatternId = 10015;
    public static final int UIA_ScrollItemPatternId = 10017;

    public static final int UIA_RuntimeIdPropertyId = 30000;
    public static final int UIA_BoundingRectanglePropertyId = 30001;
    public static final int UIA_ControlTypePropertyId = 30003;
    public static final int UIA_NamePropertyId = 30005;
    public static final int UIA_HasKeyboardFocusPropertyId = 30008;
    public static final int UIA_IsEnabledPropertyId = 30010;
    public static final int UIA_AutomationIdPropertyId = 30011;
    public static final int UIA_ClassNamePropertyId = 30012;
    public static final int UIA_IsPasswordPropertyId = 30019;
    public static final int UIA_NativeWindowHandlePropertyId = 30020;
    public static final int UIA_IsOffscreenPropertyId = 30022;
    public static final int UIA_IsExpandCollapsePatternAvailablePropertyId = 30028;
    public static final int UIA_IsGridItemPatternAvailablePropertyId = 30029;
    public static final int UIA_IsTextPatternAvailablePropertyId = 30040;
    public static final int UIA_IsTogglePatternAvailablePropertyId = 30041;
    public static final int UIA_IsValuePatternAvailablePropertyId = 30043;
    public static final int UIA_ValueValuePropertyId = 30045;
    public static final int UIA_ValueIsReadOnlyPropertyId = 30046;
    public static final int UIA_ExpandCollapseExpandCollapseStatePropertyId = 30070;
    public static final int UIA_SelectionItemIsSelectedPropertyId = 30079;
    public static final int UIA_ToggleToggleStatePropertyId = 30086;
    public static final int UIA_LegacyIAccessibleStatePropertyId = 30096;

    public static final int UIA_ButtonControlTypeId = 50000;
    public static final int UIA_CheckBoxControlTypeId = 50002;
    public static final int UIA_ComboBoxControlTypeId = 50003;
    public static final int UIA_EditControlTypeId = 50004;
    public static final int UIA_HyperlinkControlTypeId = 50005;
    public static final int UIA_ImageControlTypeId = 50006;
    public static final int UIA_ListItemControlTypeId = 50007;
    public static final int UIA_ListControlTypeId = 50008;
    public static final int UIA_MenuControlTypeId = 50009;
    public static final int UIA_MenuBarControlTypeId = 50010;
    public static final int UIA_MenuItemControlTypeId = 50011;
    public static final int UIA_RadioButtonControlTypeId = 50013;
    public static final int UIA_ScrollBarControlTypeId = 50014;
    public static final int UIA_SliderControlTypeId = 50015;
    public static final int UIA_SpinnerControlTypeId = 50016;
    public static final int UIA_StatusBarControlTypeId = 50017;
    public static final int UIA_TabControlTypeId = 50018;
    public static final int UIA_TabItemControlTypeId = 50019;
    public static final int UIA_TextControlTypeId = 50020;
    public static final int UIA_ToolBarControlTypeId = 50021;
    public static final int UIA_TreeControlTypeId = 50023;
    public static final int UIA_TreeItemControlTypeId = 50024;
    public static final int UIA_GroupControlTypeId = 50026;
    public static final int UIA_DataGridControlTypeId = 50028;
    public static final int UIA_DataItemControlTypeId = 50029;
    public static final int UIA_DocumentControlTypeId = 50030;
    public static final int UIA_SplitButtonControlTypeId = 50031;
    public static final int UIA_WindowControlTypeId = 50032;
    public static final int UIA_PaneControlTypeId = 50033;
    public static final int UIA_HeaderControlTypeId = 50034;
    public static final int UIA_HeaderItemControlTypeId = 50035;
    public static final int UIA_TableControlTypeId = 50036;
    public static final int UIA_TitleBarControlTypeId = 50037;

    public static final String CLSID_CUIAutomation8 = "e22ad333-b25f-460c-83d0-0581107395c9";

    private Uia() {}
}
