package dev.reprise.capture.browser.trace;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.reprise.capture.browser.trace.MarkupRules.Content;
import dev.reprise.store.Json;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Writes the kept snapshots of one frame in one chunk, pointing back only to nodes that it wrote itself. */
final class FrameWriter {
    private static final String FRAME_LINK = "/snapshot/";
    private static final String BADGE = "reprise-badge";

    private record Use(DomNode node, Content around) {}

    private record Place(int snapshot, int node) {}

    private final MarkupRules rules;
    private final AssetLinks links;
    private final Set<String> shownFrames;
    private final Map<Use, Place> written = new HashMap<>();
    private String base = "";
    private int snapshots;
    private int nextNode;

    /** Adds the assets and the frames that it comes across to {@code links} and {@code shownFrames}. */
    FrameWriter(MarkupRules rules, AssetLinks links, Set<String> shownFrames) {
        this.rules = rules;
        this.links = links;
        this.shownFrames = shownFrames;
    }

    JsonNode write(DomNode root) {
        snapshots++;
        nextNode = 0;
        return write(root, Content.ORDINARY);
    }

    private JsonNode write(DomNode node, Content around) {
        Use use = new Use(node, around);
        Place earlier = written.get(use);
        if (earlier != null) {
            ArrayNode reference = Json.MAPPER.createArrayNode();
            reference.addArray().add(snapshots - earlier.snapshot()).add(earlier.node());
            return reference;
        }
        JsonNode kept = node.isText() ? TextNode.valueOf(rules.text(node.text(), around)) : element(node, around);
        written.put(use, new Place(snapshots, nextNode++));
        return kept;
    }

    private ArrayNode element(DomNode element, Content around) {
        // Playwright puts a base element with the document's full address first in every head.
        if (element.is("base") && element.attribute("href").contains("://")) {
            base = element.attribute("href");
        }
        links.addFrom(element, base);
        Map<String, String> attributes = rules.attributes(element, around);
        String source = element.attribute("src");
        if ((element.is("iframe") || element.is("frame")) && source.startsWith(FRAME_LINK)) {
            shownFrames.add(source.substring(FRAME_LINK.length()));
            attributes.put("src", source);
        }
        ArrayNode kept = Json.MAPPER.createArrayNode().add(element.tag());
        attributes.forEach(kept.addObject()::put);
        Content content = rules.contentOf(element, around);
        for (DomNode child : element.children()) {
            if (!child.is(BADGE)) {
                kept.add(write(child, content));
            }
        }
        return kept;
    }
}
