package dev.reprise.replay;

import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Machine;
import dev.reprise.store.Name;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The folders of past runs. */
public final class Runs {
    private final Path root;

    public Runs(Home home) {
        root = home.runs();
    }

    /** Makes a folder for a new run, with a copy of its workflow. */
    public RunFolder create(Workflow workflow) {
        Disk.createFolder(root);
        while (true) {
            Path folder = Disk.stamped(root, workflow.name(), "");
            if (Disk.createNewFolder(folder)) {
                RunFolder run = new RunFolder(folder);
                Disk.write(run.workflowCopy(), WorkflowFile.text(workflow));
                return run;
            }
        }
    }

    /** By name, and so by workflow and then by time. */
    public List<RunFolder> all() {
        return named(any -> true).toList();
    }

    private Stream<RunFolder> named(Predicate<String> wanted) {
        return Disk.list(root).stream()
                .map(RunFolder::new)
                .filter(run -> wanted.test(run.id()) && Files.exists(run.workflowCopy()));
    }

    /** The runs and batches of one workflow, newest first. */
    public List<RunFolder> of(Name workflow) {
        Pattern stamped = Pattern.compile(workflow + "-\\d{8}-\\d{6}(-\\d+)?");
        return named(stamped.asMatchPredicate())
                .sorted(Comparator.comparing(RunFolder::id).reversed())
                .toList();
    }

    /** Understands {@code latest}, and the path of a run's folder. */
    public RunFolder get(String id) {
        Stream<Path> folders = all().stream().map(RunFolder::path);
        Optional<Path> found = id.equals(Name.LATEST.value())
                ? folders.max(Comparator.comparingLong(
                        folder -> new RunFolder(folder).workflowCopy().toFile().lastModified()))
                : folders.filter(
                                folder -> folder.getFileName().toString().equals(id) || folder.equals(Machine.path(id)))
                        .findFirst();
        return new RunFolder(found.orElseThrow(() -> Problem.badInput(
                "run_not_found",
                "There is no run " + Words.quote(id) + ".",
                "Give the run that replay printed, or latest. Runs are kept in " + root)));
    }
}
