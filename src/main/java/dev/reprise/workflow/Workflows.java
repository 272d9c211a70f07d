package dev.reprise.workflow;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The workflows of one home. Saving never loses what was there. */
public final class Workflows {
    private static final String VERSIONS = "versions";
    private static final Pattern VERSION_FILE = Pattern.compile("workflow-(\\d{1,9})\\.json");

    private final Home home;

    /** Where a workflow went, and where the different file that stood there is kept. */
    public record Saved(Path path, @Nullable Path earlierVersion) {}

    /** An earlier version, and when a later one took its place. */
    public record Version(int number, String replacedAt) {}

    public Workflows(Home home) {
        this.home = home;
    }

    public Path file(Name name) {
        return home.workflows().resolve(name.value()).resolve("workflow.json");
    }

    public boolean exists(Name name) {
        return Files.isRegularFile(file(name));
    }

    /** None for a file that is kept somewhere else. */
    public Optional<Name> nameOf(Path file) {
        return names().stream().filter(name -> file(name).equals(file)).findFirst();
    }

    /** In alphabetical order. */
    public List<Name> names() {
        return Disk.list(home.workflows()).stream()
                .map(folder -> String.valueOf(folder.getFileName()))
                .filter(Name::isValid)
                .map(Name::new)
                .filter(this::exists)
                .toList();
    }

    /** The one that was saved or edited last. */
    public Optional<Name> latest() {
        return names().stream().max(Comparator.comparing(this::changedAt));
    }

    public Saved save(Workflow workflow) {
        return save(WorkflowFile.validText(workflow), file(new Name(workflow.name())));
    }

    /** Saves a workflow that is kept somewhere else, with its earlier versions beside it. */
    public Saved saveAs(Path file, Workflow workflow) {
        return save(WorkflowFile.validText(workflow), file);
    }

    private static Saved save(String text, Path file) {
        Path earlier = Files.isRegularFile(file) && !Disk.holds(file, text.getBytes(UTF_8)) ? keep(file) : null;
        Disk.write(file, text);
        return new Saved(file, earlier);
    }

    /** Newest first. */
    public List<Version> versions(Name name) {
        return numbersIn(file(name).resolveSibling(VERSIONS))
                .sorted(Comparator.reverseOrder())
                .map(number -> new Version(
                        number,
                        Instant.ofEpochMilli(versionFile(name, number).toFile().lastModified())
                                .toString()))
                .toList();
    }

    public Path versionFile(Name name, int number) {
        return file(name).resolveSibling(VERSIONS).resolve("workflow-" + number + ".json");
    }

    /** Makes a workflow, and the versions before it, the earlier versions of one that has just been saved. */
    public void supersede(Name old, Name successor) {
        List<Version> versions = new ArrayList<>(versions(old));
        Collections.reverse(versions);
        versions.forEach(version -> Disk.move(versionFile(old, version.number()), nextVersion(file(successor))));
        Disk.move(file(old), nextVersion(file(successor)));
        delete(old);
    }

    /** With its earlier versions. */
    public void delete(Name name) {
        Disk.delete(Disk.parent(file(name)));
    }

    public FileTime changedAt(Name name) {
        try {
            return Files.getLastModifiedTime(file(name));
        } catch (IOException e) {
            throw Problem.io("read " + file(name), e);
        }
    }

    private static Path keep(Path file) {
        Path copy = nextVersion(file);
        Disk.write(copy, out -> Files.copy(file, out));
        return copy;
    }

    private static Path nextVersion(Path file) {
        Path versions = Disk.createFolder(file.resolveSibling(VERSIONS));
        int newest = numbersIn(versions).max(Comparator.naturalOrder()).orElse(0);
        return versions.resolve("workflow-" + (newest + 1) + ".json");
    }

    private static Stream<Integer> numbersIn(Path versions) {
        return Disk.list(versions).stream()
                .map(version -> VERSION_FILE.matcher(String.valueOf(version.getFileName())))
                .filter(Matcher::matches)
                .map(number -> Integer.valueOf(number.group(1)));
    }
}
