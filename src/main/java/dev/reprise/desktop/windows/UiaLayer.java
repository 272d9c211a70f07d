package dev.reprise.desktop.windows;

import static dev.reprise.desktop.windows.api.Uia.UIA_AutomationIdPropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_InvokePatternId;
import static dev.reprise.desktop.windows.api.Uia.UIA_IsValuePatternAvailablePropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_NamePropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_ScrollItemPatternId;
import static dev.reprise.desktop.windows.api.Uia.UIA_SelectionItemPatternId;
import static dev.reprise.desktop.windows.api.Uia.UIA_SelectionPatternId;
import static dev.reprise.desktop.windows.api.Uia.UIA_TextPatternId;
import static dev.reprise.desktop.windows.api.Uia.UIA_TogglePatternId;
import static dev.reprise.desktop.windows.api.Uia.UIA_ValuePatternId;
import static dev.reprise.desktop.windows.api.Uia.UIA_ValueValuePropertyId;
import static java.util.Objects.requireNonNull;

import dev.reprise.desktop.Content;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.windows.api.Com;
import dev.reprise.desktop.windows.api.Interfaces.IUIAutomationElement;
import dev.reprise.desktop.windows.api.Interfaces.IUIAutomationElementArray;
import dev.reprise.desktop.windows.api.Interfaces.IUIAutomationInvokePattern;
import dev.reprise.desktop.windows.api.Interfaces.IUIAutomationScrollItemPattern;
import dev.reprise.desktop.windows.api.Interfaces.IUIAutomationSelectionItemPattern;
import dev.reprise.desktop.windows.api.Interfaces.IUIAutomationSelectionPattern;
import dev.reprise.desktop.windows.api.Interfaces.IUIAutomationTextPattern;
import dev.reprise.desktop.windows.api.Interfaces.IUIAutomationTogglePattern;
import dev.reprise.desktop.windows.api.Interfaces.IUIAutomationValuePattern;
import dev.reprise.element.Point;
import dev.reprise.element.Words;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The control view of UI Automation. An element cannot be found again by its id, so the latest ones are held. */
final class UiaLayer implements Layer {
    private static final int MOST_HELD = 10_000;

    private record Found(IUIAutomationElement element, UiaProperties properties, Node node) {}

    private final long pid;
    private final UiaClient uia;
    private final ClassLayer windows;
    private final Map<ControlId, IUIAutomationElement> held = new LinkedHashMap<>(16, 0.75f, true);

    UiaLayer(long pid, UiaClient uia, ClassLayer windows) {
        this.pid = pid;
        this.uia = uia;
        this.windows = windows;
    }

    /** Takes over the element that a call gives. It stays valid until the same control is found again. */
    private Optional<Found> find(ToIntFunction<long[]> call) {
        return Com.object(IUIAutomationElement.class, call).flatMap(element -> {
            Map<Integer, Object> values = new HashMap<>();
            for (int property : UiaProperties.WANTED) {
                Com.value(out -> element.GetCachedPropertyValue(property, out))
                        .ifPresent(value -> values.put(property, value));
            }
            UiaProperties properties = new UiaProperties(values);
            Optional<ControlId> id = properties.id(pid);
            id.ifPresentOrElse(known -> hold(known, element), element::close);
            return id.map(known -> new Found(element, properties, windows.check(properties.node(known))));
        });
    }

    private void hold(ControlId id, IUIAutomationElement element) {
        Optional.ofNullable(held.put(id, element)).ifPresent(IUIAutomationElement::close);
        if (held.size() > MOST_HELD) {
            requireNonNull(held.remove(held.keySet().iterator().next())).close();
        }
    }

    private Optional<Found> findAgain(ControlId id) {
        return id instanceof ControlId.OfWindow whole
                ? find(out -> uia.automation()
                        .ElementFromHandleBuildCache(whole.window().value(), uia.cache(), out))
                : element(id).flatMap(old -> find(out -> old.BuildUpdatedCache(uia.cache(), out)));
    }

    private Optional<IUIAutomationElement> element(ControlId id) {
        return Optional.ofNullable(held.get(id))
                .or(() -> id instanceof ControlId.OfWindow ? findAgain(id).map(Found::element) : Optional.empty());
    }

    private static boolean isTopLevel(Node.Handle id) {
        return id instanceof ControlId.OfWindow whole && whole.window().isTopLevel();
    }

    @Override
    public Optional<Node> read(ControlId id) {
        return findAgain(id).map(Found::node);
    }

    /** UI Automation lists a window's dialogs and menus as its children, but each has a tree of its own here. */
    @Override
    public List<Node> children(ControlId id, int most) {
        Optional<Found> first = element(id)
                .flatMap(parent -> find(out -> uia.walker().GetFirstChildElementBuildCache(parent, uia.cache(), out)));
        return Stream.iterate(
                        first,
                        Optional::isPresent,
                        child -> find(out -> uia.walker()
                                .GetNextSiblingElementBuildCache(
                                        child.orElseThrow().element(), uia.cache(), out)))
                .limit(most)
                .map(Optional::orElseThrow)
                .filter(child -> !child.properties().isTitleBar()
                        && !isTopLevel(child.node().handle()))
                .map(Found::node)
                .toList();
    }

    @Override
    public Optional<Node> parent(ControlId id) {
        return isTopLevel(id)
                ? Optional.empty()
                : element(id)
                        .flatMap(child -> find(out -> uia.walker().GetParentElementBuildCache(child, uia.cache(), out)))
                        .map(Found::node);
    }

    @Override
    public Optional<Node> hit(Point point) {
        return find(out -> uia.automation().ElementFromPointBuildCache(Hwnd.packed(point), uia.cache(), out))
                .map(Found::node);
    }

    @Override
    public Optional<Node> focused() {
        return find(out -> uia.automation().GetFocusedElementBuildCache(uia.cache(), out))
                .map(Found::node);
    }

    private <T> Optional<T> property(ControlId id, int property, Class<T> type) {
        return element(id).flatMap(element -> property(element, property, type));
    }

    private static <T> Optional<T> property(IUIAutomationElement element, int property, Class<T> type) {
        return Com.value(out -> element.GetCurrentPropertyValue(property, out))
                .filter(type::isInstance)
                .map(type::cast);
    }

    /** An element gives a default value for a pattern that it does not have. */
    private boolean has(ControlId id, int patternAvailable) {
        return property(id, patternAvailable, Boolean.class).orElse(false);
    }

    private <P extends Com.IUnknown, T> Optional<T> with(
            ControlId id, int pattern, Class<P> type, Function<P, Optional<T>> use) {
        return element(id)
                .flatMap(element ->
                        Com.with(type, out -> element.GetCurrentPatternAs(pattern, Com.idOf(type), out), use));
    }

    /** Empty if it lacks the pattern. */
    private <P extends Com.IUnknown> Optional<Boolean> ask(
            ControlId id, int pattern, Class<P> type, ToIntFunction<P> request) {
        return with(id, pattern, type, found -> Optional.of(Com.succeeded(request.applyAsInt(found))));
    }

    /** Windows Forms gives an unnamed control its window handle as an id, which differs in every run. */
    @Override
    public Optional<String> automationId(ControlId id) {
        String handle = id instanceof ControlId.OfWindow whole
                ? Long.toString(whole.window().value())
                : "";
        return property(id, UIA_AutomationIdPropertyId, String.class)
                .filter(text -> !text.isEmpty() && !text.equals(handle));
    }

    @Override
    public Optional<String> label(ControlId id) {
        return element(id)
                .flatMap(element -> Com.with(
                        IUIAutomationElement.class,
                        element::get_CurrentLabeledBy,
                        label -> property(label, UIA_NamePropertyId, String.class)))
                .map(Words::collapse)
                .filter(name -> !name.isEmpty());
    }

    @Override
    public List<Node> selected(ControlId id) {
        return with(
                        id,
                        UIA_SelectionPatternId,
                        IUIAutomationSelectionPattern.class,
                        selection -> Com.with(
                                IUIAutomationElementArray.class,
                                selection::GetCurrentSelection,
                                items -> Optional.of(nodesOf(items))))
                .orElse(List.of());
    }

    private List<Node> nodesOf(IUIAutomationElementArray items) {
        int[] length = new int[1];
        items.get_Length(length);
        return IntStream.range(0, Math.min(length[0], MOST_SEARCHED))
                .mapToObj(index -> Com.with(
                        IUIAutomationElement.class,
                        out -> items.GetElement(index, out),
                        item -> find(out -> item.BuildUpdatedCache(uia.cache(), out))))
                .flatMap(Optional::stream)
                .map(Found::node)
                .toList();
    }

    @Override
    public Optional<Content> content(ControlId id) {
        return windows.content(id)
                .or(() -> with(id, UIA_TextPatternId, IUIAutomationTextPattern.class, UiaText::read))
                .or(() -> has(id, UIA_IsValuePatternAvailablePropertyId)
                        ? property(id, UIA_ValueValuePropertyId, String.class).map(Contents::of)
                        : Optional.empty());
    }

    @Override
    public boolean focus(ControlId id) {
        return element(id).map(element -> Com.succeeded(element.SetFocus())).orElse(false);
    }

    @Override
    public boolean reveal(ControlId id) {
        return ask(
                        id,
                        UIA_ScrollItemPatternId,
                        IUIAutomationScrollItemPattern.class,
                        IUIAutomationScrollItemPattern::ScrollIntoView)
                .orElse(false);
    }

    /** Only the first pattern that it has is tried: a call that fails may have acted all the same. */
    @Override
    public boolean invoke(ControlId id) {
        return ask(id, UIA_InvokePatternId, IUIAutomationInvokePattern.class, IUIAutomationInvokePattern::Invoke)
                .or(() -> ask(
                        id, UIA_TogglePatternId, IUIAutomationTogglePattern.class, IUIAutomationTogglePattern::Toggle))
                .or(() -> ask(
                        id,
                        UIA_SelectionItemPatternId,
                        IUIAutomationSelectionItemPattern.class,
                        IUIAutomationSelectionItemPattern::Select))
                .orElseGet(() -> windows.invoke(id));
    }

    @Override
    public boolean setText(ControlId id, String text) {
        return with(
                        id,
                        UIA_ValuePatternId,
                        IUIAutomationValuePattern.class,
                        value -> Optional.of(Com.passing(text, value::SetValue)))
                .orElseGet(() -> windows.setText(id, text));
    }

    @Override
    public void release() {
        held.values().forEach(IUIAutomationElement::close);
        held.clear();
    }
}
