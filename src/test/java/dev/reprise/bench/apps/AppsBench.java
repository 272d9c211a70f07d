package dev.reprise.bench.apps;

import dev.reprise.bench.Benchmark;
import dev.reprise.bench.Tally;
import dev.reprise.store.Disk;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Tasks on real apps, shown on an old version and played with new values on that and on a new one. */
public final class AppsBench implements Benchmark {

    record Score(String recorder, Tally sameVersion, Tally newVersion) {}

    record Figures(int tasks, List<Score> scores, List<Trial.Outcome> outcomes) implements Benchmark.Result {
        @Override
        public String asText() {
            return Tally.heading(tasks + " tasks")
                    + scores.stream()
                            .map(score -> score.sameVersion().row(score.recorder() + ", same version")
                                    + score.newVersion().row(score.recorder() + ", new version"))
                            .collect(Collectors.joining());
        }
    }

    @Command(name = "scripts/bench apps")
    private static final class Choice {
        @Parameters
        List<String> tasks = new ArrayList<>();

        @Option(names = "--only")
        Optional<String> recorder = Optional.empty();

        @Option(names = "--on", split = ",")
        List<Version> versions = List.of(Version.values());

        @Option(names = "--keep")
        Optional<Path> keep = Optional.empty();
    }

    private enum Version {
        SAME,
        NEW
    }

    @Override
    public String name() {
        return "apps";
    }

    @Override
    public String usage() {
        return "[TASK]... [--only reprise|codegen] [--on same|new] [--keep DIR]  real apps, across their versions";
    }

    @Override
    public Figures run(List<String> arguments) throws Exception {
        Choice choice = parse(new Choice(), arguments);
        List<Task> tasks = Tasks.startingWith(choice.tasks);
        List<Recorder> recorders = Stream.of(new RepriseRecorder(), new CodegenRecorder())
                .filter(recorder -> choice.recorder.orElse(recorder.name()).equals(recorder.name()))
                .toList();
        Path folder = choice.keep
                .orElseGet(() -> Disk.createTemporaryFolder("reprise-apps-"))
                .toAbsolutePath();
        List<Trial.Outcome> outcomes = new ArrayList<>();
        for (Task task : tasks) {
            for (Recorder recorder : recorders) {
                Trial trial = new Trial(task, recorder, folder);
                for (Version version : choice.versions) {
                    Trial.Outcome outcome = trial.play(version == Version.NEW);
                    System.err.printf(
                            "%-26s %-8s %-5s %s %s%n",
                            task.name(), recorder.name(), version, outcome.verdict(), outcome.detail());
                    outcomes.add(outcome);
                }
            }
        }
        if (choice.keep.isEmpty()) {
            Disk.delete(folder);
        }
        List<Score> scores = recorders.stream()
                .map(Recorder::name)
                .map(name -> new Score(name, tally(outcomes, name, false), tally(outcomes, name, true)))
                .toList();
        return new Figures(tasks.size(), scores, outcomes);
    }

    private static Tally tally(List<Trial.Outcome> outcomes, String recorder, boolean newVersion) {
        return Tally.of(outcomes.stream()
                .filter(outcome -> outcome.recorder().equals(recorder) && outcome.newVersion() == newVersion)
                .map(Trial.Outcome::verdict)
                .toList());
    }
}
