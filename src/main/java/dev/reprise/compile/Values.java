package dev.reprise.compile;

import static java.util.Objects.requireNonNullElse;

import dev.reprise.element.Words;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Template;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The inputs and extracts of the steps so far, and the texts that they had in the demonstration. */
final class Values {
    /** Shorter texts turn up again by chance. */
    private static final int MIN_TELLING = 3;
    /** Each text on the page is searched for each value, and a task does not refer further back than this. */
    private static final int MAX_REMEMBERED = 64;

    private static final Pattern CONFIRMATION =
            Pattern.compile("(?i)confirm|repeat|again|re-?(type|enter)|verif|wiederhol|bestätig|tekrar|repit|répét");

    /** One recorded value. Typed ones say which record the person was after; a chosen option rarely does. */
    record Known(String name, String text, boolean typed, String letters) {
        Known(String name, String text, boolean typed) {
            this(name, text, typed, Links.letters(text));
        }

        boolean isTelling() {
            return text.length() > MIN_TELLING || (text.length() == MIN_TELLING && !text.matches("[\\d.,]+"));
        }
    }

    private final Names names = new Names();
    private final List<Input> inputs = new ArrayList<>();
    private final Deque<Known> known = new ArrayDeque<>();
    private final Map<String, String> secretsByLabel = new HashMap<>();
    private final Set<String> extracts = new HashSet<>();
    private List<Known> longestFirst = List.of();
    private @Nullable String lastSecret;

    List<Input> inputs() {
        return List.copyOf(inputs);
    }

    /** Longest first, so that "Bo Chen" is linked before "Bo" can be. */
    List<Known> known() {
        return longestFirst;
    }

    /** Keeps a new value from getting this name. */
    void reserve(String name) {
        names.take(name);
    }

    boolean isExtract(String name) {
        return extracts.contains(name);
    }

    /** The template for a value that the person entered: an earlier value if it is one, and otherwise a new input. */
    String entered(String text, Input.Type type, @Nullable String label, @Nullable String... otherNames) {
        if (text.isBlank()) {
            return Template.literal(text);
        }
        boolean confirms = label != null && CONFIRMATION.matcher(label).find();
        boolean isWords = type != Input.Type.CHOICE
                && type != Input.Type.FILE
                && text.codePoints().anyMatch(Character::isLetter);
        String collapsed = Words.collapse(text);
        for (Known earlier : known()) {
            boolean extracted = extracts.contains(earlier.name());
            boolean sameKind = earlier.typed() && isWords;
            if (earlier.text().equals(collapsed)
                    && (extracted ? earlier.isTelling() : confirms || (sameKind && earlier.isTelling()))) {
                return Template.reference(earlier.name());
            }
        }
        String name = addInput(type, text, label, otherNames);
        remember(new Known(
                name,
                Words.collapse(type == Input.Type.FILE ? text.replaceFirst("(?s)^.*[/\\\\]", "") : text),
                type != Input.Type.CHOICE));
        return Template.reference(name);
    }

    /** The template for a value that was entered and not seen, so that it has no example. */
    String unseen(@Nullable String label, @Nullable String... otherNames) {
        return Template.reference(addInput(Input.Type.TEXT, null, label, otherNames));
    }

    /** The template for a value that holds something copied earlier, if it does. */
    Optional<String> pasted(String text) {
        return known.stream()
                .filter(value -> extracts.contains(value.name()) && text.contains(value.text()))
                .findFirst()
                .map(copied -> Arrays.stream(text.split(Pattern.quote(copied.text()), -1))
                        .map(Template::literal)
                        .collect(Collectors.joining(Template.reference(copied.name()))));
    }

    /** The template for a masked value. Nothing says whether two were equal, but a field that confirms another must be. */
    String secret(@Nullable String label, @Nullable String... otherNames) {
        String name = label == null ? null : secretsByLabel.get(label);
        if (name == null
                && label != null
                && CONFIRMATION.matcher(label).find()
                && label.matches("(?i).*(pass|şifre|parola|kennwort|contrase).*")) {
            name = lastSecret;
        }
        if (name == null) {
            name = addInput(Input.Type.SECRET, null, label, otherNames);
            secretsByLabel.put(requireNonNullElse(label, ""), name);
        }
        lastSecret = name;
        return Template.reference(name);
    }

    String extract(String text, @Nullable String... wordings) {
        String name = names.take("value", wordings);
        extracts.add(name);
        remember(new Known(name, text, true));
        return name;
    }

    private String addInput(
            Input.Type type, @Nullable String example, @Nullable String label, @Nullable String... otherNames) {
        String fallback = switch (type) {
            case FILE -> "file";
            case SECRET -> "secret";
            default -> "text";
        };
        String name = names.take(
                fallback,
                Stream.concat(Stream.of(label), Arrays.stream(otherNames)).toArray(String[]::new));
        inputs.add(new Input(name, type, label, example, null));
        return name;
    }

    private void remember(Known value) {
        known.addFirst(value);
        if (known.size() > MAX_REMEMBERED) {
            known.removeLast();
        }
        longestFirst = known.stream()
                .sorted(Comparator.comparing((Known one) -> one.text().length()).reversed())
                .toList();
    }
}
