package dev.reprise.desktop.mac;

import dev.reprise.desktop.Input;
import dev.reprise.desktop.InputFeed;
import dev.reprise.desktop.InputQueue;
import dev.reprise.desktop.Node;
import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** The tap's events and the lookout's findings, in one queue. Keys are read on the thread that takes them out. */
final class MacInputFeed implements InputFeed {
    private final InputQueue<Supplier<Optional<Input>>> queue =
            new InputQueue<>(reading -> reading.get().stream().toList());
    private final SecureInput secureInput = new SecureInput(this::add);
    private final KeyReader keys;
    private final DutyThread tap;
    private final DutyThread lookout;

    MacInputFeed(Frameworks mac, Layouts layouts, LongSupplier frontApp) {
        keys = new KeyReader(layouts::current);
        tap = DutyThread.start("mac-tap", () -> new EventTap(mac, this::heard, this::add), this::failed);
        try {
            lookout = DutyThread.start(
                    "mac-lookout", () -> new Lookout(mac, this::add, secureInput, frontApp), this::failed);
        } catch (RuntimeException e) {
            tap.close();
            throw e;
        }
    }

    private void add(Input input) {
        queue.add(() -> Optional.of(input));
    }

    private void heard(TapEvent event) {
        queue.add(() -> read(event));
        if (event.type() == CoreGraphics.LEFT_DOWN) {
            secureInput.clicked(event.time());
        } else if (event.type() == CoreGraphics.LEFT_UP) {
            // A window that has been dragged keeps its place in the order, so the lookout does not see it.
            add(new Input.WindowsChanged(event.time()));
        }
    }

    private Optional<Input> read(TapEvent event) {
        if (event.type() == CoreGraphics.KEY_DOWN) {
            return keys.pressed(event);
        }
        if (event.type() == CoreGraphics.LEFT_DOWN) {
            keys.forgetAccent();
        }
        return event.pointing();
    }

    private void failed(Throwable cause) {
        add(Input.Blind.lost(
                System.currentTimeMillis(),
                "Input can no longer be observed: " + cause.getClass().getName(),
                true));
    }

    void passwordEdited(Node.Handle field) {
        secureInput.passwordEdited(field, System.currentTimeMillis());
    }

    @Override
    public Optional<Input> next(Duration wait) throws InterruptedException {
        return queue.next(wait);
    }

    @Override
    public void close() {
        tap.close();
        lookout.close();
    }
}
