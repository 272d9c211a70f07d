package dev.reprise.replay;

import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import dev.reprise.replay.Assistant.Move;
import dev.reprise.replay.Assistant.Need;
import dev.reprise.replay.Performer.Done;
import dev.reprise.replay.Proposal.Role;
import dev.reprise.replay.Run.Assisted.Ending;
import dev.reprise.replay.Run.Assisted.Fate;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Step;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An assistant's work at one step: look, let it decide, vet the move and make it, until the workflow fits again. */
final class Assistance {
    private static final Set<Reason> BEFORE_ACTING = EnumSet.of(
            Reason.TARGET_NOT_FOUND,
            Reason.TARGET_AMBIGUOUS,
            Reason.TARGET_CHANGED,
            Reason.RECORD_NOT_FOUND,
            Reason.NOT_ACTIONABLE,
            Reason.UNEXPECTED_DIALOG,
            Reason.CHECK_FAILED,
            Reason.WINDOW_NOT_FOUND,
            Reason.FOCUS_LOST);
    private static final Set<Reason> EFFECTS_UNSEEN = EnumSet.of(Reason.EFFECT_MISSING, Reason.UNEXPECTED_DIALOG);
    private static final Set<Reason> OBSTRUCTED =
            EnumSet.of(Reason.UNEXPECTED_DIALOG, Reason.NOT_ACTIONABLE, Reason.FOCUS_LOST);
    private static final Set<Reason> FINAL = EnumSet.of(
            Reason.ABORTED, Reason.CANCELLED, Reason.PAGE_CLOSED, Reason.APP_NOT_RESPONDING, Reason.FOCUS_LOST);

    /** The step that is being helped. */
    interface Turn extends Task {
        int number();

        boolean hasActed();

        /** Must be called just before an unrecorded step touches anything. */
        void straying(Step unrecorded);

        /** Throws the doubt, unless somebody agrees. */
        void requireConsent(String intent, Doubt doubt);
    }

    /** A dry run has come to a move that may change something. */
    static final class RehearsalOver extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final Plan plan;
    private final Assisting assisting;
    private final Performer performer;
    private final WriteTally tally;
    private final Turn turn;
    private final Step step;
    private final Briefing briefing;
    private final WriteCheck writes;
    private final Safeguards safeguards;
    private final MoveLog log;
    private final Handback handback;
    private Doubt doubt;
    private @Nullable MoveTask latest;
    private boolean beganUnderADialog;
    private boolean over;

    Assistance(RunInProgress run, Assisting assisting, Turn turn, Doubt first) {
        this.assisting = assisting;
        this.turn = turn;
        plan = run.plan();
        performer = run.performer();
        tally = run.writes();
        log = new MoveLog(turn, first.reason(), run.ledger(), run.redactor(), run.listener());
        doubt = first;
        step = turn.step();
        List<Step> steps = plan.workflow().steps();
        briefing = new Briefing(plan.workflow(), turn.number(), turn.values(), run.redactor());
        writes = new WriteCheck(steps, turn.number(), turn.values());
        safeguards = new Safeguards(steps, turn.number(), turn.values(), run.redactor(), writes);
        handback = new Handback(plan.workflow(), turn, performer);
    }

    boolean takesOver(Doubt raised) {
        if (over) {
            return false;
        }
        return turn.hasActed()
                ? EFFECTS_UNSEEN.contains(raised.reason())
                        && step.hasTellingEffect()
                        && !step.action().enters()
                : step.inWords() || BEFORE_ACTING.contains(raised.reason()) || isWithinItsSignIn(raised);
    }

    /** Whatever is missing on a page with a password field is put down to a sign-in, even where the run is signing in. */
    private boolean isWithinItsSignIn(Doubt raised) {
        return raised.reason() == Reason.SIGN_IN_REQUIRED
                && turn.number() > 1
                && SignInSteps.entersPassword(plan.workflow().steps().get(turn.number() - 2));
    }

    /** Ends with the step behind the run, or in a doubt. */
    Done takeOver(Doubt raised) {
        doubt = raised;
        latest = null;
        View view = look();
        beganUnderADialog = view.hasDialog() && OBSTRUCTED.contains(raised.reason());
        if (turn.hasActed()) {
            log.keepRecordedStep(false);
            awaitEffectsOf(turn, view);
        } else if (raised.reason() == Reason.UNEXPECTED_DIALOG && performer.fits(step, turn)) {
            throw stop(Ending.NOT_ALLOWED, "The dialog has gone, so the model has nothing to answer.");
        } else if (raised.reason() == Reason.FOCUS_LOST && !beganUnderADialog) {
            throw stop(Ending.NOT_ALLOWED, "No dialog of the app is the cause, so the model cannot help.");
        }
        while (true) {
            handback.noteWhatFits();
            Move move = decide(view);
            Optional<Done> done = move.kind() == Move.Kind.DONE ? doubtClaim(move) : make(move, view);
            if (done.isPresent()) {
                return done.get();
            }
            view = look();
        }
    }

    private View look() {
        turn.requireWanted();
        View view = performer
                .view(turn)
                .filter(seen -> !seen.parts().isEmpty())
                .orElseThrow(
                        () -> stop(
                                Ending.NOT_ALLOWED,
                                "The model may not be shown this screen: it is excluded, empty, or not one of the workflow's."));
        if (writes.hasLostAnEntry(view)) {
            throw stop(
                    Ending.NOT_ALLOWED, "After the model's moves, a field no longer holds what the run had entered.");
        }
        return view;
    }

    private Move decide(View view) {
        int left = assisting.budget() - log.movesInRun();
        if (left <= 0) {
            throw stop(
                    Ending.OUT_OF_MOVES, "The model has used up its " + Words.count(assisting.budget(), "move") + ".");
        }
        Assistant assistant = assisting.assistant();
        Optional<byte[]> picture = assistant.seesPictures() ? performer.picture() : Optional.empty();
        Move move;
        try {
            move = assistant.decide(briefing.of(need(), view, log.memory(), left, picture));
        } catch (Problem noAnswer) {
            throw stop(Ending.MODEL_FAILED, noAnswer.getMessage() + " " + noAnswer.hint());
        }
        turn.requireWanted();
        if (move.kind() == Move.Kind.GIVE_UP) {
            log.add(move, "Give up", Fate.DONE, null);
            throw stop(Ending.GAVE_UP, "The model found no way on.");
        }
        return move;
    }

    private Need need() {
        if (writes.isOwed()) {
            return Need.EFFECTS;
        }
        return !step.inWords() ? Need.WAY_TO_STEP : step.action() instanceof Action.Goal ? Need.GOAL : Need.VALUE;
    }

    /** The assistant's word only earns its last move a longer wait, or the recorded step another try. */
    private Optional<Done> doubtClaim(Move claim) {
        MoveTask last = latest;
        latest = null;
        if (last != null && last.proposal().role() == Role.TRIAL && hasEffectsAfterAll(last)) {
            log.add(claim, "Say that it is done", Fate.DONE, "The recorded effects were seen.");
            return Optional.of(reached(last.proposal()));
        }
        if (last != null && need() == Need.WAY_TO_STEP) {
            log.add(claim, "Say that it is done", Fate.DONE, "The recorded step is tried again.");
            return Optional.of(handBack());
        }
        log.add(claim, "Say that it is done", Fate.REFUSED, "Nothing on the screen shows that.");
        return Optional.empty();
    }

    private boolean hasEffectsAfterAll(MoveTask last) {
        try {
            performer.confirmEffects(last.inEarnest());
            return true;
        } catch (Doubt stillUnseen) {
            requireNotFinal(stillUnseen);
            return false;
        }
    }

    private Optional<Done> make(Move move, View view) {
        String named = (move.kind() == Move.Kind.DO_STEP
                        ? "do the step on"
                        : move.kind().name().toLowerCase(Locale.ROOT))
                + view.part(move.element())
                        .map(part -> " " + briefing.element(part))
                        .orElse("");
        Proposal proposal;
        try {
            proposal = safeguards.vet(move, view);
        } catch (Refusal refusal) {
            log.add(move, named, Fate.REFUSED, refusal.getMessage());
            return Optional.empty();
        }
        if (proposal.changesState()) {
            requireConsent(move, named, proposal);
        }
        MoveTask task = new MoveTask(turn, proposal);
        boolean effectsSeen = proposal.role() != Role.DETOUR;
        try {
            effectsSeen &= performer.perform(task).skipped() == 0 || proposal.role() == Role.STAND_IN;
        } catch (Doubt failure) {
            effectsSeen = false;
            if (!task.hasActed()
                    || !(EFFECTS_UNSEEN.contains(failure.reason())
                            && !proposal.step().effects().isEmpty())) {
                return failed(move, named, task, failure);
            }
        }
        log.add(
                move,
                named,
                proposal,
                Fate.DONE,
                effectsSeen || proposal.role() == Role.DETOUR ? null : "The step's effects did not follow.");
        return effectsSeen
                ? Optional.of(reached(proposal))
                : goOnAfter(task, view.part(move.element()).orElse(null), view);
    }

    private void requireConsent(Move move, String named, Proposal proposal) {
        if (plan.dryRun()) {
            log.add(move, named, proposal, Fate.HELD_BACK, "It may change something, and this is a dry run.");
            log.end(Ending.DRY_RUN);
            throw new RehearsalOver();
        }
        if (plan.confirmed()) {
            return;
        }
        // The value is what a person would judge by, and only the outline's words have it.
        String intent = turn.values().intentOf(proposal.step())
                + (proposal.step().action() instanceof Action.Extract ? " (" + named + ")" : "");
        try {
            turn.requireConsent(
                    "The model proposes: " + intent,
                    new Doubt(
                            Reason.NEEDS_CONFIRMATION,
                            "The model proposes an action that was not recorded and may change something: " + intent
                                    + ". Allow such actions with --confirm."));
        } catch (Doubt declined) {
            over = true;
            log.add(move, named, proposal, Fate.HELD_BACK, "It may change something, and nobody agreed.");
            log.end(Ending.NEEDS_CONFIRMATION);
            throw declined;
        }
    }

    /** What touched nothing can be got round. What went wrong half-way has left the screen in an unknown state. */
    private Optional<Done> failed(Move move, String named, MoveTask task, Doubt failure) {
        log.add(move, named, task.proposal(), Fate.FAILED, failure.reason().code());
        requireNotFinal(failure);
        if (task.hasActed()) {
            tally.strayed(turn.number(), task.step());
            throw stop(Ending.NOT_ALLOWED, "The model's move went wrong. " + failure.getMessage());
        }
        return Optional.empty();
    }

    private void requireNotFinal(Doubt failure) {
        if (FINAL.contains(failure.reason())) {
            over = true;
            log.end(Ending.NOT_ALLOWED);
            throw failure;
        }
    }

    private Optional<Done> goOnAfter(MoveTask task, View.@Nullable Part part, View before) {
        if (!task.hasActed()) {
            return Optional.empty();
        }
        Proposal move = task.proposal();
        latest = task;
        View after;
        try {
            after = look();
        } finally {
            tally.strayed(turn.number(), move.step());
        }
        List<Effect.Request> sent = performer.sentWrites();
        boolean clearedTheWay =
                !turn.hasActed() && (beganUnderADialog ? move.inDialog() : doubt.reason() == Reason.UNEXPECTED_DIALOG);
        safeguards.made(move, before);
        writes.made(move, part, before, sent);
        log.keep(move.withoutEffects(), clearedTheWay, !sent.isEmpty());
        if (move.role() == Role.STAND_IN
                || writes.mayHaveBeenTheWrite(
                        move, sent, !(clearedTheWay && move.inDialog()) && performer.hasWritten())) {
            turn.acting();
            awaitEffectsOf(task, after);
        }
        if (need() != Need.WAY_TO_STEP) {
            return Optional.empty();
        }
        return performer.fits(step, turn)
                ? Optional.of(handBack())
                : handback.stepsMadeNeedless(move).map(this::skipping);
    }

    /** A write whose effects did not come may only have asked a question. Anything else is in doubt. */
    private void awaitEffectsOf(Task acted, View view) {
        tally.strayed(turn.number(), acted.step());
        boolean mayHaveWritten = acted.step().mayWrite();
        if (!performer.sentWrites().isEmpty()
                || !step.hasTellingEffect()
                || step.action().enters()
                || (mayHaveWritten && (!view.hasDialog() || performer.fits(acted.step(), turn)))) {
            if (!EFFECTS_UNSEEN.contains(doubt.reason())) {
                doubt = new Doubt(
                        Reason.EFFECT_MISSING, "The model's move was made, but the step's effects did not follow.");
            }
            throw stop(Ending.NOT_ALLOWED, "It may have written, so the model may not try again.");
        }
        writes.owe(mayHaveWritten);
    }

    private Done handBack() {
        log.end(Ending.HANDED_BACK);
        Done done = performer.perform(turn);
        log.keepRecordedStep(true);
        log.propose(1);
        return done;
    }

    private Done skipping(int count) {
        log.end(Ending.HANDED_BACK);
        log.propose(count);
        return new Done(count, "The model found another way to the next step.");
    }

    private Done reached(Proposal last) {
        log.keepAsTheStep(last);
        log.end(Ending.STEP_DONE);
        log.propose(1);
        return Done.PERFORMED;
    }

    private Doubt stop(Ending ending, String why) {
        over = true;
        log.end(ending);
        return new Doubt(doubt.reason(), doubt.getMessage() + " " + why, doubt.nearMisses());
    }
}
