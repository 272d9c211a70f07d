package dev.reprise.desktop.mac;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import dev.reprise.desktop.Deadline;
import dev.reprise.desktop.NoAnswer;
import dev.reprise.element.Point;
import java.lang.ref.Reference;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;

/**
 * Questions to apps under one deadline. Each gets what is left of it as its messaging time-out, and throws
 * {@link NoAnswer} after that. An element that has gone, or lacks the attribute, gives an empty answer.
 */
final class Ax {
    private final Frameworks mac;
    private final ApplicationServices api;
    private final AxElements elements;
    private final Deadline deadline;

    Ax(Frameworks mac, AxElements elements, Duration patience) {
        this.mac = mac;
        this.elements = elements;
        api = mac.ax();
        deadline = Deadline.after(patience);
    }

    AxElement application(long pid) {
        return elements.whileOpen(scope -> elements.of(scope.own(api.AXUIElementCreateApplication((int) pid)), pid));
    }

    /** The process that has the keyboard. The system does not say so for every app. */
    OptionalLong focusedApplication() {
        AxElement system = elements.whileOpen(scope -> elements.of(scope.own(api.AXUIElementCreateSystemWide()), 0));
        int[] pid = new int[1];
        return read(system, "AXFocusedApplication")
                        .element("AXFocusedApplication")
                        .filter(app -> send(app, scope -> api.AXUIElementGetPid(app.ref, pid)))
                        .isPresent()
                ? OptionalLong.of(pid[0])
                : OptionalLong.empty();
    }

    /** The window server's number for a window, or 0. */
    long windowNumber(AxElement window) {
        int[] number = new int[1];
        return send(window, scope -> api._AXUIElementGetWindow(window.ref, number))
                ? Integer.toUnsignedLong(number[0])
                : 0;
    }

    /** All in one message, so they are of one moment. */
    Attributes read(AxElement element, String... names) {
        List<?> values = list(copy(
                element,
                (scope, out) -> api.AXUIElementCopyMultipleAttributeValues(
                        element.ref, scope.strings(List.of(names)), 0, out)));
        Map<String, Object> byName = new HashMap<>();
        for (int i = 0; i < Math.min(names.length, values.size()); i++) {
            byName.put(names[i], values.get(i));
        }
        return new Attributes(byName);
    }

    String text(AxElement element, String name) {
        return read(element, name).text(name);
    }

    Optional<AxElement> element(AxElement element, String name) {
        return read(element, name).element(name);
    }

    List<AxElement> elements(AxElement element, String name, int most) {
        return list(copy(
                        element,
                        (scope, out) ->
                                api.AXUIElementCopyAttributeValues(element.ref, scope.string(name), 0, most, out)))
                .stream()
                .filter(AxElement.class::isInstance)
                .map(AxElement.class::cast)
                .toList();
    }

    Optional<AxElement> at(AxElement application, Point point) {
        return copy(
                        application,
                        (scope, out) -> api.AXUIElementCopyElementAtPosition(
                                application.ref, (float) point.x(), (float) point.y(), out))
                .filter(AxElement.class::isInstance)
                .map(AxElement.class::cast);
    }

    Optional<String> textIn(AxElement element, Attributes.Range range) {
        return copy(
                        element,
                        (scope, out) -> api.AXUIElementCopyParameterizedAttributeValue(
                                element.ref,
                                scope.string("AXStringForRange"),
                                scope.own(api.AXValueCreate(
                                        ApplicationServices.VALUE_RANGE, new long[] {range.start(), range.length()})),
                                out))
                .filter(String.class::isInstance)
                .map(String.class::cast);
    }

    boolean isSettable(AxElement element, String name) {
        byte[] settable = new byte[1];
        return send(element, scope -> api.AXUIElementIsAttributeSettable(element.ref, scope.string(name), settable))
                && settable[0] != 0;
    }

    boolean switchOn(AxElement element, String name) {
        return send(element, scope -> api.AXUIElementSetAttributeValue(element.ref, scope.string(name), scope.yes()));
    }

    boolean set(AxElement element, String name, String text) {
        return send(
                element,
                scope -> api.AXUIElementSetAttributeValue(element.ref, scope.string(name), scope.string(text)));
    }

    boolean perform(AxElement element, String action) {
        return send(element, scope -> api.AXUIElementPerformAction(element.ref, scope.string(action)));
    }

    boolean subscribe(Pointer observer, AxElement element, String notification) {
        return send(
                element,
                scope -> api.AXObserverAddNotification(observer, element.ref, scope.string(notification), null));
    }

    private static List<?> list(Optional<Object> value) {
        return value.orElse(null) instanceof List<?> list ? list : List.of();
    }

    private Optional<Object> copy(AxElement element, ToIntBiFunction<Scope, PointerByReference> question) {
        return elements.whileOpen(scope -> {
            PointerByReference out = new PointerByReference();
            return send(element, scope, unused -> question.applyAsInt(scope, out))
                    ? scope.ownIfAny(out.getValue()).map(value -> decode(value, element.app))
                    : Optional.empty();
        });
    }

    private boolean send(AxElement element, ToIntFunction<Scope> message) {
        return elements.whileOpen(scope -> send(element, scope, message));
    }

    private boolean send(AxElement element, Scope scope, ToIntFunction<Scope> message) {
        long left = deadline.left().toNanos();
        // A time-out of 0 would mean the system's own, of six seconds.
        if (left < TimeUnit.MILLISECONDS.toNanos(1)) {
            throw new NoAnswer();
        }
        api.AXUIElementSetMessagingTimeout(element.ref, (float) (left / 1e9));
        int error;
        try {
            error = message.applyAsInt(scope);
        } finally {
            Reference.reachabilityFence(element);
        }
        if (error == ApplicationServices.CANNOT_COMPLETE
                && mac.programOf(element.app).isPresent()) {
            throw new NoAnswer();
        }
        return error == ApplicationServices.SUCCESS;
    }

    private Object decode(Pointer value, long app) {
        long type = mac.cf().CFGetTypeID(value);
        if (type == api.AXValueGetTypeID()) {
            return unpack(value);
        }
        if (type == api.AXUIElementGetTypeID()) {
            return elements.of(value, app);
        }
        if (type == mac.cf().CFArrayGetTypeID()) {
            return mac.items(value).stream().map(item -> decode(item, app)).toList();
        }
        return mac.plainValue(value).orElse(Attributes.NOTHING);
    }

    private Object unpack(Pointer value) {
        int type = api.AXValueGetType(value);
        // The largest that a value can hold is a rectangle.
        try (Memory bytes = new Memory(4L * Double.BYTES)) {
            if (api.AXValueGetValue(value, type, bytes) == 0) {
                return Attributes.NOTHING;
            }
            return switch (type) {
                case ApplicationServices.VALUE_POINT, ApplicationServices.VALUE_SIZE ->
                    new Attributes.Pair(bytes.getDouble(0), bytes.getDouble(Double.BYTES));
                case ApplicationServices.VALUE_RANGE ->
                    new Attributes.Range(bytes.getLong(0), bytes.getLong(Long.BYTES));
                case ApplicationServices.VALUE_ERROR -> new Attributes.Failure(bytes.getInt(0));
                default -> Attributes.NOTHING;
            };
        }
    }
}
