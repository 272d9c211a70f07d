package dev.reprise.testing;

import dev.reprise.store.Disk;
import dev.reprise.store.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A Windows user under Wine, on the shared display, with a registry and processes of their own. */
public final class Wine implements AutoCloseable {
    private final Path folder;
    private final Map<String, String> environment = new HashMap<>(System.getenv());
    private int commands;

    /** A program that was started. Wine's own processes would keep a pipe open, so its output goes to files. */
    public record Program(Process process, Path outFile, Path errFile) {
        public String output() {
            return TextFile.read(outFile);
        }

        public Result result() {
            Patience.await("the end of " + this).atMost(Duration.ofMinutes(3)).until(() -> !process.isAlive());
            return new Result(process.exitValue(), output(), TextFile.read(errFile));
        }

        public void setFrozen(boolean frozen) {
            Workstation.setFrozen(process.pid(), frozen);
        }
    }

    public Wine(Path folder) throws IOException {
        this.folder = folder;
        environment.keySet().removeIf(name -> name.startsWith("REPRISE_") || name.startsWith("WINE"));
        Display.shared().applyTo(environment);
        environment.putAll(Map.of(
                "WINEPREFIX", copyOfPrefix().toString(),
                "WINEDEBUG", "-all",
                "WINEDLLOVERRIDES", "mscoree=;mshtml=;winemenubuilder.exe=d",
                "JAVA_HOME", windowsPath(WindowsKit.resolve("jdk")),
                "REPRISE_HOME", windowsPath(home())));
        start(List.of("wineserver", "--persistent=60")).result().succeeded();
    }

    /** Making a prefix takes long, so all but the registry and the user's folders is shared. */
    private Path copyOfPrefix() throws IOException {
        Path original = WindowsKit.resolve("prefix");
        Path prefix = folder.resolve("prefix");
        Files.createDirectories(prefix.resolve("drive_c/users/" + System.getProperty("user.name") + "/Temp"));
        Files.createSymbolicLink(prefix.resolve("drive_c/windows"), original.resolve("drive_c/windows"));
        for (String file : List.of("system.reg", "user.reg", "userdef.reg", ".update-timestamp")) {
            Files.copy(original.resolve(file), prefix.resolve(file));
        }
        return prefix;
    }

    /** Wine's drive Z is the root. */
    public static String windowsPath(Path path) {
        return "Z:" + path.toAbsolutePath().toString().replace('/', '\\');
    }

    public Path home() {
        return folder.resolve("home");
    }

    public Wine withEnv(String name, String value) {
        environment.put(name, value);
        return this;
    }

    public Program start(String program, String... arguments) {
        return start(
                Stream.concat(Stream.of("wine", program), Stream.of(arguments)).toList());
    }

    private Program start(List<String> command) {
        Path out = folder.resolve("out-" + ++commands);
        Path err = folder.resolve("err-" + commands);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return new Program(Processes.start(builder), out, err);
    }

    public Program java(String... arguments) {
        return start(
                windowsPath(WindowsKit.resolve("jdk/bin/java.exe")),
                Stream.concat(Stream.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    public static String jar() {
        return windowsPath(Reprise.CHECKOUT.resolve("target/reprise.jar"));
    }

    /** Runs the product through scripts\reprise.cmd, with {@code --json}. */
    public Result reprise(String... arguments) {
        String launcher = windowsPath(Reprise.CHECKOUT.resolve("scripts/reprise.cmd"));
        return start(
                        "cmd",
                        Stream.concat(Stream.of("/c", launcher, "--json"), Stream.of(arguments))
                                .toArray(String[]::new))
                .result();
    }

    /** Ends the processes of this prefix, and no others. */
    @Override
    public void close() {
        start(List.of("wineserver", "--kill")).result();
        start(List.of("wineserver", "--wait")).result();
        Disk.delete(folder.resolve("prefix"));
    }
}
