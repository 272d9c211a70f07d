package dev.reprise.element;

import dev.reprise.element.Identity.Verdict;
import dev.reprise.element.Match.NearMiss;
import dev.reprise.element.Match.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Picks the recorded element from those on a page, or says why none can be trusted. */
public final class Matching {
    /** At least half of the evidence must agree. */
    private static final double FLOOR = 0.5;
    /** About one lesser clue, so that a small shift in place never decides between two candidates. */
    private static final double MARGIN = 0.1;

    private static final int MAX_NEAR_MISSES = 5;
    private static final int NEAREST_TEXTS = 3;

    private final Traits recorded;
    private final List<Candidate> ranked = new ArrayList<>();

    private Matching(Fingerprint recorded, List<Fingerprint> candidates) {
        this.recorded = new Traits(recorded);
        for (Fingerprint candidate : candidates) {
            ranked.add(Candidate.of(ranked.size(), this.recorded, candidate));
        }
        ranked.sort(Comparator.comparingDouble(Candidate::score).reversed());
    }

    public static Match among(Fingerprint recorded, List<Fingerprint> candidates) {
        return new Matching(recorded, candidates).decide();
    }

    private Match decide() {
        Optional<Candidate> trusted = ranked.stream()
                .filter(candidate -> objection(candidate) == null)
                .findFirst();
        if (trusted.isEmpty()) {
            return stop(Outcome.ABSENT);
        }
        Candidate best = trusted.get();
        List<Candidate> others = ranked.stream()
                .filter(other -> other.index() != best.index() && !other.isOneControlWith(best))
                .toList();
        if (others.stream().anyMatch(other -> rivals(other, best)) || mayBeNamesake(best, others)) {
            return stop(Outcome.AMBIGUOUS);
        }
        return new Match(best.index(), Outcome.FOUND, best.score(), nearMisses(others, "fits less well"));
    }

    private Match stop(Outcome outcome) {
        double score = ranked.isEmpty() ? 0 : ranked.get(0).score();
        return new Match(null, outcome, score, nearMisses(ranked, "fits, but cannot be told from another like it"));
    }

    /** What speaks against a candidate, whatever else is on the page. */
    private @Nullable String objection(Candidate candidate) {
        Verdict verdict = candidate.finding().verdict;
        if (verdict == Verdict.DIFFERENT) {
            return "is another control";
        }
        if (candidate.score() < FLOOR) {
            return "has too little in common with what was recorded";
        }
        if (verdict == Verdict.REWORDED && !isBorneOut(candidate.traits())) {
            return "has changed, and the other evidence does not show that it is the same control";
        }
        return null;
    }

    /** Whether the evidence other than the caption says that this is the recorded element. */
    private boolean isBorneOut(Traits found) {
        if (recorded.sharesIdentifierWith(found) || recorded.destination.likeness(found.destination) > 0.5) {
            return true;
        }
        if (recorded.destination.exists() && found.destination.exists()) {
            return false;
        }
        return recorded.nearbyWords.overlap(found.nearbyWords) >= 0.5;
    }

    private boolean rivals(Candidate other, Candidate best) {
        if (other.finding().verdict == Verdict.DIFFERENT || other.leadsWhere(best)) {
            return false;
        }
        if (best.isCopyOf(recorded)) {
            return other.isCopyOf(recorded);
        }
        return best.score() - other.score() < MARGIN;
    }

    /** When the target had a namesake beside it, the best candidate may be that one, left behind or moved up. */
    private boolean mayBeNamesake(Candidate best, List<Candidate> others) {
        if (!recorded.hasNamesake()) {
            return false;
        }
        Traits found = best.traits();
        String id = recorded.print.id();
        boolean sameTexts = nearest(recorded).equals(nearest(found));
        if (id != null && id.equals(found.print.id()) && (sameTexts || !Tokens.hasDigit(id))) {
            return false;
        }
        // Namesakes that are still there but are not candidates belong to other records.
        boolean alone = others.stream().noneMatch(other -> other.finding() == Finding.SAME_CAPTION);
        if (found.hasNamesake()) {
            return !alone && !sameTexts;
        }
        return !sameTexts || nearest(recorded).isEmpty();
    }

    private static List<String> nearest(Traits traits) {
        return traits.print.nearby().stream().limit(NEAREST_TEXTS).toList();
    }

    private List<NearMiss> nearMisses(List<Candidate> candidates, String otherwise) {
        return candidates.stream()
                .limit(MAX_NEAR_MISSES)
                .map(candidate -> new NearMiss(candidate.index(), candidate.score(), whyNot(candidate, otherwise)))
                .toList();
    }

    private String whyNot(Candidate candidate, String otherwise) {
        Fingerprint found = candidate.traits().print;
        if (candidate.finding().verdict == Verdict.DIFFERENT) {
            return candidate.finding().sentence(recorded.print, found);
        }
        String objection = objection(candidate);
        return Finding.about(found, objection == null ? otherwise : objection);
    }
}
