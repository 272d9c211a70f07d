package dev.reprise.testing;

import static dev.reprise.testing.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLConnection;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A web site on loopback, whose pages tell the test what happened by calling {@code report(text)}. */
public final class Site implements AutoCloseable {
    /** Requests may overtake each other, so each carries its time and its number within the document. */
    private static final String REPORT_SCRIPT = """
            {
              const endpoint = new URL('/__report', document.currentScript.src), send = fetch.bind(window);
              let count = 0;
              window.report = text => {
                const query = [Date.now(), count++, encodeURIComponent(text)].join('&');
                send(`${endpoint}?${query}`, { keepalive: true, mode: 'no-cors', cache: 'no-store' }).catch(() => {});
              };
              document.currentScript.remove();
            }
            """;

    static {
        // Unlike real servers, the JDK's would hold back each answer on a reused connection for 40 ms.
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private record Report(long time, int number, String text) {}

    private final Map<String, HttpHandler> routes = new ConcurrentHashMap<>();
    private final List<Report> reports = new CopyOnWriteArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    public Site() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        routes.put("/__report.js", exchange -> respond(exchange, 200, "text/javascript", REPORT_SCRIPT));
        routes.put("/__report", this::receiveReport);
        routes.put("/favicon.ico", exchange -> respond(exchange, 204, "image/x-icon", ""));
        server.createContext("/", this::dispatch);
        server.setExecutor(threads);
        server.start();
    }

    /** Serves HTML at this path, for any method and query, in place of what was there. */
    public Site page(String path, String html) {
        return page(path, html, Map.of());
    }

    /** With extra headers. A content security policy must allow {@code 'self'} for scripts and connections. */
    public Site page(String path, String html, Map<String, String> headers) {
        String document = "<!doctype html><script src=\"/__report.js\"></script>"
                + html.replaceFirst("(?i)^\\s*<!doctype[^>]*>", "");
        return route(path, exchange -> {
            headers.forEach(exchange.getResponseHeaders()::set);
            respond(exchange, 200, "text/html", document);
        });
    }

    /** Serves a folder's files under a path that ends in a slash. */
    public Site files(String prefix, Path folder) {
        return route(prefix + "*", exchange -> {
            Path file = folder.resolve(exchange.getRequestURI().getPath().substring(prefix.length()))
                    .normalize();
            if (!file.startsWith(folder) || !Files.isRegularFile(file)) {
                respond(exchange, 404, "text/plain", "Not found");
                return;
            }
            String type = Objects.toString(URLConnection.guessContentTypeFromName(file.toString()), "text/plain");
            exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
            exchange.sendResponseHeaders(200, 0);
            Files.copy(file, exchange.getResponseBody());
        });
    }

    /** Handles exactly this path, or with a {@code *} at its end all that begin so. The exchange is closed afterwards. */
    public Site route(String path, HttpHandler handler) {
        routes.put(path, handler);
        return this;
    }

    public static void respond(HttpExchange exchange, int status, String type, String body) throws IOException {
        byte[] bytes = body.getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
        exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
        if (bytes.length > 0) {
            exchange.getResponseBody().write(bytes);
        }
    }

    public String url(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + path;
    }

    /** The same page on another site, so that a frame of it runs in another process. */
    public String otherOrigin(String path) {
        return "http://localhost:" + server.getAddress().getPort() + path;
    }

    /** What has arrived so far, in the order that it was reported. */
    public List<String> reports() {
        return reports.stream()
                .sorted(Comparator.comparingLong(Report::time).thenComparingInt(Report::number))
                .map(Report::text)
                .toList();
    }

    /** Waits until the reports are exactly these, in this order. */
    public void awaitReports(String... expected) {
        await("reports").untilAsserted(() -> assertThat(reports()).containsExactly(expected));
    }

    /** Waits until this is among the reports. */
    public void awaitReport(String expected) {
        await("a report").untilAsserted(() -> assertThat(reports()).contains(expected));
    }

    public void clearReports() {
        reports.clear();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void dispatch(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            HttpHandler handler = routes.get(path);
            for (int end = path.length(); handler == null && end > 0; end--) {
                handler = routes.get(path.substring(0, end) + "*");
            }
            if (handler == null) {
                respond(exchange, 404, "text/plain", "Not found");
            } else {
                handler.handle(exchange);
            }
        }
    }

    private void receiveReport(HttpExchange exchange) throws IOException {
        String[] parts = exchange.getRequestURI().getRawQuery().split("&", 3);
        reports.add(
                new Report(Long.parseLong(parts[0]), Integer.parseInt(parts[1]), URLDecoder.decode(parts[2], UTF_8)));
        respond(exchange, 204, "text/plain", "");
    }
}
