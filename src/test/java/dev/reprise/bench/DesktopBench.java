package dev.reprise.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.element.Box;
import dev.reprise.element.Point;
import dev.reprise.element.WidgetRole;
import dev.reprise.store.Disk;
import dev.reprise.testing.DesktopPerson;
import dev.reprise.testing.Fingers;
import dev.reprise.testing.Result;
import dev.reprise.testing.Workstation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** What the packaged desktop recorder costs while someone works galculator and mousepad, and what a flood of input loses. */
final class DesktopBench implements Benchmark {
    private static final int WARM_UP_SECONDS = 20;
    private static final int SECONDS_IN_AN_APP = 10;
    private static final int KEYS_A_SECOND = 5;
    private static final int MOVES_TO_A_TARGET = 10;
    private static final int FLOOD = 10_000;
    private static final int LEFT_ARROW = 113;
    private static final List<String> FLOOD_CYCLE = List.of("text", "press", "click", "scroll");

    /**
     * One recording at the steady pace.
     *
     * @param percentOfCore of the whole recorder, with its control window, after the warm-up
     * @param percentForInputAndTargets the part of that in the threads that observe input and ask apps about it
     * @param peakMegabytes resident, from the start
     */
    record Steady(
            double percentOfCore,
            double percentForInputAndTargets,
            long peakMegabytes,
            int clicks,
            int rightTargets,
            int keys,
            int keysKept,
            int pictures) {
        String row(String name) {
            return String.format(
                    Locale.ROOT,
                    "%-18s %5.1f%% of a core (%.1f%% for input and targets), %d MB, %d of %d clicks with the right target, %d of %d keys kept, %d pictures%n",
                    name,
                    percentOfCore,
                    percentForInputAndTargets,
                    peakMegabytes,
                    rightTargets,
                    clicks,
                    keysKept,
                    keys,
                    pictures);
        }
    }

    record Flood(int sent, int loggedInOrder, double secondsToSend, double secondsToStop) {}

    record Figures(int seconds, Steady noPictures, Steady everything, Flood burst) implements Result {
        @Override
        public String asText() {
            return "1 click and 5 keys a second, for %d s after a warm-up of %d s%n".formatted(seconds, WARM_UP_SECONDS)
                    + noPictures.row("no pictures")
                    + everything.row("everything on")
                    + String.format(
                            Locale.ROOT,
                            "%-18s %d of %d events logged in order; sent in %.1f s, saved %.1f s later%n",
                            "burst",
                            burst.loggedInOrder(),
                            burst.sent(),
                            burst.secondsToSend(),
                            burst.secondsToStop());
        }
    }

    private record Spot(Point at, String role, String name) {}

    @Command(name = "scripts/bench desktop")
    private static final class Choice {
        @Parameters(arity = "0..1", paramLabel = "SECONDS")
        int seconds = 60;
    }

    @Override
    public String name() {
        return "desktop";
    }

    @Override
    public String usage() {
        return "[SECONDS]  the desktop recorder's cost, its targets, and a burst of 10,000 events";
    }

    @Override
    public Result run(List<String> arguments) {
        int seconds = parse(new Choice(), arguments).seconds;
        if (seconds < 1 || seconds > 999) {
            throw misused("Give the seconds to measure, from 1 to 999.");
        }
        Path folder = Disk.createTemporaryFolder("reprise-bench-");
        try (Workstation desk = new Workstation(folder)) {
            DesktopPerson person = desk.person();
            desk.launch("Mousepad", "mousepad", "--disable-server");
            person.place("Mousepad", 20, 20, -1, -1);
            Box editor = person.find(WidgetRole.TEXTBOX, "");
            List<Spot> lines = IntStream.range(0, 10)
                    .mapToObj(
                            line -> new Spot(new Point(editor.x() + 300, editor.y() + 100 + 20 * line), "textbox", ""))
                    .toList();
            desk.launch("galculator", "galculator");
            person.place("galculator", 900, 20, -1, -1);
            List<Spot> buttons = Stream.of("1", "2", "3", "4", "5", "6", "7", "8", "9", "AC")
                    .map(name ->
                            new Spot(person.find(WidgetRole.TOGGLE_BUTTON, name).centre(), "toggle_button", name))
                    .toList();
            List<List<Spot>> apps = List.of(buttons, lines);
            return new Figures(
                    seconds,
                    steady(desk, apps, seconds, "--no-screenshots"),
                    steady(desk, apps, seconds),
                    flood(desk, lines));
        } finally {
            Disk.delete(folder);
        }
    }

    private static Steady steady(Workstation desk, List<List<Spot>> apps, int seconds, String... options) {
        System.err.println("Recording for " + (WARM_UP_SECONDS + seconds) + " s " + String.join(" ", options));
        ProcessHandle recorder = start(desk, options);
        Random random = new Random(1);
        List<Spot> clicked = new ArrayList<>();
        Duration cpu = Duration.ZERO;
        long measuredFrom = 0;
        long observing = 0;
        Point from = new Point(0, 0);
        for (int second = 0; second < WARM_UP_SECONDS + seconds; second++) {
            if (second == WARM_UP_SECONDS) {
                cpu = cpuOf(recorder);
                observing = nanosObserving(recorder);
                measuredFrom = System.nanoTime();
            }
            List<Spot> spots = apps.get(second / SECONDS_IN_AN_APP % apps.size());
            Spot spot = spots.get(random.nextInt(spots.size()));
            // One click in four comes the instant that the pointer arrives, so that there is no hover to go by.
            workOneSecond(desk.person().fingers(), from, spot.at(), second % 4 != 0, random);
            from = spot.at();
            clicked.add(spot);
        }
        double percent = 100.0 * cpuOf(recorder).minus(cpu).toNanos() / (System.nanoTime() - measuredFrom);
        double share = 100.0 * (nanosObserving(recorder) - observing) / (System.nanoTime() - measuredFrom);
        long peak = Megabytes.peakResident(recorder);
        desk.reprise().ok("stop");
        List<JsonNode> events = desk.events("bench");
        return new Steady(
                percent,
                share,
                peak,
                clicked.size(),
                rightTargets(events, clicked),
                KEYS_A_SECOND * clicked.size(),
                events.stream()
                        .filter(event -> event.path("type").asText().equals("text")
                                && !event.path("masked").asBoolean())
                        .mapToInt(event -> event.path("text").asText().length())
                        .sum(),
                Disk.list(desk.reprise().recording("bench").resolve("screens")).size());
    }

    private static void workOneSecond(Fingers fingers, Point from, Point to, boolean rest, Random random) {
        long start = System.nanoTime();
        for (int move = 1; move <= MOVES_TO_A_TARGET; move++) {
            waitUntil(start, 15L * move);
            fingers.moveTo(new Point(
                    from.x() + (to.x() - from.x()) * move / MOVES_TO_A_TARGET,
                    from.y() + (to.y() - from.y()) * move / MOVES_TO_A_TARGET));
        }
        waitUntil(start, rest ? 270 : 0);
        fingers.click(1);
        for (int key = 0; key < KEYS_A_SECOND; key++) {
            waitUntil(start, 400 + 120L * key);
            // The minus keeps the calculator's number short enough for it to go on showing each digit.
            fingers.strike(key == 2 ? "-" : String.valueOf(1 + random.nextInt(9)));
        }
        waitUntil(start, 1000);
    }

    private static void waitUntil(long start, long millis) {
        for (long end = start + TimeUnit.MILLISECONDS.toNanos(millis); System.nanoTime() < end; ) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
    }

    private static int rightTargets(List<JsonNode> events, List<Spot> clicked) {
        List<JsonNode> targets = IntStream.range(1, events.size())
                .filter(index -> events.get(index - 1).path("type").asText().equals("click"))
                .mapToObj(events::get)
                .toList();
        return (int) IntStream.range(0, Math.min(targets.size(), clicked.size()))
                .filter(index -> targets.get(index)
                                .path("role")
                                .asText()
                                .equals(clicked.get(index).role())
                        && targets.get(index)
                                .path("name")
                                .asText()
                                .equals(clicked.get(index).name()))
                .count();
    }

    /** A key, an arrow, a click and a notch of the wheel in turn, so that no two merge and each must be one event. */
    private static Flood flood(Workstation desk, List<Spot> lines) {
        System.err.println("Sending " + FLOOD + " events");
        desk.person().activate("Mousepad");
        start(desk);
        Fingers fingers = desk.person().fingers().moveTo(lines.get(0).at());
        long start = System.nanoTime();
        for (int cycle = 0; cycle < FLOOD / FLOOD_CYCLE.size(); cycle++) {
            fingers.strike("x").tap(LEFT_ARROW).click(1).click(5);
        }
        long sent = System.nanoTime();
        desk.reprise().ok("stop");
        long stopped = System.nanoTime();
        List<String> logged = desk.events("bench").stream()
                .map(event -> event.path("type").asText())
                .filter(FLOOD_CYCLE::contains)
                .toList();
        int inOrder = (int) IntStream.range(0, logged.size())
                .takeWhile(index -> logged.get(index).equals(FLOOD_CYCLE.get(index % FLOOD_CYCLE.size())))
                .count();
        return new Flood(FLOOD, inOrder, (sent - start) / 1e9, (stopped - sent) / 1e9);
    }

    private static ProcessHandle start(Workstation desk, String... options) {
        String[] command = Stream.concat(Stream.of("desktop", "bench", "--detach"), Stream.of(options))
                .toArray(String[]::new);
        return ProcessHandle.of(desk.reprise().ok(command).path("pid").asLong()).orElseThrow();
    }

    private static Duration cpuOf(ProcessHandle process) {
        return process.info().totalCpuDuration().orElseThrow();
    }

    private static long nanosObserving(ProcessHandle process) {
        return Disk.list(Path.of("/proc", Long.toString(process.pid()), "task")).stream()
                .filter(thread -> firstLine(thread.resolve("comm")).matches("x11-record|desktop-int.*|DBus.*"))
                .mapToLong(thread ->
                        Long.parseLong(firstLine(thread.resolve("schedstat")).split(" ", 2)[0]))
                .sum();
    }

    private static String firstLine(Path file) {
        try {
            return Files.readAllLines(file).get(0);
        } catch (IOException threadHasEnded) {
            return "0";
        }
    }
}
