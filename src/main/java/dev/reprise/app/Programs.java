package dev.reprise.app;

import static java.util.Objects.requireNonNullElse;

import dev.reprise.browser.Chrome;
import dev.reprise.browser.Driver;
import dev.reprise.browser.Executable;
import dev.reprise.browser.Profile;
import dev.reprise.problem.Problem;
import dev.reprise.store.Home;
import dev.reprise.store.Machine;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The programs that Reprise starts for the user and then waits for. */
public final class Programs {
    private Programs() {}

    /** Runs a generated script on Reprise's own Java and Playwright, and gives its exit code. */
    public static int exec(Path script, List<String> arguments, boolean outputToStandardError) {
        if (!Files.isRegularFile(script)) {
            throw Problem.badInput(
                    "script_not_found",
                    "There is no file " + script + ".",
                    "Write one with: reprise script NAME --lang java");
        }
        if (!script.getFileName().toString().endsWith(".java")) {
            throw Problem.badInput(
                    "unknown_language",
                    script.getFileName() + " is not a Java script.",
                    "Give a file that ends in .java.");
        }
        List<String> command = new ArrayList<>(List.of(
                Machine.java().toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dfile.encoding=UTF-8",
                "-Dplaywright.cli.dir=" + Driver.folder(),
                "-cp",
                Installation.classPath(),
                script.toString()));
        command.addAll(arguments);
        ProcessBuilder process = new ProcessBuilder(command).inheritIO();
        process.environment().put("REPRISE_BROWSER", Executable.find().toString());
        return await(start(outputToStandardError ? process.redirectOutput(ProcessBuilder.Redirect.PIPE) : process));
    }

    /** Serves a trace in Playwright's viewer, on loopback, until the process is ended. */
    public static int showTrace(Path chunk) {
        List<String> command = new ArrayList<>(Driver.commandLine());
        command.addAll(List.of("show-trace", "--host", "127.0.0.1", "--port", "0", chunk.toString()));
        return await(start(new ProcessBuilder(command).inheritIO()));
    }

    /** Opens the profile in an ordinary browser, which sites let people sign in to, and gives its folder once it is closed. */
    public static Path login(Home home, String url, @Nullable Path profile, Runnable onOpen) {
        Path folder = requireNonNullElse(profile, home.browserProfile());
        Process browser = Chrome.openUndriven(new Profile(folder), WebAddress.of(url));
        onOpen.run();
        int exit = await(browser);
        if (exit != 0) {
            throw Problem.failed(
                    "browser_failed", "The browser ended with status " + exit + ".", "Check it with: reprise doctor");
        }
        return folder;
    }

    private static Process start(ProcessBuilder process) {
        try {
            return process.start();
        } catch (IOException e) {
            throw Problem.io("start " + process.command().get(0), e);
        }
    }

    private static int await(Process process) {
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        try (InputStream output = process.getInputStream()) {
            output.transferTo(System.err);
        } catch (IOException e) {
            throw Problem.io("read a program's output", e);
        }
        return process.onExit().join().exitValue();
    }
}
