package dev.reprise.replay;

import static java.util.Objects.requireNonNull;

import dev.reprise.element.Target;
import dev.reprise.privacy.Redactor;
import dev.reprise.store.Disk;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Step;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs a workflow's steps in order, until the last has had its effect or one is in doubt. */
public final class Replay {

    /** Hears of a run as it goes. */
    public interface Listener {
        void stepEnded(Run.StepResult result, int stepCount);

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
    /** The latest step that acted, while it is not yet known whether it wrote; its traffic may still be on the way. */
    private @Nullable Attempt unsettled;

    private boolean hasUnsentEntries;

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
    }

    public Run run() {
        int number = ledger.writes().last() + 1;
        Attempt attempt = new Attempt(Math.min(number, steps.size()));
        ledger.close(Run.Status.RUNNING, null);
        try {
            resume();
            while (number <= steps.size()) {
                attempt = new Attempt(number);
                if (plan.dryRun() && attempt.step().mayWrite()) {
                    return ledger.close(Run.Status.DRY_RUN, null);
                }
                number += attempt.carryOut();
            }
            performer.finish();
            settle();
            return ledger.close(Run.Status.SUCCEEDED, null);
        } catch (Doubt doubt) {
            return halt(attempt, doubt);
        }
    }

    private void resume() {
        Run earlier = plan.earlier();
        if (earlier != null && earlier.writes().last() > 0) {
            earlier.outputs().forEach((name, value) -> values.put(name, String.valueOf(value)));
            performer.restore(requireNonNull(earlier.writes().places()));
        }
    }

    private Run halt(Attempt attempt, Doubt doubt) {
        if (!attempt.acted) {
            settle();
        } else if (performer.hasWritten()) {
            ledger.beginWrite(attempt.number);
        } else {
            ledger.wroteNothing();
        }
        ledger.withdrawRepair(attempt.number);
        attempt.end(attempt.number, Run.Outcome.HALTED);
        performer.picture().ifPresent(jpeg -> Disk.write(folder.haltPicture(), out -> out.write(jpeg)));
        return ledger.close(Run.Status.HALTED, ledger.halt(attempt.number, values.intentOf(attempt.step()), doubt));
    }

    private void settle() {
        Attempt done = unsettled;
        unsettled = null;
        if (done == null) {
            return;
        }
        Step step = done.step();
        boolean wrote = performer.hasWritten() || done.byHand;
        boolean navigated = step.action() instanceof Action.Navigate
                || !step.effects(Effect.Navigation.class).isEmpty();
        // What was entered and not sent is lost with the page, and no address brings it back.
        hasUnsentEntries = step.action().enters()
                || (hasUnsentEntries && !navigated && !(wrote && !step.effects().isEmpty()));
        if (wrote) {
            ledger.wrote(
                    done.number,
                    hasUnsentEntries && !(step.action().enters() && done.firstEntry) ? null : performer.places());
        } else {
            ledger.wroteNothing();
        }
    }

    /** One step's turn. */
    private final class Attempt implements Task {
        private final int number;
        private final List<String> notes = new ArrayList<>();
        private final long start = System.nanoTime();
        private boolean acted;
        private boolean byHand;
        private boolean firstEntry;

        Attempt(int number) {
            this.number = number;
        }

        /** Gives the number of steps that are behind the run because of it. */
        int carryOut() {
            if (step().confirm() && !plan.confirmed() && !attendant.confirms(number, values.intentOf(step()))) {
                throw new Doubt(Reason.NEEDS_CONFIRMATION, "This step needs confirmation. Give it with --confirm.");
            }
            Performer.Done done = withHelp();
            unsettled = acted ? this : unsettled;
            if (done.skipped() == 0) {
                end(number, byHand ? Run.Outcome.BY_HAND : Run.Outcome.DONE);
                return 1;
            }
            notes.add(done.why());
            IntStream.range(number, number + done.skipped()).forEach(skipped -> end(skipped, Run.Outcome.SKIPPED));
            return done.skipped();
        }

        private Performer.Done withHelp() {
            Attendant.Advice advice = Attendant.Advice.RETRY;
            while (true) {
                try {
                    return follow(advice);
                } catch (Doubt doubt) {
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
                performer.confirmEffects(this);
                return Performer.Done.PERFORMED;
            }
            return advice == Attendant.Advice.POINT ? performer.performPointed(this) : performer.perform(this);
        }

        /** An action that may have changed state is never offered again. */
        private Set<Attendant.Advice> possibleAfter(Doubt doubt) {
            Set<Attendant.Advice> possible = EnumSet.of(Attendant.Advice.GIVE_UP);
            if (!(step().action() instanceof Action.Extract)) {
                possible.add(Attendant.Advice.DONE_BY_HAND);
            }
            if (!acted || !step().mayWrite()) {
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
            settle();
            acted = true;
            firstEntry = !hasUnsentEntries;
            if (step().mayWrite()) {
                listener.beforeWrite(number);
                ledger.beginWrite(number);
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
