package dev.reprise.replay;

import java.util.Set;

/** Whoever is there to be asked while a workflow runs. */
public interface Attendant {
    Attendant NOBODY = new Attendant() {
        @Override
        public boolean confirms(int number, String intent) {
            return false;
        }

        @Override
        public Advice advise(Run.Halt halt, Set<Advice> possible) {
            return Advice.GIVE_UP;
        }
    };

    enum Advice {
        DONE_BY_HAND,
        POINT,
        RETRY,
        GIVE_UP
    }

    boolean confirms(int number, String intent);

    Advice advise(Run.Halt halt, Set<Advice> possible);

    /** From now on a click in the page points, and does not act. */
    default void mayPoint() {}
}
