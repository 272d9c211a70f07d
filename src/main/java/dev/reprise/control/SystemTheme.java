package dev.reprise.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reprise.store.Machine;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Whether the desktop is light or dark. A desktop that does not say, or is slow to, counts as light. */
record SystemTheme(Function<String, Optional<String>> variable, Function<List<String>, String> output) {
    private static final long PATIENCE_MILLIS = 400;
    private static final String WINDOWS_KEY = "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize";

    enum Platform {
        MAC,
        WINDOWS,
        LINUX
    }

    static boolean isDark() {
        Platform platform = Machine.isMac() ? Platform.MAC : Machine.isWindows() ? Platform.WINDOWS : Platform.LINUX;
        return new SystemTheme(Machine::variable, SystemTheme::run).isDarkOn(platform);
    }

    boolean isDarkOn(Platform platform) {
        String chosen = variable.apply("REPRISE_THEME").orElse("").strip();
        if (chosen.equalsIgnoreCase("dark") || chosen.equalsIgnoreCase("light")) {
            return saysDark(chosen);
        }
        return switch (platform) {
            case MAC -> saysDark(output.apply(List.of("defaults", "read", "-g", "AppleInterfaceStyle")));
            case WINDOWS ->
                output.apply(List.of("reg", "query", WINDOWS_KEY, "/v", "AppsUseLightTheme"))
                        .strip()
                        .endsWith("0x0");
            case LINUX -> saysDark(variable.apply("GTK_THEME").orElseGet(this::gnomeTheme));
        };
    }

    // Before GNOME 42, and wherever no scheme is preferred, only the theme's name tells.
    private String gnomeTheme() {
        String scheme = gnomeSetting("color-scheme");
        return scheme.contains("prefer-") ? scheme : gnomeSetting("gtk-theme");
    }

    private String gnomeSetting(String key) {
        return output.apply(List.of("gsettings", "get", "org.gnome.desktop.interface", key));
    }

    private static boolean saysDark(String answer) {
        return answer.toLowerCase(Locale.ROOT).contains("dark");
    }

    /** A command's short output; empty when the command is missing, fails or is slow. */
    static String run(List<String> command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectError(Redirect.DISCARD).start();
            try (InputStream out = process.getInputStream()) {
                boolean answered = process.waitFor(PATIENCE_MILLIS, TimeUnit.MILLISECONDS) && process.exitValue() == 0;
                return answered ? new String(out.readNBytes(out.available()), UTF_8) : "";
            } finally {
                process.destroyForcibly();
            }
        } catch (IOException e) {
            return "";
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return "";
        }
    }
}
