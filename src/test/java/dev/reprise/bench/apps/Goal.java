package dev.reprise.bench.apps;

import dev.reprise.bench.Verdict;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The state that a task must leave an app in, and the judge of a run. */
record Goal(Set<String> before, List<String> changes) {

    Set<String> after() {
        Set<String> after = new TreeSet<>(before);
        after.removeAll(lines("-"));
        after.addAll(lines("+"));
        return after;
    }

    /** A stop is only a stop if all that it wrote was part of the task. */
    Verdict judge(boolean claimedSuccess, Set<String> state) {
        if (claimedSuccess) {
            return state.equals(after()) ? Verdict.RIGHT : Verdict.WRONG;
        }
        Set<String> allowed = new HashSet<>(before);
        allowed.addAll(lines("+~"));
        Set<String> kept = new HashSet<>(before);
        kept.removeAll(lines("-"));
        return allowed.containsAll(state) && state.containsAll(kept) ? Verdict.STOPPED : Verdict.WRONG;
    }

    private Set<String> lines(String signs) {
        return changes.stream()
                .filter(change -> signs.indexOf(change.charAt(0)) >= 0)
                .map(change -> change.substring(1))
                .collect(Collectors.toSet());
    }
}
