package dev.reprise.compile;

import static java.util.Objects.requireNonNullElse;

import dev.reprise.event.DomFact;
import dev.reprise.event.Event;
import dev.reprise.event.PageFact;
import dev.reprise.event.Place;
import dev.reprise.workflow.Address;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Tells the requests that a deed caused from polling, analytics and other sites' traffic. */
final class Requests {
    /** A request that starts later than this has more likely come from a timer. */
    private static final long REQUEST_MS = 3_000;

    /** Times in the log never go back, so an event may be stamped this much after it began. */
    private static final long LOG_LAG_MS = 100;

    /** A request, with the typed texts that it was the first to send. A later one only repeats them, as a search does. */
    record Sent(PageFact.Request request, List<String> typedTexts) {}

    private final Set<String> background;
    private final IdentityHashMap<Event, List<String>> firstSent = new IdentityHashMap<>();

    Requests(List<Deed> deeds) {
        background = background(deeds);
        NavigableMap<Long, String> unsent = new TreeMap<>();
        for (Deed deed : deeds) {
            if (deed.fact() instanceof DomFact.Input input) {
                unsent.put(deed.event().t(), input.entered());
            }
            for (Event event : deed.outcome()) {
                if (event.fact() instanceof PageFact.Request request) {
                    firstSent.put(
                            event,
                            request.carries().stream()
                                    .map(ago -> event.t() - ago)
                                    .flatMap(began ->
                                            Stream.ofNullable(unsent.subMap(began, true, began + LOG_LAG_MS, true)
                                                    .pollFirstEntry()))
                                    .map(Map.Entry::getValue)
                                    .toList());
                }
            }
        }
    }

    /** Whether the demonstration gave any sign that the deed changed something on a server. */
    boolean sentAnything(Deed deed) {
        return deed.outcome(PageFact.Request.class).stream().anyMatch(this::isApps);
    }

    /** Those that the deed's own site accepted. {@code howeverLate} also takes the ones that a timer may have sent. */
    List<Sent> causedBy(Deed deed, boolean howeverLate) {
        List<Sent> caused = new ArrayList<>();
        for (Event event : deed.outcome()) {
            if (event.fact() instanceof PageFact.Request request
                    && request.status() < 400
                    && isApps(request)
                    && (howeverLate || isPrompt(deed, event, request))
                    && goesToSiteOf(deed.event().place(), request)) {
                caused.add(new Sent(request, firstSent.getOrDefault(event, List.of())));
            }
        }
        return caused;
    }

    /** The requests that the page also sends when nobody has asked for anything. */
    private static Set<String> background(List<Deed> deeds) {
        Set<String> background = new HashSet<>();
        for (Deed deed : deeds) {
            Map<String, Integer> counts = new HashMap<>();
            for (Event event : deed.outcome()) {
                if (event.fact() instanceof PageFact.Request request) {
                    boolean unasked = !(deed.fact() instanceof DomFact) && !isPrompt(deed, event, request);
                    if (counts.merge(key(request), 1, Integer::sum) > 2
                            ? !(deed.fact() instanceof DomFact.Input)
                            : unasked) {
                        background.add(key(request));
                    }
                }
            }
        }
        return background;
    }

    private static String key(PageFact.Request request) {
        return request.method() + " " + request.requestUrl();
    }

    private static boolean isPrompt(Deed deed, Event event, PageFact.Request request) {
        boolean tookTime = deed.fact() instanceof DomFact.Drag
                || !deed.outcome(PageFact.Dialog.class).isEmpty();
        return tookTime || event.t() - request.durationMs() - deed.event().t() < REQUEST_MS;
    }

    private boolean isApps(PageFact.Request request) {
        return !background.contains(key(request))
                && !Address.of(request.requestUrl()).isTelemetry();
    }

    private static boolean goesToSiteOf(Place place, PageFact.Request request) {
        String site = site(request.requestUrl());
        return site(requireNonNullElse(place.url(), "")).equals(site)
                || place.frames().stream().anyMatch(frame -> site(frame.url()).equals(site));
    }

    private static String site(String url) {
        return Address.of(url).host().replaceFirst(".*\\.(?=[^.]+\\.[a-z]+$)", "");
    }
}
