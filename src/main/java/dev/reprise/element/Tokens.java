package dev.reprise.element;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Splits text into lower-case words. Written as loops, since it runs for every candidate on a page. */
final class Tokens {
    private Tokens() {}

    /**
     * The words of a caption. Punctuation stays where it carries meaning, as in -1.5, $10, C++ and an email address.
     * A text without words is one token: its symbols.
     */
    static List<String> of(String caption) {
        String text = Normalizer.normalize(caption, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace("&", " and ");
        boolean address = text.indexOf('@') > 0;
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        StringBuilder symbols = new StringBuilder();
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            int c = text.codePointAt(at);
            if (Character.getType(c) == Character.FORMAT || c == 0xFE0F) {
                continue;
            }
            if (isWordPart(c) || carriesMeaning(text, at, word, address)) {
                word.appendCodePoint(c);
            } else {
                finish(word, words);
                if (!Character.isWhitespace(c)) {
                    symbols.appendCodePoint(c);
                }
            }
        }
        finish(word, words);
        if (words.isEmpty()) {
            finish(symbols, words);
        }
        return words;
    }

    private static boolean carriesMeaning(String text, int at, CharSequence word, boolean address) {
        char c = text.charAt(at);
        char next = at + 1 < text.length() ? text.charAt(at + 1) : ' ';
        if (c == ' ') {
            return false;
        }
        if (c == '%' || Character.getType(c) == Character.CURRENCY_SYMBOL) {
            return true;
        }
        boolean sign = c == '-' || c == '−' || c == '+';
        if (word.length() == 0) {
            boolean amountFollows = Character.isDigit(next) || Character.getType(next) == Character.CURRENCY_SYMBOL;
            return (sign && amountFollows)
                    || ((c == '<' || c == '>') && text.chars().anyMatch(Character::isDigit));
        }
        if (Character.isLetterOrDigit(next)) {
            return address || (Character.isDigit(next) && Character.isDigit(word.charAt(word.length() - 1)));
        }
        return (sign || c == '#') && word.length() <= 2;
    }

    private static boolean isWordPart(int c) {
        int type = Character.getType(c);
        return Character.isLetterOrDigit(c)
                || type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK;
    }

    /** The words in a name from the markup, such as {@code row__deleteButton}. */
    static List<String> ofName(String name) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        for (int at = 0; at < name.length(); at++) {
            char c = name.charAt(at);
            if (!Character.isLetter(c)
                    || (at > 0 && Character.isUpperCase(c) && Character.isLowerCase(name.charAt(at - 1)))) {
                finish(word, words);
            }
            if (Character.isLetter(c)) {
                word.append(Character.toLowerCase(c));
            }
        }
        finish(word, words);
        return words;
    }

    static boolean hasDigit(String word) {
        for (int at = 0; at < word.length(); at++) {
            if (Character.isDigit(word.charAt(at))) {
                return true;
            }
        }
        return false;
    }

    private static void finish(StringBuilder word, List<String> words) {
        if (word.length() > 0) {
            words.add(word.toString());
            word.setLength(0);
        }
    }
}
