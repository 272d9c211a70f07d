package dev.reprise.review;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.recording.Recording;
import dev.reprise.recording.Recordings;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Everything in the home that is a recording of one name, or was made from one.
 *
 * @param recordings the recording itself, and then its archived predecessors
 * @param rewritable the folders of its workflows and packs, whose formats are ours
 * @param products runs, skills and exports. They are records of what happened, or may have been edited and handed on
 */
record Copies(List<Recording> recordings, List<Path> rewritable, List<Product> products) {
    /** A file or folder, and what a person can do when it holds the value. */
    record Product(Path path, String advice) {}

    static Copies of(Recording recording, Home home) {
        Set<String> names = new LinkedHashSet<>(List.of(recording.name().value()));
        List<Path> rewritable = new ArrayList<>(madeFrom(recording, home.workflows(), "workflow.json", names));
        rewritable.forEach(folder -> names.add(String.valueOf(folder.getFileName())));

        List<Product> products = new ArrayList<>();
        madeFrom(recording, home.runs(), "workflow.json", names)
                .forEach(
                        run -> products.add(
                                new Product(
                                        run,
                                        "A run is the record of what was done, and is not rewritten. Delete its folder once you need not resume it.")));
        madeFrom(recording, home.skills(), "assets/workflow.json", names)
                .forEach(skill -> products.add(new Product(
                        skill,
                        "Make the skill again with: reprise skill create " + skill.getFileName()
                                + ". Then delete the old one from "
                                + home.skillArchive() + ".")));
        // An export has the name that its workflow had then, so all are searched.
        for (Path entry : Disk.list(home.exports())) {
            for (Path export : Files.isDirectory(entry) ? Disk.list(entry) : List.of(entry)) {
                if (names.contains(String.valueOf(entry.getFileName()))
                        && Files.exists(export.resolve("timeline.md"))) {
                    rewritable.add(export);
                } else {
                    products.add(new Product(
                            export,
                            entry.endsWith("skill-archive")
                                    ? "This is an earlier version of a skill. Delete it."
                                    : "Delete this export, and make it again if you need it."));
                }
            }
        }
        return new Copies(
                Stream.concat(Stream.of(recording), new Recordings(home).archived(recording).stream())
                        .toList(),
                rewritable,
                products);
    }

    /** The folders whose workflow has one of the names, or was compiled from the recording and renamed. */
    private static List<Path> madeFrom(Recording recording, Path parent, String workflowFile, Set<String> names) {
        return Disk.list(parent).stream()
                .filter(folder -> Files.isRegularFile(folder.resolve(workflowFile)))
                .filter(folder -> {
                    JsonNode workflow = Contents.json(TextFile.read(folder.resolve(workflowFile)));
                    return names.contains(workflow.path("name").asText(String.valueOf(folder.getFileName())))
                            || workflow.at("/source/recording")
                                    .asText()
                                    .equals(recording.name().value());
                })
                .toList();
    }

    /** The files that may be rewritten, a recording's own last: the others are found through what those still hold. */
    List<Path> ownFiles() {
        return Stream.concat(rewritable.stream(), recordings.stream().map(Recording::folder))
                .flatMap(folder -> filesIn(folder).stream())
                .toList();
    }

    List<Path> productFiles() {
        return products.stream()
                .flatMap(product -> filesIn(product.path()).stream())
                .toList();
    }

    /** Links within it are not followed. */
    static List<Path> filesIn(Path place) {
        if (!Files.isDirectory(place)) {
            return Files.isRegularFile(place) ? List.of(place) : List.of();
        }
        return Disk.list(place).stream()
                .filter(entry -> !Files.isSymbolicLink(entry) && !entry.endsWith(".lock"))
                .flatMap(entry -> filesIn(entry).stream())
                .toList();
    }
}
