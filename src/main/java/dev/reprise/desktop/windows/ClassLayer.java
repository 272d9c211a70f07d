package dev.reprise.desktop.windows;

import static dev.reprise.desktop.windows.api.User32.USER32;
import static dev.reprise.desktop.windows.api.Win32.BM_CLICK;
import static dev.reprise.desktop.windows.api.Win32.BM_GETCHECK;
import static dev.reprise.desktop.windows.api.Win32.BST_CHECKED;
import static dev.reprise.desktop.windows.api.Win32.EM_GETSEL;
import static dev.reprise.desktop.windows.api.Win32.WM_GETTEXT;
import static dev.reprise.desktop.windows.api.Win32.WM_GETTEXTLENGTH;
import static dev.reprise.desktop.windows.api.Win32.WM_SETTEXT;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import dev.reprise.desktop.Content;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Node.State;
import dev.reprise.element.WidgetRole;
import dev.reprise.element.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The last resort: native windows, and the standard messages of the standard classes. */
final class ClassLayer implements Layer {
    private final long pid;

    ClassLayer(long pid) {
        this.pid = pid;
    }

    private static Optional<Hwnd> windowOf(ControlId id) {
        return id instanceof ControlId.OfWindow whole ? Optional.of(whole.window()) : Optional.empty();
    }

    private static Optional<Hwnd> editOf(ControlId id) {
        return windowOf(id).filter(window -> window.windowClass().isEdit());
    }

    @Override
    public Optional<Node> read(ControlId id) {
        return windowOf(id).flatMap(this::describe);
    }

    /** Another layer's account of a control, joined with this one's if it is a native window. */
    Node check(Node told) {
        return read((ControlId) told.handle())
                .map(own -> Vocabulary.join(told, own))
                .orElse(told);
    }

    private Optional<Node> describe(Hwnd window) {
        return window.info().map(info -> {
            WindowClass kind = window.windowClass();
            boolean top = window.isTopLevel();
            WidgetRole role = top ? WidgetRole.WINDOW : kind.role();
            Set<State> states = kind.states();
            boolean showing = window.isVisible();
            Vocabulary.put(states, State.SHOWING, showing);
            Vocabulary.put(states, State.FOCUSED, Hwnd.withKeyboard().equals(Optional.of(window)));
            Vocabulary.put(
                    states, State.CHECKED, role.isTicked() && window.send(BM_GETCHECK, null, null) == BST_CHECKED);
            String name = top ? Words.collapse(window.caption()) : kind.nameFrom(window.caption());
            return new Node(
                    new ControlId.OfWindow(pid, window), role, name, states, showing ? info.rcWindow.box() : null);
        });
    }

    @Override
    public List<Node> children(ControlId id, int most) {
        return windowOf(id).stream()
                .flatMap(window -> window.children().stream())
                .limit(most)
                .flatMap(child -> describe(child).stream())
                .toList();
    }

    @Override
    public Optional<Node> parent(ControlId id) {
        return windowOf(id).flatMap(Hwnd::parent).flatMap(this::describe);
    }

    @Override
    public Optional<Node> focused() {
        return Hwnd.withKeyboard().flatMap(this::describe);
    }

    @Override
    public Optional<Content> content(ControlId id) {
        return windowOf(id).flatMap(window -> {
            WindowClass kind = window.windowClass();
            if (kind.role() == WidgetRole.COMBOBOX) {
                return Optional.of(Contents.of(textOf(window)));
            }
            return kind.role() == WidgetRole.TEXTBOX ? Optional.of(contentOf(window, kind)) : Optional.empty();
        });
    }

    private static Content contentOf(Hwnd edit, WindowClass kind) {
        String text = textOf(edit);
        try (Memory ends = new Memory(2L * Integer.BYTES)) {
            ends.clear();
            edit.send(EM_GETSEL, ends, ends.share(Integer.BYTES));
            // A rich edit counts a line's end as one character, though it gives two.
            return Contents.of(
                    kind.isRichEdit() ? Contents.withPlainLineEnds(text) : text,
                    ends.getInt(0),
                    ends.getInt(Integer.BYTES));
        }
    }

    private static String textOf(Hwnd window) {
        long room = window.send(WM_GETTEXTLENGTH, null, null) + 1;
        try (Memory text = new Memory(room * Character.BYTES)) {
            long length = window.send(WM_GETTEXT, new Pointer(room), text);
            return new String(text.getCharArray(0, (int) Math.min(length, room)));
        }
    }

    Optional<Integer> length(ControlId id) {
        return editOf(id).map(edit -> (int) edit.send(WM_GETTEXTLENGTH, null, null));
    }

    /** Posted, since a button's handler may not return until its dialog is closed. */
    @Override
    public boolean invoke(ControlId id) {
        return windowOf(id)
                .filter(window -> window.windowClass().role() == WidgetRole.BUTTON
                        || window.windowClass().role().isTicked())
                .map(button -> USER32.PostMessageW(button.value(), BM_CLICK, 0, 0))
                .orElse(false);
    }

    @Override
    public boolean setText(ControlId id, String text) {
        return editOf(id)
                .filter(edit -> edit.windowClass().states().contains(State.EDITABLE))
                .map(edit -> {
                    String lines = text.replace("\n", "\r\n");
                    try (Memory wide = new Memory((lines.length() + 1L) * Character.BYTES)) {
                        wide.setWideString(0, lines);
                        return edit.send(WM_SETTEXT, null, wide) != 0;
                    }
                })
                .orElse(false);
    }
}
