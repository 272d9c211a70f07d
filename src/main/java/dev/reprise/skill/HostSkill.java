package dev.reprise.skill;

import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.FolderLinks;
import dev.reprise.store.Home;
import dev.reprise.store.TextFile;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** Reprise's own skill, which teaches an agent to record a task and make a skill of it. */
public final class HostSkill {
    private static final String NAME = "reprise";
    /** Another mark than a generated skill's, so that neither is ever taken for the other. */
    private static final Pattern MARK = Pattern.compile("(?m)^  generator: reprise-host$");

    private final Home home;
    private final Map<String, String> files;

    /** {@code launcher} is for an agent that does not find reprise on its PATH. */
    public HostSkill(Home home, String launcher) {
        this.home = home;
        files = Map.of(
                SkillFile.NAME,
                TextFile.resource("templates/host-skill/SKILL.md").replace("'@LAUNCHER@'", Words.forShell(launcher)),
                "references/skill-authoring.md",
                TextFile.resource("skill/skill-authoring.md"),
                "references/workflow.schema.json",
                TextFile.resource("workflow/workflow.schema.json"));
    }

    public Path folder() {
        return home.skills().resolve(NAME);
    }

    /** Gives the place where a different copy that stood there is kept. */
    public Optional<Path> write() {
        if (isForeign()) {
            throw Problem.badInput(
                    "skill_exists",
                    folder() + " already exists, and is not Reprise's own skill.",
                    "Move it away, and install again.");
        }
        if (isAsWritten()) {
            return Optional.empty();
        }
        Path draft = home.skills().resolve(".writing-" + UUID.randomUUID());
        try {
            files.forEach((path, text) -> Disk.write(draft.resolve(NAME).resolve(path), text));
            Optional<Path> archived = remove();
            Disk.move(draft.resolve(NAME), folder());
            return archived;
        } finally {
            Disk.delete(draft);
        }
    }

    /** A copy that differs from this one may have been edited, so it is archived, and its new place is given. */
    public Optional<Path> remove() {
        if (!isInstalled()) {
            return Optional.empty();
        }
        if (isAsWritten()) {
            Disk.delete(folder());
            return Optional.empty();
        }
        Path archive = Disk.stamped(home.skillArchive(), NAME, "");
        Disk.move(folder(), archive);
        return Optional.of(archive);
    }

    public boolean isInstalled() {
        Path file = folder().resolve(SkillFile.NAME);
        return !FolderLinks.isLink(folder())
                && Files.isRegularFile(file)
                && MARK.matcher(TextFile.read(file)).find();
    }

    /** Whether something else has the folder's name. */
    public boolean isForeign() {
        return Files.exists(folder(), LinkOption.NOFOLLOW_LINKS) && !isInstalled();
    }

    private boolean isAsWritten() {
        return countFiles(folder()) == files.size()
                && files.entrySet().stream().allMatch(file -> {
                    Path path = folder().resolve(file.getKey());
                    return Files.isRegularFile(path) && TextFile.read(path).equals(file.getValue());
                });
    }

    private static int countFiles(Path path) {
        return Disk.isRealFolder(path)
                ? Disk.list(path).stream().mapToInt(HostSkill::countFiles).sum()
                : 1;
    }
}
