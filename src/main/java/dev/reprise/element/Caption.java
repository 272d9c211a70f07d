package dev.reprise.element;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a control is called, without the decoration that comes and goes. */
final class Caption {
    private static final String KEYS = "(?:(?:ctrl|control|cmd|command|alt|option|shift|meta|strg) ?\\+ ?"
            + "|(?:ctrl|cmd|alt)-(?:shift-)?|[⌘⌥⇧⌃] ?\\+? ?)+(?:enter|return|del|delete|esc|tab|space|f\\d+|\\S)";
    private static final Pattern HINT = Pattern.compile(
            "[(\\[] ?(?:required|optional|esc|enter|" + KEYS + ") ?[)\\]]|(?<!\\w)" + KEYS + "$"
                    + "|^press (?:space|enter) to |\\((?:(?:un)?(?:checked|selected)|expanded|collapsed)\\)"
                    + "|\\bopens? (?:\\w+ ){0,2}in (?:a )?new (?:window|tab)",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern COUNTER = Pattern.compile("[(\\[] ?(\\d+)(?:[,.]\\d{3})*\\+? ?[)\\]]$");
    private static final Pattern BADGE_NUMBER = Pattern.compile("\\d{1,3}\\+?");
    /** A shorter caption that ends in an ellipsis, such as "Export…", was written so. */
    private static final int SHORTEST_CUT = 40;

    private final String text;
    private final List<String> words;
    private final List<String> unbadged;
    private final String letters;
    private final Vocabulary.Reading reading;

    Caption(String text) {
        this.text = text.strip();
        words = Tokens.of(undecorated(this.text));
        letters = runTogether(words);
        unbadged = withoutBadge(words);
        reading = Vocabulary.read(unbadged);
    }

    private static String undecorated(String text) {
        if (!mayBeDecorated(text)) {
            return text;
        }
        String bare = HINT.matcher(text).replaceAll("").strip();
        Matcher counter = COUNTER.matcher(bare);
        if (counter.find() && counts(counter.group(1), Tokens.of(bare.substring(0, counter.start())))) {
            bare = bare.substring(0, counter.start());
        }
        return bare.isBlank() ? text : bare;
    }

    /** Spares most captions the patterns, which are slow. */
    private static boolean mayBeDecorated(String text) {
        for (int at = 0; at < text.length(); at++) {
            if ("([+-⌘⌥⇧⌃".indexOf(text.charAt(at)) >= 0) {
                return true;
            }
        }
        return text.contains(" new ") || text.regionMatches(true, 0, "press ", 0, 6);
    }

    /** In brackets, a long number is more often a year or an id, and one beside a payment is the amount. */
    private static boolean counts(String digits, List<String> before) {
        return (digits.length() <= 3 || !Collections.disjoint(before, Vocabulary.COUNTED))
                && !Vocabulary.read(before).actions().contains("pay");
    }

    /** So that "Log in" is "Login", while "1 23" is not "12 3". */
    private static String runTogether(List<String> words) {
        StringBuilder all = new StringBuilder();
        for (String word : words) {
            all.append(word).append(Tokens.hasDigit(word) ? " " : "");
        }
        return all.toString();
    }

    /** A bare number is a badge only beside a word that is known to count things. */
    private static List<String> withoutBadge(List<String> words) {
        int last = words.size() - 1;
        if (last < 1) {
            return words;
        }
        List<String> head = words.subList(0, last);
        boolean counted = Vocabulary.COUNTED.contains(words.get(last - 1)) && isCount(words.get(last));
        return counted && Vocabulary.read(head).actions().isEmpty() ? head : words;
    }

    private static boolean isCount(String word) {
        return BADGE_NUMBER.matcher(word).matches();
    }

    String text() {
        return text;
    }

    List<String> words() {
        return words;
    }

    Vocabulary.Reading reading() {
        return reading;
    }

    boolean isEmpty() {
        return words.isEmpty();
    }

    /** Whether it is a bare ellipsis, which is all that is kept of any caption that is one long word. */
    boolean isCutToNothing() {
        return text.equals(Words.ELLIPSIS);
    }

    boolean isCut() {
        return isCutToNothing() || (text.length() >= SHORTEST_CUT && text.endsWith(Words.ELLIPSIS));
    }

    /** Whether it is nothing but symbols, such as an arrow or a character of an icon font. */
    boolean isGlyph() {
        return words.size() == 1 && letters.codePoints().noneMatch(Character::isLetterOrDigit);
    }

    boolean isSpelledAs(Caption other) {
        return text.equalsIgnoreCase(other.text);
    }

    /** Whether the two differ in decoration at most. */
    boolean isSameAs(Caption other) {
        return letters.equals(other.letters)
                || unbadged.equals(other.unbadged)
                || gainsBadgeIn(other)
                || other.gainsBadgeIn(this);
    }

    /** "Invoices" and "Invoices 3", or "Invoices NEW". Two different numbers might be two things, and do not pass. */
    private boolean gainsBadgeIn(Caption other) {
        int size = words.size();
        if (size == 0
                || other.words.size() != size + 1
                || !reading.actions().isEmpty()
                || !other.words.subList(0, size).equals(words)) {
            return false;
        }
        String badge = other.words.get(size);
        return badge.equals("new") || (isCount(badge) && letters.endsWith("s") && !letters.endsWith("ss"));
    }

    /** Its words other than actions and articles. A last "A" is a name, as in "Plan A". */
    List<String> subject() {
        List<String> rest = reading.rest();
        List<String> subject = new ArrayList<>();
        for (int at = 0; at < rest.size(); at++) {
            if (!Vocabulary.ARTICLES.contains(rest.get(at))
                    || (at == rest.size() - 1 && rest.get(at).length() == 1)) {
                subject.add(rest.get(at));
            }
        }
        return subject;
    }
}
