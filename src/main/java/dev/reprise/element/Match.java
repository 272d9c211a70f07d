package dev.reprise.element;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which candidate is the recorded element, if any.
 *
 * @param index its place among the candidates; null unless it was found
 * @param nearMisses at most five of the others, best first
 */
public record Match(@Nullable Integer index, Outcome outcome, List<NearMiss> nearMisses) {

    public enum Outcome {
        FOUND,
        AMBIGUOUS,
        ABSENT
    }

    /** A candidate that was not taken, with a sentence that says why. */
    public record NearMiss(int index, double score, String reason) {}
}
