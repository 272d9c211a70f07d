package dev.reprise.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.api.BugDetectors;
import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/** Jazzer's target: whatever an input holds, its reader takes it or refuses it with a {@link Problem}. */
public final class ReadersFuzzer {
    private static final List<Sample> SAMPLES = new ArrayList<>();
    private static final CRC32 TRIED = new CRC32();
    private static Path folder;
    private static ModelSamples model;
    private static PageSamples page;

    private ReadersFuzzer() {}

    public static void fuzzerInitialize(String[] arguments) throws IOException {
        folder = Path.of(arguments[0]);
        model = new ModelSamples(folder.resolve("model"));
        page = new PageSamples(folder.resolve("page"));
        // Any other connection is stopped, and is a finding.
        List<Integer> ours = List.of(
                URI.create(model.url()).getPort(), URI.create(page.url()).getPort());
        BugDetectors.allowNetworkConnections(
                (host, port) -> host.matches("localhost|127\\.0\\.0\\.1") && ours.contains(port));
        SAMPLES.addAll(model.all());
        SAMPLES.addAll(page.all());
        // Damage to an input that is refused anyway would prove nothing. LimitsTest sees to the files.
        for (Sample sample : SAMPLES) {
            sample.delivery().accept(sample.sound().getBytes(UTF_8));
        }
        SAMPLES.addAll(FileSamples.in(folder.resolve("files")));
    }

    public static void fuzzerTestOneInput(FuzzedDataProvider choices) throws IOException {
        Sample sample = choices.pickValue(SAMPLES);
        byte[] damaged = new Damage(choices).to(sample.sound(), sample.name());
        TRIED.update(damaged);
        try {
            sample.delivery().accept(damaged);
        } catch (RuntimeException | StackOverflowError thrown) {
            if (thrown instanceof Problem refusal && !refusal.code().equals("internal_error")) {
                return;
            }
            Path kept = Disk.stamped(folder.resolve("crashes"), "crash", "-" + sample.name());
            Disk.write(kept, out -> out.write(damaged));
            System.err.println("The input is kept as " + kept);
            throw thrown;
        }
    }

    /** Two runs that print the same have tried the same inputs. */
    public static void fuzzerTearDown() {
        System.err.println("Checksum of the inputs tried: " + TRIED.getValue());
        page.close();
        model.close();
    }
}
