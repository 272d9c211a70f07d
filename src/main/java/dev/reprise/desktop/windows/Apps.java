package dev.reprise.desktop.windows;

import dev.reprise.desktop.Accessibility;
import dev.reprise.desktop.AppSwitch;
import dev.reprise.desktop.Controls;
import dev.reprise.desktop.Deadline;
import dev.reprise.desktop.NoAnswer;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Notice;
import dev.reprise.desktop.Tree;
import dev.reprise.desktop.Window;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** The controls of all apps, each asked on its own threads. */
final class Apps implements Accessibility, Controls, AutoCloseable {
    static final AppSwitch JAVA = new AppSwitch(
            "Swing",
            "Its controls show only through the Java Access Bridge, which Reprise does not read, so typing there is masked.");
    static final AppSwitch CHROMIUM = new AppSwitch(
            "Chrome and Electron", "If a page shows no controls, start the app with --force-renderer-accessibility.");

    private final Map<Long, App> byProcess = new ConcurrentHashMap<>();
    private final FieldWatch fields;

    Apps(TopWindows windows) {
        // Loading it takes a while, which no look-up should pay for.
        UiaClient.shared();
        fields = new FieldWatch(patience ->
                windows.active().filter(window -> !window.isTerminal()).flatMap(window -> treeOf(window, patience)));
    }

    private App app(long pid) {
        if (!byProcess.containsKey(pid)) {
            byProcess.forEach((other, app) -> {
                if (ProcessHandle.of(other).isEmpty() && byProcess.remove(other, app)) {
                    app.close();
                }
            });
        }
        return byProcess.computeIfAbsent(pid, App::of);
    }

    @Override
    public Optional<Tree> treeOf(Window window, Duration patience) {
        Deadline deadline = Deadline.after(patience);
        Hwnd top = new Hwnd(window.id());
        if (top.windowClass().isJava() || Programs.isAboveUs(window.pid())) {
            return Optional.empty();
        }
        // The class layer could describe a frozen app, but as it was before it froze.
        if (!top.answers(patience)) {
            throw new NoAnswer();
        }
        return Optional.of(new LayeredTree(app(window.pid()), new ControlId.OfWindow(window.pid(), top), deadline));
    }

    @Override
    public String hintFor(Window window) {
        if (Programs.isAboveUs(window.pid())) {
            return "It runs as administrator. Start it normally, or run Reprise as administrator too.";
        }
        return new Hwnd(window.id()).windowClass().isJava() ? "It is a Java app. " + JAVA.how() : CHROMIUM.how();
    }

    @Override
    public void watch(Consumer<Notice> listener) {
        fields.start(listener);
    }

    FieldWatch fields() {
        return fields;
    }

    private <T> T ask(Node node, Duration patience, BiFunction<Layer, ControlId, T> request) {
        ControlId id = (ControlId) node.handle();
        App app = app(id.pid());
        return app.sourceOf(id, app.sources().get(0)).ask(Deadline.after(patience), layer -> request.apply(layer, id));
    }

    @Override
    public boolean focus(Node node, Duration patience) {
        return ask(node, patience, Layer::focus);
    }

    @Override
    public boolean reveal(Node node, Duration patience) {
        return ask(node, patience, Layer::reveal);
    }

    @Override
    public boolean invoke(Node node, Duration patience) {
        return ask(node, patience, Layer::invoke);
    }

    @Override
    public boolean setText(Node node, String text, Duration patience) {
        return ask(node, patience, (layer, id) -> layer.setText(id, text));
    }

    @Override
    public OptionalInt length(Node node, Duration patience) {
        return ask(node, patience, (layer, id) -> new ClassLayer(id.pid()).length(id))
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
    }

    @Override
    public void close() {
        fields.close();
        byProcess.values().forEach(App::close);
        byProcess.clear();
    }
}
