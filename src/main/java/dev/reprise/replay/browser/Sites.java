package dev.reprise.replay.browser;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Request;
import dev.reprise.element.FrameKey;
import dev.reprise.element.Words;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Address;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Workflow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The origins that a workflow names, or that its recorded steps have been to in this run. An assistant stays within them. */
final class Sites {
    private final Set<String> origins = new HashSet<>();
    private final String recordedOrigin;
    private final @Nullable String baseUrl;

    /** {@code baseUrl} takes the place of the workflow's own origin. */
    Sites(Workflow workflow, @Nullable String baseUrl) {
        this.baseUrl = baseUrl;
        recordedOrigin =
                workflow.startUrl().map(start -> Address.of(start).origin()).orElse("");
        for (Step step : workflow.steps()) {
            Stream.of(
                            Stream.ofNullable(step.action() instanceof Action.Navigate open ? open.url() : null),
                            step.surface().frames().stream().map(FrameKey::url),
                            step.effects(Effect.Popup.class).stream()
                                    .map(Effect.Popup::url)
                                    .filter(Objects::nonNull))
                    .flatMap(addresses -> addresses)
                    .forEach(this::admit);
        }
    }

    /** Where a recorded address leads in this run. Its origin is one of the sites from now on. */
    String admit(String recorded) {
        String url = rebase(recorded);
        add(url);
        return url;
    }

    private String rebase(String url) {
        if (baseUrl == null || !Address.of(url).origin().equals(recordedOrigin)) {
            return url;
        }
        Address base = Address.of(baseUrl);
        String rest = url.substring(recordedOrigin.length());
        String prefix = base.path().replaceFirst("/$", "");
        boolean hasPrefix = rest.matches("(?s)" + Pattern.quote(prefix) + "([/?#].*)?");
        return base.origin() + (hasPrefix ? "" : prefix) + rest;
    }

    void add(String url) {
        origins.add(originOf(url));
    }

    /** A blank or inline document is its opener's. */
    boolean include(String url) {
        return url.startsWith("about:") || origins.contains(originOf(url.replaceFirst("^blob:", "")));
    }

    private static String originOf(String url) {
        return Address.of(url)
                .origin()
                .toLowerCase(Locale.ROOT)
                .replaceFirst("//.*@", "//")
                .replaceFirst("^(http://.*):80$|^(https://.*):443$", "$1$2");
    }

    /** Runs a move while no tab can load a page from elsewhere. A server's redirect cannot be held, and is found out. */
    <T> T keepingTo(Page page, Activity activity, Supplier<T> move) {
        List<String> held = new ArrayList<>();
        Predicate<String> elsewhere = url -> !include(url);
        page.context().route(elsewhere, route -> {
            if (loadsATab(route.request()) && activity.isOurs(route.request())) {
                held.add(route.request().url());
                // Any other error would put an error page in the page's place.
                route.abort("aborted");
            } else {
                route.fallback();
            }
        });
        try {
            T result = move.get();
            requireStayed(page, held);
            return result;
        } catch (Doubt doubt) {
            requireStayed(page, held);
            throw doubt;
        } finally {
            page.context().unroute(elsewhere);
        }
    }

    private void requireStayed(Page page, List<String> held) {
        if (!held.isEmpty() || !include(page.url())) {
            throw new Doubt(
                    Reason.NAVIGATION_FAILED,
                    "It led to " + Words.quote(originOf(held.isEmpty() ? page.url() : held.get(0)))
                            + ", which the workflow does not visit.");
        }
    }

    private static boolean loadsATab(Request request) {
        try {
            return request.isNavigationRequest() && request.frame().parentFrame() == null;
        } catch (PlaywrightException ofANewTab) {
            return true;
        }
    }
}
