package dev.reprise.importer;

import static dev.reprise.importer.SourceFiles.nothing;
import static dev.reprise.importer.SourceFiles.shown;
import static dev.reprise.importer.SourceFiles.unknown;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.element.Words;
import dev.reprise.event.Event;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Name;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a file's format by its content, and makes a workflow of each task in it. Nothing is written. */
public final class Importer {
    private static final int LONGEST_NAME = 56;

    private final Redactor redactor;
    private final Set<String> names = new HashSet<>(Set.of(Name.LATEST.value()));

    /** The workflows of one source, and a sentence for each of its tasks that gave none. */
    public record Batch(List<Imported> workflows, List<String> skipped) {}

    /** No two workflows of one importer have the same name. */
    public Importer(PrivacyRules rules) {
        redactor = new Redactor(rules);
    }

    /** {@code source} is a file or a recording's folder. With several tasks in it, {@code name} begins each one's name. */
    public Batch read(Path source, @Nullable Name name) {
        String fileName = String.valueOf(source.getFileName());
        if (Files.isDirectory(source) || fileName.matches("session\\.json|(desktop-)?events(-part\\d+)?\\.jsonl")) {
            Path folder = Files.isDirectory(source) ? source : Disk.parent(source);
            return assemble(List.of(SkillRecording.read(folder)), "the record-and-replay skill", folder, name);
        }
        JsonNode file = SourceFiles.parse(source);
        if (file.path("steps").isArray()) {
            return assemble(List.of(DevToolsFlow.read(file, new Limits())), "the DevTools Recorder", source, name);
        }
        if (file.path("tests").isArray()
                && file.path("tests")
                        .valueStream()
                        .allMatch(test -> test.path("commands").isArray())) {
            return assemble(new SideProject(file, new Limits()).drafts(), "Selenium IDE", source, name);
        }
        throw file.has("formatVersion")
                ? Problem.badInput(
                        "unknown_format", shown(source) + " is a workflow already.", "Run it with: reprise replay FILE")
                : unknown(
                        shown(source) + " has neither a DevTools flow's \"steps\" nor a Selenium project's \"tests\".");
    }

    private Batch assemble(List<Draft> drafts, String tool, Path source, @Nullable Name name) {
        Passwords passwords = new Passwords();
        drafts.forEach(draft -> passwords.find(draft, redactor));
        List<Draft> tasks =
                drafts.stream().filter(draft -> !draft.moves.isEmpty()).toList();
        if (tasks.isEmpty()) {
            throw nothing(shown(source) + " has no steps that do anything.");
        }
        String fileName = String.valueOf(source.getFileName()).replaceFirst("\\.\\w+$", "");
        List<Imported> workflows = new ArrayList<>();
        for (Draft task : tasks) {
            String chosen = name != null && tasks.size() == 1
                    ? name.value()
                    : freeName(name == null ? "" : name + " ", task.title, fileName);
            workflows.add(new Assembly(task, passwords, redactor).named(chosen, tool));
        }
        List<String> skipped = drafts.stream()
                .filter(draft -> draft.moves.isEmpty())
                .map(draft ->
                        "The test " + Words.quote(redactor.redact(draft.title)) + " has no command that does anything.")
                .toList();
        return new Batch(workflows, skipped);
    }

    private String freeName(String prefix, String title, String fileName) {
        String stem = Stream.of(title.matches("(?i)untitled|new test") ? "" : title, fileName, "imported")
                .map(words -> Name.kebabCase(redactor.redact(words).replace(Event.MASK, " ")))
                .filter(words -> words.matches(".*[a-z0-9].*"))
                .map(words -> Name.kebabCase(prefix + words))
                .map(words -> words.substring(0, Math.min(words.length(), LONGEST_NAME))
                        .replaceFirst("-$", ""))
                .findFirst()
                .orElse("imported");
        String name = stem;
        for (int number = 2; !names.add(name); number++) {
            name = stem + "-" + number;
        }
        return name;
    }
}
