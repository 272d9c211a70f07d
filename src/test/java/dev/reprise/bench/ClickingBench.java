package dev.reprise.bench;

import static dev.reprise.testing.Patience.await;

import dev.reprise.store.Disk;
import dev.reprise.testing.Person;
import dev.reprise.testing.Reprise;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Fast real clicks on a long page, while each picture takes a second to write. */
final class ClickingBench implements Benchmark {
    private static final String NAME = "clicking";
    private static final int PICTURE_MS = 1_000;

    /**
     * @param lost the places at which the log differs from what the page got
     * @param dropped pictures and snapshots, as the recording counts them
     */
    record Figures(
            long seconds, int clicks, int lost, int pictures, int dropped, long mostHeapMb, long stopMs, String status)
            implements Benchmark.Result {
        @Override
        public String asText() {
            return """
                    %d clicks in %d s, of which %d are missing or out of order in the log
                    %d pictures written, %d pictures and snapshots dropped and counted
                    At most %d MB of heap in use
                    Stopped in %d ms as %s
                    """.formatted(clicks, seconds, lost, pictures, dropped, mostHeapMb, stopMs, status);
        }
    }

    @Command(name = "scripts/bench clicking")
    private static final class Choice {
        @Option(names = "--seconds")
        int seconds = 600;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String usage() {
        return "[--seconds N]   fast clicking, ten minutes by default, with a slow picture writer";
    }

    @Override
    public Figures run(List<String> arguments) throws Exception {
        Duration length = Duration.ofSeconds(parse(new Choice(), arguments).seconds);
        if (length.toSeconds() < 1 || length.toSeconds() > 9999) {
            throw misused("Give --seconds from 1 to 9999.");
        }
        Path folder = Disk.createTemporaryFolder("reprise-clicking-");
        try (Buttons buttons = new Buttons(2000);
                Reprise reprise = new Reprise(folder)) {
            return measure(buttons, reprise, folder.resolve("heap"), length);
        } finally {
            Disk.delete(folder);
        }
    }

    private static Figures measure(Buttons buttons, Reprise reprise, Path heap, Duration length) throws Exception {
        Process recorder =
                reprise.startJava(SlowDiskRecorder.class, reprise.home(), NAME, buttons.url(), PICTURE_MS, heap);
        await("the recording").until(() -> Files.exists(reprise.recording(NAME).resolve("session.json")));
        try (Person person = reprise.person()) {
            buttons.reach(person);
        }
        buttons.click(length, Duration.ofMillis(100));
        int clicks = buttons.awaitClicks();

        Instant asked = Instant.now();
        String status = reprise.ok("stop").path("status").asText();
        Duration stopping = Duration.between(asked, Instant.now());
        recorder.waitFor();

        return new Figures(
                length.toSeconds(),
                clicks,
                buttons.lostIn(reprise.events(NAME)),
                Disk.list(reprise.recording(NAME).resolve("screens")).size(),
                reprise.session(NAME).path("droppedPictures").asInt(),
                Megabytes.of(Long.parseLong(Files.readString(heap))),
                stopping.toMillis(),
                status);
    }
}
