package dev.reprise.store;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The operating system, its environment and its per-user folders. */
public final class Machine {
    private static final String SYSTEM = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);

    private Machine() {}

    public static boolean isWindows() {
        return SYSTEM.startsWith("windows");
    }

    public static boolean isMac() {
        return SYSTEM.startsWith("mac");
    }

    /** An environment variable; an empty one counts as unset. */
    public static Optional<String> variable(String name) {
        return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isBlank());
    }

    /** Java's own {@code user.home} ignores HOME, which every other tool honours. */
    public static Path userHome() {
        return Path.of(variable(isWindows() ? "USERPROFILE" : "HOME").orElse(System.getProperty("user.home")));
    }

    /** A path as a person writes it. A leading ~ arrives unexpanded when it was quoted or follows "=". */
    public static Path path(String written) {
        Path path = written.equals("~") || written.startsWith("~/")
                ? userHome().resolve("." + written.substring(1))
                : Path.of(written);
        return path.toAbsolutePath().normalize();
    }

    public static Path cacheFolder() {
        if (isMac()) {
            return userHome().resolve("Library/Caches/reprise");
        }
        return variable(isWindows() ? "LOCALAPPDATA" : "XDG_CACHE_HOME")
                .map(Path::of)
                .orElseGet(() -> userHome().resolve(".cache"))
                .resolve("reprise");
    }

    /** The launcher of the Java runtime that is running now. */
    public static Path java() {
        return Path.of(System.getProperty("java.home"), "bin", isWindows() ? "java.exe" : "java");
    }
}
