package dev.reprise.workflow;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The parts of a URL. Browsers give addresses that {@link URI} refuses, and templates are not URLs at all, so this
 * splits and never validates.
 *
 * @param origin scheme, host and port
 * @param query with its "?", or empty
 * @param fragment with its "#", or empty
 */
public record Address(String origin, String path, String query, String fragment) {
    private static final Pattern PARTS =
            Pattern.compile("(?s)([a-zA-Z][\\w+.-]*:(?://[^/?#]*)?)?([^?#]*)(\\?[^#]*)?(#.*)?");
    private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");

    private static final Pattern TELEMETRY = Pattern.compile(
            "(?i)[/._-](analytics|collect|track|telemetry|metrics|beacon|rum|heartbeat|ping|poll|keep-?alive|socket\\.io|sockjs)($|[/._-])");

    public static Address of(String url) {
        Matcher parts = PARTS.matcher(url);
        if (!parts.matches()) {
            throw new IllegalStateException("every text has these parts");
        }
        return new Address(
                requireNonNullElse(parts.group(1), ""),
                parts.group(2),
                requireNonNullElse(parts.group(3), ""),
                requireNonNullElse(parts.group(4), ""));
    }

    public String host() {
        return origin.replaceFirst("(?s)^[^:]*:(//(.*@)?)?", "").replaceFirst(":\\d*$", "");
    }

    /** Whether it is named like the places that pages report to or poll, whatever the person does. */
    public boolean isTelemetry() {
        return TELEMETRY.matcher("/" + host() + path).find();
    }

    /** What effects compare: the path with its escapes undone. */
    public String plainPath() {
        return decode(path);
    }

    /** The plain path, followed by the fragment where that is an app's route, such as {@code #/orders/7}. */
    public String route() {
        boolean routed = fragment.startsWith("#/") || fragment.startsWith("#!/");
        return plainPath() + (routed ? decode(fragment.replaceFirst("(?s)\\?.*", "")) : "");
    }

    /** Undoes percent escapes, and leaves a plus or a stray percent sign as it is. */
    public static String decode(String text) {
        return ESCAPES.matcher(text).replaceAll(run -> Matcher.quoteReplacement(URLDecoder.decode(run.group(), UTF_8)));
    }

    /** A value as it must be written in any part of a URL. */
    public static String encode(String value) {
        return URLEncoder.encode(value, UTF_8).replace("+", "%20");
    }

    @Override
    public String toString() {
        return origin + path + query + fragment;
    }
}
