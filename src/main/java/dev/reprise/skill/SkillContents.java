package dev.reprise.skill;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reprise.generate.Language;
import dev.reprise.generate.Script;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Machine;
import dev.reprise.store.TextFile;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The files of one workflow's skill. Making them touches no disk, and refuses an invalid workflow. */
final class SkillContents {
    static final String SKILL_FILE = "SKILL.md";
    private static final String LAUNCHER_FILE = "scripts/run";

    private final Workflow workflow;
    private final Map<String, String> attachments = new LinkedHashMap<>();
    private final String instructions;

    SkillContents(Workflow workflow, @Nullable Path launcher) {
        this.workflow = workflow;
        attachments.put("assets/workflow.json", WorkflowFile.validText(workflow));
        attachments.put(LAUNCHER_FILE, launcherText(launcher));
        String scriptName = null;
        String whyNoScript = null;
        try {
            Script script = Language.JAVA.generate(workflow);
            scriptName = script.fileName();
            attachments.put("scripts/" + scriptName, script.source());
        } catch (Problem inexpressible) {
            whyNoScript = inexpressible.getMessage();
        }
        instructions = Instructions.text(workflow, scriptName, whyNoScript);
    }

    void writeTo(Path folder, int version) {
        files(version).forEach((path, text) -> Disk.write(folder.resolve(path), text));
        Path launcher = folder.resolve(LAUNCHER_FILE);
        if (!launcher.toFile().setExecutable(true) && !Machine.isWindows()) {
            throw Problem.io("make " + launcher + " executable", new IOException("the file system refused"));
        }
    }

    /** Whether the folder already holds these files. Others that a person added do not count. */
    boolean isIn(Path folder, int version) {
        return Files.isExecutable(folder.resolve(LAUNCHER_FILE))
                && files(version).entrySet().stream()
                        .allMatch(file -> holds(folder.resolve(file.getKey()), file.getValue()));
    }

    private Map<String, String> files(int version) {
        Map<String, String> files = new LinkedHashMap<>(attachments);
        files.put(SKILL_FILE, FrontMatter.text(workflow, version) + "\n" + instructions);
        return files;
    }

    private static boolean holds(Path file, String text) {
        try {
            return Files.isRegularFile(file) && Arrays.equals(Files.readAllBytes(file), text.getBytes(UTF_8));
        } catch (IOException e) {
            throw Problem.io("read " + file, e);
        }
    }

    private static String launcherText(@Nullable Path launcher) {
        String path = launcher == null ? "" : launcher.toAbsolutePath().toString();
        return TextFile.resource("templates/skill/run.sh").replace("'@LAUNCHER@'", Quoting.shellWord(path));
    }
}
