package dev.reprise.app;

import static java.util.Objects.requireNonNull;

import dev.reprise.problem.Problem;
import dev.reprise.recording.Recordings;
import dev.reprise.recording.Status;
import dev.reprise.replay.Run;
import dev.reprise.store.Home;
import dev.reprise.store.Machine;
import dev.reprise.store.Name;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.Workflows;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a menu can offer with no form and no terminal, and how things stand for it to show. */
public final class Shortcuts {
    private static final int MOST_OFFERED = 15;
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("'task'-yyyyMMdd-HHmmss", Locale.ROOT);

    /** Time to close the menu and go to the first app. */
    private static final Duration DESKTOP_LEAD_IN = Duration.ofSeconds(3);

    /** The recorder counts a trim from when it hears of it. */
    private static final Duration TRIM_MARGIN = Duration.ofMillis(500);

    private final Home home;
    private final Recordings recordings;
    private final Workflows workflows;
    private final DetachedRecorder recorder;
    private final WatchedReplays replays;

    /**
     * How a replay ended.
     *
     * @param run none if it was refused
     */
    public record Outcome(
            Name workflow,
            boolean succeeded,
            String headline,
            String detail,
            @Nullable String run) {}

    /** The replays are the page's too, so that one runs at a time and each can show the other's. */
    public Shortcuts(Home home, DetachedRecorder recorder, WatchedReplays replays) {
        this.home = home;
        this.recorder = recorder;
        this.replays = replays;
        recordings = new Recordings(home);
        workflows = new Workflows(home);
    }

    /** The running recordings, whoever started them. */
    public List<RecordingState> live() {
        return recordings.active().stream()
                .map(recording -> RecordingState.of(recording, recording.session()))
                .filter(state -> state.status() == Status.RECORDING)
                .toList();
    }

    public RecordingState recording(Name name) {
        return new Library(home).state(name);
    }

    /** The workflows, and the recordings that would give one, newest first. */
    public List<Name> tasks() {
        Map<Name, Instant> changed = new HashMap<>();
        new Library(home)
                .list().recordings().stream()
                        .filter(state -> state.endedAt() != null && state.actionEvents() > 0)
                        .forEach(state -> changed.put(new Name(state.name()), Instant.parse(state.startedAt())));
        changed.keySet().removeAll(new FindWorkflow(home).renamed().keySet());
        workflows
                .names()
                .forEach(name -> changed.put(name, workflows.changedAt(name).toInstant()));
        return changed.entrySet().stream()
                .sorted(Map.Entry.<Name, Instant>comparingByValue().reversed())
                .limit(MOST_OFFERED)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** It is named by the time, and returns once capture is live. */
    public RecordingState record(DetachedRecorder.Surface surface) {
        return recorder.start(new DetachedRecorder.Request(
                new Name(STAMP.format(LocalDateTime.now(ZoneId.systemDefault()))),
                surface,
                null,
                null,
                surface == DetachedRecorder.Surface.BROWSER ? Duration.ZERO : DESKTOP_LEAD_IN,
                false));
    }

    /** A desktop recording has seen the clicks on the menu, so it is cut where that was opened. */
    public RecordingState stop(RecordingState live, Instant menuOpened) {
        Duration trim = live.desktopEventsPath() == null
                ? Duration.ZERO
                : Duration.between(menuOpened, Instant.now()).plus(TRIM_MARGIN);
        return new ControlRecording(home).stop(new Name(live.name()), trim);
    }

    /** Compiles the recording if it has no workflow yet, and gives what that warned of. */
    public List<String> prepare(Name task) {
        List<String> warnings = new ArrayList<>();
        new FindWorkflow(home).locate(task.value(), line -> {}, warnings::add);
        return warnings;
    }

    /**
     * Starts it, unless it needs a value, consent or a model, which takes a form. An example is never used unseen: one click would
     * file the recorded expense again.
     */
    public boolean replayUnasked(Name task) {
        Workflow workflow =
                new FindWorkflow(home).locate(task.value(), line -> {}).workflow();
        boolean complete = workflow.steps().stream().noneMatch(step -> step.confirm() || step.inWords())
                && workflow.inputs().stream()
                        .allMatch(input -> input.secret()
                                ? Machine.variable(input.secretVariable()).isPresent()
                                : input.defaultValue() != null);
        if (complete) {
            replays.start(new WatchedReplays.Order(
                    task, Map.of(), Map.of(), null, false, false, false, false, null, 0, null));
        }
        return complete;
    }

    public Optional<WatchedReplays.Progress> replay() {
        return replays.progress();
    }

    public void cancelReplay() {
        replays.cancel();
    }

    public Outcome outcomeOf(WatchedReplays.Progress ended) {
        String run = ended.run();
        if (run == null) {
            Problem.Summary refusal = requireNonNull(ended.problem());
            return new Outcome(
                    ended.workflow(), false, "Could not run", refusal.message() + " " + refusal.hint(), null);
        }
        RunHistory.Details details = new RunHistory(home).details(run, null);
        Optional<Run> single = Optional.ofNullable(details.single());
        String detail = single.map(Run::halt)
                .map(Run.Halt::message)
                .or(() -> single.filter(one -> !one.unverifiedSteps().isEmpty())
                        .map(one -> "Nothing showed that step "
                                + one.unverifiedSteps().get(0) + " worked."))
                .orElse("");
        return new Outcome(
                ended.workflow(),
                details.summary().status() == Run.Status.SUCCEEDED
                        || details.summary().status() == Run.Status.DRY_RUN,
                details.summary().headline(),
                detail,
                run);
    }
}
