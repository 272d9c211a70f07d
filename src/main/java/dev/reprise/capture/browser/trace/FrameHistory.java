package dev.reprise.capture.browser.trace;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns one frame's raw snapshots into whole trees. Playwright writes an unchanged node as [[snapshots ago, index in
 * post-order]], and the snapshot that it points to may be one that is not kept.
 */
final class FrameHistory {
    /**
     * A frame at one moment.
     *
     * @param raw Playwright's event, for everything but the markup
     * @param editedSheets the raw file with the present text of each linked stylesheet that a script touched
     */
    record Snapshot(JsonNode raw, DomNode root, Map<String, String> editedSheets) {}

    private record Place(int snapshot, int node) {}

    private final Map<Place, DomNode> nodes = new HashMap<>();
    private Map<String, String> editedSheets = Map.of();
    private int snapshots;
    private int nextNode;

    Snapshot add(JsonNode raw) {
        snapshots++;
        nextNode = 0;
        Map<String, String> sheets = new LinkedHashMap<>();
        for (JsonNode sheet : raw.path("resourceOverrides")) {
            String url = sheet.path("url").asText();
            String file = sheet.has("file") ? sheet.path("file").asText() : editedSheets.get(url);
            if (file != null) {
                sheets.put(url, file);
            }
        }
        editedSheets = sheets;
        return new Snapshot(raw, resolve(raw.path("html")), sheets);
    }

    private DomNode resolve(JsonNode raw) {
        JsonNode head = raw.path(0);
        if (head.isArray()) {
            Place earlier =
                    new Place(snapshots - head.path(0).asInt(), head.path(1).asInt());
            return nodes.getOrDefault(earlier, new DomNode(""));
        }
        DomNode node = raw.isArray() ? element(raw) : new DomNode(raw.asText());
        nodes.put(new Place(snapshots, nextNode++), node);
        return node;
    }

    private DomNode element(JsonNode raw) {
        Map<String, String> attributes = new LinkedHashMap<>();
        raw.path(1)
                .properties()
                .forEach(attribute ->
                        attributes.put(attribute.getKey(), attribute.getValue().asText()));
        List<DomNode> children = new ArrayList<>();
        for (int index = 2; index < raw.size(); index++) {
            children.add(resolve(raw.get(index)));
        }
        return new DomNode(raw.path(0).asText(), attributes, children);
    }

    /** A new chunk starts its markup afresh, but goes on pointing to the adopted stylesheets of earlier ones. */
    void endChunk() {
        nodes.values().removeIf(node -> !node.attributes().containsKey(DomNode.ADOPTED_SHEET));
    }
}
