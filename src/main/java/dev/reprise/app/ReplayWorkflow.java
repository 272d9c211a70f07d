package dev.reprise.app;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.reprise.browser.Chrome;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.problem.Problem;
import dev.reprise.replay.Attendant;
import dev.reprise.replay.Plan;
import dev.reprise.replay.Replay;
import dev.reprise.replay.Report;
import dev.reprise.replay.Run;
import dev.reprise.replay.RunFolder;
import dev.reprise.replay.Runs;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.InputValues;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs a workflow once: in a browser of its own, on the desktop, or in both. */
public final class ReplayWorkflow {
    public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(15);

    /**
     * What to run.
     *
     * @param workflow a name or a file; when resuming, the earlier run's unless given
     * @param useExamples whether an input that is not set takes its recorded value
     * @param timeout how long each step may wait
     * @param resume the run to continue
     * @param assistBudget how many moves a model may make where the run would stop; with none, no model is used
     */
    public record Request(
            @Nullable String workflow,
            Map<String, String> inputs,
            boolean useExamples,
            BrowserChoice browser,
            @Nullable String baseUrl,
            Duration timeout,
            boolean dryRun,
            boolean confirm,
            @Nullable String resume,
            @Nullable Integer assistBudget) {

        static final int DEFAULT_ASSIST_BUDGET = 15;

        /** With no model. */
        public Request(
                @Nullable String workflow,
                Map<String, String> inputs,
                boolean useExamples,
                BrowserChoice browser,
                @Nullable String baseUrl,
                Duration timeout,
                boolean dryRun,
                boolean confirm,
                @Nullable String resume) {
            this(workflow, inputs, useExamples, browser, baseUrl, timeout, dryRun, confirm, resume, null);
        }

        /** With a model's help, and the usual budget unless one is given. */
        public Request assisted(@Nullable Integer budget) {
            return new Request(
                    workflow,
                    inputs,
                    useExamples,
                    browser,
                    baseUrl,
                    timeout,
                    dryRun,
                    confirm,
                    resume,
                    requireNonNullElse(budget, DEFAULT_ASSIST_BUDGET));
        }

        String workflowOr(@Nullable String resumed) {
            String named = workflow != null ? workflow : resumed;
            if (named == null) {
                throw Problem.badInput(
                        "bad_usage", "Say which workflow to replay.", "For the newest: reprise replay latest");
            }
            return named;
        }

        @Nullable
        String address() {
            return baseUrl == null ? null : WebAddress.of(baseUrl);
        }
    }

    /** Whoever started the run. */
    public interface Caller {
        /** A line of progress, already redacted. */
        void tell(String line);

        default void stepEnded(int step, int stepCount, String line) {
            tell(line);
        }

        /** Before anything is opened. A {@link Problem} from here refuses the run. */
        default void planned(Plan plan) {}

        /** Before the first step. */
        default void began(RunFolder run) {}

        Optional<String> secret(Input input);

        Attendant attendant();
    }

    /**
     * How it went.
     *
     * @param stoppedBefore in a dry run, the first step that may change state
     * @param resumable after a stop, whether {@code --resume} can go on from it
     */
    public record Result(
            Run.Status status,
            String run,
            String workflow,
            @JsonIgnore String headline,
            List<Run.StepResult> steps,
            List<Integer> unverifiedSteps,
            Map<String, Object> outputs,
            List<Repair> repairs,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Run.Assisted> assistance,
            List<String> defaultedInputs,
            Path reportPath,
            Run.@Nullable Halt halt,
            @Nullable Integer stoppedBefore,
            @Nullable Boolean resumable) {}

    public record Repair(int step, String reason) {
        static Repair of(Run.Repair repair) {
            return new Repair(repair.step(), repair.reason());
        }
    }

    private final Home home;
    private final FindWorkflow workflows;
    private final Runs runs;

    public ReplayWorkflow(Home home) {
        this.home = home;
        workflows = new FindWorkflow(home);
        runs = new Runs(home);
    }

    /** What a run with a model's help would send off this machine; nothing for a local model. It throws if there is none. */
    public Optional<String> assistNotice() {
        return RunAssistant.noticeIn(home);
    }

    public Result run(Request request, Caller caller) {
        if (request.resume() == null) {
            return run(request, null, caller);
        }
        // Held until the end, so that two processes cannot both go on from it.
        RunFolder earlier = runs.get(request.resume());
        return earlier.whileHeld(() -> run(request, earlier, caller));
    }

    private Result run(Request request, @Nullable RunFolder earlier, Caller caller) {
        Plan plan = plan(request, earlier, caller);
        RunAssistant assistant = RunAssistant.openFor(plan.workflow(), request.assistBudget(), home, caller::tell);
        caller.planned(plan);
        if (!plan.values().defaulted().isEmpty()) {
            caller.tell("Using the recorded value for "
                    + String.join(", ", plan.values().defaulted()));
        }
        PrivacyRules rules = Privacy.rules(home, null);
        try (RunDesktop desktop = RunDesktop.openFor(plan.workflow(), home, caller::tell)) {
            Performance performance =
                    new Performance(workflows, rules, request.timeout(), caller.attendant(), assistant, null, desktop);
            if (!plan.workflow().usesBrowser()) {
                return inNewFolder(
                        plan, earlier, caller, (folder, progress) -> performance.run(plan, folder, progress));
            }
            try (RunBrowsers browsers = new RunBrowsers(() -> {}, Duration.ZERO);
                    Chrome chrome = browsers.open(request.browser().launch(home))) {
                BrowserContext context = chrome.context();
                if (browsers.isInterrupted()) {
                    throw RunBrowsers.interruption();
                }
                Page first = chrome.isBorrowed() || context.pages().isEmpty()
                        ? context.newPage()
                        : context.pages().get(0);
                return inNewFolder(
                        plan,
                        earlier,
                        caller,
                        (folder, progress) -> performance.run(plan, first, null, folder, progress));
            }
        }
    }

    private Result inNewFolder(
            Plan plan,
            @Nullable RunFolder earlier,
            Caller caller,
            BiFunction<RunFolder, Replay.Listener, Run> performance) {
        RunFolder folder = runs.create(plan.workflow());
        caller.began(folder);
        Replay.Listener progress = new Replay.Listener() {
            @Override
            public void stepEnded(Run.StepResult step, int stepCount) {
                tell(step, stepCount, caller);
            }

            @Override
            public void assisted(int step, Run.Assisted.Move move) {
                caller.tell("  Model, step " + step + ": " + move.action() + " ("
                        + move.outcome().words() + ")" + (move.note() == null ? "" : " · " + move.note()));
            }
        };
        return folder.whileHeld(() -> {
            if (earlier != null && !plan.dryRun()) {
                earlier.markResumedBy(folder);
            }
            return result(plan.workflow(), plan.values().defaulted(), folder, performance.apply(folder, progress));
        });
    }

    private Plan plan(Request request, @Nullable RunFolder earlierFolder, Caller caller) {
        Run earlier = earlierFolder == null ? null : earlierFolder.read();
        FindWorkflow.Located located =
                workflows.locate(request.workflowOr(earlier == null ? null : earlier.workflowPath()), caller::tell);
        Map<String, String> given = request.inputs();
        String baseUrl = request.address();
        if (earlier != null) {
            Plan.requireResumable(requireNonNull(earlierFolder), located.workflow());
            given = Resumption.inputs(earlier.inputs(), given);
            baseUrl = Resumption.baseUrl(
                    earlier.baseUrl(), baseUrl, earlier.writes().last() > 0);
        }
        InputValues values = InputValues.resolve(
                located.workflow(), given, caller::secret, request.useExamples() && earlier == null);
        Plan plan = new Plan(
                located.workflow(), located.path(), values, baseUrl, request.dryRun(), request.confirm(), earlier);
        plan.requireWrittenValuesKept();
        return plan;
    }

    private static void tell(Run.StepResult step, int stepCount, Caller caller) {
        String outcome = step.outcome() == Run.Outcome.DONE
                ? ""
                : " (" + step.outcome().name().toLowerCase(Locale.ROOT).replace('_', ' ') + ")";
        caller.stepEnded(
                step.step(),
                stepCount,
                "[" + step.step() + "/" + stepCount + "] " + step.intent() + outcome
                        + step.notes().stream().map(note -> " · " + note).collect(Collectors.joining()));
    }

    /** The result of a run that waits at a stop, with its report written as far as it goes. */
    Result interim(Run run, Optional<byte[]> picture) {
        RunFolder folder = runs.get(run.run());
        Workflow workflow = WorkflowFile.read(folder.workflowCopy());
        picture.ifPresent(jpeg -> Disk.write(folder.haltPicture(), out -> out.write(jpeg)));
        Path then =
                workflows.pictureOf(workflow, requireNonNull(run.halt()).step()).orElse(null);
        Report.write(run, folder, workflow.steps().size(), then, null);
        return result(workflow, List.of(), folder, run);
    }

    private static Result result(Workflow workflow, List<String> defaulted, RunFolder folder, Run run) {
        int stepCount = workflow.steps().size();
        Run.Halt halt = run.halt();
        return new Result(
                run.status(),
                run.run(),
                run.workflow(),
                Report.headline(run, stepCount),
                run.steps(),
                run.unverifiedSteps(),
                run.outputs(),
                run.repairs().stream().map(Repair::of).toList(),
                run.assistance(),
                defaulted,
                folder.report(),
                halt,
                run.status() == Run.Status.DRY_RUN ? run.steps().size() + 1 : null,
                halt == null ? null : run.writes().allowResuming());
    }
}
