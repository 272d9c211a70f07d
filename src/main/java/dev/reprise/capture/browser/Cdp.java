package dev.reprise.capture.browser;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.PlaywrightException;
import dev.reprise.store.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A CDP session, in Jackson's terms. Calls belong on the browser thread; handlers run there, inside other calls. */
final class Cdp {
    private final CDPSession session;
    private final List<Runnable> lossListeners = new ArrayList<>();
    private boolean crashed;
    private boolean calling;

    Cdp(CDPSession session) {
        this.session = session;
        session.onClose(closed -> lossListeners.forEach(Runnable::run));
        session.on("Inspector.targetReloadedAfterCrash", event -> crashed = false);
        session.on("Inspector.targetCrashed", event -> {
            crashed = true;
            lossListeners.forEach(Runnable::run);
            // The browser keeps a call to a crashed page until the page is reloaded. Only a throw from here ends the
            // wait.
            if (calling) {
                throw crash();
            }
        });
    }

    JsonNode send(String method) {
        return send(method, Map.of());
    }

    JsonNode send(String method, Map<String, ?> parameters) {
        if (crashed) {
            throw crash();
        }
        calling = true;
        try {
            return tree(session.send(
                    method, JsonParser.parseString(Json.line(parameters)).getAsJsonObject()));
        } finally {
            calling = false;
        }
    }

    /** The session's outermost frame. Its target has the same id, and unlike the frame tree answers while a dialog is open. */
    String frameId() {
        return send("Target.getTargetInfo").at("/targetInfo/targetId").asText();
    }

    void on(String event, Consumer<JsonNode> handler) {
        session.on(event, parameters -> handler.accept(tree(parameters)));
    }

    /** Tells when the session's documents have gone without a word: it has closed, or their process has crashed. */
    void onLoss(Runnable listener) {
        lossListeners.add(listener);
    }

    private static PlaywrightException crash() {
        return new PlaywrightException("The page has crashed");
    }

    private static JsonNode tree(@Nullable JsonObject object) {
        return Json.parse(object == null ? "{}" : object.toString(), JsonNode.class);
    }
}
