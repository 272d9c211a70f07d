package dev.reprise.bench;

import dev.reprise.store.Disk;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Replays recorded tasks on apps that have changed since. */
final class DriftBench implements Benchmark {
    private static final long PUBLISHED_SEED = 2;

    record Figures(
            String player,
            long seed,
            int cases,
            Tally total,
            Tally mustFinish,
            Tally mustStop,
            Map<String, Tally> kinds,
            List<String> misses)
            implements Result {
        @Override
        public String asText() {
            StringBuilder text =
                    new StringBuilder("%s, seed %d, %d cases%n".formatted(player, seed, cases) + Tally.heading(""));
            kinds.forEach((kind, counts) -> text.append(counts.row(kind)));
            return text + mustFinish.row("Must finish") + mustStop.row("Must stop") + total.row("Total");
        }
    }

    @Command(name = "scripts/bench drift")
    private static final class Choice {
        @Parameters
        List<String> seedAndKinds = new ArrayList<>();

        @Option(names = "--baseline")
        boolean baseline;
    }

    @Override
    public String name() {
        return "drift";
    }

    @Override
    public String usage() {
        return "[SEED] [KIND]... [--baseline]  replay on changed pages; --baseline plays a plain Playwright script";
    }

    @Override
    public Result run(List<String> arguments) throws Exception {
        Choice choice = parse(new Choice(), arguments);
        List<String> kinds = new ArrayList<>(choice.seedAndKinds);
        long seed = !kinds.isEmpty() && kinds.get(0).matches("\\d{1,18}")
                ? Long.parseLong(kinds.remove(0))
                : PUBLISHED_SEED;
        List<DriftCase> all = DriftCase.all(seed);
        List<String> known = all.stream().map(DriftCase::kind).distinct().toList();
        if (!known.containsAll(kinds)) {
            throw misused("Not every one of " + kinds + " is a kind of change. Choose from " + known + ".");
        }
        List<DriftCase> cases = all.stream()
                .filter(drift -> kinds.isEmpty() || kinds.contains(drift.kind()))
                .toList();
        Path folder = Disk.createTemporaryFolder("reprise-drift-");
        try {
            DriftPlayer player = choice.baseline ? new PlainScriptPlayer() : new ReprisePlayer(folder);
            return figures(
                    choice.baseline ? "playwright" : "reprise",
                    seed,
                    cases,
                    DriftTrial.of(cases, player, System.err::println));
        } finally {
            Disk.delete(folder);
        }
    }

    private static Tally tally(List<DriftTrial> trials, Predicate<DriftCase> which) {
        return Tally.of(trials.stream()
                .filter(trial -> which.test(trial.drift()))
                .map(DriftTrial::verdict)
                .toList());
    }

    private static Figures figures(String player, long seed, List<DriftCase> cases, List<DriftTrial> trials) {
        Map<String, Tally> kinds = new LinkedHashMap<>();
        cases.forEach(drift -> kinds.computeIfAbsent(
                drift.kind(), kind -> tally(trials, other -> other.kind().equals(kind))));
        return new Figures(
                player,
                seed,
                trials.size(),
                tally(trials, drift -> true),
                tally(trials, drift -> !drift.mustStop()),
                tally(trials, DriftCase::mustStop),
                kinds,
                trials.stream()
                        .filter(trial -> trial.verdict() != Verdict.RIGHT)
                        .map(DriftTrial::toString)
                        .toList());
    }
}
