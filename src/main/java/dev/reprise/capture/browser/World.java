package dev.reprise.capture.browser;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.PlaywrightException;
import dev.reprise.store.Json;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The recorder's isolated world in one document. */
record World(Cdp cdp, int contextId, String frameId) {

    /** Calls a function that {@code recorder.js} exports, and gives its result. */
    JsonNode call(String function, @Nullable Object... arguments) {
        return evaluate(function, arguments, true).path("value");
    }

    /** The same, for a result that must stay in the browser. */
    String handleFrom(String function, Object... arguments) {
        return evaluate(function, arguments, false).path("objectId").asText();
    }

    /** Calls such a function with the node that the browser knows by this id, and then the other arguments. */
    JsonNode callWithNode(String function, int backendNodeId, Object... others) {
        String node = cdp.send(
                        "DOM.resolveNode", Map.of("backendNodeId", backendNodeId, "executionContextId", contextId))
                .at("/object/objectId")
                .asText();
        String declaration = "function () { return reprise." + function + "(this, ..." + Json.line(others) + "); }";
        return result(cdp.send(
                        "Runtime.callFunctionOn",
                        Map.of("objectId", node, "functionDeclaration", declaration, "returnByValue", true)))
                .path("value");
    }

    private JsonNode evaluate(String function, @Nullable Object[] arguments, boolean byValue) {
        String expression = "reprise." + function + "(..." + Json.line(arguments) + ")";
        return result(cdp.send(
                "Runtime.evaluate",
                Map.of("expression", expression, "contextId", contextId, "returnByValue", byValue)));
    }

    private static JsonNode result(JsonNode answer) {
        if (answer.has("exceptionDetails")) {
            throw new PlaywrightException("The recorder's script threw "
                    + answer.at("/exceptionDetails/exception/className").asText());
        }
        return answer.path("result");
    }
}
