package dev.reprise.element;

import java.util.Collections;
import java.util.Set;

/** What pressing a control may do. */
public final class Stakes {
    private Stakes() {}

    /** False only for a control that is known, by its kind or wording, to do no more than show something. */
    public static boolean mayChangeState(Fingerprint control) {
        return mayChangeState(new Traits(control));
    }

    static boolean mayChangeState(Traits control) {
        Kind kind = control.kind;
        // Pressing these focuses or opens them. What is then entered is a step of its own.
        if (kind == Kind.TAB || kind.isField() || control.print.tag().equals("summary")) {
            return kind == Kind.SLIDER;
        }
        if (kind == Kind.CHECKBOX || kind == Kind.RADIO || "option".equals(control.print.role())) {
            return true;
        }
        Set<String> marked = control.markupActions();
        Set<String> asked =
                control.caption.isEmpty() ? marked : control.caption.reading().actions();
        if (kind == Kind.LINK && control.destination.exists()) {
            return !(leadsOn(asked) && leadsOn(marked));
        }
        if (asked.equals(Set.of("next"))) {
            // The "Next" of a form may well save it.
            return Collections.disjoint(control.caption.words(), Vocabulary.PAGING);
        }
        return asked.isEmpty() || !Vocabulary.HARMLESS.containsAll(asked) || !startsWithShowing(control.caption);
    }

    private static boolean leadsOn(Set<String> actions) {
        return actions.stream().allMatch(action -> action.equals("next") || Vocabulary.HARMLESS.contains(action));
    }

    /** In "Freeze view" the known word is a noun, and "Change plan" or "Open account" may do just that. */
    private static boolean startsWithShowing(Caption caption) {
        if (caption.isEmpty() || caption.subject().isEmpty()) {
            return !caption.words().contains("change");
        }
        String first = caption.words().get(0);
        return !first.equals("change")
                && !caption.subject().contains(first)
                && Collections.disjoint(caption.words(), Set.of("and", "account", "ticket", "issue", "case"));
    }
}
