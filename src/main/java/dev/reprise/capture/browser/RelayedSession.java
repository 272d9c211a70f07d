package dev.reprise.capture.browser;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.PlaywrightException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A session with a cross-site frame that Playwright has lost, whose messages travel inside the tab's. That happens on a
 * busy machine when another debugger connects while the page loads.
 */
final class RelayedSession implements CDPSession {
    private static final double PATIENCE_MS = 10_000;

    private final BrowserContext context;
    private final Cdp tab;
    private final String sessionId;
    private final Map<Integer, JsonObject> replies = new HashMap<>();
    private final Map<String, List<Consumer<JsonObject>>> handlers = new HashMap<>();
    private final List<Consumer<CDPSession>> closeHandlers = new ArrayList<>();
    private int sent;
    private boolean closed;

    /** Fails unless the frame has a process of its own. */
    RelayedSession(BrowserContext context, Cdp tab, String frameId) {
        this.context = context;
        this.tab = tab;
        sessionId = tab.send("Target.attachToTarget", Map.of("targetId", frameId, "flatten", false))
                .path("sessionId")
                .asText();
        tab.on("Target.receivedMessageFromTarget", event -> {
            if (event.path("sessionId").asText().equals(sessionId)) {
                receive(JsonParser.parseString(event.path("message").asText()).getAsJsonObject());
            }
        });
        tab.on("Target.detachedFromTarget", event -> {
            if (event.path("sessionId").asText().equals(sessionId)) {
                end();
            }
        });
        // The browser need not tell of the frame's end before the tab's.
        tab.onLoss(this::end);
    }

    private void end() {
        if (!closed) {
            closed = true;
            List.copyOf(closeHandlers).forEach(handler -> handler.accept(this));
        }
    }

    private void receive(JsonObject message) {
        if (message.has("id")) {
            replies.put(message.get("id").getAsInt(), message);
        } else {
            List.copyOf(handlersOf(message.get("method").getAsString()))
                    .forEach(handler -> handler.accept(message.getAsJsonObject("params")));
        }
    }

    private List<Consumer<JsonObject>> handlersOf(String event) {
        return handlers.computeIfAbsent(event, first -> new ArrayList<>());
    }

    @Override
    public JsonObject send(String method, @Nullable JsonObject parameters) {
        int id = ++sent;
        JsonObject message = new JsonObject();
        message.addProperty("id", id);
        message.addProperty("method", method);
        message.add("params", parameters == null ? new JsonObject() : parameters);
        tab.send("Target.sendMessageToTarget", Map.of("sessionId", sessionId, "message", message.toString()));
        context.waitForCondition(
                () -> closed || replies.containsKey(id),
                new BrowserContext.WaitForConditionOptions().setTimeout(PATIENCE_MS));
        JsonObject reply = replies.remove(id);
        if (reply == null || reply.has("error")) {
            throw new PlaywrightException(
                    method + " failed: " + (reply == null ? "the frame has gone" : reply.get("error")));
        }
        return requireNonNull(reply.getAsJsonObject("result"));
    }

    @Override
    public void on(String event, Consumer<JsonObject> handler) {
        handlersOf(event).add(handler);
    }

    @Override
    public void off(String event, Consumer<JsonObject> handler) {
        handlersOf(event).remove(handler);
    }

    @Override
    public void onClose(Consumer<CDPSession> handler) {
        closeHandlers.add(handler);
    }

    @Override
    public void offClose(Consumer<CDPSession> handler) {
        closeHandlers.remove(handler);
    }

    @Override
    public void detach() {
        tab.send("Target.detachFromTarget", Map.of("sessionId", sessionId));
    }
}
