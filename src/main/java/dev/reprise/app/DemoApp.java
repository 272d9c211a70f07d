package dev.reprise.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.reprise.problem.Problem;
import dev.reprise.store.Json;
import dev.reprise.store.TextFile;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A small expenses app on loopback, with its state in memory, for the demo and the self-test. */
public final class DemoApp implements AutoCloseable {
    private static final Pattern SUBMIT = Pattern.compile("/api/expenses/(\\d+)/submit");

    public record Expense(
            int id, String merchant, String amount, String category, boolean billable, boolean submitted) {}

    private final List<Expense> expenses =
            new CopyOnWriteArrayList<>(List.of(new Expense(1, "Harbour Hotel", "212.00", "Lodging", false, false)));
    private final HttpServer server;

    DemoApp() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw Problem.io("serve the demo app", e);
        }
        server.createContext("/", this::handle);
        server.start();
    }

    String url(String path) {
        return "http://localhost:" + server.getAddress().getPort() + path;
    }

    List<Expense> expenses() {
        return List.copyOf(expenses);
    }

    private void handle(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        Matcher submit = SUBMIT.matcher(path);
        boolean post = exchange.getRequestMethod().equals("POST");
        if (post && path.equals("/api/expenses")) {
            Expense sent = Json.MAPPER.readValue(exchange.getRequestBody(), Expense.class);
            expenses.add(new Expense(
                    expenses.size() + 1, sent.merchant(), sent.amount(), sent.category(), sent.billable(), false));
        } else if (post && submit.matches()) {
            expenses.replaceAll(one -> new Expense(
                    one.id(),
                    one.merchant(),
                    one.amount(),
                    one.category(),
                    one.billable(),
                    one.submitted() || submit.group(1).equals(String.valueOf(one.id()))));
        }
        switch (path) {
            case "/" -> respond(exchange, "text/html", TextFile.resource("app/demo/expenses.html"));
            case "/expenses.js" -> respond(exchange, "text/javascript", TextFile.resource("app/demo/expenses.js"));
            case "/sign-in" -> respond(exchange, "text/html", TextFile.resource("app/demo/sign-in.html"));
            default -> respond(exchange, "application/json", Json.line(expenses));
        }
    }

    private static void respond(HttpExchange exchange, String type, String body) throws IOException {
        try (exchange) {
            byte[] bytes = body.getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
            exchange.sendResponseHeaders(200, bytes.length);
            exchange.getResponseBody().write(bytes);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
