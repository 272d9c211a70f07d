package dev.reprise.element;

import dev.reprise.element.Identity.Verdict;
import dev.reprise.element.Match.NearMiss;
import dev.reprise.element.Match.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Picks the recorded element from those on a page, or says why none can be trusted. */
public final class Matching {
    /** A little under half: a caption needs some other evidence, but a redesign may take the ids and classes. */
    private static final double FLOOR = 0.45;
    /** About one lesser clue, so that a small shift in place never decides between two candidates. */
    private static final double MARGIN = 0.1;

    private static final int MAX_NEAR_MISSES = 5;
    private static final int NEAREST_TEXTS = 3;

    private final Traits recorded;
    private final List<Candidate> ranked = new ArrayList<>();

    private Matching(Fingerprint recorded, List<Fingerprint> candidates) {
        this.recorded = new Traits(recorded);
        Map<String, Caption> captions = new HashMap<>();
        for (Fingerprint candidate : candidates) {
            ranked.add(Candidate.of(ranked.size(), this.recorded, new Traits(candidate, captions)));
        }
        ranked.sort(Comparator.comparingDouble(Candidate::score).reversed());
    }

    public static Match among(Fingerprint recorded, List<Fingerprint> candidates) {
        return new Matching(recorded, candidates).decide(false);
    }

    /**
     * As {@link #among}, for candidates that all lie in the target's record. The namesakes that stood beside it then
     * belonged to other records, and it does not matter whether they are still there.
     */
    public static Match withinRecord(Fingerprint recorded, List<Fingerprint> candidates) {
        return new Matching(recorded, candidates).decide(true);
    }

    /** Whether they are all plain links to one place, so that any will do. */
    public static boolean leadToOnePlace(List<Fingerprint> links) {
        Matching all = new Matching(links.get(0), links);
        return all.ranked.stream()
                .allMatch(link -> link.leadsWhere(all.ranked.get(0)) || link.isOneControlWith(all.ranked.get(0)));
    }

    private Match decide(boolean withinRecord) {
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
        if (others.stream().anyMatch(other -> rivals(other, best)) || mayBeNamesake(best, others, withinRecord)) {
            return stop(Outcome.AMBIGUOUS);
        }
        return new Match(controlIn(best).index(), Outcome.FOUND, nearMisses(others, "fits less well"));
    }

    /** A wrapper can resemble the old markup most, but the press belongs on the control that it holds. */
    private Candidate controlIn(Candidate best) {
        if (best.traits().kind.isControl() || best.isCopyOf(recorded) || recorded.caption.isEmpty()) {
            return best;
        }
        List<Candidate> controls = ranked.stream()
                .filter(other ->
                        other.traits().kind.isControl() && other.finding() == best.finding() && best.holds(other))
                .toList();
        return controls.size() == 1 ? controls.get(0) : best;
    }

    private Match stop(Outcome outcome) {
        return new Match(null, outcome, nearMisses(ranked, "fits, but cannot be told from another like it"));
    }

    /** What speaks against a candidate, whatever else is on the page. */
    private @Nullable String objection(Candidate candidate) {
        Verdict verdict = candidate.finding().verdict;
        if (verdict == Verdict.DIFFERENT) {
            return "is another control";
        }
        if (recorded.caption.isEmpty()
                && recorded.print.box() == null
                && recorded.markupWords().isEmpty()) {
            return "cannot be recognised by a tag alone";
        }
        if (candidate.score() < FLOOR) {
            return "has too little in common with what was recorded";
        }
        Evidence evidence = new Evidence(recorded, candidate.traits());
        if (verdict == Verdict.REWORDED && !evidence.bearsOut(candidate.finding())) {
            return "has changed, and the other evidence does not show that it is the same control";
        }
        return evidence.showsAnotherPlace() ? "is in another part of the page" : null;
    }

    private boolean rivals(Candidate other, Candidate best) {
        if (other.finding().verdict == Verdict.DIFFERENT
                || other.leadsWhere(best)
                || best.outsizes(other, recorded)
                || new Evidence(recorded, other.traits()).showsAnotherPlace()) {
            return false;
        }
        boolean close = best.score() - other.score() < MARGIN;
        if (best.isCopyOf(recorded) && other.isCopyOf(recorded)) {
            return close || !other.isFarFrom(best);
        }
        if (best.isCopyOf(recorded) && Objects.equals(best.traits().print.path(), recorded.print.path())) {
            return false;
        }
        // A rewording is a guess while the recorded caption is still to be had.
        return close
                || (best.finding().verdict == Verdict.REWORDED
                        && other.finding() == Finding.SAME_CAPTION
                        && other.traits().kind == recorded.kind
                        && !recorded.sharesIdentifierWith(best.traits())
                        && objection(other) == null);
    }

    /** When the target had a namesake beside it, the best candidate may be that one, left behind or moved up. */
    private boolean mayBeNamesake(Candidate best, List<Candidate> others, boolean withinRecord) {
        if (!recorded.hasNamesake()) {
            return false;
        }
        Traits found = best.traits();
        String id = recorded.print.id();
        boolean sameTexts = nearest(recorded).equals(nearest(found));
        if (id != null && id.equals(found.print.id()) && (sameTexts || !Tokens.hasDigit(id))) {
            return false;
        }

        boolean alone = others.stream().noneMatch(other -> other.finding() == Finding.SAME_CAPTION);
        boolean oneIsGone = !withinRecord && !found.hasNamesake();
        return oneIsGone || (!alone && !sameTexts);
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
