package dev.reprise.bench;

import dev.reprise.element.Fingerprint;
import dev.reprise.element.Match;
import dev.reprise.element.Matching;
import dev.reprise.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Looks for elements of old web pages in newer versions, with the very call that replay makes. */
final class RelocationBench implements Benchmark {
    private static final String HINT = "Give the folder that holds one .json.gz file for each site.";

    record Forced(long right, long wrong) {}

    record Guarded(long right, long stopped, long wrong) {}

    record Absent(long stopped, long acted) {}

    record Counts(int cases, Forced forced, Guarded guarded, Absent absent) {
        static Counts of(List<Trial> trials) {
            int cases = trials.size();
            long forced = count(trials, Trial::bestIsRight);
            long stopped = count(trials, Trial::stopped);
            long right = count(trials, trial -> !trial.stopped() && trial.bestIsRight());
            long acted = count(trials, Trial::actedWhenAbsent);
            return new Counts(
                    cases,
                    new Forced(forced, cases - forced),
                    new Guarded(right, stopped, cases - right - stopped),
                    new Absent(cases - acted, acted));
        }

        private static long count(List<Trial> trials, Predicate<Trial> test) {
            return trials.stream().filter(test).count();
        }
    }

    record Trial(boolean bestIsRight, boolean stopped, boolean actedWhenAbsent) {}

    record Figures(int cases, Forced forced, Guarded guarded, Absent absent, Map<String, Counts> sites)
            implements Result {
        @Override
        public String asText() {
            return cases + " cases on " + sites.size() + " sites\n"
                    + line("forced: right", forced.right())
                    + line("guarded: right", guarded.right())
                    + line("guarded: stopped", guarded.stopped())
                    + line("guarded: wrong", guarded.wrong())
                    + line("absent: still acts", absent.acted());
        }

        private String line(String label, long count) {
            return String.format(Locale.ROOT, "%-20s%5d %6.1f%%%n", label, count, 100.0 * count / cases);
        }
    }

    @Command(name = "scripts/bench relocation")
    private static final class Choice {
        @Parameters(arity = "1", paramLabel = "DIR")
        Path folder = Path.of("");
    }

    @Override
    public String name() {
        return "relocation";
    }

    @Override
    public String usage() {
        return "DIR   finds elements of old web pages in newer versions of them";
    }

    @Override
    public Figures run(List<String> arguments) {
        Path folder = parse(new Choice(), arguments).folder;
        List<Trial> all = new ArrayList<>();
        Map<String, Counts> sites = new LinkedHashMap<>();
        for (Path file : filesIn(folder)) {
            RelocationSite site = RelocationSite.read(file);
            List<Fingerprint> page = site.candidates().stream()
                    .map(RelocationSite.Element::fingerprint)
                    .toList();
            List<Trial> trials =
                    site.cases().stream().map(wanted -> attempt(wanted, page)).toList();
            all.addAll(trials);
            sites.put(file.getFileName().toString().replace(".json.gz", ""), Counts.of(trials));
        }
        if (all.isEmpty()) {
            throw Problem.badInput("no_cases", "There are no cases in " + folder + ".", HINT);
        }
        Counts total = Counts.of(all);
        return new Figures(total.cases(), total.forced(), total.guarded(), total.absent(), sites);
    }

    private static Trial attempt(RelocationSite.Case wanted, List<Fingerprint> page) {
        Fingerprint recorded = wanted.recorded().fingerprint();
        Match match = Matching.among(recorded, page);
        Integer best = match.index() != null || page.isEmpty()
                ? match.index()
                : Integer.valueOf(match.nearMisses().get(0).index());
        List<Fingerprint> others = IntStream.range(0, page.size())
                .filter(index -> !wanted.right().contains(index))
                .mapToObj(page::get)
                .toList();
        return new Trial(
                best != null && wanted.right().contains(best),
                match.index() == null,
                Matching.among(recorded, others).index() != null);
    }

    private static List<Path> filesIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw Problem.badInput("no_such_folder", "There is no folder " + folder + ".", HINT);
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".json.gz"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw Problem.io("list " + folder, e);
        }
    }
}
