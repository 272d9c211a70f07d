package dev.reprise.capture.browser;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import dev.reprise.store.Json;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A CDP session, in Jackson's terms. Calls belong on the browser thread; handlers run there, inside other calls. */
record Cdp(CDPSession session) {

    JsonNode send(String method) {
        return send(method, Map.of());
    }

    JsonNode send(String method, Map<String, ?> parameters) {
        return tree(session.send(
                method, JsonParser.parseString(Json.line(parameters)).getAsJsonObject()));
    }

    void on(String event, Consumer<JsonNode> handler) {
        session.on(event, parameters -> handler.accept(tree(parameters)));
    }

    private static JsonNode tree(@Nullable JsonObject object) {
        return Json.parse(object == null ? "{}" : object.toString(), JsonNode.class);
    }
}
