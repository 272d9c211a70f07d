package dev.reprise.cli;

import dev.reprise.app.BrowserChoice;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a browser. */
final class BrowserOptions {
    @Option(
            names = "--profile",
            paramLabel = "DIR",
            description = "Use this browser profile in place of Reprise's own.")
    @Nullable
    Path profile;

    @Option(names = "--fresh-profile", description = "Use an empty profile, and delete it afterwards.")
    boolean fresh;

    @Option(
            names = "--connect",
            paramLabel = "URL",
            description = "Use a browser that is already running, and leave it running.")
    @Nullable
    String connect;

    BrowserChoice choice(boolean headless) {
        return new BrowserChoice(profile, fresh, connect, headless);
    }
}
