package dev.reprise.review;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.element.Words;
import dev.reprise.event.Event;
import dev.reprise.event.EventJson;
import dev.reprise.event.Fact;
import dev.reprise.event.InputFact;
import dev.reprise.event.SessionFact;
import dev.reprise.event.TargetFact;
import dev.reprise.review.Captured.Kind;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers texts, each once. It reads an event as a tree, so a field that is added later is listed too. */
final class TextIndex {
    /** Advice of ours, and a copy of what the target says. */
    private static final Set<String> NOT_CAPTURED = Set.of("hint", "selectors");

    private static final Set<String> ENTERED = Set.of("value", "typed", "label", "labels", "answer", "files", "key");
    private static final Set<String> ADDRESSES = Set.of("url", "requestUrl", "requestedUrl", "href");
    private static final Set<String> MARKUP =
            Set.of("id", "nameAttr", "testId", "automationId", "classes", "path", "container", "fields", "locators");

    private final Map<String, Captured.Text> texts = new LinkedHashMap<>();

    void add(Event event) {
        EventJson.toTree(event).properties().forEach(field -> {
            Kind own = kindOfOwn(field.getKey(), event.fact());
            add(field.getKey(), field.getValue(), own, event.t());
        });
    }

    /** Of a field of the event itself, and not of its target. */
    private static Kind kindOfOwn(String key, Fact fact) {
        if (!key.equals("text")) {
            return ENTERED.contains(key) && !(fact instanceof TargetFact) ? Kind.ENTERED : Kind.SHOWN;
        }
        return fact instanceof InputFact.Text ? Kind.ENTERED : fact instanceof SessionFact.Note ? Kind.NOTE : Kind.READ;
    }

    private void add(String key, JsonNode node, Kind around, long t) {
        if (EventJson.isFormal(key) || NOT_CAPTURED.contains(key)) {
            return;
        }
        Kind kind = ADDRESSES.contains(key) ? Kind.ADDRESS : MARKUP.contains(key) ? Kind.MARKUP : around;
        if (node.isTextual()) {
            add(node.asText(), kind, t);
        } else if (node.isArray()) {
            node.forEach(item -> add(key, item, kind, t));
        } else {
            node.properties().forEach(field -> add(field.getKey(), field.getValue(), kind, t));
        }
    }

    void add(String text, Kind kind, long t) {
        if (!Words.collapse(text.replace(Event.MASK, "")).isEmpty()) {
            texts.merge(
                    text.strip(),
                    new Captured.Text(text.strip(), kind, 1, t),
                    (known, again) -> new Captured.Text(
                            known.text(),
                            Collections.min(List.of(known.kind(), kind)),
                            known.count() + 1,
                            Math.min(known.t(), t)));
        }
    }

    List<Captured.Text> all() {
        return texts.values().stream()
                .sorted(Comparator.comparing(Captured.Text::kind).thenComparingLong(Captured.Text::t))
                .toList();
    }
}
