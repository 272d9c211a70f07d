package dev.reprise.capture.browser;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.event.PageFact.Navigated;
import dev.reprise.event.PageFact.Navigated.Cause;
import dev.reprise.recording.Sighting;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Follows a tab's address, and tells what the person asked the browser for from what the page did by itself. */
final class Navigations {
    private final Tab tab;
    private final Inbox inbox;
    private final Consumer<String> onArrival;
    private boolean requestedByPage;
    private @Nullable Departure departure;
    private @Nullable Sighting latest;
    private int historyIndex = -1;
    private Cause nextTyped = Cause.ADDRESS;

    private record Departure(Cause cause, String url) {}

    /** {@code onArrival} gets the gesture of each navigation of the person's, once its page has loaded. */
    Navigations(Tab tab, Inbox inbox, Consumer<String> onArrival) {
        this.tab = tab;
        this.inbox = inbox;
        this.onArrival = onArrival;
    }

    void follow(Cdp cdp) {
        cdp.on(
                "Page.frameRequestedNavigation",
                event -> requestedByPage |=
                        isMain(event) && event.path("disposition").asText().equals("currentTab"));
        cdp.on("Page.frameStartedNavigating", event -> {
            if (isMain(event)) {
                departure = new Departure(
                        causeOf(event.path("navigationType").asText()),
                        event.path("url").asText());
                requestedByPage = false;
            }
        });
        cdp.on("Page.frameNavigated", event -> {
            JsonNode frame = event.path("frame");
            if (!frame.has("parentId")) {
                arrive(
                        frame.has("unreachableUrl")
                                ? frame.path("unreachableUrl").asText()
                                : frame.path("url").asText()
                                        + frame.path("urlFragment").asText());
            }
        });
        cdp.on("Page.navigatedWithinDocument", event -> {
            String url = event.path("url").asText();
            if (isMain(event) && !url.equals(tab.url)) {
                boolean scripted = event.path("navigationType").asText().equals("historyApi");
                Departure underWay = departure;
                departure = scripted ? null : underWay;
                arrive(url);
                departure = scripted ? underWay : null;
                requestedByPage &= scripted;
            }
        });
    }

    private boolean isMain(JsonNode event) {
        return event.path("frameId").asText().equals(tab.mainFrameId);
    }

    private Cause causeOf(String navigationType) {
        if (requestedByPage) {
            return Cause.PAGE;
        }
        if (navigationType.startsWith("history")) {
            return Cause.BACK;
        }
        return navigationType.startsWith("reload") ? Cause.RELOAD : nextTyped;
    }

    /** A script has called {@code history.back()} or the like, which the browser reports as if the person had. */
    void pageIsTraversing() {
        if (departure != null && departure.cause() == Cause.BACK) {
            departure = new Departure(Cause.PAGE, departure.url());
        } else {
            requestedByPage = true;
        }
    }

    /** The next address that is opened is where the recording begins. */
    void expectStart() {
        nextTyped = Cause.START;
    }

    /** Logs the address that the tab had before it was followed. */
    void alreadyAt(Cause cause) {
        departure = new Departure(cause, tab.url);
        arrive(tab.url);
    }

    private void arrive(String url) {
        Departure from = requireNonNullElse(departure, new Departure(Cause.PAGE, url));
        departure = null;
        nextTyped = Cause.ADDRESS;
        tab.url = url;
        boolean redirected = (from.cause() == Cause.ADDRESS || from.cause() == Cause.START)
                && !from.url().equals(url);
        Sighting sighting = new Sighting(
                System.currentTimeMillis(),
                UUID.randomUUID().toString(),
                tab.place(),
                new Navigated(from.cause(), redirected ? from.url() : null, null));
        latest = sighting;
        inbox.add(tab, sighting, null, this::withDirection);
    }

    /** Back and forward differ only in where they leave the tab's history. */
    private Sighting withDirection(Sighting sighting) {
        int before = historyIndex;
        historyIndex = requireNonNull(tab.cdp)
                .send("Page.getNavigationHistory")
                .path("currentIndex")
                .asInt();
        Navigated fact = (Navigated) sighting.fact();
        if (fact.cause() != Cause.BACK) {
            return sighting;
        }
        Cause cause =
                historyIndex == before + 1 ? Cause.FORWARD : historyIndex == before - 1 ? Cause.BACK : Cause.ADDRESS;
        Sighting directed = sighting.with(new Navigated(cause, null, null));
        latest = sighting.equals(latest) ? directed : latest;
        return directed;
    }

    void titled(String title) {
        Sighting sighting = latest;
        latest = null;
        if (sighting != null && sighting.fact() instanceof Navigated fact && fact.cause() != Cause.BACK) {
            inbox.addRevision(
                    tab,
                    sighting.with(new Navigated(fact.cause(), fact.requestedUrl(), title.isBlank() ? null : title)));
            if (fact.cause() != Cause.PAGE) {
                onArrival.accept(requireNonNull(sighting.gesture()));
            }
        }
    }
}
