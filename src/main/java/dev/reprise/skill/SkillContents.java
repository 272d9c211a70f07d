package dev.reprise.skill;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.element.Words;
import dev.reprise.generate.Language;
import dev.reprise.generate.Script;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Machine;
import dev.reprise.store.TextFile;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The files of one workflow's skill. Making them touches no disk, and refuses an invalid workflow. */
final class SkillContents {
    static final String WORKFLOW_FILE = "assets/workflow.json";
    private static final String LAUNCHER_FILE = "scripts/run";

    private final Workflow workflow;
    private final Map<String, String> attachments = new LinkedHashMap<>();
    private final String instructions;

    SkillContents(Workflow workflow, @Nullable Path launcher) {
        this.workflow = workflow;
        attachments.put(WORKFLOW_FILE, WorkflowFile.validText(workflow));
        attachments.put(LAUNCHER_FILE, launcherText(launcher));
        String scriptName = null;
        String whyNoScript = workflow.apps().isEmpty() ? null : "A plain script cannot work a desktop app.";
        try {
            if (whyNoScript == null) {
                Script script = Language.JAVA.generate(workflow.mapInputs(SkillContents::withoutExample));
                scriptName = script.fileName();
                attachments.put("scripts/" + scriptName, script.source());
            }
        } catch (Problem inexpressible) {
            whyNoScript = inexpressible.getMessage();
        }
        instructions = Instructions.text(workflow, scriptName, whyNoScript);
    }

    /** A script takes the example of an input that is left out, and a skill must never submit one. */
    private static Input withoutExample(Input input) {
        return new Input(input.name(), input.type(), input.label(), null, input.defaultValue());
    }

    /** Writes the skill with what was added to the last version, and names the edited files that it could not take over. */
    List<String> writeTo(Path folder, int version, Edits last) {
        Optional<SkillFile> lastText = last.read(SkillFile.NAME).flatMap(SkillFile::ifWellFormed);
        Optional<List<JsonNode>> addedCases = last.read(Evals.FILE).flatMap(Evals::addedIn);
        Map<String, String> files = new LinkedHashMap<>(attachments);
        files.put(Evals.FILE, Evals.text(workflow, addedCases.orElse(List.of())));
        files.put(
                SkillFile.NAME,
                FrontMatter.text(
                                workflow,
                                version,
                                lastText.map(FrontMatter::addedKeys).orElse("")) + "\n" + instructions);
        files.forEach((path, text) -> Disk.write(folder.resolve(path), text));
        Disk.write(folder.resolve(Edits.CHECKSUMS_FILE), Edits.checksums(files));
        Path launcher = folder.resolve(LAUNCHER_FILE);
        if (!launcher.toFile().setExecutable(true) && !Machine.isWindows()) {
            throw Problem.io("make " + launcher + " executable", new IOException("the file system refused"));
        }
        last.added().stream().filter(file -> !files.containsKey(file)).forEach(file -> last.copy(file, folder));
        return last.written().stream()
                .filter(last::isEdited)
                .filter(file -> !(file.equals(Evals.FILE) && addedCases.isPresent()))
                .filter(file -> !(file.equals(WORKFLOW_FILE) && last.workflow().equals(Optional.of(workflow))))
                .toList();
    }

    private static String launcherText(@Nullable Path launcher) {
        String path = launcher == null ? "" : launcher.toAbsolutePath().toString();
        return TextFile.resource("templates/skill/run.sh").replace("'@LAUNCHER@'", Words.forShell(path));
    }
}
