package dev.reprise.replay;

import dev.reprise.element.Target;
import dev.reprise.workflow.Step;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** An assistant's move, as a performer is given it. */
final class MoveTask implements Task {
    private final Assistance.Turn turn;
    private final Proposal proposal;
    private boolean acted;
    private boolean inEarnest;

    MoveTask(Assistance.Turn turn, Proposal proposal) {
        this.turn = turn;
        this.proposal = proposal;
    }

    Proposal proposal() {
        return proposal;
    }

    boolean hasActed() {
        return acted;
    }

    /** From now on its effects get a step's whole time. */
    MoveTask inEarnest() {
        inEarnest = true;
        return this;
    }

    private boolean standsIn() {
        return proposal.role() == Proposal.Role.STAND_IN;
    }

    @Override
    public boolean isUnrecorded() {
        return true;
    }

    @Override
    public boolean isTrial() {
        return proposal.role() == Proposal.Role.TRIAL && !inEarnest;
    }

    @Override
    public List<Step> remaining() {
        return Stream.concat(
                        Stream.of(proposal.step()), turn.remaining().stream().skip(standsIn() ? 1 : 0))
                .toList();
    }

    @Override
    public Bindings values() {
        return turn.values();
    }

    @Override
    public void acting() {
        if (!acted) {
            if (standsIn()) {
                turn.acting();
            }
            turn.straying(proposal.step());
            acted = true;
        }
    }

    @Override
    public void requireWanted() {
        turn.requireWanted();
    }

    /** The target is not the workflow's, so there is nothing to repair. */
    @Override
    public void repaired(String why, Target found) {}

    @Override
    public void noted(String note) {
        turn.noted(note);
    }

    @Override
    public void extracted(String name, String value, boolean secret) {
        turn.extracted(name, value, secret);
    }

    @Override
    public void downloaded(Path file) {
        turn.downloaded(file);
    }
}
