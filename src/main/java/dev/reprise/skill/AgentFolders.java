package dev.reprise.skill;

import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.FolderLinks;
import dev.reprise.store.Machine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The folders in which the agents on this machine look for skills. Only links are ever made or removed there. */
public final class AgentFolders {
    private static final String OVERRIDE = "AGENT_GLOBAL_SKILLS_ROOT";

    private final List<Folder> folders;

    /** Where one agent looks. The agent {@code shared} stands for all that read {@code ~/.agents/skills}. */
    private record Folder(String agent, Path path) {}

    /** What became of one agent's entry for a skill, with the reason where it was left alone or failed. */
    public record Link(
            String agent,
            Path path,
            Status status,
            @Nullable String reason) {
        public enum Status {
            LINKED,
            /** The agent had this very skill already. */
            PRESENT,
            UNLINKED,
            /** Something else has the name, and was left alone. */
            TAKEN,
            FAILED
        }

        /** Whether the agent now finds the skill. */
        public boolean works() {
            return status == Status.LINKED || status == Status.PRESENT;
        }
    }

    private AgentFolders(List<Folder> folders) {
        this.folders = folders;
    }

    public static AgentFolders fromEnvironment() {
        return of(Machine.userHome(), Machine::variable);
    }

    /** An agent counts as present when its own folder is, whether or not it has skills yet. */
    public static AgentFolders of(Path userHome, Function<String, Optional<String>> variables) {
        Function<String, Optional<Path>> paths = name -> variables.apply(name).map(Machine::path);
        Optional<Path> override = paths.apply(OVERRIDE);
        if (override.isPresent()) {
            return new AgentFolders(List.of(new Folder("custom", override.get())));
        }
        Path config = paths.apply("XDG_CONFIG_HOME").orElse(userHome.resolve(".config"));
        Map<String, Path> homes = new LinkedHashMap<>();
        homes.put("claude-code", paths.apply("CLAUDE_CONFIG_DIR").orElse(userHome.resolve(".claude")));
        homes.put("codex", paths.apply("CODEX_HOME").orElse(userHome.resolve(".codex")));
        homes.put("cursor", userHome.resolve(".cursor"));
        homes.put("gemini", userHome.resolve(".gemini"));
        homes.put("copilot", userHome.resolve(".copilot"));
        homes.put("opencode", config.resolve("opencode"));
        List<Folder> found = new ArrayList<>(List.of(new Folder("shared", userHome.resolve(".agents/skills"))));
        homes.forEach((agent, home) -> {
            if (Files.isDirectory(home)) {
                found.add(new Folder(agent, home.resolve("skills")));
            }
        });
        return new AgentFolders(List.copyOf(found));
    }

    /** Links the skill's folder for every agent. One agent's failure does not keep it from the others. */
    public List<Link> link(Path skill) {
        return folders.stream().map(folder -> link(skill, folder)).toList();
    }

    /** Removes the links to the skill's folder, which need not exist any more, and lists only those. */
    public List<Link> unlink(Path skill) {
        List<Link> removed = new ArrayList<>();
        for (Folder folder : folders) {
            Path entry = entry(skill, folder);
            if (isLinkTo(entry, skill)) {
                Disk.delete(entry);
                removed.add(new Link(folder.agent(), entry, Link.Status.UNLINKED, null));
            }
        }
        return removed;
    }

    /** The entries through which agents find the skill now. */
    public List<Link> linksTo(Path skill) {
        return folders.stream()
                .filter(folder -> isSame(entry(skill, folder), skill))
                .map(folder -> new Link(folder.agent(), entry(skill, folder), Link.Status.PRESENT, null))
                .toList();
    }

    private static Link link(Path skill, Folder folder) {
        Path entry = entry(skill, folder);
        if (isSame(entry, skill)) {
            return new Link(folder.agent(), entry, Link.Status.PRESENT, null);
        }
        if (Files.exists(entry, LinkOption.NOFOLLOW_LINKS)) {
            String what = Files.exists(entry) ? "Another skill has this name." : "A broken link has this name.";
            return new Link(folder.agent(), entry, Link.Status.TAKEN, what + " Move it away and install again.");
        }
        try {
            Files.createDirectories(folder.path());
            FolderLinks.create(entry, skill);
            return new Link(folder.agent(), entry, Link.Status.LINKED, null);
        } catch (IOException e) {
            String reason = Problem.io("make the link", e).getMessage();
            return new Link(folder.agent(), entry, Link.Status.FAILED, reason + " Copy the skill's folder there.");
        }
    }

    private static Path entry(Path skill, Folder folder) {
        return folder.path().resolve(String.valueOf(skill.getFileName()));
    }

    private static boolean isSame(Path entry, Path skill) {
        try {
            return Files.exists(entry) && Files.isSameFile(entry, skill);
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static boolean isLinkTo(Path entry, Path skill) {
        try {
            return FolderLinks.target(entry).equals(Optional.of(skill.toAbsolutePath()));
        } catch (IOException e) {
            throw Problem.io("read the link " + entry, e);
        }
    }
}
