package dev.reprise.bench.apps;

import dev.reprise.bench.Benchmark;
import dev.reprise.bench.Tally;
import dev.reprise.store.Disk;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** One workflow, replayed again and again on a real app, which starts afresh each time. */
public final class RepeatBench implements Benchmark {
    record Figures(String task, Tally counts, List<String> failures) implements Benchmark.Result {
        @Override
        public String asText() {
            return "%s: %d right, %d stopped, %d wrong%n%s"
                    .formatted(task, counts.right(), counts.stopped(), counts.wrong(), String.join("\n", failures));
        }
    }

    @Command(name = "scripts/bench repeat")
    private static final class Choice {
        @Parameters(arity = "0..1")
        String task = "tiddlywiki-write";

        @Option(names = "--times")
        int times = 100;
    }

    @Override
    public String name() {
        return "repeat";
    }

    @Override
    public String usage() {
        return "[TASK] [--times N]  one task of apps, replayed 100 times";
    }

    @Override
    public Figures run(List<String> arguments) throws Exception {
        Choice choice = parse(new Choice(), arguments);
        Task task = Tasks.startingWith(List.of(choice.task)).get(0);
        Recorder reprise = new RepriseRecorder();
        Path folder = Disk.createTemporaryFolder("reprise-repeat-");
        Trial trial = new Trial(task, reprise, folder);
        List<Trial.Outcome> outcomes = new ArrayList<>();
        while (outcomes.size() < choice.times) {
            Trial.Outcome outcome = trial.play(false);
            outcomes.add(outcome);
            System.err.println(outcomes.size() + " " + outcome.verdict());
        }
        Disk.delete(folder);
        return new Figures(
                task.name(),
                Tally.of(outcomes.stream().map(Trial.Outcome::verdict).toList()),
                outcomes.stream()
                        .map(Trial.Outcome::detail)
                        .filter(detail -> !detail.isEmpty())
                        .toList());
    }
}
