package dev.reprise.cli;

import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.TextFile;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import picocli.CommandLine.Command;

/** Loads what the commands use, so that setup can list and archive it. It opens no window and no browser. */
@Command(name = "warm-up", hidden = true, description = "Load the classes that setup archives for a quick start.")
final class WarmUpCommand implements Subcommand {
    /** Running these also archives their lambdas, which loading a class does not. */
    private static final List<String> COMMANDS = List.of(
            "status", "status sample", "list", "show sample", "compile sample", "script sample", "skill create sample");

    /** A class of each library that recording and replaying use much of. */
    private static final List<String> LIBRARIES = List.of(
            "dev/reprise/cli/Main.class",
            "com/microsoft/playwright/Page.class",
            "com/microsoft/playwright/impl/driver/Driver.class",
            "com/fasterxml/jackson/core/JsonParser.class",
            "com/fasterxml/jackson/databind/ObjectMapper.class",
            "com/google/gson/Gson.class",
            "com/sun/jna/Native.class",
            "com/formdev/flatlaf/FlatLaf.class");

    /** What starting a recorder, its control window and its pictures use of the JDK, by module. */
    private static final Map<String, String> JDK_PACKAGES = Map.of(
            "java.base",
            "java.lang java.net java.util java.util.concurrent java.util.stream jdk.internal.logger",
            "java.management",
            "java.lang.management sun.management",
            "java.desktop",
            """
            com.sun.imageio.plugins.jpeg java.awt java.awt.event java.awt.geom java.awt.image javax.imageio \
            javax.imageio.spi javax.swing javax.swing.plaf.basic javax.swing.text javax.swing.text.html sun.awt \
            sun.awt.X11 sun.awt.image sun.font sun.java2d sun.java2d.loops sun.java2d.marlin sun.java2d.pipe \
            sun.java2d.xr""");

    @Override
    public int run(Invocation call) {
        Home home = new Home(Disk.createTemporaryFolder("reprise-warm-up-"));
        try {
            for (String file : List.of("session.json", "events.jsonl")) {
                Disk.write(home.recordings().resolve("sample").resolve(file), TextFile.resource("cli/sample/" + file));
            }
            for (String command : COMMANDS) {
                for (String form : List.of(command, command + " --json")) {
                    if (Main.run(() -> home, form.split(" ", -1)) != Exit.DONE) {
                        return Exit.FAILED;
                    }
                }
            }
            for (String member : LIBRARIES) {
                loadJarOf(member);
            }
            JDK_PACKAGES.forEach(WarmUpCommand::loadPackages);
            return Exit.DONE;
        } catch (IOException e) {
            throw Problem.io("read Reprise's libraries", e);
        } finally {
            Disk.delete(home.root());
        }
    }

    private static void loadJarOf(String member) throws IOException {
        if (ClassLoader.getSystemResource(member).openConnection() instanceof JarURLConnection jar) {
            jar.getJarFile().stream().map(JarEntry::getName).forEach(WarmUpCommand::load);
        }
    }

    private static void loadPackages(String module, String names) {
        Path classes = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules", module);
        for (String name : names.split(" ", -1)) {
            Disk.list(classes.resolve(name.replace('.', '/')))
                    .forEach(file -> load(classes.relativize(file).toString()));
        }
    }

    private static void load(String file) {
        if (!file.endsWith(".class")) {
            return;
        }
        try {
            Class.forName(
                    file.replaceFirst("\\.class$", "").replace('/', '.'), false, ClassLoader.getSystemClassLoader());
        } catch (ClassNotFoundException | LinkageError forAnotherSystem) {
            // It stays out of the archive, which costs only time.
        }
    }
}
