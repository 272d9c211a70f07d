package dev.reprise.replay;

import static java.util.Objects.requireNonNull;

import dev.reprise.element.Entry;
import dev.reprise.element.Target;
import dev.reprise.privacy.Redactor;
import dev.reprise.store.Disk;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Step;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Runs a workflow's steps in order, until the last has had its effect or one is in doubt. */
public final class Replay {

    /** Hears of a run as it goes. */
    public interface Listener {
        default void stepEnded(Run.StepResult result, int stepCount) {}

        /** Called before a step that may change state touches anything. */
        default void beforeWrite(int step) {}
    }

    private final Plan plan;
    private final List<Step> steps;
    private final Performer performer;
    private final RunFolder folder;
    private final Attendant attendant;
    private final Listener listener;
    private final Bindings values;
    private final Ledger ledger;
    private final int signInSteps;
    private final WriteTally writes;

    public Replay(
            Plan plan,
            Performer performer,
            RunFolder folder,
            Redactor redactor,
            Attendant attendant,
            Listener listener) {
        this.plan = plan;
        this.steps = plan.workflow().steps();
        this.performer = performer;
        this.folder = folder;
        this.attendant = attendant;
        this.listener = listener;
        plan.workflow().inputs().stream()
                .filter(Input::secret)
                .forEach(input -> redactor.learn(plan.values().values().getOrDefault(input.name(), "")));
        values = new Bindings(plan.workflow().inputs(), plan.values().values());
        ledger = new Ledger(plan, folder, redactor);
        signInSteps = SignInSteps.count(steps);
        writes = new WriteTally(performer, ledger, signInSteps);
    }

    public Run run() {
        int written = ledger.writes().last();
        // A new browser may have lost the session, so a run that is resumed signs in again before it goes on.
        int number = written > 0 && signInSteps == 0 ? written + 1 : 1;
        boolean placed = written == 0;
        Attempt attempt = new Attempt(Math.min(number, steps.size()));
        ledger.close(Run.Status.RUNNING, null);
        try {
            while (number <= steps.size() || !placed) {
                if (!placed && number > signInSteps) {
                    number = written + 1;
                    attempt = new Attempt(Math.min(number, steps.size()));
                    placed = true;
                    goBackToLastWrite();
                    continue;
                }
                attempt = new Attempt(number);
                Step step = attempt.step();
                if (plan.dryRun() && placed && (step.mayWrite() || step.confirm())) {
                    writes.settle();
                    return ledger.close(Run.Status.DRY_RUN, null);
                }
                number += attempt.carryOut();
            }
            performer.finish();
            writes.settle();
            return ledger.close(Run.Status.SUCCEEDED, null);
        } catch (Doubt doubt) {
            return halt(attempt, doubt);
        }
    }

    private void goBackToLastWrite() {
        writes.settle();
        Run earlier = requireNonNull(plan.earlier());
        earlier.outputs().forEach((name, value) -> values.put(name, String.valueOf(value)));
        performer.restore(requireNonNull(earlier.writes().places()));
    }

    private Run halt(Attempt attempt, Doubt doubt) {
        if (attempt.acted) {
            writes.failed(attempt.number, attempt.byHand);
        } else {
            writes.settleOnceQuiet();
        }
        ledger.withdrawRepair(attempt.number);
        attempt.end(attempt.number, Run.Outcome.HALTED);
        performer.picture().ifPresent(jpeg -> Disk.write(folder.haltPicture(), out -> out.write(jpeg)));
        return ledger.close(Run.Status.HALTED, ledger.halt(attempt.number, values.intentOf(attempt.step()), doubt));
    }

    /** One step's turn. */
    private final class Attempt implements Task {
        private final int number;
        private final List<String> notes = new ArrayList<>();
        private final long start = System.nanoTime();
        private boolean acted;
        private boolean byHand;

        Attempt(int number) {
            this.number = number;
        }

        /** Gives the number of steps that are behind the run because of it. */
        int carryOut() {
            if (step().confirm() && !plan.confirmed() && !attendant.confirms(number, values.intentOf(step()))) {
                throw new Doubt(Reason.NEEDS_CONFIRMATION, "This step needs confirmation. Give it with --confirm.");
            }
            Performer.Done done = withHelp();
            if (done.skipped() == 0) {
                end(number, byHand ? Run.Outcome.BY_HAND : Run.Outcome.DONE);
            } else {
                notes.add(done.why());
                IntStream.range(number, number + done.skipped()).forEach(skipped -> end(skipped, Run.Outcome.SKIPPED));
            }
            if (acted) {
                writes.ended(number, step(), byHand);
            }
            return Math.max(1, done.skipped());
        }

        private Performer.Done withHelp() {
            Attendant.Advice advice = Attendant.Advice.RETRY;
            while (true) {
                try {
                    return follow(advice);
                } catch (Doubt doubt) {
                    // Before a person touches the page, so that what they do is not put down to the step before.
                    writes.settleOnceQuiet();
                    advice =
                            attendant.advise(ledger.halt(number, values.intentOf(step()), doubt), possibleAfter(doubt));
                    if (advice == Attendant.Advice.GIVE_UP) {
                        throw doubt;
                    }
                }
            }
        }

        private Performer.Done follow(Attendant.Advice advice) {
            if (advice == Attendant.Advice.DONE_BY_HAND) {
                acting();
                byHand = true;
                ledger.withdrawRepair(number);
                performer.confirmEffects(this);
                return Performer.Done.PERFORMED;
            }
            return advice == Attendant.Advice.POINT
                    ? performer.performPointed(this, attendant::mayPoint)
                    : performer.perform(this);
        }

        /** An action that may have changed state is never offered again. */
        private Set<Attendant.Advice> possibleAfter(Doubt doubt) {
            Set<Attendant.Advice> possible = EnumSet.of(Attendant.Advice.GIVE_UP);
            if (!(step().action() instanceof Action.Extract)) {
                possible.add(Attendant.Advice.DONE_BY_HAND);
            }
            boolean appends = step().action() instanceof Action.Fill fill && fill.entry() == Entry.CARET;
            if (!acted || !(step().mayWrite() || appends || writes.mayHaveWritten(number, byHand))) {
                possible.add(Attendant.Advice.RETRY);
            }
            if (!acted && doubt.reason().isAboutTarget()) {
                possible.add(Attendant.Advice.POINT);
            }
            return possible;
        }

        void end(int which, Run.Outcome outcome) {
            long ms = which == number
                    ? Duration.ofNanos(System.nanoTime() - start).toMillis()
                    : 0;
            listener.stepEnded(
                    ledger.add(which, values.intentOf(steps.get(which - 1)), outcome, ms, notes), steps.size());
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
            if (writes.begin(number, step())) {
                listener.beforeWrite(number);
            }
            acted = true;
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
        public void extracted(String name, String value) {
            values.put(name, value);
            ledger.output(name, value);
        }

        @Override
        public void downloaded(Path file) {
            ledger.download(file);
        }
    }
}
