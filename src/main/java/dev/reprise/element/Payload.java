package dev.reprise.element;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.URLDecoder;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The values that a request sends, for telling whether a typed one is among them, however the page has encoded it. */
public final class Payload {
    private static final int MOST_CHARACTERS = 1 << 20;
    private static final Pattern KEYS =
            Pattern.compile("(?:^|[?&])[\\w%.\\[\\]-]++=|\"[\\w.-]++\"\\s*+:|name=\"\\w[^\"\\n]*+\"");
    private static final Pattern PERCENT_CODES = Pattern.compile("(?:%\\p{XDigit}{2})++");
    private static final Pattern UNICODE_ESCAPE = Pattern.compile("(?<!\\\\)\\\\++u(\\p{XDigit}{4})");
    private static final Pattern SYNTAX = Pattern.compile(KEYS + "|" + PERCENT_CODES + "|" + UNICODE_ESCAPE);
    private static final Pattern UNDECODED = Pattern.compile("&#?\\w+;|\uFFFD");

    // Shorter words turn up by chance.
    private static final Pattern WORD = Pattern.compile("\\p{L}{3,}");
    private static final Pattern WORD_OR_NUMBER = Pattern.compile("\\p{L}{3,}|\\d{3,}");
    private static final Pattern ASCII_WORD = Pattern.compile("[a-z]{3,}");

    private final String text;

    public Payload(String url, @Nullable String body) {
        String values = KEYS.matcher(url.replaceFirst("^[^?]*", "") + "&" + requireNonNullElse(body, ""))
                .replaceAll(" ");
        String decoded = PERCENT_CODES
                .matcher(values)
                .replaceAll(codes -> Matcher.quoteReplacement(URLDecoder.decode(codes.group(), UTF_8)));
        text = UNICODE_ESCAPE
                .matcher(decoded)
                .replaceAll(escape ->
                        Matcher.quoteReplacement(Character.toString((char) Integer.parseInt(escape.group(1), 16))))
                .toLowerCase(Locale.ROOT);
    }

    /** Quick for a body of any length, but no proof that something is lacking. */
    public static Payload beginningOf(String url, @Nullable String body) {
        return new Payload(url, body == null ? null : body.substring(0, Math.min(body.length(), MOST_CHARACTERS)));
    }

    /** Whether the value is there just as it was typed, and is wordy enough for that to mean something. */
    public boolean hasVerbatim(String value) {
        String plain = value.strip().toLowerCase(Locale.ROOT);
        return plain.length() > 3
                && WORD.matcher(plain).find()
                && (hasWhole(plain) || hasWhole(plain.replace(' ', '+')));
    }

    private boolean hasWhole(String words) {
        return text.contains(words)
                && Pattern.compile("(?<![\\p{L}\\p{N}/_-])" + Pattern.quote(words) + "(?![\\p{L}\\p{N}/_-])")
                        .matcher(text)
                        .find();
    }

    /** Whether a part of the value is certainly not there. A bare number or date may be sent in another form. */
    public boolean lacks(String value) {
        // What looks like a key or an escape may have been read as one.
        String plain = SYNTAX.matcher(value).replaceAll(" ").toLowerCase(Locale.ROOT);
        Pattern parts = UNDECODED.matcher(text).find() ? ASCII_WORD : WORD_OR_NUMBER;
        return WORD.matcher(value).find()
                && parts.matcher(plain).results().anyMatch(part -> !text.contains(part.group()));
    }
}
