package dev.reprise.app;

import dev.reprise.browser.Screen;
import dev.reprise.problem.Problem;
import dev.reprise.replay.Run;
import dev.reprise.replay.batch.DataOptions;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs one replay or batch at a time in the background, for a person who looks in on it. */
public final class WatchedReplays implements AutoCloseable {
    private final Home home;
    private final Consumer<String> diagnostics;
    private @Nullable WatchedRun current;

    /**
     * What to run.
     *
     * @param secrets kept in memory for this run alone; one that is missing comes from the environment
     * @param data makes it a batch
     * @param confirm whether the steps that need confirmation are done unasked, which is a batch's only way to do them
     * @param assist whether a model may help where the run would stop
     * @param timeoutSeconds how long each step may wait; 0 for the usual time
     * @param resume the run or batch to go on with
     */
    public record Order(
            Name workflow,
            Map<String, String> inputs,
            Map<String, String> secrets,
            @Nullable Data data,
            boolean headless,
            boolean dryRun,
            boolean confirm,
            boolean assist,
            @Nullable String baseUrl,
            int timeoutSeconds,
            @Nullable String resume) {
        Order withoutSecrets() {
            return new Order(
                    workflow,
                    inputs,
                    Map.of(),
                    data,
                    headless,
                    dryRun,
                    confirm,
                    assist,
                    baseUrl,
                    timeoutSeconds,
                    resume);
        }

        @Override
        public String toString() {
            return "Order[" + workflow + "]";
        }
    }

    /** A data file's name, and its bytes in base64, since its encoding is not known yet. */
    public record Data(String name, String base64, DataOptions options) {
        byte[] bytes() {
            try {
                return Base64.getDecoder().decode(base64);
            } catch (IllegalArgumentException e) {
                throw Problem.badInput("invalid_data", "The data file did not arrive whole.", "Choose it again.");
            }
        }
    }

    /**
     * How the latest run stands.
     *
     * @param done steps, or a batch's rows
     * @param lines the last lines of progress
     * @param confirm the step that waits for the person's consent
     * @param question counts the requests for consent, of which one step can have several when a model helps
     * @param run its id, once it has ended with a result
     * @param problem why it has ended with none
     */
    public record Progress(
            Name workflow,
            boolean running,
            boolean batch,
            boolean cancelling,
            int done,
            int total,
            List<String> lines,
            Run.@Nullable Halt confirm,
            int question,
            @Nullable String run,
            Problem.@Nullable Summary problem) {}

    public WatchedReplays(Home home, Consumer<String> diagnostics) {
        this.home = home;
        this.diagnostics = diagnostics;
    }

    /** Whether this machine can show a browser's window. */
    public static boolean hasScreen() {
        return Screen.isPresent();
    }

    public synchronized Progress start(Order order) {
        if (current != null && current.progress().running()) {
            throw Problem.badInput(
                    "replay_in_progress",
                    current.progress().workflow() + " is still running.",
                    "Wait for it to end, or cancel it.");
        }
        current = new WatchedRun(home, order, diagnostics);
        current.start();
        return current.progress();
    }

    public synchronized Optional<Progress> progress() {
        return Optional.ofNullable(current).map(WatchedRun::progress);
    }

    /** It counts only for the question that is waiting, so that a second click cannot agree to the next one unseen. */
    public synchronized void confirm(int question) {
        if (current != null) {
            current.confirm(question);
        }
    }

    /** A replay touches nothing more. A batch finishes its row first, so that the row is not left in doubt. */
    public synchronized void cancel() {
        if (current != null) {
            current.cancel();
        }
    }

    @Override
    public synchronized void close() {
        cancel();
        if (current != null) {
            current.awaitEnd();
        }
    }
}
