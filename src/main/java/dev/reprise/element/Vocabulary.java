package dev.reprise.element;

import static java.util.Objects.requireNonNull;

import dev.reprise.store.TextFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** What words are known to mean, read from the tables beside this class. */
final class Vocabulary {
    private static final Map<String, Set<String>> WORD_CLASSES = wordClasses();

    static final Set<String> ARTICLES = wordClass("article");
    static final Set<String> PADDING = wordClass("padding");
    static final Set<String> PROMPTS = wordClass("prompt");
    static final Set<String> QUALIFIERS = wordClass("qualifier");
    static final Set<String> SCOPES = wordClass("scope");
    static final Set<String> COUNTED = wordClass("counted");
    static final Set<String> IMPLIED = wordClass("implied");
    static final Set<String> OPENERS = wordClass("opener");
    static final Set<String> STYLING = wordClass("styling");
    static final Set<String> HARMLESS = wordClass("harmless");
    static final Set<String> DOUBTFUL = wordClass("doubtful");
    static final Set<String> OPEN_ENDED = wordClass("open-ended");
    static final Set<String> PAGING = wordClass("paging");

    private static final Map<String, List<Phrase>> ACTIONS = phrases("actions.txt");
    private static final Map<String, List<Phrase>> SYNONYMS = phrases("synonyms.txt");

    private record Phrase(List<String> words, List<String> meaning) {}

    /** Some words, split into the kinds of action that they ask for and all the rest. */
    record Reading(Set<String> actions, List<String> rest) {}

    private Vocabulary() {}

    static Reading read(List<String> words) {
        Set<String> actions = new HashSet<>();
        List<String> rest = new ArrayList<>();
        translate(words, ACTIONS, (known, meaning) -> (known ? actions : rest).addAll(meaning));
        List<String> plain = new ArrayList<>();
        translate(rest, SYNONYMS, (known, meaning) -> plain.addAll(meaning));
        return new Reading(actions, plain);
    }

    /** Goes through the words, taking the longest known phrase at each place. */
    private static void translate(
            List<String> words, Map<String, List<Phrase>> table, BiConsumer<Boolean, List<String>> found) {
        int at = 0;
        while (at < words.size()) {
            List<String> meaning = List.of(words.get(at));
            int length = 0;
            for (Phrase phrase : table.getOrDefault(words.get(at), List.of())) {
                int size = phrase.words().size();
                if (size > length
                        && at + size <= words.size()
                        && words.subList(at, at + size).equals(phrase.words())) {
                    meaning = phrase.meaning();
                    length = size;
                }
            }
            found.accept(length > 0, meaning);
            at += Math.max(1, length);
        }
    }

    /** Filed under their first word. */
    private static Map<String, List<Phrase>> phrases(String file) {
        Map<String, List<Phrase>> table = new HashMap<>();
        eachEntry(file, (heading, entry) -> {
            List<String> words = Tokens.of(entry);
            Phrase phrase = new Phrase(words, heading.equals("*") ? words : Tokens.of(heading));
            table.computeIfAbsent(words.get(0), first -> new ArrayList<>()).add(phrase);
        });
        return table;
    }

    private static Map<String, Set<String>> wordClasses() {
        Map<String, Set<String>> classes = new HashMap<>();
        eachEntry(
                "words.txt",
                (heading, entry) -> classes.computeIfAbsent(heading, name -> new HashSet<>())
                        .add(entry));
        return classes;
    }

    private static Set<String> wordClass(String name) {
        return Set.copyOf(requireNonNull(WORD_CLASSES.get(name), name));
    }

    private static void eachEntry(String file, BiConsumer<String, String> use) {
        TextFile.resource("element/" + file)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .forEach(line -> {
                    int colon = line.indexOf(':');
                    for (String entry : line.substring(colon + 1).split(",", -1)) {
                        use.accept(line.substring(0, colon), entry.strip());
                    }
                });
    }
}
