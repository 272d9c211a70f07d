package dev.reprise.element;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reprise.store.Json;
import java.util.List;

/** Writes a fingerprint one property at a time. */
final class Sketch {
    private final ObjectNode properties = Json.MAPPER.createObjectNode();

    private Sketch() {}

    static Sketch tag(String tag) {
        return new Sketch().with("tag", tag);
    }

    static Sketch button(String caption) {
        return icon().with("name", caption).with("text", caption);
    }

    static Sketch icon(String... classes) {
        return tag("button").with("role", "button").classes(classes).at(100, 100);
    }

    static Sketch link(String caption, String href) {
        return tag("a").with("role", "link").with("name", caption).with("href", href);
    }

    static Sketch field(String caption) {
        return input("text", "textbox", caption).with("editable", true);
    }

    static Sketch input(String type, String role, String caption) {
        return tag("input").with("inputType", type).with("role", role).with("name", caption);
    }

    Sketch with(String property, Object value) {
        properties.set(property, Json.MAPPER.valueToTree(value));
        return this;
    }

    Sketch classes(String... classes) {
        return with("classes", List.of(classes));
    }

    Sketch near(String... texts) {
        return with("nearby", List.of(texts));
    }

    Sketch beside(String... peers) {
        return with("peers", List.of(peers));
    }

    Sketch path(String path) {
        return with("path", path);
    }

    Sketch at(int x, int y) {
        return with("box", new Box(x, y, 60, 30));
    }

    Fingerprint print() {
        return Json.MAPPER.convertValue(properties, Fingerprint.class);
    }
}
