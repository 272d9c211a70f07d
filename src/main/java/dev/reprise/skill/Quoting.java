package dev.reprise.skill;

import static java.util.stream.Collectors.joining;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes recorded text stay text in Markdown, in a description and in a shell. */
final class Quoting {
    private static final int MAX_SHOWN = 200;
    /** What breaks a line, cannot be saved, or is read by a model while a person sees nothing. */
    private static final String UNSEEN = "\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}\\uFFFE\\uFFFF\\x{E0000}-\\x{E01EF}";

    private static final Pattern HIDDEN = Pattern.compile("[" + UNSEEN + "]+");
    private static final Pattern LEAVES_A_SPAN = Pattern.compile("[`|<" + UNSEEN + "]");

    private Quoting() {}

    /** A code span that is safe in a table cell too. What could end it is written as a JSON escape. */
    static String span(String text) {
        if (text.isBlank()) {
            return "(empty)";
        }
        String escaped = LEAVES_A_SPAN
                .matcher(cut(text, MAX_SHOWN))
                .replaceAll(found -> Matcher.quoteReplacement(escape(found.group())));
        return "`" + escaped + "`";
    }

    private static String escape(String character) {
        return character.equals("\n")
                ? "\\n"
                : character
                        .chars()
                        .mapToObj(unit -> String.format("\\u%04x", unit))
                        .collect(joining());
    }

    /**
     * In double quotes that it cannot close, on one line. Skill hosts refuse angle brackets, and the reference validator
     * ends the front matter at three hyphens wherever they stand.
     */
    static String phrase(String text, int limit) {
        String plain = HIDDEN.matcher(text)
                .replaceAll(" ")
                .replace('"', '\'')
                .replace('<', '‹')
                .replace('>', '›')
                .replaceAll("-{3,}", "—");
        return '"' + cut(plain.strip(), limit) + '"';
    }

    /** Whether it can be shown whole, exactly as it is, on one line. */
    static boolean isShowable(String text) {
        return text.length() <= MAX_SHOWN && !HIDDEN.matcher(text).find();
    }

    private static String cut(String text, int limit) {
        if (text.length() <= limit) {
            return text;
        }
        return text.substring(0, Character.isHighSurrogate(text.charAt(limit - 1)) ? limit - 1 : limit) + "…";
    }
}
