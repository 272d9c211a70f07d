package dev.reprise.app;

import dev.reprise.generate.Language;
import dev.reprise.generate.Script;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.TextFile;
import dev.reprise.workflow.InputValues;
import dev.reprise.workflow.Workflow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes a script of a workflow. */
public final class Export {
    private final Home home;
    private final FindWorkflow workflows;
    private final Consumer<String> progress;

    public record WrittenScript(
            String name,
            String lang,
            Path scriptPath,
            String howToRun,
            @Nullable Path earlierVersion) {}

    public Export(Home home, Consumer<String> progress) {
        this.home = home;
        this.progress = progress;
        workflows = new FindWorkflow(home);
    }

    /** {@code out} is a file or a folder. A different file that is already there is kept among the exports. */
    public WrittenScript script(String nameOrFile, String language, Map<String, String> defaults, @Nullable Path out) {
        Language chosen = Language.named(language);
        Workflow workflow = workflows.locate(nameOrFile, progress).workflow();
        Script script = chosen.generate(InputValues.withDefaults(workflow, defaults));
        Path exports = home.exports().resolve(workflow.name());
        Path file = out == null
                ? exports.resolve(script.fileName())
                : Files.isDirectory(out) ? out.resolve(script.fileName()) : out;
        Path earlier = null;
        if (Files.isRegularFile(file) && !TextFile.read(file).equals(script.source())) {
            earlier =
                    Disk.stamped(exports.resolve("earlier"), file.getFileName().toString(), ".bak");
            Disk.write(earlier, copy -> Files.copy(file, copy));
        }
        Disk.write(file, script.source());
        return new WrittenScript(workflow.name(), chosen.toString(), file, chosen.howToRun(file), earlier);
    }
}
