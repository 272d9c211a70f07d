package dev.reprise.bench;

import dev.reprise.store.Disk;
import dev.reprise.testing.Person;
import dev.reprise.testing.Reprise;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A long recording at five real clicks a second, beside a short one. */
final class EnduranceBench implements Benchmark {
    private static final Duration SHORT = Duration.ofSeconds(10);
    private static final Duration PACE = Duration.ofMillis(200);
    private static final int SAMPLES = 10;

    /** The resident memory of Reprise's own two processes. */
    record Memory(long recorderMb, long driverMb) {}

    /** @param memory after each tenth of the time */
    record Recorded(long seconds, int clicks, int lost, List<Memory> memory, long stopMs) {}

    record Figures(Recorded longer, Recorded shorter) implements Benchmark.Result {
        @Override
        public String asText() {
            return """
                    %d clicks in %d s, of which %d are missing or out of order in the log
                    The recorder's memory in MB, after each tenth: %s
                    The driver's: %s
                    Stopped in %d ms, and after %d s in %d ms
                    """.formatted(
                            longer.clicks(),
                            longer.seconds(),
                            longer.lost(),
                            longer.memory().stream().map(Memory::recorderMb).toList(),
                            longer.memory().stream().map(Memory::driverMb).toList(),
                            longer.stopMs(),
                            shorter.seconds(),
                            shorter.stopMs());
        }
    }

    @Command(name = "scripts/bench endurance")
    private static final class Choice {
        @Option(names = "--minutes")
        int minutes = 30;
    }

    @Override
    public String name() {
        return "endurance";
    }

    @Override
    public String usage() {
        return "[--minutes N]  a recording of half an hour, at five clicks a second";
    }

    @Override
    public Figures run(List<String> arguments) throws IOException {
        int minutes = parse(new Choice(), arguments).minutes;
        Recorded shorter = record(SHORT);
        return new Figures(record(Duration.ofMinutes(minutes)), shorter);
    }

    private static Recorded record(Duration length) throws IOException {
        Path folder = Disk.createTemporaryFolder("reprise-endurance-");
        try (Buttons buttons = new Buttons(20);
                Reprise reprise = new Reprise(folder)) {
            try (Person person = reprise.record("long", buttons.url(), "--minutes", "240")) {
                buttons.reach(person);
            }
            ProcessHandle recorder = ProcessHandle.of(
                            reprise.session("long").path("pid").asLong())
                    .orElseThrow();
            ProcessHandle driver = recorder.children().findFirst().orElseThrow();
            List<Memory> memory = new ArrayList<>();
            while (memory.size() < SAMPLES) {
                buttons.click(length.dividedBy(SAMPLES), PACE);
                memory.add(new Memory(Megabytes.resident(recorder), Megabytes.resident(driver)));
            }
            int clicks = buttons.awaitClicks();
            Instant asked = Instant.now();
            reprise.ok("stop");
            long stopMs = Duration.between(asked, Instant.now()).toMillis();
            return new Recorded(length.toSeconds(), clicks, buttons.lostIn(reprise.events("long")), memory, stopMs);
        } finally {
            Disk.delete(folder);
        }
    }
}
