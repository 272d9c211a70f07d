package dev.reprise.capture.browser.trace;

import java.util.List;
import java.util.Map;

/** A node of a raw snapshot. Snapshots share the nodes that did not change, so nodes are compared by identity. */
final class DomNode {
    static final String ADOPTED_SHEET = "__playwright_style_sheet_";
    private static final String TEXT = "#text";

    private final String tag;
    private final String text;
    private final Map<String, String> attributes;
    private final List<DomNode> children;

    DomNode(String text) {
        this.tag = TEXT;
        this.text = text;
        this.attributes = Map.of();
        this.children = List.of();
    }

    DomNode(String tag, Map<String, String> attributes, List<DomNode> children) {
        this.tag = tag;
        this.text = "";
        this.attributes = attributes;
        this.children = children;
    }

    boolean isText() {
        return is(TEXT);
    }

    boolean is(String name) {
        return tag.equalsIgnoreCase(name);
    }

    String tag() {
        return tag;
    }

    String text() {
        return text;
    }

    Map<String, String> attributes() {
        return attributes;
    }

    /** Empty when it has none of that name. */
    String attribute(String name) {
        return attributes.getOrDefault(name, "");
    }

    List<DomNode> children() {
        return children;
    }
}
