package dev.reprise.privacy;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The ways that a page spells a text differently. Encoders disagree on what to escape, so the text is decoded and
 * searched, and a secret is never encoded and looked for.
 */
enum Escaping {
    URL("%", Escaping.PERCENT),
    FORM("+", "\\+|" + Escaping.PERCENT),
    /** JSON, JavaScript and CSS. */
    BACKSLASH("\\", "\\\\(?:u\\p{XDigit}{4}|[nrtbf\\p{Punct} ])"),
    HTML("&", "&(?:#\\d{1,6}|#[xX]\\p{XDigit}{1,5}|amp|lt|gt|quot|apos|nbsp);");

    /** One character in UTF-8. */
    private static final String PERCENT = "%[0-7]\\p{XDigit}|%[c-fC-F]\\p{XDigit}(?:%[89abAB]\\p{XDigit}){1,3}";

    private static final HexFormat BYTES = HexFormat.of().withPrefix("%");
    private static final Map<String, String> ENTITIES =
            Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'", "nbsp", " ");

    private final String sign;
    private final Pattern escape;

    Escaping(String sign, String escape) {
        this.sign = sign;
        this.escape = Pattern.compile(escape);
    }

    /** A text without its escapes, which remembers where each character came from. */
    static final class Decoded {
        private final String text;
        private final int[] origins;

        private Decoded(String text, int[] origins) {
            this.text = text;
            this.origins = origins;
        }

        String text() {
            return text;
        }

        Marks onto(Marks original) {
            return (start, end) -> original.hide(origins[start], origins[end]);
        }
    }

    /** Empty when the text has no such escape. */
    Optional<Decoded> decode(String text) {
        if (!text.contains(sign)) {
            return Optional.empty();
        }
        Matcher found = escape.matcher(text);
        if (!found.find()) {
            return Optional.empty();
        }
        StringBuilder plain = new StringBuilder(text.length());
        int[] origins = new int[text.length() + 1];
        int at = 0;
        for (boolean more = true; at < text.length(); ) {
            if (more && at == found.start()) {
                for (char character : meaningOf(found.group()).toCharArray()) {
                    origins[plain.length()] = at;
                    plain.append(character);
                }
                at = found.end();
                more = found.find();
            } else {
                origins[plain.length()] = at;
                plain.append(text.charAt(at++));
            }
        }
        origins[plain.length()] = at;
        return Optional.of(new Decoded(plain.toString(), origins));
    }

    private String meaningOf(String escaped) {
        return switch (this) {
            case URL, FORM -> escaped.equals("+") ? " " : new String(BYTES.parseHex(escaped), UTF_8);
            case BACKSLASH -> afterBackslash(escaped.substring(1));
            case HTML -> entity(escaped.substring(1, escaped.length() - 1));
        };
    }

    private static String afterBackslash(String code) {
        if (code.length() > 1) {
            return Character.toString(Integer.parseInt(code.substring(1), 16));
        }
        int control = "nrtbf".indexOf(code);
        return control < 0 ? code : "\n\r\t\b\f".substring(control, control + 1);
    }

    private static String entity(String name) {
        if (!name.startsWith("#")) {
            return ENTITIES.getOrDefault(name, name);
        }
        return Character.toString(
                Tokens.digitAt(name, 1)
                        ? Integer.parseInt(name.substring(1))
                        : Integer.parseInt(name.substring(2), 16));
    }
}
