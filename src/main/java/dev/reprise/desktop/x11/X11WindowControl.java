package dev.reprise.desktop.x11;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import dev.reprise.desktop.Deadline;
import dev.reprise.desktop.Window;
import dev.reprise.desktop.WindowControl;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/** The messages that the window manager hints (EWMH) define for a task bar. */
final class X11WindowControl implements WindowControl {
    private static final int CHANGE_WINDOW_ATTRIBUTES = 2;
    private static final int SEND_EVENT = 25;
    private static final int EVENT_MASK = 1 << 11;
    private static final int STRUCTURE_NOTIFY = 1 << 17;
    private static final int SUBSTRUCTURE_NOTIFY = 1 << 19;
    private static final int SUBSTRUCTURE_REDIRECT = 1 << 20;
    private static final int CLIENT_MESSAGE = 33;
    private static final int CURRENT_TIME = 0;
    private static final int FROM_PAGER = 2;
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(1);

    private final XConnection x;
    private int pings;

    /** The connection must be its own, since it takes the events. */
    X11WindowControl(XConnection x) {
        this.x = x;
        // An app answers a ping to the root window: GTK under one of these masks, and Qt under the other.
        x.send(CHANGE_WINDOW_ATTRIBUTES, 0, x.root(), EVENT_MASK, STRUCTURE_NOTIFY | SUBSTRUCTURE_NOTIFY);
    }

    @Override
    public void activate(Window window) {
        send(
                x.root(),
                SUBSTRUCTURE_NOTIFY | SUBSTRUCTURE_REDIRECT,
                window,
                "_NET_ACTIVE_WINDOW",
                FROM_PAGER,
                CURRENT_TIME);
    }

    @Override
    public void close(Window window) {
        send(
                x.root(),
                SUBSTRUCTURE_NOTIFY | SUBSTRUCTURE_REDIRECT,
                window,
                "_NET_CLOSE_WINDOW",
                CURRENT_TIME,
                FROM_PAGER);
    }

    /** An app takes its events in order, so its answer to a ping comes after the input before it. */
    @Override
    public boolean catchesUp(Window window, Duration patience) {
        int id = (int) window.id();
        int ping = x.atom("_NET_WM_PING");
        // GTK takes this number for the time, so it must stay below any real one.
        int number = ++pings;
        if (!answersPings(id) || !send(id, 0, window, "WM_PROTOCOLS", ping, number, id)) {
            return true;
        }
        Deadline deadline = Deadline.after(patience);
        while (!hasAnswered(ping, number)) {
            if (!answersPings(id)) {
                return true;
            }
            if (deadline.hasPassed()) {
                return false;
            }
            LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
        }
        return true;
    }

    private boolean answersPings(int window) {
        return Arrays.stream(x.numbers(window, "WM_PROTOCOLS")).anyMatch(atom -> atom == x.atom("_NET_WM_PING"));
    }

    private boolean hasAnswered(int ping, int number) {
        boolean answered = false;
        for (Pointer event = Xcb.xcb_poll_for_event(x.pointer());
                event != null;
                event = Xcb.xcb_poll_for_event(x.pointer())) {
            answered |= (event.getByte(0) & 0x7f) == CLIENT_MESSAGE
                    && event.getInt(12) == ping
                    && event.getInt(16) == number;
            Native.free(Pointer.nativeValue(event));
        }
        return answered;
    }

    private boolean send(int destination, int mask, Window about, String type, int... data) {
        ByteBuffer request = XConnection.bytes(40)
                .putInt(destination)
                .putInt(mask)
                .put((byte) CLIENT_MESSAGE)
                .put((byte) Integer.SIZE)
                .putShort((short) 0)
                .putInt((int) about.id())
                .putInt(x.atom(type));
        Arrays.stream(data).forEach(request::putInt);
        return x.send(SEND_EVENT, 0, request);
    }
}
