package dev.reprise.desktop.windows;

import static dev.reprise.desktop.windows.api.Win32.BS_3STATE;
import static dev.reprise.desktop.windows.api.Win32.BS_AUTO3STATE;
import static dev.reprise.desktop.windows.api.Win32.BS_AUTOCHECKBOX;
import static dev.reprise.desktop.windows.api.Win32.BS_AUTORADIOBUTTON;
import static dev.reprise.desktop.windows.api.Win32.BS_CHECKBOX;
import static dev.reprise.desktop.windows.api.Win32.BS_GROUPBOX;
import static dev.reprise.desktop.windows.api.Win32.BS_RADIOBUTTON;
import static dev.reprise.desktop.windows.api.Win32.BS_TYPEMASK;
import static dev.reprise.desktop.windows.api.Win32.ES_MULTILINE;
import static dev.reprise.desktop.windows.api.Win32.ES_PASSWORD;
import static dev.reprise.desktop.windows.api.Win32.ES_READONLY;
import static dev.reprise.desktop.windows.api.Win32.WS_CAPTION;
import static dev.reprise.desktop.windows.api.Win32.WS_DISABLED;
import static dev.reprise.desktop.windows.api.Win32.WS_EX_APPWINDOW;
import static dev.reprise.desktop.windows.api.Win32.WS_EX_LAYERED;
import static dev.reprise.desktop.windows.api.Win32.WS_EX_NOACTIVATE;
import static dev.reprise.desktop.windows.api.Win32.WS_EX_TOOLWINDOW;
import static dev.reprise.desktop.windows.api.Win32.WS_EX_TRANSPARENT;
import static dev.reprise.desktop.windows.api.Win32.WS_POPUP;

import dev.reprise.desktop.Node.State;
import dev.reprise.desktop.Window;
import dev.reprise.element.WidgetRole;
import dev.reprise.element.Words;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What the class and the styles of a native window say about it, with no help from its app. */
record WindowClass(String name, int style, int extendedStyle) {
    private static final Pattern WINDOWS_FORMS = Pattern.compile("windowsforms\\d+\\.(.+?)\\.(\\d+\\.)?app\\..*");
    private static final Set<String> HINTS = Set.of("tooltips_class32", "sysshadow", "sysdragimage");
    private static final Set<String> POPUPS = Set.of("#32768", "combolbox", "auto-suggest dropdown");
    private static final Set<String> SHELL = Set.of("progman", "workerw", "shell_traywnd", "shell_secondarytraywnd");

    private String base() {
        return WINDOWS_FORMS.matcher(name.toLowerCase(Locale.ROOT)).replaceFirst("$1");
    }

    boolean has(int styles) {
        return (style & styles) == styles;
    }

    private boolean hasExtended(int styles) {
        return (extendedStyle & styles) == styles;
    }

    /** Of a top-level window. */
    Window.Kind kind(boolean owned) {
        if (HINTS.contains(base()) || hasExtended(WS_EX_LAYERED | WS_EX_TRANSPARENT)) {
            return Window.Kind.HINT;
        }
        if (SHELL.contains(base()) || hasExtended(WS_EX_APPWINDOW)) {
            return Window.Kind.NORMAL;
        }
        boolean passing = hasExtended(WS_EX_TOOLWINDOW) || hasExtended(WS_EX_NOACTIVATE);
        if (POPUPS.contains(base()) || (has(WS_POPUP) && !has(WS_CAPTION) && passing)) {
            return Window.Kind.POPUP;
        }
        return owned || base().equals("#32770") ? Window.Kind.DIALOG : Window.Kind.NORMAL;
    }

    /** A console window claims to belong to whichever program runs in it. */
    boolean isConsole() {
        return base().equals("consolewindowclass");
    }

    /** The frame that the shell puts around a Store app, whose own window lies inside. */
    boolean isStoreFrame() {
        return base().equals("applicationframewindow");
    }

    boolean isJava() {
        return base().startsWith("sunawt");
    }

    boolean isEdit() {
        return base().equals("edit") || isRichEdit();
    }

    boolean isRichEdit() {
        return base().startsWith("richedit");
    }

    /** Of a child window. Toolkits name their own edit classes freely, so the password style is believed of them all. */
    WidgetRole role() {
        if (base().contains("edit") && has(ES_PASSWORD)) {
            return WidgetRole.PASSWORD;
        }
        return switch (base()) {
            case "button" -> buttonRole();
            case "static" -> WidgetRole.LABEL;
            case "combobox" -> WidgetRole.COMBOBOX;
            case "listbox", "syslistview32" -> WidgetRole.LIST;
            case "systreeview32" -> WidgetRole.TREE;
            case "systabcontrol32" -> WidgetRole.TAB_LIST;
            case "toolbarwindow32" -> WidgetRole.TOOLBAR;
            case "msctls_statusbar32" -> WidgetRole.STATUS_BAR;
            case "msctls_trackbar32" -> WidgetRole.SLIDER;
            case "scrollbar" -> WidgetRole.SCROLLBAR;
            default -> isEdit() ? WidgetRole.TEXTBOX : WidgetRole.UNKNOWN;
        };
    }

    private WidgetRole buttonRole() {
        return switch (style & BS_TYPEMASK) {
            case BS_CHECKBOX, BS_AUTOCHECKBOX, BS_3STATE, BS_AUTO3STATE -> WidgetRole.CHECKBOX;
            case BS_RADIOBUTTON, BS_AUTORADIOBUTTON -> WidgetRole.RADIO;
            case BS_GROUPBOX -> WidgetRole.GROUP;
            default -> WidgetRole.BUTTON;
        };
    }

    /** The caption of any other class may be what was typed into it. */
    String nameFrom(String caption) {
        return base().equals("button") || base().equals("static")
                ? Words.collapse(caption.replaceAll("&(.)", "$1"))
                : "";
    }

    Set<State> states() {
        Set<State> states = EnumSet.noneOf(State.class);
        Vocabulary.put(states, State.ENABLED, !has(WS_DISABLED));
        Vocabulary.put(states, State.EDITABLE, isEdit() && !has(ES_READONLY));
        Vocabulary.put(states, State.MULTILINE, isEdit() && has(ES_MULTILINE));
        return states;
    }
}
