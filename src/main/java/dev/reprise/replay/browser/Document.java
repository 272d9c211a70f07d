package dev.reprise.replay.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.microsoft.playwright.ElementHandle;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Locator.TextContentOptions;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Selectors;
import dev.reprise.browser.PageScript;
import dev.reprise.element.Fingerprint;
import dev.reprise.element.Words;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import dev.reprise.store.Json;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One frame's document, as {@code engine.js} answers for it. */
record Document(Frame frame) {
    private static final String ENGINE = "reprise";
    private static final double ANSWER_MS = 10_000;

    /** The engine's script is built once, and is run in a frame only when that frame is first asked something. */
    private static final class Engine {
        static final String SOURCE = "(() => { let engine; const queryAll = (root, body) => (engine ??= "
                + PageScript.exportsOf("replay/browser/page/engine.js")
                + ").select(body); return { queryAll, query: (root, body) => queryAll(root, body)[0] }; })()";
    }

    /** An element that the page holds for us, and what it is like. */
    record Candidate(int id, Fingerprint fingerprint) {}

    static void registerEngine(Playwright playwright) {
        playwright.selectors().register(ENGINE, Engine.SOURCE, new Selectors.RegisterOptions().setContentScript(true));
    }

    /** Throws Playwright's error if the document goes away meanwhile. */
    JsonNode ask(String question, @Nullable Object... arguments) {
        String json = select(question, arguments).textContent(new TextContentOptions().setTimeout(ANSWER_MS));
        JsonNode answer = Json.parse(requireNonNull(json), JsonNode.class);
        if (answer.has("error")) {
            throw new Doubt(
                    Reason.TARGET_NOT_FOUND,
                    "The page could not be searched: "
                            + Words.oneLine(answer.path("error").asText()));
        }
        return answer.path("value");
    }

    /** For a question that is asked again and again, or whose answer can be done without. */
    JsonNode tryAsk(String question, @Nullable Object... arguments) {
        try {
            return ask(question, arguments);
        } catch (PlaywrightException betweenDocuments) {
            return Json.MAPPER.missingNode();
        }
    }

    /** A document's first question takes ten times as long as the next, so a harmless one is asked during a wait. */
    void warmUp() {
        tryAsk("storageDigest");
    }

    Locator select(String selection, @Nullable Object... arguments) {
        ArrayNode call =
                Json.MAPPER.createArrayNode().add(selection).addAll((ArrayNode) Json.MAPPER.valueToTree(arguments));
        return frame.locator(ENGINE + "="
                + Base64.getEncoder().encodeToString(Json.line(call).getBytes(UTF_8)));
    }

    /** The document inside the frame element that is held under this id. */
    Optional<Document> inside(int id) {
        ElementHandle element = select("held", id).elementHandle(new Locator.ElementHandleOptions().setTimeout(1_000));
        Frame inner = element.contentFrame();
        element.dispose();
        return Optional.ofNullable(inner).map(Document::new);
    }

    static List<Candidate> candidates(JsonNode list) {
        return list.valueStream()
                .map(item -> Json.MAPPER.convertValue(item, Candidate.class))
                .toList();
    }
}
