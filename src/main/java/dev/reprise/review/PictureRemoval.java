package dev.reprise.review;

import dev.reprise.recording.Recording;
import dev.reprise.store.Checksum;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Drops pictures, and every copy of them: in packs, beside workflows, in a trace's film strip and in a run's report. */
public final class PictureRemoval {
    private static final Pattern EMBEDDED = Pattern.compile("<img [^>]*?src=\"data:image/jpeg;base64,([\\w+/=]++)\">");

    private final Set<String> digests;
    private final Set<String> kept;
    private final Changes changes;

    private PictureRemoval(List<Path> pictures, Copies copies, Changes changes) {
        this.changes = changes;
        digests = digestsOf(pictures.stream());
        kept = digestsOf(copies.recordings().stream().flatMap(recording -> recording.pictures().stream()));
        kept.removeAll(digests);
    }

    private static Set<String> digestsOf(Stream<Path> pictures) {
        return pictures.map(Disk::read).map(Checksum::of).collect(Collectors.toCollection(HashSet::new));
    }

    /** A voice clip or a video may stand for the picture. Neither is ever copied. */
    public static Removal drop(Home home, Recording recording, Path picture) {
        Changes changes = new Changes(false);
        if (recording.pictures().contains(picture)) {
            drop(List.of(picture), Copies.of(recording, home), changes);
        } else {
            changes.delete(picture);
        }
        return changes.account(recording);
    }

    /** The pictures themselves go last, so that after a failure the rest of their copies can still be found. */
    static void drop(List<Path> pictures, Copies copies, Changes changes) {
        if (pictures.isEmpty()) {
            return;
        }
        PictureRemoval removal = new PictureRemoval(pictures, copies, changes);
        Stream.concat(copies.productFiles().stream(), copies.ownFiles().stream())
                .filter(file -> !pictures.contains(file))
                .forEach(removal::dropFrom);
        pictures.forEach(changes::delete);
    }

    private void dropFrom(Path file) {
        String name = String.valueOf(file.getFileName());
        Optional<TraceArchive> trace = TraceArchive.at(file);
        if (trace.isPresent()) {
            // A film strip has frames between the steps' pictures, which may show the same and which nobody has
            // reviewed.
            if (trace.get().drop(frame -> !kept.contains(Checksum.of(frame)))) {
                changes.write(file, trace.get().content());
            }
        } else if (name.endsWith(".html")) {
            Contents.text(Disk.read(file)).ifPresent(page -> dropFromPage(file, page));
        } else if (name.endsWith(".jpg") && isDropped(Disk.read(file))) {
            changes.delete(file);
        } else if (Zips.read(file).stream()
                .flatMap(entries -> entries.values().stream())
                .anyMatch(this::isDropped)) {
            changes.leave(file, "This archive has a copy of the picture. Delete it.");
        }
    }

    private void dropFromPage(Path file, String page) {
        String without = EMBEDDED.matcher(page)
                .replaceAll(image -> isDropped(Base64.getMimeDecoder().decode(image.group(1)))
                        ? "<p class=\"faint\">No picture.</p>"
                        : Matcher.quoteReplacement(image.group()));
        if (!without.equals(page)) {
            changes.write(file, without);
        }
    }

    private boolean isDropped(byte[] content) {
        return digests.contains(Checksum.of(content));
    }
}
