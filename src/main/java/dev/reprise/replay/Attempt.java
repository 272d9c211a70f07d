package dev.reprise.replay;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.reprise.element.Entry;
import dev.reprise.element.Target;
import dev.reprise.replay.Attendant.Advice;
import dev.reprise.replay.Attendant.Answer;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Step;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One step's turn: as recorded, or else with the help of the assistant or the run.attendant(). */
final class Attempt implements Assistance.Turn {
    private final RunInProgress run;
    private final List<Step> steps;
    private final Performer performer;
    private final Bindings values;
    private final Ledger ledger;
    private final WriteTally writes;
    private final int number;
    private final List<String> notes = new ArrayList<>();
    private final long start = System.nanoTime();
    private boolean acted;
    private boolean byHand;
    private boolean unverified;
    private @Nullable List<Performer.Choice> choices;
    private @Nullable Assistance assistance;

    /** The latest thing done in this turn, if it was not the recorded step. */
    private @Nullable Step strayed;

    Attempt(RunInProgress run, int number) {
        this.run = run;
        this.number = number;
        steps = run.plan().workflow().steps();
        performer = run.performer();
        values = run.values();
        ledger = run.ledger();
        writes = run.writes();
    }

    /** Gives the number of steps that are behind the run because of it. */
    int carryOut() {
        requireWanted();
        if (step().confirm() && !run.plan().confirmed()) {
            requireConsent(
                    values.intentOf(step()),
                    new Doubt(Reason.NEEDS_CONFIRMATION, "This step needs confirmation. Give it with --confirm."));
        }
        Performer.Done done = withHelp();
        if (done.skipped() == 0) {
            if (number == run.plan().workflow().decidingStep() && !step().canBeChecked()) {
                unverified = true;
                notes.add("The workflow names no effect of this step, so nothing shows that it worked.");
            }
            end(number, outcome());
        } else {
            notes.add(done.why());
            IntStream.range(number, number + done.skipped()).forEach(skipped -> end(skipped, Run.Outcome.SKIPPED));
        }
        if (acted || strayed != null) {
            writes.ended(number, requireNonNullElse(strayed, step()), byHand);
        }
        return Math.max(1, done.skipped());
    }

    /** The run stops here. */
    void halt() {
        if (acted) {
            writes.failed(number, byHand);
        } else {
            writes.settleOnceQuiet();
        }
        ledger.withdrawRepair(number);
        end(number, Run.Outcome.HALTED);
    }

    private Run.Outcome outcome() {
        if (unverified) {
            return Run.Outcome.UNVERIFIED;
        }
        return byHand ? Run.Outcome.BY_HAND : ledger.wasAssisted(number) ? Run.Outcome.ASSISTED : Run.Outcome.DONE;
    }

    private Performer.Done asRecorded() {
        if (step().inWords()) {
            throw step().action() instanceof Action.Goal
                    ? new Doubt(Reason.EFFECT_MISSING, "The goal was not reached.")
                    : new Doubt(Reason.TARGET_NOT_FOUND, "The value was not found.");
        }
        return performer.perform(this);
    }

    private Optional<Assistance> assistanceWith(Doubt doubt) {
        Assisting assisting = run.assisting();
        if (assistance == null && assisting != null) {
            assistance = new Assistance(run, assisting, this, doubt);
        }
        return Optional.ofNullable(assistance).filter(help -> help.takesOver(doubt));
    }

    private Performer.Done withHelp() {
        Supplier<Performer.Done> next = this::asRecorded;
        while (true) {
            try {
                return next.get();
            } catch (Doubt doubt) {
                // Before a person touches the page, so that what they do is not put down to the step before.
                writes.settleOnceQuiet();
                if (doubt.reason() == Reason.ABORTED || doubt.reason() == Reason.NEEDS_CONFIRMATION) {
                    throw doubt;
                }
                next = wayOn(doubt);
            }
        }
    }

    private Supplier<Performer.Done> wayOn(Doubt doubt) {
        Optional<Assistance> help = assistanceWith(doubt);
        if (help.isPresent()) {
            return () -> help.get().takeOver(doubt);
        }
        Answer answer = ask(values.intentOf(step()), doubt, possibleAfter(doubt));
        return () -> follow(answer, doubt);
    }

    @Override
    public void requireConsent(String intent, Doubt doubt) {
        ask(intent, doubt, EnumSet.of(Advice.CONFIRM, Advice.GIVE_UP));
    }

    /** Throws the doubt, unless the attendant names one of the possible ways on. */
    private Answer ask(String intent, Doubt doubt, Set<Advice> possible) {
        requireWanted();
        choices = null;
        Run soFar = ledger.snapshot(Run.Status.HALTED, ledger.halt(number, intent, doubt));
        Supplier<Scene> scene = () ->
                Scene.of(possible.contains(Advice.CHOOSE) ? choices() : List.of(), performer.picture(), run.redactor());
        Answer answer = run.attendant().advise(new Attendant.Question(soFar, possible, scene));
        if (answer.advice() == Advice.GIVE_UP || !possible.contains(answer.advice())) {
            throw doubt;
        }
        return answer;
    }

    private List<Performer.Choice> choices() {
        if (choices == null) {
            choices = performer.choices(this);
        }
        return choices;
    }

    private Performer.Done follow(Answer answer, Doubt doubt) {
        return switch (answer.advice()) {
            case RETRY -> performer.perform(this);
            case POINT -> performer.performPointed(this, run.attendant()::mayPoint);
            case CHOOSE -> choices().get(answer.candidate() - 1).perform().get();
            case DONE_BY_HAND -> doneByHand();
            case SKIP -> skipped(doubt);
            case CONFIRM, GIVE_UP -> throw doubt;
        };
    }

    private Performer.Done doneByHand() {
        acting();
        byHand = true;
        ledger.withdrawRepair(number);
        performer.confirmEffects(this);
        return Performer.Done.PERFORMED;
    }

    /** A step that has acted is not called skipped, or someone might do it again. */
    private Performer.Done skipped(Doubt doubt) {
        if (acted) {
            unverified = true;
            notes.add("The run was told to go on. " + doubt.getMessage());
            return Performer.Done.PERFORMED;
        }
        ledger.withdrawRepair(number);
        if (doubt.reason() == Reason.TARGET_NOT_FOUND
                || doubt.reason() == Reason.TARGET_CHANGED
                || doubt.reason() == Reason.CHECK_FAILED) {
            ledger.proposeOptional(number, "It was skipped, so it may be optional.");
        }
        return new Performer.Done(1, "The run was told to skip it.");
    }

    /** An action that may have changed state is never offered again, and later steps need what an extract reads. */
    private Set<Advice> possibleAfter(Doubt doubt) {
        Set<Advice> possible = EnumSet.of(Advice.GIVE_UP);
        if (!(step().action() instanceof Action.Extract)) {
            possible.add(Advice.DONE_BY_HAND);
            if (number != run.plan().workflow().decidingStep()) {
                possible.add(Advice.SKIP);
            }
        }
        if (step().inWords()) {
            return possible;
        }
        boolean appends = step().action() instanceof Action.Fill fill && fill.entry() == Entry.CARET;
        if (!acted || !(step().mayWrite() || appends || writes.mayHaveWritten(number, byHand))) {
            possible.add(Advice.RETRY);
        }
        if (!acted && doubt.reason().isAboutTarget()) {
            if (!step().onDesktop()) {
                possible.add(Advice.POINT);
            }
            // It was the recorded control that was harmless to press, and another may not be.
            if (!run.plan().dryRun()
                    || step().action().onlyLooks()
                    || step().action().enters()) {
                possible.add(Advice.CHOOSE);
            }
        }
        return possible;
    }

    private void end(int which, Run.Outcome outcome) {
        long ms = which == number ? Duration.ofNanos(System.nanoTime() - start).toMillis() : 0;
        run.listener()
                .stepEnded(ledger.add(which, values.intentOf(steps.get(which - 1)), outcome, ms, notes), steps.size());
    }

    @Override
    public int number() {
        return number;
    }

    @Override
    public boolean hasActed() {
        return acted;
    }

    @Override
    public List<Step> remaining() {
        return steps.subList(number - 1, steps.size());
    }

    @Override
    public Bindings values() {
        return values;
    }

    @Override
    public void acting() {
        if (acted) {
            return;
        }
        begin(step());
        strayed = null;
        acted = true;
    }

    @Override
    public void straying(Step unrecorded) {
        begin(unrecorded);
        strayed = unrecorded;
    }

    private void begin(Step acting) {
        requireWanted();
        if (writes.begin(number, acting)) {
            run.listener().beforeWrite(number);
        }
    }

    @Override
    public void requireWanted() {
        if (run.attendant().hasCancelled()) {
            throw new Doubt(Reason.CANCELLED, "The run was cancelled.");
        }
    }

    @Override
    public void repaired(String why, Target found) {
        notes.add(why);
        ledger.repair(number, why, Repairs.inPlaceOf(requireNonNull(step().target()), found, values));
    }

    @Override
    public void noted(String note) {
        notes.add(note);
    }

    @Override
    public void extracted(String name, String value, boolean secret) {
        values.put(name, value);
        ledger.output(name, value, secret);
    }

    @Override
    public void downloaded(Path file) {
        ledger.download(file);
    }
}
