package dev.reprise.capture.browser.trace;

import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The assets that a chunk's snapshots show. Nothing else is kept, so a chunk holds no beacon and no closed page's files. */
final class AssetLinks {
    private static final List<String> LINKING =
            List.of("__playwright_current_src__", "src", "href", "xlink:href", "poster", "background");
    private static final Pattern CSS_LINK =
            Pattern.compile("(?i)(?:url\\(|@import)\\s*+(?:\"([^\"]++)\"|'([^']++)'|(?<=\\()([^)\\s]++))");

    /** What a browser may have escaped, or not, on the way from the markup to the request. */
    private static final Pattern UNSTABLE = Pattern.compile("#.*|%\\p{XDigit}{2}|[^\\w:/?&=.-]");

    private final Set<String> seen = new HashSet<>();
    private final Deque<String> waiting = new ArrayDeque<>();

    /** An address in the form by which links and requests are matched. */
    static String key(String url) {
        return UNSTABLE.matcher(url).replaceAll("");
    }

    void addFrom(DomNode element, String base) {
        if (!element.is("a")) {
            LINKING.forEach(attribute -> add(element.attribute(attribute), base));
        }
        addFromCss(element.attribute("style"), base);
        addFromCss(element.attribute(DomNode.ADOPTED_SHEET), base);
        if (element.is("style")) {
            element.children().forEach(text -> addFromCss(text.text(), base));
        }
    }

    void addFromCss(String css, String base) {
        for (Matcher link = CSS_LINK.matcher(css); link.find(); ) {
            add(link.group(link.group(1) != null ? 1 : link.group(2) != null ? 2 : 3), base);
        }
    }

    private void add(String link, String base) {
        if (link.isEmpty() || link.startsWith("data:")) {
            return;
        }
        String key = resolve(key(link), key(base));
        if (seen.add(key)) {
            waiting.add(key);
        }
    }

    private static String resolve(String link, String base) {
        try {
            return URI.create(base).resolve(link).toString().replaceAll("/\\.\\.(?=/)", "");
        } catch (IllegalArgumentException notAnAddress) {
            return link;
        }
    }

    /** The key of a link that has not been handed out yet. */
    @Nullable
    String next() {
        return waiting.poll();
    }
}
