package dev.reprise.capture.desktop;

import dev.reprise.desktop.Input;
import dev.reprise.desktop.Notice;
import dev.reprise.desktop.Pictures;
import dev.reprise.desktop.Window;
import dev.reprise.desktop.WindowStack;
import dev.reprise.element.Point;
import dev.reprise.element.WidgetRole;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.recording.ScratchLog;
import dev.reprise.store.Disk;
import dev.reprise.testing.StandInDesktop;
import dev.reprise.testing.StandInDesktop.Control;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** The recorder's logic over a {@link StandInDesktop}, on one thread, with a clock that moves only when told. */
final class Sitting implements Clock, AutoCloseable {
    static final long OUR_PID = 7;
    static final long BROWSER_PID = 8;

    final StandInDesktop desktop = new StandInDesktop();
    final Control user = desktop.add(WidgetRole.TEXTBOX, "User");
    final Control word = desktop.add(WidgetRole.PASSWORD, "Word");
    final Control ok = desktop.add(WidgetRole.BUTTON, "OK");
    final ScratchLog log;
    final Boundaries boundaries;
    final Outlines outlines;
    private final Path folder = Disk.createTemporaryFolder("reprise-sitting-");
    private final Outbox outbox;
    private final Interpreter interpreter;
    private final Screening screening;
    private long now = 1000;
    boolean browserHasExcludedPage;

    Sitting(String privacyJson) {
        Disk.write(folder.resolve("privacy.json"), privacyJson);
        PrivacyRules rules = PrivacyRules.read(folder.resolve("privacy.json"));
        Redactor redactor = new Redactor(rules);
        log = new ScratchLog(folder, redactor);
        outbox = new Outbox(log.pauses);
        boundaries = new Boundaries(
                rules, OUR_PID, new RecordedBrowser(pid -> pid == BROWSER_PID, () -> browserHasExcludedPage));
        outlines = new Outlines(desktop, boundaries, redactor, outbox, this);
        screening = new Screening(desktop, boundaries, outlines);
        Camera camera = new Camera(desktop, screening, outbox, this::now, null);
        interpreter = new Interpreter(desktop, boundaries, redactor, outbox, camera, outlines, this);
        desktop.focus = user;
        show(StandInDesktop.FORM);
    }

    @Override
    public long now() {
        return now;
    }

    @Override
    public void sleep(long millis) {
        now += millis;
    }

    /** Lets time pass, with the recorder doing what falls due. */
    void pass(long millis) {
        long end = now + millis;
        while (interpreter.due() <= end) {
            now = Math.max(now, interpreter.due());
            interpreter.tick();
        }
        now = Math.max(now, end);
    }

    /** The windows, of which the first is on top and active. */
    void show(Window... windows) {
        desktop.stack = new WindowStack(List.of(windows), windows[0].id());
        send(new Input.WindowsChanged(now), windows[0]);
        pass(10);
    }

    void send(Input input, Window window) {
        interpreter.handle(new Seen(input, desktop.stack, window, true, List.of()));
    }

    private void sendAt(Point point, Input input) {
        send(input, desktop.stack.at(point).orElse(Seen.NO_WINDOW));
    }

    void move(Point to) {
        sendAt(to, new Input.Moved(now, to));
    }

    void button(Point at, boolean down) {
        button(at, "left", down);
    }

    void button(Point at, String button, boolean down) {
        sendAt(at, new Input.Button(now, at, button, down, List.of()));
    }

    void click(Point at) {
        button(at, true);
        button(at, false);
    }

    void wheel(Point at, String direction) {
        sendAt(at, new Input.Wheel(now, at, direction, 1, List.of()));
    }

    void press(String key, String... modifiers) {
        send(
                new Input.Key(now, key, null, List.of(modifiers)),
                desktop.stack.active().orElseThrow());
    }

    /** Keys that no app has reacted to. */
    void keys(String text) {
        text.codePoints()
                .mapToObj(Character::toString)
                .forEach(key -> send(
                        new Input.Key(now, key, key, List.of()),
                        desktop.stack.active().orElseThrow()));
    }

    /** The app puts text into a control, and announces each character as a toolkit does. */
    void echo(Control control, String text) {
        text.codePoints().mapToObj(Character::toString).forEach(key -> {
            interpreter.hear(new Notice.Inserted(control, control.role == WidgetRole.PASSWORD ? "●" : key));
            control.text += key;
        });
    }

    void type(Control control, String text) {
        keys(text);
        echo(control, text);
    }

    void focus(Control control) {
        desktop.focus = control;
        interpreter.hear(new Notice.Focused(control));
    }

    String onDisk() {
        outbox.drainInto(log.journal);
        return log.onDisk();
    }

    List<String> lines() {
        interpreter.finish();
        outbox.drainInto(log.journal);
        return log.lines();
    }

    /** Whether a picture taken now is black at this point. */
    boolean isPaintedOut(Point point) throws IOException {
        byte[] jpeg = Pictures.take(desktop.windows(), desktop, screening).orElseThrow();
        return (ImageIO.read(new ByteArrayInputStream(jpeg)).getRGB(point.x() / 2, point.y() / 2) & 0xff) < 40;
    }

    @Override
    public void close() {
        log.close();
        Disk.delete(folder);
    }
}
