package dev.reprise.app;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.reprise.skill.AgentFolders;
import dev.reprise.skill.Finding;
import dev.reprise.skill.SkillCheck;
import dev.reprise.skill.Skills;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Machine;
import dev.reprise.store.Name;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.Workflows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes skills of workflows, hands them to the machine's agents, and says which there are. */
public final class SkillLibrary {
    private final Skills skills;
    private final Workflows workflows;
    private final FindWorkflow finder;
    private final ShareSkill sharing;
    private final AgentFolders agents;
    private final Consumer<String> progress;

    /**
     * A skill that has been written.
     *
     * @param archived where the folder that it replaced is kept
     */
    public record Created(
            String name,
            Path skillPath,
            int version,
            @Nullable Path archived,
            List<String> warnings) {}

    /** A skill, and what became of its entry in each agent's folder. */
    public record Installed(String name, Path skillPath, List<AgentFolders.Link> links) {
        /** Whether every agent that was found has it. */
        public boolean complete() {
            return links.stream().allMatch(AgentFolders.Link::works);
        }
    }

    /**
     * One of Reprise's skills.
     *
     * @param installedFor the agents that find it
     */
    public record Summary(String name, String description, int version, Path skillPath, List<String> installedFor) {}

    /**
     * A skill that has been written, checked and then installed.
     *
     * @param errors what the check found. With any, no link is made
     * @param installed whether it passed, and every agent that was found has it
     */
    public record Published(
            @JsonUnwrapped Created skill, List<Finding> errors, List<AgentFolders.Link> links, boolean installed) {}

    /** In alphabetical order. */
    public record Listing(List<Summary> skills) {}

    public SkillLibrary(Home home, Consumer<String> progress) {
        this(home, AgentFolders.fromEnvironment(), progress);
    }

    public SkillLibrary(Home home, AgentFolders agents, Consumer<String> progress) {
        this.agents = agents;
        this.progress = progress;
        skills = new Skills(home, Installation.launcher().orElse(null));
        workflows = new Workflows(home);
        finder = new FindWorkflow(home);
        sharing = new ShareSkill(home);
    }

    /** Given a path in one of Reprise's skills, it writes that skill's next version where it lies. */
    public Created create(String nameOrPath) {
        List<String> warnings = new ArrayList<>();
        Optional<Skills.Own> existing =
                Name.isValid(nameOrPath) ? Optional.empty() : Skills.at(Machine.path(nameOrPath));
        Workflow workflow = source(finder.locate(
                existing.map(skill -> skill.workflowFile().toString()).orElse(nameOrPath), progress, warnings::add));
        Skills.Created created = existing.filter(skill -> skill.name().equals(workflow.name()))
                .map(skill -> skills.create(workflow, skill.folder()))
                .orElseGet(() -> skills.create(workflow));
        created.archivedEdits()
                .forEach(
                        file -> warnings.add("The edits to " + file + " are kept only in " + created.archived() + "."));
        return new Created(workflow.name(), created.skillPath(), created.version(), created.archived(), warnings);
    }

    /** A correction that was made in the skill goes back into the home's workflow, or the next version would undo it. */
    private Workflow source(FindWorkflow.Located located) {
        Name name = new Name(located.workflow().name());
        if (!workflows.exists(name)) {
            return located.workflow();
        }
        Optional<Workflow> corrected = located.path().equals(workflows.file(name))
                ? skills.correctionOf(located.workflow())
                : skills.workflowOf(name.value())
                        .filter(copy -> isSameFile(copy, located.path()))
                        .map(copy -> located.workflow());
        corrected
                .map(workflows::save)
                .filter(saved -> saved.earlierVersion() != null)
                .ifPresent(
                        saved -> progress.accept("Took the corrections in the skill's workflow into " + saved.path()));
        return corrected.orElse(located.workflow());
    }

    private static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException missing) {
            return false;
        }
    }

    public Installed install(Name name) {
        Skills.Own skill = skills.get(name);
        return new Installed(skill.name(), skill.folder(), agents.link(skill.folder()));
    }

    public Published publish(String nameOrFile) {
        Created skill = create(nameOrFile);
        SkillCheck check = sharing.check(skill.skillPath().toString());
        List<AgentFolders.Link> links = check.valid() ? agents.link(skill.skillPath()) : List.of();
        List<String> warnings = new ArrayList<>(skill.warnings());
        if (!check.valid()) {
            warnings.add(
                    "The skill failed its check, and was not installed. Agents that had it see this version: correct each of its errors, and create it again.");
        }
        links.stream()
                .filter(link -> !link.works())
                .forEach(link -> warnings.add(
                        "It was not installed for " + link.agent() + " at " + link.path() + ". " + link.reason()));
        return new Published(
                new Created(skill.name(), skill.skillPath(), skill.version(), skill.archived(), warnings),
                check.errors(),
                links,
                check.valid() && links.stream().allMatch(AgentFolders.Link::works));
    }

    /** Takes it from the agents too. Its workflow stays. */
    public void delete(Name name) {
        Path folder = skills.get(name).folder();
        agents.unlink(folder);
        Disk.delete(folder);
    }

    public Listing list() {
        return new Listing(skills.all().stream().map(this::summary).toList());
    }

    /** The text of the skill's SKILL.md. */
    public String content(Name name) {
        return skills.get(name).instructions();
    }

    private Summary summary(Skills.Own skill) {
        List<String> installedFor = agents.linksTo(skill.folder()).stream()
                .map(AgentFolders.Link::agent)
                .toList();
        return new Summary(skill.name(), skill.description(), skill.version(), skill.folder(), installedFor);
    }
}
