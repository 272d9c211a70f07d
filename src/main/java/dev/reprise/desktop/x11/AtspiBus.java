package dev.reprise.desktop.x11;

import dev.reprise.desktop.Deadline;
import dev.reprise.desktop.NoAnswer;
import java.io.IOException;
import java.lang.reflect.Array;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.freedesktop.dbus.exceptions.DBusException;
import org.freedesktop.dbus.messages.DBusSignal;
import org.freedesktop.dbus.messages.Message;
import org.freedesktop.dbus.messages.MethodCall;
import org.freedesktop.dbus.messages.MethodReturn;
import org.freedesktop.dbus.types.Variant;

/** Calls on a D-Bus connection, each under its caller's deadline. Several may be under way at once. */
final class AtspiBus implements AutoCloseable {
    static final String ATSPI = "org.a11y.atspi.";

    static final AtspiRef DAEMON = new AtspiRef("org.freedesktop.DBus", "/org/freedesktop/DBus");
    private static final Duration DAEMON_PATIENCE = Duration.ofSeconds(10);

    private final BusWire wire;
    private final Map<Long, CompletableFuture<Message>> awaited = new ConcurrentHashMap<>();
    private final Map<String, BiConsumer<AtspiRef, List<?>>> listeners = new ConcurrentHashMap<>();

    private AtspiBus(BusWire wire) {
        this.wire = wire;
    }

    static Optional<AtspiBus> open(String address) {
        AtspiBus bus;
        try {
            bus = new AtspiBus(new BusWire(address));
        } catch (DBusException | IOException | RuntimeException unreachable) {
            return Optional.empty();
        }
        Thread reader = new Thread(bus::receive, "DBus reader");
        reader.setDaemon(true);
        reader.start();
        try {
            bus.call(DAEMON, DAEMON.bus(), "Hello").values(Deadline.after(DAEMON_PATIENCE));
            return Optional.of(bus);
        } catch (NoAnswer e) {
            bus.close();
            return Optional.empty();
        }
    }

    private void receive() {
        while (wire.isOpen()) {
            try {
                deliver(wire.read());
            } catch (DBusException | RuntimeException malformed) {
                // It was read whole, so the next one is still in step.
            } catch (IOException ended) {
                close();
            }
        }
    }

    private void deliver(Message message) {
        if (message instanceof DBusSignal) {
            Optional.ofNullable(listeners.get(message.getName()))
                    .ifPresent(listener ->
                            listener.accept(new AtspiRef(message.getSource(), message.getPath()), valuesOf(message)));
        } else {
            Optional.ofNullable(awaited.remove(message.getReplySerial())).ifPresent(reply -> reply.complete(message));
        }
    }

    /** A call that is under way. All that have been made go out together, once one is waited for. */
    final class Call {
        private final CompletableFuture<Message> reply = new CompletableFuture<>();

        /** The values of the reply; none if the object has gone or lacks the method. */
        List<?> values(Deadline deadline) {
            try {
                // Writing on an interrupted thread would close the socket.
                if (!reply.isDone() && !Thread.currentThread().isInterrupted()) {
                    wire.flush();
                }
                Message answer = deadline.await(reply);
                return answer instanceof MethodReturn ? valuesOf(answer) : List.of();
            } catch (IOException | ExecutionException disconnected) {
                throw new NoAnswer();
            }
        }

        Optional<Object> value(Deadline deadline) {
            return values(deadline).stream().findFirst().map(AtspiBus::plain);
        }

        Optional<String> text(Deadline deadline) {
            return value(deadline).map(Object::toString);
        }

        Optional<Integer> number(Deadline deadline) {
            return value(deadline).filter(Number.class::isInstance).map(value -> ((Number) value).intValue());
        }

        Optional<AtspiRef> ref(Deadline deadline) {
            return value(deadline).flatMap(AtspiRef::of);
        }

        List<?> items(Deadline deadline) {
            return value(deadline).map(AtspiBus::items).orElse(List.of());
        }

        List<AtspiRef> refs(Deadline deadline) {
            return items(deadline).stream()
                    .flatMap(item -> AtspiRef.of(item).stream())
                    .toList();
        }
    }

    /** Sends a call. An interface without a dot is one of AT-SPI's, such as {@code Accessible}. */
    Call call(AtspiRef object, String face, String member, String signature, Object... arguments) {
        try {
            MethodCall message = wire.messages()
                    .createMethodCall(
                            object.bus(),
                            object.path(),
                            face.contains(".") ? face : ATSPI + face,
                            member,
                            (byte) 0,
                            signature.isEmpty() ? null : signature,
                            arguments);
            Call call = new Call();
            awaited.put(message.getSerial(), call.reply);
            wire.add(message);
            return call;
        } catch (DBusException unsendable) {
            throw new NoAnswer();
        }
    }

    Call call(AtspiRef object, String face, String member) {
        return call(object, face, member, "");
    }

    Call property(AtspiRef object, String face, String name) {
        return call(object, "org.freedesktop.DBus.Properties", "Get", "ss", ATSPI + face, name);
    }

    /** Passes on the source and the values of each such signal about an object, in order. The listener must not wait. */
    void listen(String member, BiConsumer<AtspiRef, List<?>> listener) {
        listeners.put(member, listener);
        String rule = "type='signal',interface='" + ATSPI + "Event.Object',member='" + member + "'";
        call(DAEMON, DAEMON.bus(), "AddMatch", "s", rule).values(Deadline.after(DAEMON_PATIENCE));
    }

    boolean isOpen() {
        return wire.isOpen();
    }

    private static List<?> valuesOf(Message message) {
        try {
            Object[] values = message.getParameters();
            return values == null ? List.of() : Arrays.asList(values);
        } catch (DBusException malformed) {
            return List.of();
        }
    }

    static Object plain(Object value) {
        return value instanceof Variant<?> variant ? variant.getValue() : value;
    }

    /** The members of a structure or an array, which the library gives in several forms. */
    static List<?> items(Object value) {
        if (value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> Array.get(value, i))
                    .toList();
        }
        return value instanceof List<?> list ? list : List.of();
    }

    static int intAt(List<?> values, int index) {
        return index < values.size() && values.get(index) instanceof Number number ? number.intValue() : 0;
    }

    @Override
    public void close() {
        try {
            wire.close();
        } catch (IOException gone) {
            // There is nothing left to give back.
        }
        awaited.values().forEach(reply -> reply.completeExceptionally(new NoAnswer()));
    }
}
