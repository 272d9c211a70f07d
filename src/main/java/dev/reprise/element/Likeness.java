package dev.reprise.element;

import org.jspecify.annotations.Nullable;

/** How much a candidate resembles the recorded element: a weighted mean of whatever was recorded, from 0 to 1. */
final class Likeness {
    // What a person reads counts most; then what says which one it is; then what any redesign changes.
    private static final int CAPTION = 4;
    private static final int IDENTIFIER = 2;
    private static final int DESTINATION = 2;
    private static final int COLUMN = 2;
    private static final int NEARBY = 2;
    private static final int NUMBERED_ID = 1;
    private static final int KIND = 1;
    private static final int CLASSES = 1;
    private static final int PATH = 1;
    private static final int POSITION = 1;
    private static final int SIZE = 1;

    /** At this distance in pixels, position counts half. */
    private static final double NEAR = 200;

    private double sum;
    private int weights;

    private Likeness() {}

    static double of(Traits recorded, Traits found, Finding finding) {
        Likeness mean = new Likeness();
        Fingerprint was = recorded.print;
        Fingerprint now = found.print;
        mean.add(KIND, was.tag().equals(now.tag()) ? 1 : recorded.kind == found.kind ? 0.5 : 0);
        if (!recorded.caption.isEmpty() && !recorded.caption.isCutToNothing()) {
            mean.add(CAPTION, caption(recorded, found, finding));
        }
        if (recorded.isKnownByColumn() && recorded.showsValue()) {
            mean.add(COLUMN, recorded.sharesColumnWith(found) && found.showsValue() ? 1 : 0);
        }
        if (!recorded.identifiers.isEmpty()) {
            mean.add(recorded.isNamed() ? IDENTIFIER : NUMBERED_ID, identifier(recorded, found));
        }
        if (recorded.destination.exists()) {
            mean.add(DESTINATION, recorded.destination.likeness(found.destination));
        }
        if (!recorded.nearbyWords.isEmpty()) {
            mean.add(NEARBY, recorded.nearbyWords.overlap(found.nearbyWords));
        }
        if (!recorded.classWords.isEmpty()) {
            mean.add(CLASSES, recorded.classWords.overlap(found.classWords));
        }
        if (was.path() != null) {
            mean.add(PATH, path(was.path(), now.path()));
        }
        if (was.box() != null) {
            mean.add(POSITION, position(was.box(), now.box()));
            mean.add(SIZE, size(was.box(), now.box()));
        }
        return mean.sum / mean.weights;
    }

    private void add(int weight, double likeness) {
        sum += weight * likeness;
        weights += weight;
    }

    private static double caption(Traits recorded, Traits found, Finding finding) {
        if (finding == Finding.SAME_CAPTION) {
            return 1;
        }
        double overlap = recorded.captionWords.overlap(found.captionWords);
        return finding.verdict == Identity.Verdict.REWORDED ? Math.max(0.5, overlap * 0.75) : overlap * 0.75;
    }

    private static double identifier(Traits recorded, Traits found) {
        if (recorded.identifiers.equals(found.identifiers)) {
            return 1;
        }
        return recorded.sharesIdentifierWith(found)
                ? 0.75
                : recorded.identifierWords.overlap(found.identifierWords) / 2;
    }

    /** The share of the two that is a common start or a common end. */
    static double path(@Nullable String was, @Nullable String now) {
        if (was == null || now == null) {
            return 0;
        }
        int shorter = Math.min(was.length(), now.length());
        int start = 0;
        while (start < shorter && was.charAt(start) == now.charAt(start)) {
            start++;
        }
        int end = 0;
        while (start + end < shorter && was.charAt(was.length() - 1 - end) == now.charAt(now.length() - 1 - end)) {
            end++;
        }
        return was.equals(now) ? 1 : (start + end) / (double) Math.max(was.length(), now.length());
    }

    static double position(@Nullable Box was, @Nullable Box now) {
        if (was == null || now == null) {
            return 0;
        }
        double across = was.x() - now.x() + (was.width() - now.width()) / 2.0;
        double down = was.y() - now.y() + (was.height() - now.height()) / 2.0;
        return NEAR / (NEAR + Math.sqrt(across * across + down * down));
    }

    static double size(@Nullable Box was, @Nullable Box now) {
        return was == null || now == null ? 0 : ratio(was.width(), now.width()) * ratio(was.height(), now.height());
    }

    private static double ratio(int one, int other) {
        return Math.max(1, Math.min(one, other)) / (double) Math.max(1, Math.max(one, other));
    }
}
