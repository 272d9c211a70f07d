package dev.reprise.bench.apps;

import com.microsoft.playwright.PlaywrightException;
import dev.reprise.bench.Verdict;
import dev.reprise.element.Words;
import dev.reprise.store.Disk;
import dev.reprise.store.Waiting;
import dev.reprise.testing.Display;
import dev.reprise.testing.Patience;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import org.awaitility.core.ConditionTimeoutException;

/** One task with one recorder: shown on the old version, and played on a fresh app. */
final class Trial {
    /** A person looks at the result before stopping the recording, and an app may save a moment after a click. */
    private static final Duration AFTERWARDS = Duration.ofSeconds(2);

    record Outcome(String task, String recorder, boolean newVersion, Verdict verdict, String detail) {}

    private final Task task;
    private final Recorder recorder;
    private final Path folder;
    private Optional<String> unrecordable = Optional.empty();

    /** A demonstration that is in the folder already is used again. */
    Trial(Task task, Recorder recorder, Path root) throws Exception {
        this.task = task;
        this.recorder = recorder;
        folder = root.resolve(task.name()).resolve(recorder.name());
        if (!recorder.hasRecorded(folder)) {
            Disk.delete(folder);
            demonstrate();
        }
    }

    private void demonstrate() throws Exception {
        try (App app = start(task.oldVersion())) {
            Set<String> goal = task.demonstrated(app.held()).after();
            recorder.record(folder, app.url(), person -> {
                try {
                    task.demonstration().accept(person);
                    Patience.await("the app to hold " + goal).until(app::held, goal::equals);
                    person.page().waitForTimeout((double) AFTERWARDS.toMillis());
                } finally {
                    Display.shared().screenshot(folder.resolve("shown.png"));
                }
            });
        } catch (PlaywrightException | ConditionTimeoutException e) {
            unrecordable = Optional.of("The task could not be shown: " + Words.oneLine(e.getMessage()));
        }
    }

    Outcome play(boolean newVersion) throws Exception {
        if (unrecordable.isPresent()) {
            return new Outcome(task.name(), recorder.name(), newVersion, Verdict.STOPPED, unrecordable.get());
        }
        try (App app = start(newVersion ? task.newVersion() : task.oldVersion())) {
            Goal goal = task.replayed(app.held());
            Optional<String> stop = recorder.play(task, folder, app.url());
            if (stop.isEmpty()) {
                Waiting.until(() -> app.held().equals(goal.after()), AFTERWARDS);
            }
            Set<String> state = app.held();
            Verdict verdict = goal.judge(stop.isEmpty(), state);
            String held = verdict == Verdict.WRONG ? " The app holds " + state + ", not " + goal.after() : "";
            return new Outcome(task.name(), recorder.name(), newVersion, verdict, stop.orElse("") + held);
        }
    }

    private App start(String version) throws Exception {
        Path own = folder.resolve("app");
        Disk.delete(own);
        return task.app().start(Disk.createFolder(own), version);
    }
}
