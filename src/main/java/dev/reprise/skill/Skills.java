package dev.reprise.skill;

import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.TextFile;
import dev.reprise.workflow.Workflow;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The skills of one home. Other tools keep theirs in the same folder, and those are never touched. */
public final class Skills {
    private final Home home;
    private final @Nullable Path launcher;

    /** A skill's folder and version, and where the folder that it replaced is kept. */
    public record Created(
            Path skillPath, int version, @Nullable Path archived) {}

    public Skills(Home home) {
        this(home, null);
    }

    /** Skills made here fall back on this Reprise launcher when neither REPRISE_BIN nor PATH gives one. */
    public Skills(Home home, @Nullable Path launcher) {
        this.home = home;
        this.launcher = launcher;
    }

    /** Writes the workflow's skill, unless that very skill is there already. */
    public Created create(Workflow workflow) {
        SkillContents contents = new SkillContents(workflow, launcher);
        Path folder = home.skills().resolve(workflow.name());
        if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            return publish(contents, new Created(folder, 1, null));
        }
        int version = ownVersion(folder).orElseThrow(() -> notOurs(folder));
        if (contents.isIn(folder, version)) {
            return new Created(folder, version, null);
        }
        // Anywhere under skills/, an agent would load the old one too.
        Path archive = Disk.stamped(home.exports().resolve("skill-archive"), workflow.name() + "-v" + version, "");
        return publish(contents, new Created(folder, version + 1, archive));
    }

    /** The folder is filled out of sight on the same disk, and then appears in one move. */
    private Created publish(SkillContents contents, Created skill) {
        Path workplace = home.skills().resolve(".writing-" + UUID.randomUUID());
        Path draft = workplace.resolve("draft");
        try {
            contents.writeTo(draft, skill.version());
            if (skill.archived() == null) {
                Disk.move(draft, skill.skillPath());
            } else {
                replace(skill.skillPath(), draft, skill.archived());
            }
            return skill;
        } finally {
            Disk.delete(workplace);
        }
    }

    private static void replace(Path folder, Path draft, Path archive) {
        Disk.move(folder, archive);
        try {
            Disk.move(draft, folder);
        } catch (Problem problem) {
            Disk.move(archive, folder);
            throw problem;
        }
    }

    private static OptionalInt ownVersion(Path folder) {
        Path file = folder.resolve(SkillContents.SKILL_FILE);
        return Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS) && Files.isRegularFile(file)
                ? FrontMatter.ownVersion(TextFile.read(file))
                : OptionalInt.empty();
    }

    private static Problem notOurs(Path folder) {
        return Problem.badInput(
                "skill_exists",
                folder + " already exists, and is not marked as a skill that Reprise made.",
                "Move it away, or give the workflow another name.");
    }
}
