package dev.reprise.generate.java;

import dev.reprise.element.Words;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** The only two ways for people's text to enter Java source. Both give ASCII, which every encoding reads alike. */
final class JavaText {
    private static final int LITERAL_WIDTH = 80;
    private static final int COMMENT_WIDTH = 104;
    /** A class file holds 65,535 bytes in one constant, and a character takes at most three. */
    private static final int CONSTANT_LENGTH = 16_000;

    private JavaText() {}

    /** An expression whose value is exactly this text. */
    static Code literal(String text) {
        if (text.length() <= CONSTANT_LENGTH) {
            return constant(text);
        }
        List<Code> arguments = new ArrayList<>(List.of(constant("")));
        for (int from = 0; from < text.length(); from += CONSTANT_LENGTH) {
            arguments.add(constant(text.substring(from, Math.min(from + CONSTANT_LENGTH, text.length()))));
        }
        return new Code.Call("String.join", arguments);
    }

    private static Code constant(String text) {
        List<Code> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            boolean afterWord = line.length() >= LITERAL_WIDTH - 12 && Character.isWhitespace(text.charAt(i - 1));
            if (line.length() >= LITERAL_WIDTH || (afterWord && text.length() - i > 12)) {
                lines.add(Code.of("\"" + line + "\""));
                line.setLength(0);
            }
            line.append(escape(text.charAt(i), i > 0 && Character.isHighSurrogate(text.charAt(i - 1))));
        }
        lines.add(Code.of("\"" + line + "\""));
        return Code.sum(lines);
    }

    private static String escape(char c, boolean afterHighSurrogate) {
        return switch (c) {
            case '"' -> "\\\"";
            // javac 17 loses count of backslashes when it looks past a lone surrogate for the other half.
            case '\\' -> afterHighSurrogate ? "\\134" : "\\\\";
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> c >= ' ' && c <= '~' ? String.valueOf(c) : unicodeEscape(c);
        };
    }

    private static String unicodeEscape(char c) {
        return "\\u" + HexFormat.of().toHexDigits(c);
    }

    /** The text as line comments, wrapped between words. */
    static List<String> comment(String text) {
        String plain = Words.oneLine(text)
                .replace("…", "...")
                .replaceAll("\\p{Cs}", "?")
                // The compiler reads Unicode escapes in comments too, but not after an even number of backslashes.
                .replaceAll("(\\\\++)(?=u|[^ -~])", "$1$1")
                .strip();
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        for (String word : plain.split(" +", -1)) {
            StringBuilder ascii = new StringBuilder();
            word.chars().forEach(c -> ascii.append(c <= '~' ? String.valueOf((char) c) : unicodeEscape((char) c)));
            if (!line.isEmpty() && line.length() + ascii.length() > COMMENT_WIDTH) {
                lines.add("//" + line);
                line.setLength(0);
            }
            line.append(' ').append(ascii);
        }
        lines.add(("//" + line).strip());
        return lines;
    }
}
