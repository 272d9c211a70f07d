package dev.reprise.formats;

import dev.reprise.app.ReviewPrivacy;
import dev.reprise.assist.model.ModelSettings;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The file of each {@link Reader}, and two whose readers pass over what they cannot use. */
final class FileSamples {
    /** For each recording, a value that it and its workflow hold. */
    private static final Map<String, String> UNWANTED = Map.of("claim", "Taxi to Zürich", "order", "Tea");

    private FileSamples() {}

    static List<Sample> in(Path folder) {
        Home home = Reader.samples(folder);
        List<Sample> all = new ArrayList<>();
        for (Reader reader : Reader.values()) {
            all.add(Sample.ofFile(reader.name(), home, reader.file(home), () -> readAndReview(reader, home)));
        }
        Path variables = folder.resolve(".env");
        all.add(Sample.ofFile(
                "model",
                home,
                variables,
                () -> ModelSettings.read(home, Map.of()).describe()));
        Path trace = folder.resolve("trace.jsonl");
        all.add(Sample.ofFile("review", home, trace, () -> reviewWith(trace, home)));
        return all;
    }

    /** The privacy review must search a recording and its workflow even when other commands refuse them. */
    private static void readAndReview(Reader reader, Home home) {
        Path owner = reader.file(home).getParent();
        if (List.of(home.recordings(), home.workflows()).contains(owner.getParent())) {
            Sample.endingIn(
                    "invalid_recording", () -> review(home, owner.getFileName().toString()));
        }
        reader.read(home);
    }

    private static void reviewWith(Path trace, Home home) {
        Path chunk = home.recordings().resolve("claim/trace-001.zip");
        Disk.write(chunk, out -> {
            ZipOutputStream zip = new ZipOutputStream(out);
            zip.putNextEntry(new ZipEntry("trace.trace"));
            Files.copy(trace, zip);
            zip.finish();
        });
        try {
            review(home, "claim");
        } finally {
            Disk.delete(chunk);
        }
    }

    private static void review(Home home, String recording) {
        ReviewPrivacy review = new ReviewPrivacy(home);
        review.captured(new Name(recording));
        review.preview(new Name(recording), UNWANTED.get(recording));
    }
}
