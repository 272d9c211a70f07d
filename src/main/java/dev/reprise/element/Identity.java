package dev.reprise.element;

import java.util.List;

/**
 * Whether an element is the recorded control, however it was found.
 *
 * @param reason one sentence for a report
 */
public record Identity(Verdict verdict, String reason) {

    public enum Verdict {
        SAME,
        /** It changed in a way that may be harmless. {@link Matching} tells whether the other evidence agrees. */
        REWORDED,
        DIFFERENT
    }

    public static Identity of(Fingerprint recorded, Fingerprint found) {
        Finding finding = judge(new Traits(recorded), new Traits(found));
        return new Identity(finding.verdict, finding.sentence(recorded, found));
    }

    static Finding judge(Traits recorded, Traits found) {
        String tag = recorded.print.tag();
        if (saysNothingOfKind(recorded.print) && (tag.equals(found.print.tag()) || tag.equals(Fingerprint.ANY_TAG))) {
            return byCaption(recorded, found);
        }
        if (!recorded.kind.mayBecome(found.kind)) {
            return Finding.OTHER_KIND;
        }
        if (recorded.isKnownByColumn()
                && found.print.column() != null
                && !recorded.sharesColumnWith(found)
                && !(recorded.sharesIdentifierWith(found) && recorded.caption.isSameAs(found.caption))) {
            return Finding.OTHER_COLUMN;
        }
        Finding finding = byCaption(recorded, found);
        if ((recorded.kind == Kind.PASSWORD) != (found.kind == Kind.PASSWORD)
                && finding != Finding.SAME_CAPTION
                && !recorded.sharesIdentifierWith(found)) {
            return Finding.OTHER_SECRECY;
        }
        // A form's heading often repeats the caption of its button.
        boolean becameHeading = recorded.kind.isControl() && found.kind == Kind.HEADING;
        return finding.verdict == Verdict.SAME && becameHeading ? Finding.KIND_CHANGED : finding;
    }

    /** A hand-written fingerprint may give a tag alone, and an {@code input} can then be of any type. */
    private static boolean saysNothingOfKind(Fingerprint print) {
        return print.role() == null && print.inputType() == null && !print.editable() && print.box() == null;
    }

    private static Finding byCaption(Traits recorded, Traits found) {
        Caption was = recorded.caption;
        Caption now = found.caption;
        if (was.isEmpty()) {
            // What is not a control may be a value to read, and that can equal what a neighbour showed.
            boolean isPeer = recorded.kind.isControl() && isAmong(now, recorded.peers());
            return isPeer ? Finding.PEER : Markup.judge(recorded, found);
        }
        if (was.isCutToNothing() && now.isCut()) {
            return Markup.judge(recorded, found);
        }
        if (was.isSpelledAs(now)) {
            return Finding.SAME_CAPTION;
        }
        if (recorded.hasPeerSpelledAs(now)) {
            return Finding.PEER;
        }
        if (now.isEmpty()) {
            return Markup.judgeLostCaption(recorded, found);
        }
        return was.isSameAs(now) ? Finding.SAME_CAPTION : byChangedCaption(recorded, found);
    }

    private static Finding byChangedCaption(Traits recorded, Traits found) {
        if (isAmong(found.caption, recorded.peers())) {
            return Finding.PEER;
        }
        if (recorded.caption.isGlyph() && recorded.caption.text().equals(found.print.text())) {
            return Markup.judge(recorded, found);
        }
        Finding finding = Rewording.judge(recorded, found);
        if (finding.verdict == Verdict.DIFFERENT && Rewording.keepsItsWords(recorded, found, finding)) {
            finding = Finding.SAME_OTHER_WORDS;
        }
        if (finding.verdict == Verdict.DIFFERENT) {
            return finding;
        }
        // A field's own label is among the texts near it.
        if (!recorded.kind.isField() && isAmong(found.caption, recorded.nearby())) {
            return Finding.PEER;
        }
        return isAmong(recorded.caption, found.peers()) ? Finding.BESIDE_ORIGINAL : finding;
    }

    private static boolean isAmong(Caption caption, List<Caption> others) {
        for (Caption other : others) {
            if (!caption.isEmpty() && caption.isSameAs(other)) {
                return true;
            }
        }
        return false;
    }
}
