package dev.reprise.replay;

import static java.util.Objects.requireNonNull;

import dev.reprise.privacy.Redactor;
import dev.reprise.store.Disk;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a workflow's steps in order, until the last has had its effect or one is in doubt. */
public final class Replay {

    /** Hears of a run as it goes. */
    public interface Listener {
        default void stepEnded(Run.StepResult result, int stepCount) {}

        /** Called before a step that may change state touches anything. */
        default void beforeWrite(int step) {}

        default void assisted(int step, Run.Assisted.Move move) {}
    }

    private final Plan plan;
    private final List<Step> steps;
    private final Performer performer;
    private final RunFolder folder;
    private final Redactor redactor;
    private final Attendant attendant;
    private final Listener listener;
    private final Bindings values;
    private final Ledger ledger;
    private final int signInSteps;
    private final WriteTally writes;
    private @Nullable Assisting assisting;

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
        this.redactor = redactor;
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

    /** Lets an assistant take over where the run would stop. */
    public Replay assistedBy(@Nullable Assisting help) {
        assisting = help;
        return this;
    }

    public Run run() {
        RunInProgress run =
                new RunInProgress(plan, performer, redactor, attendant, listener, assisting, values, ledger, writes);
        int written = ledger.writes().last();
        // A new browser may have lost the session, so a run that is resumed signs in again before it goes on.
        int number = written > 0 && signInSteps == 0 ? written + 1 : 1;
        boolean placed = written == 0;
        Attempt attempt = new Attempt(run, Math.min(number, steps.size()));
        ledger.close(Run.Status.RUNNING, null);
        try {
            while (number <= steps.size() || !placed) {
                if (!placed && number > signInSteps) {
                    number = written + 1;
                    attempt = new Attempt(run, Math.min(number, steps.size()));
                    placed = true;
                    goBackToLastWrite();
                    continue;
                }
                attempt = new Attempt(run, number);
                Step step = attempt.step();
                if (plan.dryRun() && placed && (step.mayWrite() || step.confirm())) {
                    writes.settle();
                    return ledger.close(Run.Status.DRY_RUN, null);
                }
                number += attempt.carryOut();
            }
            performer.end();
            writes.settle();
            return ledger.close(Run.Status.SUCCEEDED, null);
        } catch (Assistance.RehearsalOver beforeAChange) {
            return ledger.close(Run.Status.DRY_RUN, null);
        } catch (Doubt doubt) {
            return halt(attempt, doubt);
        }
    }

    private void goBackToLastWrite() {
        writes.settle();
        Run earlier = requireNonNull(plan.earlier());
        earlier.outputs().forEach((name, value) -> {
            // The list of downloads is no value, though an input may have its name.
            if (value instanceof String extract) {
                values.put(name, extract);
            }
        });
        performer.restore(requireNonNull(earlier.writes().places()));
    }

    private Run halt(Attempt attempt, Doubt doubt) {
        attempt.halt();
        performer.picture().ifPresent(jpeg -> Disk.write(folder.haltPicture(), out -> out.write(jpeg)));
        return ledger.close(Run.Status.HALTED, ledger.halt(attempt.number(), values.intentOf(attempt.step()), doubt));
    }
}
