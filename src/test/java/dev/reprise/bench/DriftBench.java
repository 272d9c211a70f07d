package dev.reprise.bench;

import dev.reprise.bench.DriftTrial.Verdict;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Replays recorded tasks on apps that have changed since. */
final class DriftBench implements Benchmark {
    private static final long PUBLISHED_SEED = 2;

    record Counts(long right, long stopped, long wrong) {
        static Counts of(List<DriftTrial> trials, Predicate<DriftCase> which) {
            List<Verdict> verdicts = trials.stream()
                    .filter(trial -> which.test(trial.drift()))
                    .map(DriftTrial::verdict)
                    .toList();
            return new Counts(
                    verdicts.stream().filter(Verdict.RIGHT::equals).count(),
                    verdicts.stream().filter(Verdict.STOPPED::equals).count(),
                    verdicts.stream().filter(Verdict.WRONG::equals).count());
        }

        String row(String name) {
            return "%-20s %7d %7d %7d%n".formatted(name, right, stopped, wrong);
        }
    }

    record Figures(
            String player,
            long seed,
            int cases,
            Counts total,
            Counts mustFinish,
            Counts mustStop,
            Map<String, Counts> kinds,
            List<String> misses)
            implements Result {
        @Override
        public String asText() {
            StringBuilder text = new StringBuilder("%s, seed %d, %d cases%n%-20s %7s %7s %7s%n"
                    .formatted(player, seed, cases, "", "right", "stopped", "wrong"));
            kinds.forEach((kind, counts) -> text.append(counts.row(kind)));
            return text + mustFinish.row("Must finish") + mustStop.row("Must stop") + total.row("Total");
        }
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
        List<String> kinds = new ArrayList<>(arguments);
        boolean baseline = kinds.remove("--baseline");
        long seed = !kinds.isEmpty() && kinds.get(0).matches("\\d{1,18}")
                ? Long.parseLong(kinds.remove(0))
                : PUBLISHED_SEED;
        List<DriftCase> all = DriftCase.all(seed);
        List<String> known = all.stream().map(DriftCase::kind).distinct().toList();
        if (!known.containsAll(kinds)) {
            throw Problem.badInput(
                    "bad_usage", "Not every one of " + kinds + " is a kind of change.", "Choose from " + known + ".");
        }
        List<DriftCase> cases = all.stream()
                .filter(drift -> kinds.isEmpty() || kinds.contains(drift.kind()))
                .toList();
        Path folder = Disk.createTemporaryFolder("reprise-drift-");
        try {
            DriftPlayer player = baseline ? new PlainScriptPlayer() : new ReprisePlayer(folder);
            return figures(
                    baseline ? "playwright" : "reprise",
                    seed,
                    cases,
                    DriftTrial.of(cases, player, System.err::println));
        } finally {
            Disk.delete(folder);
        }
    }

    private static Figures figures(String player, long seed, List<DriftCase> cases, List<DriftTrial> trials) {
        Map<String, Counts> kinds = new LinkedHashMap<>();
        cases.forEach(drift -> kinds.computeIfAbsent(
                drift.kind(), kind -> Counts.of(trials, other -> other.kind().equals(kind))));
        return new Figures(
                player,
                seed,
                trials.size(),
                Counts.of(trials, drift -> true),
                Counts.of(trials, drift -> !drift.mustStop()),
                Counts.of(trials, DriftCase::mustStop),
                kinds,
                trials.stream()
                        .filter(trial -> trial.verdict() != Verdict.RIGHT)
                        .map(DriftTrial::toString)
                        .toList());
    }
}
