package dev.reprise.browser;

import dev.reprise.problem.Problem;
import dev.reprise.store.Machine;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the browser that is installed. Reprise never downloads one. */
public final class Executable {
    private static final List<String> COMMANDS = List.of(
            "google-chrome-stable",
            "google-chrome",
            "microsoft-edge-stable",
            "microsoft-edge",
            "chromium",
            "chromium-browser");
    private static final List<String> MAC_APPS = List.of("Google Chrome", "Microsoft Edge", "Chromium");
    private static final List<String> WINDOWS_PROGRAMS = List.of(
            "Google/Chrome/Application/chrome.exe",
            "Microsoft/Edge/Application/msedge.exe",
            "Chromium/Application/chrome.exe");

    private Executable() {}

    public static Path find() {
        Optional<String> named = Machine.variable("REPRISE_BROWSER");
        if (named.isPresent()) {
            return firstRunnable(Stream.concat(Stream.of(Machine.path(named.get())), onPath(named.get())))
                    .orElseThrow(() -> Problem.failed(
                            "no_browser",
                            "REPRISE_BROWSER names " + named.get() + ", which is not a program that can be run.",
                            "Point it at Chrome, Edge or Chromium, or unset it."));
        }
        return firstRunnable(usualPlaces())
                .orElseThrow(() -> Problem.failed(
                        "no_browser",
                        "No Chrome, Edge or Chromium was found.",
                        "Install one, or name it in REPRISE_BROWSER."));
    }

    private static Stream<Path> usualPlaces() {
        if (Machine.isMac()) {
            return MAC_APPS.stream()
                    .flatMap(app -> Stream.of(
                                    Path.of("/Applications"), Machine.userHome().resolve("Applications"))
                            .map(folder -> folder.resolve(app + ".app/Contents/MacOS/" + app)));
        }
        if (Machine.isWindows()) {
            return WINDOWS_PROGRAMS.stream()
                    .flatMap(program -> Stream.of("LOCALAPPDATA", "PROGRAMFILES", "PROGRAMFILES(X86)")
                            .flatMap(variable -> Machine.variable(variable).stream())
                            .map(folder -> Path.of(folder, program)));
        }
        return COMMANDS.stream().flatMap(Executable::onPath);
    }

    private static Stream<Path> onPath(String command) {
        return Arrays.stream(Machine.variable("PATH").orElse("").split(File.pathSeparator))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> Path.of(folder).resolve(command));
    }

    private static Optional<Path> firstRunnable(Stream<Path> places) {
        return places.filter(place -> Files.isRegularFile(place) && Files.isExecutable(place))
                .findFirst();
    }
}
