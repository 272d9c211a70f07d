package dev.reprise.desktop.x11;

import static dev.reprise.desktop.x11.X11Mouse.BUTTONS;
import static dev.reprise.desktop.x11.X11Mouse.WHEEL;

import dev.reprise.desktop.Input;
import dev.reprise.desktop.InputFeed;
import dev.reprise.desktop.InputQueue;
import dev.reprise.element.Point;
import dev.reprise.problem.Problem;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Decodes what {@link XRecord} has queued, on the thread that asks for it. */
final class X11InputFeed implements InputFeed {
    private static final int EVENT_BYTES = 32;

    private final Supplier<Optional<XConnection>> connect;
    private final XConnection control;
    private final XkbKeymap keymap;
    private final X11Keys keys;
    private final ServerClock clock = new ServerClock();
    private final InputQueue<XRecord.Batch> batches = new InputQueue<>(this::inputOf);
    private final Deque<Input> decoded = new ArrayDeque<>();
    private final UnreadReplies unread;
    private XRecord record;

    X11InputFeed(Supplier<Optional<XConnection>> connect, String locale) {
        this.connect = connect;
        control = connect.get().orElseThrow(X11InputFeed::refused);
        keymap = new XkbKeymap(control, locale);
        keys = new X11Keys(keymap);
        unread = new UnreadReplies(connect.get().orElseThrow(X11InputFeed::refused));
        record = start().orElseThrow(X11InputFeed::refused);
    }

    private Optional<XRecord> start() {
        return connect.get().flatMap(data -> XRecord.start(control, data, batches::add));
    }

    private static Problem refused() {
        return Problem.failed(
                "input_unavailable",
                "The X server does not let Reprise observe input.",
                "See why with: reprise permissions");
    }

    @Override
    public Optional<Input> next(Duration wait) throws InterruptedException {
        return batches.next(wait);
    }

    private List<Input> inputOf(XRecord.Batch batch) {
        decoded.clear();
        decode(batch);
        return List.copyOf(decoded);
    }

    private void decode(XRecord.Batch batch) {
        ByteBuffer reply = batch.reply();
        if (reply == null) {
            restart(batch.arrived());
            return;
        }
        int sent = reply.getInt(16);
        ByteOrder other = reply.order() == ByteOrder.BIG_ENDIAN ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
        ByteBuffer data =
                reply.position(XConnection.REPLY_DATA).slice().order(reply.get(9) == 0 ? reply.order() : other);
        if (reply.get(1) == XRecord.FROM_SERVER) {
            for (int at = 0; at + EVENT_BYTES <= data.limit(); at += EVENT_BYTES) {
                event(data.slice(at, EVENT_BYTES).order(data.order()), sent, batch.arrived());
            }
        } else if (reply.get(1) == XRecord.FROM_CLIENT) {
            for (int at = 0, length; at + 4 <= data.limit(); at += length) {
                // A request that is too long for its length field is a keymap, and the last of interest.
                length = data.getChar(at + 2) == 0 ? data.limit() - at : 4 * data.getChar(at + 2);
                request(data.slice(at, length).order(data.order()), clock.timeOf(sent, batch.arrived()));
            }
            keymap.loadIfStale();
        }
    }

    private void restart(long time) {
        Optional<XRecord> again = control.isBroken() ? Optional.empty() : start();
        again.ifPresent(started -> record = started);
        keymap.changed();
        keymap.loadIfStale();
        decoded.add(
                again.isPresent()
                        ? Input.Blind.lost(time, "The X server stopped passing on input for a moment.", false)
                        : Input.Blind.lost(time, "The connection to the X server was lost.", true));
    }

    private void event(ByteBuffer event, int sent, long arrived) {
        int type = event.get(0) & 0x7f;
        if (type > XRecord.MOTION) {
            if (!(decoded.peekLast() instanceof Input.WindowsChanged)) {
                decoded.add(new Input.WindowsChanged(clock.timeOf(sent, arrived)));
            }
            return;
        }
        long time = clock.timeOf(event.getInt(4), arrived);
        int detail = Byte.toUnsignedInt(event.get(1));
        int state = event.getChar(28);
        Point at = new Point(event.getShort(20), event.getShort(22));
        if (type == XRecord.KEY_PRESS) {
            keys.pressed(time, detail, state).ifPresent(decoded::add);
        } else if (type == XRecord.MOTION) {
            decoded.add(new Input.Moved(time, at));
        } else if (type == XRecord.BUTTON_PRESS || type == XRecord.BUTTON_RELEASE) {
            button(time, at, detail - 1, type == XRecord.BUTTON_PRESS, X11Keys.modifiers(state));
        }
    }

    private void button(long time, Point at, int index, boolean down, List<String> modifiers) {
        if (index >= 0 && index < BUTTONS.size()) {
            decoded.add(new Input.Button(time, at, BUTTONS.get(index), down, modifiers));
        } else if (down && index >= BUTTONS.size() && index < BUTTONS.size() + WHEEL.size()) {
            decoded.add(new Input.Wheel(time, at, WHEEL.get(index - BUTTONS.size()), 1, modifiers));
        } else if (down) {
            decoded.add(Input.Blind.sideButton(time));
        }
    }

    private void request(ByteBuffer request, long time) {
        int opcode = Byte.toUnsignedInt(request.get(0));
        if (opcode == XRecord.SET_SELECTION_OWNER) {
            if (request.limit() >= 12 && request.getInt(4) != 0 && request.getInt(8) == control.atom("CLIPBOARD")) {
                decoded.add(new Input.Copied(time));
            }
        } else if (opcode == XRecord.CHANGE_KEYBOARD_MAPPING) {
            rebind(request);
        } else {
            keymap.changed();
        }
    }

    private void rebind(ByteBuffer request) {
        int count = Byte.toUnsignedInt(request.get(1));
        int perKey = request.limit() < 8 ? 0 : Byte.toUnsignedInt(request.get(5));
        // A whole table, as xmodmap loads one, has more levels and layouts than a binding can stand for.
        if (perKey > 2 || request.limit() != 8 + 4 * count * perKey) {
            keymap.changed();
            return;
        }
        for (int key = 0; key < count; key++) {
            int[] keysyms = new int[perKey];
            request.position(8 + 4 * key * perKey).asIntBuffer().get(keysyms);
            keymap.rebind(Byte.toUnsignedInt(request.get(4)) + key, keysyms);
        }
    }

    @Override
    public void close() {
        record.close();
        unread.close();
        keymap.close();
        control.close();
    }
}
