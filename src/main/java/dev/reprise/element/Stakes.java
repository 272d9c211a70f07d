package dev.reprise.element;

import java.util.Collections;
import java.util.List;
import java.util.Set;

/** What pressing a control may do. */
public final class Stakes {
    private static final Set<String> GRAVE = Set.of(
            "destroy",
            "pay",
            "signout",
            "ban",
            "donate",
            "drop",
            "empty",
            "grant",
            "purge",
            "refund",
            "reset",
            "revoke",
            "terminate",
            "transfer",
            "uninstall",
            "void",
            "wipe",
            "withdraw");
    private static final Set<String> BACKING_OUT =
            Set.of("cancel", "close", "reject", "discard", "back", "undo", "skip");

    private static final Set<String> READING = Set.of("GET", "HEAD", "OPTIONS");

    private Stakes() {}

    /** False only for a control that is known, by its kind or wording, to do no more than show something. */
    public static boolean mayChangeState(Fingerprint control) {
        return mayChangeState(new Traits(control));
    }

    /** Whether a request with this HTTP method may change state. */
    public static boolean mayWrite(String method) {
        return !READING.contains(method);
    }

    public static boolean namesAnAction(String words) {
        return !new Caption(words).reading().actions().isEmpty();
    }

    /** The kinds of action that some words ask for. */
    public static Set<String> actionsIn(String words) {
        return new Caption(words).reading().actions();
    }

    /** The kinds of action that a control asks for: by its caption, or with none by its markup. */
    public static Set<String> actionsOf(Fingerprint control) {
        Traits traits = new Traits(control);
        return traits.caption.isEmpty()
                ? traits.markupActions()
                : traits.caption.reading().actions();
    }

    /** Whether any kind that is asked for cannot be taken back, and is not among those that are wanted. */
    public static boolean isGraver(Set<String> asked, Set<String> wanted) {
        return asked.stream().anyMatch(action -> GRAVE.contains(action) && !wanted.contains(action));
    }

    /** Whether it leaves things undone, though that is not what is wanted. */
    public static boolean backsOut(Fingerprint control, Set<String> wanted) {
        return Collections.disjoint(wanted, BACKING_OUT)
                && (!Collections.disjoint(actionsOf(control), BACKING_OUT)
                        || control.caption().orElse("").matches("(?i)(no|not|don['’]t|keep|later)\\b.*"));
    }

    /** A longer caption, such as "Filter name", may belong to a form that saves. */
    public static boolean isSearchField(Fingerprint control) {
        return control.editable()
                && ("searchbox".equals(control.role())
                        || control.caption().orElse("").matches("(?i)(search|filter|find)\\W*"));
    }

    static boolean mayChangeState(Traits control) {
        Kind kind = control.kind;
        // Pressing these focuses or opens them. What is then entered is a step of its own.
        if (kind == Kind.TAB || kind.isField() || control.print.tag().equals("summary")) {
            return kind == Kind.SLIDER;
        }
        if (kind.isChoice()) {
            return true;
        }
        Caption caption = control.caption;
        Set<String> asked = caption.reading().actions();
        if (kind == Kind.LINK && control.destination.exists()) {
            return !(leadsOn(asked) && leadsOn(control.markupActions()));
        }
        if (caption.isEmpty()) {
            return !isHarmlessIcon(control);
        }
        if (asked.equals(Set.of("next"))) {
            // The "Next" of a form may well save it.
            return Collections.disjoint(caption.words(), Vocabulary.PAGING);
        }
        if ("submit".equals(control.print.inputType())) {
            return !asked.equals(Set.of("search"));
        }
        return !Vocabulary.OPENERS.contains(String.join(" ", caption.words())) && !onlyShows(caption);
    }

    private static boolean leadsOn(Set<String> actions) {
        return actions.stream().allMatch(action -> action.equals("next") || Vocabulary.HARMLESS.contains(action));
    }

    private static boolean isHarmless(Set<String> actions) {
        return !actions.isEmpty() && Vocabulary.HARMLESS.containsAll(actions);
    }

    /** The action must end a class name: {@code icon-edit} opens a form, but {@code edit-form__button} may send it. */
    private static boolean isHarmlessIcon(Traits control) {
        return isHarmless(control.markupActions())
                && control.print.classes().stream()
                        .map(name -> Tokens.ofName(name).stream()
                                .filter(word -> !Vocabulary.STYLING.contains(word))
                                .reduce("", (earlier, later) -> later))
                        .anyMatch(last ->
                                isHarmless(Vocabulary.read(List.of(last)).actions()));
    }

    /** The action must come first, since in "Freeze view" it is a noun. */
    private static boolean onlyShows(Caption caption) {
        return isHarmless(caption.reading().actions())
                && !caption.subject().contains(caption.words().get(0))
                && Collections.disjoint(caption.words(), Vocabulary.DOUBTFUL);
    }
}
