package dev.reprise.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.BrowserContext;
import com.sun.net.httpserver.HttpExchange;
import dev.reprise.store.Json;
import dev.reprise.testing.Site;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Serves one case's app on loopback, and knows what was written to it. */
final class DriftSite implements AutoCloseable {
    private final Site site = new Site();
    private final List<String> writes = new CopyOnWriteArrayList<>();
    private final List<String> changes;

    DriftSite(DriftCase drift) {
        changes = drift.changes();
        String settings = Json.line(
                Map.of("app", drift.task().app(), "seed", drift.seed(), "changes", changes, "person", drift.person()));
        String page = "<!doctype html><title>Back office</title><body><script>drift = " + settings
                + "</script><script type=module src=/apps.js></script>";
        site.route("/", exchange -> Site.respond(exchange, 200, "text/html", page));
        for (String script : List.of("/apps.js", "/kit.js", "/overlays.js")) {
            site.route(script, exchange -> {
                try (InputStream source = DriftSite.class.getResourceAsStream("drift" + script)) {
                    Site.respond(exchange, 200, "text/javascript", new String(source.readAllBytes(), UTF_8));
                }
            });
        }
        site.route("/api/people", exchange -> answer(exchange, 200, "{}"));
        List.of("/api/save", "/api/other", "/api/v2/save", "/api/v2/other")
                .forEach(path -> site.route(path, this::write));
    }

    private void write(HttpExchange exchange) throws IOException {
        if (changes.contains("status_500")) {
            answer(exchange, 500, "{}");
        } else if (changes.contains("error_with_200") || changes.contains("stale_message")) {
            answer(exchange, 200, "{\"ok\": false, \"silent\": " + changes.contains("stale_message") + "}");
        } else {
            writes.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            answer(exchange, 200, "{\"ok\": true}");
        }
    }

    private void answer(HttpExchange exchange, int status, String json) throws IOException {
        if (changes.contains("slow")) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1_200));
        }
        Site.respond(exchange, status, "application/json", json);
    }

    String url() {
        return site.url("/");
    }

    /** What the server took, and what the page kept for itself. */
    List<String> writes(BrowserContext context) {
        String kept = (String) context.pages().get(0).evaluate("""
                async () => {
                  await new Promise(resolve => setTimeout(resolve, 100));
                  return location.protocol === 'http:' && localStorage.getItem('writes') || '';
                }""");
        List<String> all = new ArrayList<>(writes);
        all.addAll(kept.lines().toList());
        return all;
    }

    @Override
    public void close() {
        site.close();
    }
}
