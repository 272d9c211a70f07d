package dev.reprise.replay;

import dev.reprise.element.Words;
import dev.reprise.privacy.Redactor;
import dev.reprise.replay.Assistant.Move;
import dev.reprise.replay.Run.Assisted;
import dev.reprise.workflow.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What an assistant did at one step: for the report, for its own memory, and as the steps of a repair. */
final class MoveLog {
    private static final int LONGEST_REASON = 300;

    private final Assistance.Turn turn;
    private final @Nullable Reason stoppedFor;
    private final Ledger ledger;
    private final Redactor redactor;
    private final Replay.Listener listener;
    private final List<Assisted.Move> moves = new ArrayList<>();
    private final List<String> memory = new ArrayList<>();
    private final List<Step> kept = new ArrayList<>();

    MoveLog(Assistance.Turn turn, Reason stoppedFor, Ledger ledger, Redactor redactor, Replay.Listener listener) {
        this.turn = turn;
        this.stoppedFor = turn.step().inWords() ? null : stoppedFor;
        this.ledger = ledger;
        this.redactor = redactor;
        this.listener = listener;
    }

    int movesInRun() {
        return ledger.assistedMoves();
    }

    /** It names elements as the outline did, since a target's description may hold text that is kept from the model. */
    List<String> memory() {
        return memory;
    }

    void add(Move move, String named, Assisted.Fate fate, @Nullable String note) {
        add(move, named, named, fate, note);
    }

    void add(Move move, String named, Proposal proposal, Assisted.Fate fate, @Nullable String note) {
        add(move, named, turn.values().intentOf(proposal.step()), fate, note);
    }

    private void add(Move move, String named, String action, Assisted.Fate fate, @Nullable String note) {
        String text = move.text().isEmpty() ? "" : " with " + Words.quote(redactor.redact(move.text()));
        memory.add(named + text + ": " + fate.words() + (note == null ? "" : ". " + note));
        String why = Words.collapse(Words.oneLine(redactor.redact(move.why())));
        Assisted.Move entry = new Assisted.Move(
                redactor.redactQuoting(Character.toUpperCase(action.charAt(0)) + action.substring(1)),
                fate,
                Words.cut(why, LONGEST_REASON),
                note);
        moves.add(entry);
        end(null);
        listener.assisted(turn.number(), entry);
    }

    void end(Assisted.@Nullable Ending ending) {
        ledger.assisted(new Assisted(turn.number(), stoppedFor, List.copyOf(moves), ending));
    }

    /** A dialog that was in the way may not come again. What sent a write was not harmless after all. */
    void keep(Step move, boolean optional, boolean wrote) {
        kept.add(move.flagged(optional && move.target() != null, move.confirm(), move.harmless() && !wrote));
    }

    /** The recorded step, with any repair of its own. Effects that a later move brought about go with that. */
    void keepRecordedStep(boolean withEffects) {
        Step step = ledger.repairedTarget(turn.number())
                .map(turn.step()::withTarget)
                .orElse(turn.step());
        kept.add(withEffects ? step : step.withEffects(List.of()));
    }

    void keepAsTheStep(Proposal last) {
        kept.add(last.step());
        Step recorded = turn.step();
        if (recorded.confirm() && kept.stream().noneMatch(Step::confirm)) {
            int at = recorded.inWords() ? 0 : kept.size() - 1;
            kept.set(at, kept.get(at).needingConfirmation());
        }
    }

    /** Proposes what was done in place of this many recorded steps. */
    void propose(int replaced) {
        String steps = kept.stream().map(Step::intent).collect(Collectors.joining(", then "));
        ledger.proposeSteps(turn.number(), "With the model's help it became: " + steps + ".", kept, replaced);
    }
}
