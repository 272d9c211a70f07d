package dev.reprise.app;

import dev.reprise.problem.Problem;
import dev.reprise.replay.Attendant;
import dev.reprise.replay.Run;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Machine;
import dev.reprise.store.Waiting;
import dev.reprise.workflow.Input;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One replay or batch, on a thread that owns its browser. Any other thread may look at it, or answer it. */
final class WatchedRun implements ReplayWorkflow.Caller, Attendant {
    private static final Pattern COUNTED = Pattern.compile("\\[(\\d+)/(\\d+)] (.*)", Pattern.DOTALL);
    private static final int MAX_LINES = 200;
    private static final Duration TO_END = Duration.ofSeconds(10);

    private final Home home;
    private final WatchedReplays.Order order;
    private final Map<String, String> secrets;
    private final Consumer<String> diagnostics;
    private final Thread thread = new Thread(this::run, "replay");
    private final Deque<String> lines = new ArrayDeque<>();
    private CompletableFuture<Advice> answer = new CompletableFuture<>();
    private volatile boolean cancelled;
    private int done;
    private int total;
    private int questions;
    private Run.@Nullable Halt waiting;
    private @Nullable String result;
    private Problem.@Nullable Summary problem;

    WatchedRun(Home home, WatchedReplays.Order order, Consumer<String> diagnostics) {
        this.home = home;
        this.diagnostics = diagnostics;
        secrets = new HashMap<>(order.secrets());
        this.order = order.withoutSecrets();
    }

    void start() {
        thread.start();
    }

    synchronized WatchedReplays.Progress progress() {
        return new WatchedReplays.Progress(
                order.workflow(),
                result == null && problem == null,
                order.data() != null,
                cancelled,
                done,
                total,
                List.copyOf(lines),
                waiting,
                questions,
                result,
                problem);
    }

    synchronized void confirm(int question) {
        if (waiting != null && question == questions) {
            reply(Advice.CONFIRM);
        }
    }

    synchronized void cancel() {
        cancelled = true;
        reply(Advice.GIVE_UP);
    }

    private void reply(Advice advice) {
        waiting = null;
        answer.complete(advice);
    }

    void awaitEnd() {
        Waiting.until(() -> !thread.isAlive(), TO_END);
    }

    private void run() {
        try {
            WatchedReplays.Data data = order.data();
            ended(data == null ? new ReplayWorkflow(home).run(request(), this).run() : runBatch(data), null);
        } catch (Problem refusal) {
            ended(null, refusal);
        } catch (RuntimeException | VirtualMachineError | LinkageError bug) {
            ended(null, Faults.unforeseen(bug, diagnostics));
        }
    }

    private synchronized void ended(@Nullable String run, @Nullable Problem failure) {
        secrets.clear();
        result = run;
        problem = failure == null ? null : failure.summary();
    }

    /** The copy of the person's file lasts only as long as the batch. */
    private String runBatch(WatchedReplays.Data data) {
        Path folder = Disk.createTemporaryFolder("reprise-data-");
        try {
            Path file = folder.resolve(data.name().replaceAll("[^\\w.-]|^\\.|^$", "_"));
            Disk.write(file, out -> out.write(data.bytes()));
            return new ReplayBatch(home)
                    .run(new ReplayBatch.Request(request(), file, data.options(), 1, null), this)
                    .run();
        } catch (Problem refusal) {
            throw Problem.badInput(
                            refusal.code(), refusal.getMessage().replace(folder + File.separator, ""), refusal.hint())
                    .at(refusal.fields());
        } finally {
            Disk.delete(folder);
        }
    }

    private ReplayWorkflow.Request request() {
        return new ReplayWorkflow.Request(
                order.workflow().value(),
                order.inputs(),
                false,
                new BrowserChoice(null, false, null, order.headless()),
                order.baseUrl(),
                order.timeoutSeconds() > 0
                        ? Duration.ofSeconds(order.timeoutSeconds())
                        : ReplayWorkflow.DEFAULT_TIMEOUT,
                order.dryRun(),
                order.confirm(),
                order.resume(),
                order.assist() ? ReplayWorkflow.Request.DEFAULT_ASSIST_BUDGET : null);
    }

    @Override
    public synchronized void tell(String line) {
        Matcher counted = COUNTED.matcher(line);
        if (counted.matches()) {
            done = Integer.parseInt(counted.group(1));
            total = Integer.parseInt(counted.group(2));
        }
        lines.add(line);
        if (lines.size() > MAX_LINES) {
            lines.remove();
        }
    }

    @Override
    public synchronized Optional<String> secret(Input input) {
        return Optional.ofNullable(secrets.get(input.name())).or(() -> Machine.variable(input.secretVariable()));
    }

    @Override
    public Attendant attendant() {
        return this;
    }

    /** Only consent is asked for. Any other doubt ends the run, which can then be looked at and resumed. */
    @Override
    public Answer advise(Question question) {
        return Answer.of(
                question.possible().contains(Advice.CONFIRM)
                        ? ask(question.halt()).join()
                        : Advice.GIVE_UP);
    }

    private synchronized CompletableFuture<Advice> ask(Run.Halt step) {
        if (cancelled) {
            return CompletableFuture.completedFuture(Advice.GIVE_UP);
        }
        waiting = step;
        questions++;
        answer = new CompletableFuture<>();
        return answer;
    }

    @Override
    public boolean hasCancelled() {
        return cancelled;
    }
}
