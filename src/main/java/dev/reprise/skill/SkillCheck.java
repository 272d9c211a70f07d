package dev.reprise.skill;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reprise.element.Words;
import dev.reprise.privacy.Redactor;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.TextFile;
import dev.reprise.workflow.WorkflowFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Whether a skill keeps to the specification and holds no secret. It may be anyone's skill.
 *
 * @param errors why it is not valid; none if it is
 */
public record SkillCheck(String name, Path skillPath, boolean valid, List<Finding> errors, List<Finding> warnings) {
    private static final long MOST_UPLOADED = 30L << 20;

    public static SkillCheck of(Path skill, Redactor redactor) {
        SkillFolder folder = open(skill);
        // They stay out of a ZIP, but go along when the folder is copied.
        List<String> others = folder.leftOut().keySet().stream()
                .filter(path -> Files.isRegularFile(folder.root().resolve(path), LinkOption.NOFOLLOW_LINKS))
                .toList();
        return of(folder, instructionsIn(folder), others, redactor);
    }

    /** Through any link to it, since an agent's folder holds only a link. */
    static SkillFolder open(Path skill) {
        Path folder = skill.endsWith(SkillFile.NAME) ? Disk.parent(skill) : skill;
        if (!Files.isRegularFile(folder.resolve(SkillFile.NAME))) {
            throw Problem.badInput(
                    "skill_not_found",
                    "There is no " + SkillFile.NAME + " in " + Words.oneLine(folder.toString()) + ".",
                    "Give a skill's folder, or one of the names in: reprise skill list");
        }
        try {
            return SkillFolder.at(folder.toRealPath());
        } catch (IOException e) {
            throw Problem.io("read " + folder, e);
        }
    }

    static String instructionsIn(SkillFolder folder) {
        return TextFile.read(folder.root().resolve(SkillFile.NAME));
    }

    /** With this text in place of its SKILL.md. {@code alsoScanned} are files that are no part of the skill. */
    static SkillCheck of(SkillFolder folder, String instructions, List<String> alsoScanned, Redactor redactor) {
        FrontMatter.refuseNewer(instructions, folder.root());
        Specification specification = new Specification(folder, instructions);
        List<Finding> errors = new ArrayList<>(specification.errors);
        List<Finding> warnings = new ArrayList<>(specification.warnings);
        if (!folder.files().contains(SkillFile.NAME)) {
            errors.add(new Finding(
                    "not_a_file", SkillFile.NAME, 0, "It must be a file of exactly this name, and not a link."));
        } else if (!Arrays.equals(
                folder.bytes(SkillFile.NAME), instructionsIn(folder).getBytes(UTF_8))) {
            errors.add(new Finding(
                    "encoding",
                    SkillFile.NAME,
                    0,
                    "Save it as UTF-8 with no byte order mark, or agents cannot read it."));
        }
        SecretScan scan = new SecretScan(redactor);
        for (String file :
                Stream.concat(folder.files().stream(), alsoScanned.stream()).toList()) {
            if (folder.size(file) > TextFile.MAX_BYTES) {
                warnings.add(
                        new Finding("not_scanned", file, 0, "It is over 20 MB, and was not searched for secrets."));
            } else if (file.matches("(?i).*\\.(zip|gz|tgz|jar|pdf|docx|xlsx|png|jpe?g|gif|webp)")) {
                warnings.add(new Finding("not_scanned", file, 0, "It is not text, and was not searched for secrets."));
            } else {
                errors.addAll(scan.in(file, TextFile.read(folder.root().resolve(file))));
            }
        }
        errors.addAll(inWorkflow(folder, instructions));
        warnings.addAll(aboutSharing(folder));
        return new SkillCheck(folder.name(), folder.root(), errors.isEmpty(), errors, warnings);
    }

    private static List<Finding> inWorkflow(SkillFolder folder, String instructions) {
        String file = SkillContents.WORKFLOW_FILE;
        if (FrontMatter.own(instructions).isEmpty()) {
            return List.of();
        }
        try {
            return SecretScan.in(file, WorkflowFile.read(folder.root().resolve(file)));
        } catch (Problem invalid) {
            if (invalid.code().equals("newer_format")) {
                throw invalid;
            }
            return List.of(new Finding(invalid.code(), file, 0, invalid.getMessage()));
        }
    }

    private static List<Finding> aboutSharing(SkillFolder folder) {
        List<Finding> warnings = new ArrayList<>();
        folder.leftOut().forEach((path, reason) -> {
            if (reason.equals(SkillFolder.EVIDENCE_REASON)) {
                warnings.add(
                        new Finding(reason, path, 0, "This looks like part of a recording. An export leaves it out."));
            } else if (reason.equals(SkillFolder.LINK_REASON)) {
                warnings.add(
                        new Finding(reason, path, 0, "This is a link or a special file. An export leaves it out."));
            }
        });
        if (folder.files().stream().mapToLong(folder::size).sum() > MOST_UPLOADED) {
            warnings.add(new Finding("too_large", ".", 0, "claude.ai refuses a skill of more than 30 MB."));
        }
        if (folder.files().contains(Evals.FILE)
                && Evals.addedIn(TextFile.read(folder.root().resolve(Evals.FILE)))
                        .isEmpty()) {
            warnings.add(new Finding("invalid_evals", Evals.FILE, 0, "It should be JSON with a list named evals."));
        }
        return warnings;
    }
}
