package dev.reprise.element;

import java.util.regex.Pattern;

/** Page text as it stands in a sentence of ours. */
public final class Words {
    /** What a text ends in when it was cut. */
    static final String ELLIPSIS = "…";

    private static final int MAX_QUOTED = 80;

    /** Characters that show as nothing, and in which a page can spell a message for a model. Scripts need the rest. */
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\p{Cf}\\x{E0000}-\\x{E01EF}&&[^\\u00AD\\u200C-\\u200F]]+");

    private Words() {}

    /** In double quotes and on one line, so that it cannot pass for our own words. A long text ends in an ellipsis. */
    public static String quote(String text) {
        return quoteWhole(cut(text, MAX_QUOTED));
    }

    /** No more than so many characters, and then an ellipsis. Redact it first: half a secret is not recognised. */
    public static String cut(String text, int most) {
        return text.codePointCount(0, text.length()) > most
                ? text.substring(0, text.offsetByCodePoints(0, most)) + ELLIPSIS
                : text;
    }

    public static String quoteWhole(String text) {
        String line = oneLine(text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n"));
        return '"' + INVISIBLE.matcher(line).replaceAll("\uFFFD") + '"';
    }

    /** In single quotes, as one word of a POSIX shell. */
    public static String forShell(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }

    /** With nothing that breaks a line, drives a terminal or reverses the text after it. */
    public static String oneLine(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]+", " ");
    }

    /** With white space collapsed, as locators compare it. */
    public static String collapse(String text) {
        return text.replaceAll("[\\u200B\\u00AD]", "")
                .replaceAll("(?U)\\s+", " ")
                .strip();
    }

    /** Such as "1 step" or "3 steps". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
