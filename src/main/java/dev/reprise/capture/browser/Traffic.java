package dev.reprise.capture.browser;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.Response;
import dev.reprise.browser.Driver;
import dev.reprise.element.Payload;
import dev.reprise.element.Stakes;
import dev.reprise.event.PageFact;
import dev.reprise.recording.Sighting;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Downloads, and the requests that may have changed state. For the browser thread. */
final class Traffic {
    /** A chatty page must not fill the log: after this many, requests wait for the person's next deed. */
    private static final int REQUESTS_A_DEED = 30;

    private static final Set<String> MADE_BY_APPS = Set.of("document", "xhr", "fetch");

    private record Download(Tab tab, Sighting sighting) {}

    /** {@code number} counts all requests of the recording. */
    private record Sent(long at, long number) {}

    private final Tabs tabs;
    private final Inbox inbox;
    private final Map<Request, Sent> unanswered = new LinkedHashMap<>();
    private final Map<String, Download> downloads = new HashMap<>();
    private int allowance = REQUESTS_A_DEED;
    private long requests;

    Traffic(Tabs tabs, Inbox inbox) {
        this.tabs = tabs;
        this.inbox = inbox;
    }

    void follow(BrowserContext context) {
        context.onRequest(request -> {
            requests++;
            if (Stakes.mayWrite(request.method()) && MADE_BY_APPS.contains(request.resourceType()) && allowance-- > 0) {
                Chores.attempt(() -> sent(request));
            }
        });
        context.onResponse(this::answered);
        context.onRequestFailed(this::settle);
        Cdp browser = new Cdp(requireNonNull(context.browser()).newBrowserCDPSession());
        browser.on("Browser.downloadWillBegin", this::downloadBegan);
        browser.on("Browser.downloadProgress", this::downloadProgressed);
        // Playwright would give downloads random names, and delete them at the end.
        browser.send("Browser.setDownloadBehavior", Map.of("behavior", "default", "eventsEnabled", true));
    }

    void personActed() {
        allowance = REQUESTS_A_DEED;
    }

    /** What a page sends before the recorder is in it may follow from a deed that is not in the log yet. */
    private void sent(Request request) {
        if (request.isNavigationRequest() || tabs.isWatched(request.frame())) {
            unanswered.put(request, new Sent(System.currentTimeMillis(), requests));
        }
    }

    private void answered(Response response) {
        Request request = response.request();
        settle(request)
                .ifPresent(sent -> Chores.attempt(() -> tabs.of(request.frame().page())
                        .ifPresent(tab -> inbox.add(tab, sightingOf(response, sent.at(), tab)))));
    }

    /** A request that the driver forgot while it was under way comes back as another object. */
    private Optional<Sent> settle(Request request) {
        return Optional.ofNullable(unanswered.remove(request))
                .or(() -> unanswered.entrySet().stream()
                        .filter(entry -> requests - entry.getValue().number() > Driver.KEPT_WHILE_RECORDING / 2)
                        .map(Map.Entry::getKey)
                        .filter(old -> old.method().equals(request.method())
                                && old.url().equals(request.url()))
                        .findFirst()
                        .map(unanswered::remove));
    }

    private static Sighting sightingOf(Response response, long sent, Tab tab) {
        Request request = response.request();
        long now = System.currentTimeMillis();
        PageFact fact = new PageFact.Request(
                request.method(),
                request.url().replaceFirst("(?s)[?#;].*", ""),
                response.status(),
                now - sent,
                RequestFields.of(request.headers().get("content-type"), request.postDataBuffer()),
                tab.typingIn(Payload.beginningOf(request.url(), request.postData()), now));
        return new Sighting(now, null, tab.place(), fact);
    }

    private void downloadBegan(JsonNode event) {
        String guid = event.path("guid").asText();
        // A download from a link that opens a new tab has a frame that never becomes one.
        tabs.all().stream()
                .max(Comparator.comparing(
                        tab -> tab.frames.has(event.path("frameId").asText())))
                .ifPresent(tab -> {
                    Sighting sighting = new Sighting(
                            System.currentTimeMillis(),
                            guid,
                            tab.place(),
                            new PageFact.Download(
                                    event.path("suggestedFilename").asText(), null));
                    downloads.put(guid, new Download(tab, sighting));
                    inbox.add(tab, sighting);
                });
    }

    private void downloadProgressed(JsonNode event) {
        Download download = event.path("state").asText().equals("inProgress")
                ? null
                : downloads.remove(event.path("guid").asText());
        if (download != null && download.sighting().fact() instanceof PageFact.Download begun) {
            inbox.addRevision(
                    download.tab(),
                    download.sighting()
                            .with(new PageFact.Download(
                                    begun.fileName(), event.path("filePath").textValue())));
        }
    }
}
