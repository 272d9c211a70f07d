package dev.reprise.replay;

import dev.reprise.element.Target;
import dev.reprise.event.Event;
import dev.reprise.privacy.Redactor;
import dev.reprise.workflow.Step;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The running record of a run. Everything in it has been redacted, and it is on disk before any step that may write. */
final class Ledger {
    private static final String DOWNLOADS = "downloads";

    private final Plan plan;
    private final RunFolder folder;
    private final Redactor redactor;
    private final String startedAt = now();
    private final Map<String, Object> outputs = new LinkedHashMap<>();
    private final List<String> downloads = new ArrayList<>();
    private final Map<Integer, Run.StepResult> steps = new TreeMap<>();
    private final Map<Integer, Run.Repair> repairs = new LinkedHashMap<>();
    private final Map<Integer, Run.Assisted> assistance = new TreeMap<>();
    private Run.Writes writes = Run.Writes.NONE;
    private boolean hasMaskedOutput;

    Ledger(Plan plan, RunFolder folder, Redactor redactor) {
        this.plan = plan;
        this.folder = folder;
        this.redactor = redactor;
        Run earlier = plan.earlier();
        if (earlier != null && earlier.writes().last() > 0) {
            writes = earlier.writes();
            outputs.putAll(earlier.outputs());
            earlier.steps().stream()
                    .filter(step -> step.step() <= writes.last())
                    .forEach(step -> steps.put(step.step(), step));
            if (outputs.get(DOWNLOADS) instanceof List<?> files) {
                files.forEach(file -> downloads.add(String.valueOf(file)));
            }
        }
    }

    private static String now() {
        return Instant.now().truncatedTo(ChronoUnit.MILLIS).toString();
    }

    Run.Writes writes() {
        return writes;
    }

    /** Names the step that may or may not have written; 0 for none. */
    void inDoubt(int step) {
        keep(new Run.Writes(writes.last(), step, writes.places()));
    }

    /** A secret in an address or an extract is not kept, and then there is no way to go on from here. */
    void wrote(int step, @Nullable Map<String, String> places) {
        boolean keepable = places != null
                && !hasMaskedOutput
                && places.values().stream().allMatch(url -> redactor.redact(url).equals(url));
        keep(new Run.Writes(step, 0, keepable ? places : null));
    }

    private void keep(Run.Writes now) {
        if (!now.equals(writes)) {
            writes = now;
            folder.save(snapshot(Run.Status.RUNNING, null));
        }
    }

    Run.StepResult add(int step, String intent, Run.Outcome outcome, long ms, List<String> notes) {
        Run.StepResult result = new Run.StepResult(
                step,
                redactor.redactQuoting(intent),
                outcome,
                ms,
                notes.stream().map(redactor::redactQuoting).toList());
        // A step comes twice when a resumed run signs in again, or when the last is put in doubt after it ended.
        steps.put(step, result);
        return result;
    }

    void repair(int step, String reason, Target proposed) {
        repairs.put(step, new Run.Repair(step, redactor.redactQuoting(reason), redactor.redact(proposed)));
    }

    void proposeOptional(int step, String reason) {
        repairs.put(step, new Run.Repair(step, reason, null));
    }

    /** The steps have been redacted, or are the workflow's own. */
    void proposeSteps(int step, String reason, List<Step> proposed, int replaced) {
        repairs.put(step, new Run.Repair(step, redactor.redactQuoting(reason), null, List.copyOf(proposed), replaced));
    }

    Optional<Target> repairedTarget(int step) {
        return Optional.ofNullable(repairs.get(step)).map(Run.Repair::proposed);
    }

    /** It is saved at once, so that a killed run still shows what the model did. */
    void assisted(Run.Assisted work) {
        assistance.put(work.step(), work);
        folder.save(snapshot(Run.Status.RUNNING, null));
    }

    int assistedMoves() {
        return assistance.values().stream()
                .mapToInt(work -> work.moves().size())
                .sum();
    }

    boolean wasAssisted(int step) {
        return repairs.containsKey(step) && !repairs.get(step).steps().isEmpty();
    }

    void withdrawRepair(int step) {
        repairs.remove(step);
    }

    void output(String name, String value, boolean secret) {
        if (secret) {
            redactor.learn(value);
        }
        String kept = secret ? Event.MASK : redactor.redact(value);
        hasMaskedOutput |= !kept.equals(value);
        outputs.put(name, kept);
    }

    void download(Path file) {
        downloads.add(file.toString());
        outputs.put(DOWNLOADS, downloads);
    }

    Run.Halt halt(int step, String intent, Doubt doubt) {
        List<Doubt.NearMiss> nearMisses = doubt.nearMisses().stream()
                .map(miss -> new Doubt.NearMiss(
                        redactor.redactQuoting(miss.element()), redactor.redactQuoting(miss.whyNot())))
                .toList();
        return new Run.Halt(
                step,
                redactor.redactQuoting(intent),
                doubt.reason(),
                redactor.redactQuoting(doubt.getMessage()),
                nearMisses);
    }

    Run close(Run.Status status, Run.@Nullable Halt halt) {
        Run run = snapshot(status, halt);
        folder.save(run);
        return run;
    }

    Run snapshot(Run.Status status, Run.@Nullable Halt halt) {
        Map<String, String> inputs = new LinkedHashMap<>();
        plan.workflow().inputs().stream()
                .filter(input -> !input.secret())
                .forEach(input -> inputs.put(
                        input.name(), redactor.redact(plan.values().values().getOrDefault(input.name(), ""))));
        return new Run(
                Run.FORMAT_VERSION,
                folder.id(),
                plan.workflow().name(),
                plan.workflowPath().toString(),
                status,
                startedAt,
                status == Run.Status.RUNNING ? null : now(),
                plan.baseUrl() == null ? null : redactor.redact(plan.baseUrl()),
                inputs,
                outputs,
                List.copyOf(steps.values()),
                List.copyOf(repairs.values()),
                List.copyOf(assistance.values()),
                halt,
                writes,
                plan.earlier() == null ? null : plan.earlier().run(),
                plan.dryRun());
    }
}
