package dev.reprise.desktop.windows;

import static dev.reprise.desktop.windows.api.User32.USER32;
import static dev.reprise.desktop.windows.api.Win32.DESKTOP_READOBJECTS;

import dev.reprise.desktop.Input;
import dev.reprise.desktop.InputFeed;
import dev.reprise.desktop.InputQueue;
import java.time.Duration;
import java.util.Optional;

/** Decodes what the hooks have queued, on the reader's thread. */
final class HookFeed implements InputFeed {
    private static final long LOOK_EVERY_MS = 250;

    private final InputQueue<Report> reports =
            new InputQueue<>(report -> decode(report).stream().toList());
    private final KeyDecoder keys = new KeyDecoder();
    private final MouseDecoder mouse = new MouseDecoder();
    private final BlindSpots blindSpots = new BlindSpots();
    private final MessageLoop input;
    private final MessageLoop windows;
    private long lastLook;
    private volatile boolean over;

    HookFeed(FieldWatch fields) {
        input = new MessageLoop("input-hooks", new Hooks(report -> {
            reports.add(report);
            fields.hear(report);
        }));
        windows = new MessageLoop("window-events", new WinEvents(reports::add, fields::stir));
    }

    @Override
    public Optional<Input> next(Duration wait) throws InterruptedException {
        lookForBlindness();
        return reports.next(wait);
    }

    private Optional<Input> decode(Report report) {
        if (report instanceof Report.Key key) {
            return keys.decode(key);
        }
        return report instanceof Report.Pointed pointed
                ? mouse.decode(pointed)
                : Optional.of(((Report.Ready) report).input());
    }

    private void lookForBlindness() {
        long now = System.currentTimeMillis();
        if (over || now - lastLook < LOOK_EVERY_MS) {
            return;
        }
        lastLook = now;
        blindSpots.follow(now, cause()).forEach(mark -> reports.add(new Report.Ready(mark)));
        if (!input.isRunning()) {
            over = true;
            reports.add(new Report.Ready(Input.Blind.lost(now, "Windows no longer accepts the input hooks.", true)));
        }
    }

    private static BlindSpots.Cause cause() {
        if (!isDesktopOurs()) {
            return BlindSpots.Cause.SECURE_DESKTOP;
        }
        return Programs.isForegroundAboveUs() ? BlindSpots.Cause.ELEVATED : BlindSpots.Cause.NONE;
    }

    /** The lock screen and the prompt for an administrator are desktops that no app may open. */
    static boolean isDesktopOurs() {
        long desktop = USER32.OpenInputDesktop(0, false, DESKTOP_READOBJECTS);
        return desktop != 0 && USER32.CloseDesktop(desktop);
    }

    @Override
    public void close() {
        over = true;
        input.close();
        windows.close();
    }
}
