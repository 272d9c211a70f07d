package dev.reprise.journey;

import static dev.reprise.testing.Patience.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.testing.DevTools;
import dev.reprise.testing.Person;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The recorder's controls in the page. Their shadow root is closed, so they are read over CDP. */
final class Badge {
    static final String HOST = "reprise-badge";

    private final Person person;
    private final DevTools tab;

    Badge(Person person) {
        this.person = person;
        tab = new DevTools(person.page());
    }

    /** Waits until a button shows this caption and is enabled, and clicks it. */
    void tap(String caption) {
        int[] spot = spotOf(caption);
        person.click(HOST, spot[0], spot[1]);
    }

    /** The two presses carry their own times, so no load on the machine can change how far apart they are. */
    void tapTwice(String caption, Duration apart) {
        int[] spot = spotOf(caption);
        var host = person.page().locator(HOST).boundingBox();
        double now = System.currentTimeMillis() / 1000.0;
        for (int count = 1; count <= 2; count++) {
            for (String type : List.of("mousePressed", "mouseReleased")) {
                tab.send(
                        "Input.dispatchMouseEvent",
                        Map.of(
                                "type",
                                type,
                                "x",
                                host.x + spot[0],
                                "y",
                                host.y + spot[1],
                                "button",
                                "left",
                                "clickCount",
                                1,
                                "timestamp",
                                now - apart.toMillis() / 1000.0 * (2 - count)));
            }
        }
    }

    void awaitButton(String caption) {
        spotOf(caption);
    }

    private int[] spotOf(String caption) {
        JsonNode button = await("the badge to offer " + caption).until(() -> find(caption), Objects::nonNull);
        JsonNode corners = tab.send(
                        "DOM.getBoxModel",
                        Map.of("backendNodeId", button.path("backendNodeId").asInt()))
                .at("/model/border");
        var host = person.page().locator(HOST).boundingBox();
        return new int[] {
            (int) ((corners.get(0).asDouble() + corners.get(4).asDouble()) / 2 - host.x),
            (int) ((corners.get(1).asDouble() + corners.get(5).asDouble()) / 2 - host.y)
        };
    }

    private JsonNode find(String caption) {
        return find(tab.send("DOM.getDocument", Map.of("depth", -1, "pierce", true)), caption);
    }

    private static JsonNode find(JsonNode node, String caption) {
        if (node.at("/attributes/1").asText().matches("button \\w+")
                && node.findValuesAsText("nodeValue").contains(caption)) {
            return node;
        }
        return node.valueStream()
                .map(part -> find(part, caption))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }
}
