package dev.reprise.cli;

import dev.reprise.app.Export;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "script", description = "Write a workflow as a stand-alone Playwright script.")
final class ScriptCommand implements Subcommand {
    @Parameters(paramLabel = "NAME|FILE", description = "A name, latest, or a workflow file.")
    String workflow;

    @Option(names = "--lang", paramLabel = "LANGUAGE", description = "java, which is the default.")
    String language = "java";

    @Option(names = "--out", paramLabel = "FILE", description = "Where to write it; under exports/ by default.")
    @Nullable
    Path out;

    @Override
    public int run(Invocation call) {
        Export.WrittenScript script = new Export(call.home(), call.output()::progress).script(workflow, language, out);
        return call.done(
                script,
                () -> "Wrote " + script.scriptPath()
                        + (script.earlierVersion() == null
                                ? ""
                                : "\nThe file that was there is kept as " + script.earlierVersion())
                        + "\nRun it with: reprise exec " + script.scriptPath());
    }
}
