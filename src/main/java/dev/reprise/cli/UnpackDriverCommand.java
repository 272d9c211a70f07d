package dev.reprise.cli;

import dev.reprise.app.Installation;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(name = "unpack-driver", hidden = true, description = "Unpack Playwright's driver, as setup does.")
final class UnpackDriverCommand implements Subcommand {
    @Override
    public int run(Invocation call) {
        Path folder = Installation.driver();
        return call.done(Map.of("driver", folder), () -> "Playwright's driver is in " + folder);
    }
}
