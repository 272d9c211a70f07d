package dev.reprise.generate;

import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.joining;

import dev.reprise.store.Machine;
import dev.reprise.testing.Chromium;
import dev.reprise.testing.Result;
import dev.reprise.workflow.Workflow;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs a generated script from source in a JVM of its own, with only Playwright's jars on the class path. */
final class ScriptRunner {
    private final Path folder;
    private final Map<String, String> environment = new HashMap<>();

    ScriptRunner(Path folder) throws IOException {
        this.folder = folder;
        Path browser = folder.resolve("browser");
        String flags =
                Chromium.QUIET_FLAGS.stream().map(flag -> "'" + flag + "'").collect(joining(" "));
        Files.writeString(browser, "#!/bin/sh\nexec '" + Chromium.executable() + "' " + flags + " \"$@\"\n");
        Files.setPosixFilePermissions(browser, PosixFilePermissions.fromString("rwx------"));
        environment.put("REPRISE_BROWSER", browser.toString());
        environment.put("REPRISE_HOME", folder.resolve("home").toString());
        environment.put("LC_ALL", "C.UTF-8");
    }

    ScriptRunner withEnv(String name, String value) {
        environment.put(name, value);
        return this;
    }

    Result run(Workflow workflow, String... args) throws IOException, InterruptedException {
        Script script = Language.JAVA.generate(workflow);
        Files.writeString(folder.resolve(script.fileName()), script.source());
        List<String> command = new ArrayList<>(List.of(Machine.java().toString(), "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of("-cp", playwrightJars(), script.fileName(), "--headless"));
        command.addAll(List.of(args));
        Path out = folder.resolve("out.txt");
        Path err = folder.resolve("err.txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            if (!process.waitFor(240, SECONDS)) {
                throw new AssertionError("The script did not end: " + Files.readString(err));
            }
            return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
    }

    private static String playwrightJars() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(jar -> jar.matches(".*(microsoft.playwright|gson|opentest4j|jspecify).*\\.jar"))
                .collect(joining(File.pathSeparator));
    }
}
