package dev.reprise.desktop.windows;

import static dev.reprise.desktop.windows.api.Msaa.CHILDID_SELF;
import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_WINDOW;
import static dev.reprise.desktop.windows.api.Msaa.SELFLAG_TAKEFOCUS;
import static dev.reprise.desktop.windows.api.OleAut32.OLEAUT32;
import static dev.reprise.desktop.windows.api.Oleacc.OLEACC;
import static dev.reprise.desktop.windows.api.User32.USER32;
import static dev.reprise.desktop.windows.api.Win32.OBJID_CLIENT;
import static dev.reprise.desktop.windows.api.Win32.OBJID_MENU;
import static dev.reprise.desktop.windows.api.Win32.VT_DISPATCH;
import static dev.reprise.desktop.windows.api.Win32.VT_I4;

import com.sun.jna.Pointer;
import dev.reprise.desktop.Content;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Node.State;
import dev.reprise.desktop.windows.api.Com;
import dev.reprise.desktop.windows.api.Interfaces.IAccessible;
import dev.reprise.desktop.windows.api.Structs;
import dev.reprise.desktop.windows.api.Structs.ChildId;
import dev.reprise.element.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The native windows as MSAA describes them, with the parts inside each. It keeps no object between calls. */
final class MsaaLayer implements Layer {
    private static final int DEEPEST = 30;

    /** An object itself, or one of its children that has no object of its own. */
    private record Part(IAccessible object, int child) {
        ChildId id() {
            return ChildId.of(child);
        }

        Optional<Integer> role() {
            return Com.value(out -> object.get_accRole(id(), out))
                    .map(role -> role instanceof Integer number ? number : 0);
        }
    }

    private final long pid;
    private final ClassLayer windows;

    MsaaLayer(long pid, ClassLayer windows) {
        this.pid = pid;
        this.windows = windows;
    }

    private ControlId.InMsaa placeOf(ControlId id) {
        return id instanceof ControlId.OfWindow whole
                ? new ControlId.InMsaa(pid, whole.window(), OBJID_CLIENT, List.of())
                : (ControlId.InMsaa) id;
    }

    private <T> Optional<T> with(ControlId id, Function<Part, Optional<T>> use) {
        ControlId.InMsaa place = placeOf(id);
        return Com.with(
                IAccessible.class,
                out -> OLEACC.AccessibleObjectFromWindow(
                        place.window().value(), place.object(), Com.idOf(IAccessible.class), out),
                top -> descend(new Part(top, CHILDID_SELF), place.path(), use));
    }

    private static <T> Optional<T> descend(Part from, List<Integer> path, Function<Part, Optional<T>> use) {
        if (path.isEmpty()) {
            return use.apply(from);
        }
        Structs.VARIANT child = new Structs.VARIANT();
        int[] obtained = new int[1];
        if (from.child() != CHILDID_SELF
                || !Com.succeeded(
                        OLEACC.AccessibleChildren(Com.pointerTo(from.object()), path.get(0), 1, child, obtained))
                || obtained[0] != 1) {
            return Optional.empty();
        }
        List<Integer> rest = path.subList(1, path.size());
        try {
            if (child.vt == VT_DISPATCH && child.llVal != 0) {
                Com.IUnknown lent = Com.wrap(Com.IUnknown.class, new Pointer(child.llVal));
                return Com.with(
                        IAccessible.class,
                        out -> lent.QueryInterface(Com.idOf(IAccessible.class), out),
                        object -> descend(new Part(object, CHILDID_SELF), rest, use));
            }
            return child.vt == VT_I4
                    ? descend(new Part(from.object(), (int) child.llVal), rest, use)
                    : Optional.empty();
        } finally {
            OLEAUT32.VariantClear(child);
        }
    }

    @Override
    public Optional<Node> read(ControlId id) {
        return with(id, part -> describe(id, part)).map(windows::check).or(() -> windows.read(id));
    }

    /** Empty if its state cannot be read, since that is where a password field shows. */
    private static Optional<Node> describe(ControlId id, Part part) {
        return part.role()
                .flatMap(role -> Com.value(out -> part.object().get_accState(part.id(), out))
                        .filter(Integer.class::isInstance)
                        .map(state -> MsaaVocabulary.node(
                                id,
                                role,
                                (int) state,
                                Com.text(out -> part.object().get_accName(part.id(), out))
                                        .orElse(""),
                                boxOf(part))));
    }

    private static @Nullable Box boxOf(Part part) {
        int[][] box = new int[4][1];
        boolean placed = Com.succeeded(part.object().accLocation(box[0], box[1], box[2], box[3], part.id()));
        return placed && box[2][0] > 0 ? new Box(box[0][0], box[1][0], box[2][0], box[3][0]) : null;
    }

    @Override
    public List<Node> children(ControlId id, int most) {
        List<Node> children = new ArrayList<>();
        if (id instanceof ControlId.OfWindow whole) {
            Hwnd window = whole.window();
            if (window.isTopLevel() && USER32.GetMenu(window.value()) != 0) {
                read(new ControlId.InMsaa(pid, window, OBJID_MENU, List.of())).ifPresent(children::add);
            }
            window.children().stream()
                    .limit(most)
                    .forEach(child -> read(new ControlId.OfWindow(pid, child)).ifPresent(children::add));
        }
        with(id, part -> Optional.of(partsOf(placeOf(id), part, most))).ifPresent(children::addAll);
        return children.stream().limit(most).toList();
    }

    /** Child windows are left out, since they are listed as windows. */
    private List<Node> partsOf(ControlId.InMsaa place, Part whole, int most) {
        int[] count = new int[1];
        if (whole.child() != CHILDID_SELF || !Com.succeeded(whole.object().get_accChildCount(count))) {
            return List.of();
        }
        List<Node> parts = new ArrayList<>();
        for (int index = 0; index < Math.min(count[0], most); index++) {
            List<Integer> path =
                    Stream.concat(place.path().stream(), Stream.of(index)).toList();
            ControlId id = new ControlId.InMsaa(pid, place.window(), place.object(), path);
            descend(
                            whole,
                            List.of(index),
                            part -> part.role()
                                    .filter(role -> role != ROLE_SYSTEM_WINDOW)
                                    .flatMap(role -> describe(id, part)))
                    .ifPresent(parts::add);
        }
        return parts;
    }

    @Override
    public Optional<Node> parent(ControlId id) {
        ControlId.InMsaa place = placeOf(id);
        int depth = place.path().size();
        if (id instanceof ControlId.OfWindow) {
            return place.window().parent().flatMap(parent -> read(new ControlId.OfWindow(pid, parent)));
        }
        return depth == 0 || (depth == 1 && place.object() == OBJID_CLIENT)
                ? read(new ControlId.OfWindow(pid, place.window()))
                : read(new ControlId.InMsaa(
                        pid, place.window(), place.object(), place.path().subList(0, depth - 1)));
    }

    @Override
    public Optional<Node> focused() {
        return Hwnd.withKeyboard()
                .flatMap(window -> read(new ControlId.OfWindow(pid, window)))
                .map(node -> focusedIn(node, 0).orElse(node));
    }

    private Optional<Node> focusedIn(Node node, int depth) {
        if (depth == DEEPEST || node.role().isField()) {
            return Optional.empty();
        }
        return children((ControlId) node.handle(), MOST_SEARCHED).stream()
                .filter(child -> child.handle() instanceof ControlId.InMsaa && child.is(State.SHOWING))
                .flatMap(child ->
                        focusedIn(child, depth + 1)
                                .or(() -> Optional.of(child).filter(self -> self.is(State.FOCUSED)))
                                .stream())
                .findFirst();
    }

    private Optional<String> valueText(ControlId id) {
        return with(id, part -> Com.text(out -> part.object().get_accValue(part.id(), out)));
    }

    @Override
    public Optional<Content> content(ControlId id) {
        // An empty field gives no value at all.
        return windows.content(id)
                .or(() -> valueText(id)
                        .or(() ->
                                read(id).filter(node -> node.is(State.EDITABLE)).map(field -> ""))
                        .map(Contents::of));
    }

    private boolean ask(ControlId id, Predicate<Part> request) {
        return with(id, part -> Optional.of(request.test(part))).orElse(false);
    }

    @Override
    public boolean focus(ControlId id) {
        return ask(id, part -> Com.succeeded(part.object().accSelect(SELFLAG_TAKEFOCUS, part.id())));
    }

    @Override
    public boolean invoke(ControlId id) {
        return windows.invoke(id) || ask(id, part -> Com.succeeded(part.object().accDoDefaultAction(part.id())));
    }

    @Override
    public boolean setText(ControlId id, String text) {
        return windows.setText(id, text)
                || ask(id, part -> Com.passing(text, value -> part.object().put_accValue(part.id(), value)));
    }
}
