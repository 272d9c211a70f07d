package dev.reprise.assist.refine;

import static java.util.Objects.requireNonNullElse;

import dev.reprise.assist.model.UnfitAnswer;
import dev.reprise.element.Words;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Template;
import dev.reprise.workflow.Workflow;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a model's words fit to keep: one plain line, with no secret, no unknown value and no address of its own. */
final class Wording {
    static final int LONGEST = 400;

    private static final Pattern ADDRESS = Pattern.compile(
            "(?i)(?:\\b[a-z][a-z0-9+.-]{0,20}://|\\bwww\\.|\\b(?:javascript|mailto):(?=\\S)|\\b[a-z0-9-]{1,63}\\.[a-z]{2,24}/)[^\\s\"'<>)]*");
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{([^}]*)}");
    /** A shorter example turns up in other texts by chance. */
    private static final int SHORTEST_EXAMPLE = 3;

    private final UnaryOperator<String> redact;
    private final List<String> ownAddresses;
    private final Map<String, String> presentNames = new HashMap<>();

    /** {@code newNames} is by present names. A model may use either. */
    Wording(Workflow workflow, Map<String, String> newNames, UnaryOperator<String> redact) {
        this.redact = redact;
        List<Action> actions = workflow.steps().stream().map(Step::action).toList();
        ownAddresses = Stream.of(
                        actions.stream()
                                .flatMap(action -> action instanceof Action.Navigate navigate
                                        ? Stream.of(navigate.url())
                                        : Stream.<String>of()),
                        workflow.inputs().stream().map(Input::example).filter(Objects::nonNull),
                        workflow.steps().stream().map(Step::intent))
                .flatMap(texts -> texts)
                .flatMap(Wording::addressesIn)
                .toList();
        newNames.forEach((present, proposed) -> presentNames.put(proposed, present));
        workflow.inputs().forEach(input -> presentNames.put(input.name(), input.name()));
        for (Action action : actions) {
            if (action instanceof Action.Extract extract) {
                presentNames.put(extract.name(), extract.name());
            }
        }
    }

    /** Empty for words that say nothing. */
    Optional<String> of(@Nullable String words) {
        String line =
                Words.collapse(Words.oneLine(requireNonNullElse(words, "")).replaceAll("[\\p{Cf}\\p{Cs}]", ""));
        String kept = cut(redact.apply(line));
        addressesIn(kept).forEach(this::requireOwn);
        return Optional.of(kept).filter(text -> !text.isEmpty());
    }

    /** For words whose {@code ${names}} follow when an input is renamed. */
    Optional<String> withValues(@Nullable String words) {
        return of(words)
                .map(text -> REFERENCE
                        .matcher(text)
                        .replaceAll(
                                found -> Matcher.quoteReplacement(Template.reference(presentName(found.group(1))))));
    }

    String presentName(String name) {
        String present = presentNames.get(name);
        if (present == null) {
            throw new UnfitAnswer("It uses the value " + Words.quote(name) + ", which the task does not have.");
        }
        return present;
    }

    private static Stream<String> addressesIn(String text) {
        return ADDRESS.matcher(text).results().map(found -> found.group().replaceFirst("[.,;:!?/]+$", ""));
    }

    /** An address that a page merely shows does not count, since that is how a page would plant one. */
    private void requireOwn(String address) {
        Pattern beginning = Pattern.compile("(?i)(\\w+://)?(www\\.)?" + Pattern.quote(address) + "($|[/?#].*)");
        if (ownAddresses.stream().noneMatch(beginning.asMatchPredicate())) {
            throw new UnfitAnswer("It gives the address " + Words.quote(address) + ", which no step uses.");
        }
    }

    static String cut(String text) {
        return Words.cut(text, LONGEST);
    }

    static boolean isTelling(String example) {
        return example.strip().length() >= SHORTEST_EXAMPLE;
    }
}
