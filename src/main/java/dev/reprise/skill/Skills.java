package dev.reprise.skill;

import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.FolderLinks;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import dev.reprise.store.TextFile;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The skills of one home. Other tools keep theirs in the same folder, and those are never touched. */
public final class Skills {
    private final Home home;
    private final @Nullable Path launcher;

    /**
     * A skill's folder and version.
     *
     * @param archived where the folder that it replaced is kept
     * @param archivedEdits the files whose edits are now only there
     */
    public record Created(
            Path skillPath, int version, @Nullable Path archived, List<String> archivedEdits) {}

    /** A skill that Reprise made, with the whole text of its SKILL.md. */
    public record Own(String name, Path folder, int version, String description, String instructions) {
        public Path workflowFile() {
            return folder.resolve(SkillContents.WORKFLOW_FILE);
        }
    }

    public Skills(Home home) {
        this(home, null);
    }

    /** Skills made here fall back on this Reprise launcher when neither REPRISE_BIN nor PATH gives one. */
    public Skills(Home home, @Nullable Path launcher) {
        this.home = home;
        this.launcher = launcher;
    }

    /** Writes the workflow's skill, or its next version. */
    public Created create(Workflow workflow) {
        return create(workflow, home.skills().resolve(workflow.name()));
    }

    /** The same in this folder, which has the workflow's name. */
    public Created create(Workflow workflow, Path folder) {
        SkillContents contents = new SkillContents(workflow, launcher);
        if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            return publish(contents, folder, 1, null);
        }
        int version = own(folder)
                .map(Skills::known)
                .orElseThrow(() -> notOurs(folder))
                .version();
        Path archive = Disk.stamped(home.skillArchive(), workflow.name() + "-v" + version, "");
        return publish(contents, folder, version + 1, archive);
    }

    /** Where a skill of ours with this name keeps its workflow, if there is one. */
    public Optional<Path> workflowOf(String name) {
        return Optional.of(name)
                .filter(Name::isValid)
                .flatMap(valid -> own(home.skills().resolve(valid)))
                .map(Own::workflowFile);
    }

    /** The same, if that file is no longer as it was written. */
    public Optional<Path> editedWorkflowOf(String name) {
        return workflowOf(name)
                .filter(file -> new Edits(home.skills().resolve(name)).isEdited(SkillContents.WORKFLOW_FILE));
    }

    /** The skill of ours, wherever it lies, that has this folder, this SKILL.md or this workflow file. */
    public static Optional<Own> at(Path path) {
        Path folder = path.endsWith(SkillContents.WORKFLOW_FILE)
                ? Disk.parent(Disk.parent(path))
                : path.endsWith(SkillFile.NAME) ? Disk.parent(path) : path;
        try {
            return own(FolderLinks.isLink(folder) ? folder.toRealPath() : folder);
        } catch (IOException brokenLink) {
            return Optional.empty();
        }
    }

    /** The skill's copy of this very workflow, if that has since been corrected. */
    public Optional<Workflow> correctionOf(Workflow workflow) {
        return own(home.skills().resolve(workflow.name()))
                .map(skill -> new Edits(skill.folder()))
                .filter(edits -> edits.wasWrittenAs(SkillContents.WORKFLOW_FILE, WorkflowFile.text(workflow)))
                .flatMap(Edits::workflow)
                .filter(copy -> copy.name().equals(workflow.name()) && !copy.equals(workflow));
    }

    /** In alphabetical order. */
    public List<Own> all() {
        return Disk.list(home.skills()).stream()
                .flatMap(folder -> own(folder).stream())
                .toList();
    }

    /** The latest is the one that was written last. */
    public Own get(Name name) {
        Optional<Own> found = name.equals(Name.LATEST)
                ? all().stream()
                        .max(Comparator.comparingLong(skill ->
                                skill.folder().resolve(SkillFile.NAME).toFile().lastModified()))
                : own(home.skills().resolve(name.value()));
        return found.map(Skills::known)
                .orElseThrow(() -> Problem.badInput(
                        "skill_not_found",
                        name.equals(Name.LATEST)
                                ? "There is no skill yet."
                                : "Reprise has made no skill named " + name + ".",
                        "Make it with: reprise skill create " + name));
    }

    /** The folder is filled out of sight on the same disk, and then appears in one move. */
    private Created publish(SkillContents contents, Path folder, int version, @Nullable Path archive) {
        Path workplace = folder.resolveSibling(".writing-" + UUID.randomUUID());
        Path draft = workplace.resolve("draft");
        try {
            List<String> archivedEdits = contents.writeTo(draft, version, new Edits(folder));
            if (archive == null) {
                Disk.move(draft, folder);
            } else {
                replace(folder, draft, archive);
            }
            return new Created(folder, version, archive, archivedEdits);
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
        // A skill that is a repository of its own stays one.
        if (Files.exists(archive.resolve(".git"))) {
            Disk.move(archive.resolve(".git"), folder.resolve(".git"));
        }
    }

    private static Optional<Own> own(Path folder) {
        Path file = folder.resolve(SkillFile.NAME);
        String name = String.valueOf(folder.getFileName());
        if (!Name.isValid(name) || FolderLinks.isLink(folder) || !Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try {
            String text = TextFile.read(file);
            return FrontMatter.own(text).map(mark -> new Own(name, folder, mark.version(), mark.description(), text));
        } catch (Problem unreadable) {
            return Optional.empty();
        }
    }

    private static Own known(Own skill) {
        FrontMatter.refuseNewer(skill.instructions(), skill.folder());
        return skill;
    }

    private static Problem notOurs(Path folder) {
        return Problem.badInput(
                "skill_exists",
                folder + " already exists, and is not marked as a skill that Reprise made.",
                "Move it away, or give the workflow another name.");
    }
}
