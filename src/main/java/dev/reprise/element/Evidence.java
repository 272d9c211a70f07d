package dev.reprise.element;

import java.util.List;
import java.util.stream.Stream;

/** What everything other than the caption says about a candidate. */
record Evidence(Traits recorded, Traits found) {
    /** Pixels. Further than this is another part of the page. */
    private static final int SCREEN = 1000;
    /** Pixels. No side of an icon is longer. */
    private static final int ICON = 64;

    /** Whether it shows that a control which has changed is still the recorded one. */
    boolean bearsOut(Finding change) {
        if (recorded.sharesIdentifierWith(found) || leadsToSamePage()) {
            return true;
        }
        // Only a true synonym outweighs another address, or another name in the form.
        boolean synonym = !recorded.caption.isEmpty()
                && !found.caption.isEmpty()
                && recorded.caption.subject().equals(found.caption.subject());
        if (!synonym && (leadsElsewhere() || Markup.isOtherField(recorded, found))) {
            return false;
        }
        // Icons in a row share their surroundings, and close up when one goes.
        if (change == Finding.MARKUP_CHANGED && isIcon() && !keepsMarkupWords()) {
            return false;
        }
        // A control that is wanted in any row has no place of its own, so its surroundings are the controls beside it.
        if (change == Finding.SAME_ACTION && recorded.print.box() == null && (keepsPeers() || classes() >= 0.75)) {
            return true;
        }
        return neighbours() >= 0.5
                || Stream.of(path() == 1, position() >= 0.75, classes() >= 0.75, neighbours() >= 0.25)
                                .filter(agrees -> agrees)
                                .count()
                        >= 2;
    }

    /** Whether it belongs to another part of the page, as a footer's copy of a menu link does. */
    boolean showsAnotherPlace() {
        Box was = recorded.print.box();
        Box now = found.print.box();
        if (was == null || now == null || hasSameId() || path() == 1) {
            return false;
        }
        // Scrolling, or a longer page, moves a control up and down but not sideways.
        boolean sideways = Math.abs(was.x() - now.x()) > SCREEN / 4;
        boolean strangers = !recorded.nearbyWords.isEmpty() && neighbours() < 0.25;
        return isFar(was, now) && (sideways || strangers);
    }

    static boolean isFar(Box one, Box other) {
        return Math.abs(one.y() - other.y()) > SCREEN;
    }

    private boolean keepsPeers() {
        List<Caption> others = recorded.peers().stream()
                .filter(peer -> !peer.isSameAs(recorded.caption))
                .toList();
        return !others.isEmpty() && others.stream().allMatch(peer -> found.hasPeerSpelledAs(peer));
    }

    private boolean hasSameId() {
        String id = recorded.print.id();
        String testId = recorded.print.testId();
        return (id != null && id.equals(found.print.id())) || (testId != null && testId.equals(found.print.testId()));
    }

    /** A query may be all that tells two buttons apart, unless the captions agree. */
    private boolean leadsToSamePage() {
        return recorded.destination.likeness(found.destination) > (recorded.caption.isEmpty() ? 0.75 : 0.5);
    }

    private boolean leadsElsewhere() {
        return recorded.destination.exists() && found.destination.exists();
    }

    private boolean isIcon() {
        Box box = recorded.print.box();
        return recorded.kind.isControl()
                ? !recorded.kind.isField()
                : box != null && box.width() <= ICON && box.height() <= ICON;
    }

    private boolean keepsMarkupWords() {
        List<String> words = recorded.markupWords();
        return !words.isEmpty()
                && found.markupWords().containsAll(words)
                && recorded.markupActions().equals(found.markupActions());
    }

    private double neighbours() {
        return recorded.nearbyWords.overlap(found.nearbyWords);
    }

    private double classes() {
        return recorded.classWords.overlap(found.classWords);
    }

    private double path() {
        return Likeness.path(recorded.print.path(), found.print.path());
    }

    private double position() {
        return Likeness.position(recorded.print.box(), found.print.box());
    }
}
