package dev.reprise.testing;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.store.Disk;
import dev.reprise.store.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Native apps on the JVM's {@link Display}, with a home of their own and a private session bus, which starts the
 * accessibility bus. Closing it ends the apps and puts the keyboard back.
 */
public final class Workstation implements AutoCloseable {
    /** What makes a Qt app show its controls, for {@link #launch}. */
    public static final Map<String, String> QT_SWITCH = Map.of("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");

    private final Display display = Display.shared();
    private final Map<String, String> environment = new HashMap<>(System.getenv());
    private final List<App> apps = new ArrayList<>();
    private final Path home;
    private final Reprise reprise;
    private final DesktopPerson person;

    /** A running app. */
    public record App(Process process, Path outputFile) {
        /** What it has printed so far. */
        public String output() {
            return TextFile.read(outputFile);
        }

        /** Waits for it to end, and gives what it printed. */
        public String result() {
            Patience.await("the app to end").until(() -> !process.isAlive());
            return output();
        }

        /** Stops or continues it, as a frozen app is. */
        public void setFrozen(boolean frozen) {
            Workstation.setFrozen(process.pid(), frozen);
        }

        public void end() {
            process.destroyForcibly().onExit().join();
        }
    }

    public Workstation(Path folder) {
        reprise = new Reprise(folder);
        home = folder.toAbsolutePath().resolve("desk");
        Disk.createFolder(home);
        display.applyTo(environment);
        SessionBus.shared().applyTo(environment);
        environment.keySet().removeIf(name -> name.matches("NO_AT_BRIDGE|GTK_.*|QT_.*|XMODIFIERS|XDG_.*_HOME"));
        environment.putAll(Map.of(
                "HOME", home.toString(),
                "LC_ALL", "C.UTF-8",
                "GSETTINGS_BACKEND", "memory",
                "GIO_USE_VFS", "local",
                "GSK_RENDERER", "cairo"));
        reprise.withEnv("DBUS_SESSION_BUS_ADDRESS", environment.get("DBUS_SESSION_BUS_ADDRESS"));
        person = new DesktopPerson(display, SessionBus.shared().desktop());
    }

    /** Stops or continues a process that the test has started. */
    public static void setFrozen(long pid, boolean frozen) {
        Processes.run(new ProcessBuilder("bash", "-c", "kill " + (frozen ? "-STOP " : "-CONT ") + pid))
                .succeeded();
    }

    /** The product, on this desktop. */
    public Reprise reprise() {
        return reprise;
    }

    public DesktopPerson person() {
        return person;
    }

    /** The apps' home and working folder. */
    public Path home() {
        return home;
    }

    /** Starts an app, and waits until a window whose title contains the text is active. */
    public App launch(String title, String... command) {
        return launch(Map.of(), title, command);
    }

    public App launch(Map<String, String> variables, String title, String... command) {
        Path output = home.resolveSibling("app-" + apps.size() + ".out");
        ProcessBuilder builder = command(command)
                .redirectOutput(output.toFile())
                .redirectError(
                        home.resolveSibling("app-" + apps.size() + ".err").toFile());
        builder.environment().putAll(variables);
        Runnable start = () -> {
            apps.add(new App(Processes.start(builder), output));
            person.activate(title);
        };
        if (variables.equals(QT_SWITCH)) {
            SessionBus.shared().withAddressOnDisplay(start);
        } else {
            start.run();
        }
        return apps.get(apps.size() - 1);
    }

    /**
     * Starts the Qt form titled "Order": Customer, PIN, Size, Gift wrap, a table of people, and Send, which prints them
     * as one line with bars between.
     */
    public App launchQtForm(Map<String, String> variables) {
        // Debian's own Python is the one that has PyQt.
        return launch(variables, "Order", "/usr/bin/python3", "-c", TextFile.resource("testing/order.py"));
    }

    /** Runs a program on this desktop to its end, and gives what it printed. */
    public String run(String... command) {
        return Processes.run(command(command)).succeeded().out();
    }

    /** Such as {@code de}, or {@code us,ru}, between which Caps Lock then switches. */
    public void setLayout(String layouts) {
        run("setxkbmap", "-layout", layouts, "-option", "", "-option", layouts.contains(",") ? "grp:caps_toggle" : "");
    }

    private ProcessBuilder command(String... command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(home.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return builder;
    }

    /** The events of a recording's desktop log so far. */
    public List<JsonNode> events(String name) {
        return Reprise.eventsIn(reprise.recording(name).resolve("desktop-events.jsonl"));
    }

    @Override
    public void close() {
        try (reprise;
                person) {
            for (App app : apps) {
                List<ProcessHandle> children = app.process().descendants().toList();
                app.end();
                children.forEach(ProcessHandle::destroyForcibly);
            }
            setLayout("us");
        }
    }
}
