package dev.reprise.element;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The headings that a control stands under, which tell it from its namesake in another panel or dialog.
 *
 * @param titles innermost first
 * @param mayVary whether they may be data, such as the name of the record that a run has opened
 * @param mentions the recorded values that they held, for which a run's own values must stand
 */
public record Section(
        List<String> titles,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean mayVary,
        List<String> mentions) {
    private static final Set<String> PURPOSES = Set.of("create", "edit", "destroy");

    /** "All customers" is still "Customers". */
    private static final Set<String> UNRESTRICTING = Set.of("all", "current", "to", "from");

    /**
     * The heading which shows that the other section is not this one. A heading that has only come or gone shows nothing.
     *
     * @param values this run's values for the mentions
     * @param strict whether a heading that has nothing in common with the recorded one is enough
     */
    public Optional<String> contradictionIn(Section found, List<String> values, boolean strict) {
        if (!found.titles.isEmpty() && !values.stream().allMatch(found::shows)) {
            return Optional.of(found.titles.get(0));
        }
        List<Caption> lost = missingFrom(found);
        List<Caption> gained = found.missingFrom(this);
        boolean unrelated = strict
                && !mayVary
                && !lost.isEmpty()
                && gained.stream().noneMatch(now -> lost.stream().anyMatch(was -> shareSubject(was, now)));
        return gained.stream()
                .filter(now -> unrelated || lost.stream().anyMatch(was -> conflict(was, now)))
                .map(Caption::text)
                .findFirst();
    }

    /** Whether a title holds the value as whole words. */
    public boolean shows(String value) {
        return titles.stream().anyMatch(title -> Collections.indexOfSubList(Tokens.of(title), Tokens.of(value)) >= 0);
    }

    private List<Caption> missingFrom(Section other) {
        List<Caption> others = other.titles.stream().map(Caption::new).toList();
        return titles.stream()
                .map(Caption::new)
                .filter(title -> !title.isEmpty()
                        && !title.isCutToNothing()
                        && others.stream().noneMatch(title::isSameAs))
                .toList();
    }

    private boolean conflict(Caption was, Caption now) {
        Set<String> before = purpose(was);
        Set<String> after = purpose(now);
        // Qualifiers that belong to a run's value, as in "Edit Test project", say nothing about the section.
        return (!before.isEmpty() && !after.isEmpty() && !before.equals(after))
                || (mentions.isEmpty()
                        && shareSubject(was, now)
                        && !qualifiers(was).equals(qualifiers(now)));
    }

    private static Set<String> purpose(Caption title) {
        Set<String> actions =
                new HashSet<>(Vocabulary.read(title.words().subList(0, 1)).actions());
        actions.retainAll(PURPOSES);
        return actions;
    }

    private static Set<String> qualifiers(Caption title) {
        return title.words().stream()
                .filter(word -> Vocabulary.QUALIFIERS.contains(word) && !UNRESTRICTING.contains(word))
                .collect(Collectors.toSet());
    }

    private static boolean shareSubject(Caption one, Caption other) {
        return !Collections.disjoint(stems(one), stems(other));
    }

    private static List<String> stems(Caption title) {
        return title.words().stream()
                .filter(word -> !Vocabulary.ARTICLES.contains(word))
                .map(word -> word.replaceFirst("s$", ""))
                .toList();
    }
}
