package dev.reprise.cli;

import dev.reprise.app.Programs;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "login", description = "Sign in once, in an ordinary browser, for later recordings and replays.")
final class LoginCommand implements Subcommand {
    @Parameters(paramLabel = "URL", description = "The site's sign-in page.")
    String url;

    @Option(
            names = "--profile",
            paramLabel = "DIR",
            description = "Use this browser profile in place of Reprise's own.")
    @Nullable
    Path profile;

    @Override
    public int run(Invocation call) {
        Path folder = Programs.login(
                call.home(),
                url,
                profile,
                () -> call.output()
                        .progress(
                                "Sign in, choosing \"stay signed in\" if it is offered, and then close the browser."));
        return call.done(Map.of("status", "closed", "profile", folder), () -> "The sign-in is kept in " + folder);
    }
}
