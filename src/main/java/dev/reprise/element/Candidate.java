package dev.reprise.element;

import java.util.List;
import java.util.Objects;

/** An element of the page, judged and scored against the recorded one. */
record Candidate(int index, Traits traits, Finding finding, double score) {

    static Candidate of(int index, Traits recorded, Traits traits) {
        Finding finding = Identity.judge(recorded, traits);
        return new Candidate(index, traits, finding, Likeness.of(recorded, traits, finding));
    }

    /** Whether one holds the other and they act as one, like a link and its span. */
    boolean isOneControlWith(Candidate other) {
        if (!holds(other) && !other.holds(this)) {
            return false;
        }
        if (!traits.caption.isEmpty() && traits.caption.isSameAs(other.traits.caption)) {
            return true;
        }
        return traits.kind.isControl() != other.traits.kind.isControl()
                || Likeness.size(traits.print.box(), other.traits.print.box()) >= 0.5;
    }

    boolean holds(Candidate other) {
        Traits outer = traits;
        Traits inner = other.traits;
        String outerPath = outer.print.path();
        String innerPath = inner.print.path();
        if (outerPath == null || innerPath == null) {
            return false;
        }
        if (innerPath.startsWith(outerPath) && innerPath.startsWith(" ", outerPath.length())) {
            return true;
        }
        // A path that starts at an id hides its ancestors. Two controls in one place are a dialog over a page.
        return innerPath.startsWith("#")
                && !outer.kind.isControl()
                && covers(outer.print, inner.print)
                && !outerPath.startsWith(innerPath.split(" ", 2)[0] + " ");
    }

    private static boolean covers(Fingerprint outer, Fingerprint inner) {
        Box around = outer.box();
        Box within = inner.box();
        return around != null
                && within != null
                && within.width() > 0
                && around.x() <= within.x()
                && around.y() <= within.y()
                && around.right() >= within.right()
                && around.bottom() >= within.bottom();
    }

    /** Whether both are plain links of one caption to one place, so that either will do. */
    boolean leadsWhere(Candidate other) {
        return traits.kind == Kind.LINK
                && other.traits.kind == Kind.LINK
                && traits.destination.isSameAs(other.traits.destination)
                && (!traits.destination.page().isEmpty() || traits.destination.spells(traits.caption))
                && traits.caption.isSameAs(other.traits.caption)
                && !Stakes.mayChangeState(traits);
    }

    /** A bare surface, such as a shape in a diagram, has only its size to tell it from the trimmings on it. */
    boolean outsizes(Candidate other, Traits recorded) {
        Box then = recorded.print.box();
        return recorded.caption.isEmpty()
                && !recorded.kind.isControl()
                && Likeness.size(then, traits.print.box()) >= 0.7
                && Likeness.size(then, other.traits.print.box()) < 0.4;
    }

    boolean isFarFrom(Candidate other) {
        Box here = traits.print.box();
        Box there = other.traits.print.box();
        return here != null && there != null && Evidence.isFar(here, there);
    }

    /** Whether it is as recorded in everything but its place, which a twin could have moved into. */
    boolean isCopyOf(Traits recorded) {
        return apartFromPlace(traits).equals(apartFromPlace(recorded));
    }

    private static List<Object> apartFromPlace(Traits traits) {
        Fingerprint print = traits.print;
        return List.of(
                print.tag(),
                traits.kind,
                traits.caption.text(),
                traits.identifiers,
                Objects.toString(print.href()),
                print.classes(),
                print.nearby());
    }
}
