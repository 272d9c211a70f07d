package dev.reprise.privacy;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.reprise.event.DomFact;
import dev.reprise.event.Event;
import dev.reprise.event.EventJson;
import dev.reprise.event.InputFact;
import dev.reprise.event.MaskReason;
import dev.reprise.event.PageFact;
import dev.reprise.event.Place;
import dev.reprise.store.Json;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Redacts an event as a tree, so that a field added to a fact later is covered without being named here. */
final class EventRedaction {
    /** The names of programs and keys say nothing of a secret that happens to be spelled like one. */
    private static final Set<String> NAMES = Set.of("app", "key");

    /** Page text, which the page cuts when it is long. */
    private static final Set<String> DESCRIPTIVE = Set.of(
            "name",
            "label",
            "text",
            "nearby",
            "peers",
            "otherTexts",
            "texts",
            "announced",
            "gone",
            "titles",
            "column",
            "title",
            "overlay",
            "window",
            "row",
            "items",
            "after");

    /** A shorter text is whole: the button "Save" is not the beginning of the secret "Save the whales". */
    private static final int SHORTEST_CUT = 30;

    private static final List<String> ENTERED = List.of("value", "typed", "label", "labels", "answer");

    private final Redactor redactor;
    private final UnaryOperator<String> redactTyped;

    EventRedaction(Redactor redactor, UnaryOperator<String> redactTyped) {
        this.redactor = redactor;
        this.redactTyped = redactTyped;
    }

    Event apply(Event event) {
        ObjectNode tree = EventJson.toTree(event);
        if (tree.get("target") instanceof ObjectNode target) {
            target.remove("selectors");
        }
        List<String> entered = entered(tree);
        if (event.fact() instanceof DomFact.Input input) {
            redactInput(input, tree);
        } else if (event.fact() instanceof DomFact.Select select && select.masked()) {
            tree.put("value", Event.MASK).put("label", Event.MASK).remove("labels");
        } else if (event.fact() instanceof DomFact.Reading reading) {
            redactReading(reading.before(), reading.text(), reading.after(), tree);
        } else if (event.fact() instanceof InputFact.Copy copy && copy.text() != null) {
            redactReading(copy.before(), copy.text(), copy.after(), tree);
        } else if (event.fact() instanceof InputFact.Text text) {
            redactBurst(text, tree);
        } else if (event.fact() instanceof PageFact.Dialog dialog) {
            redactAnswer(dialog, tree);
        }
        redact("", tree);
        if (event.fact() instanceof InputFact.Text text) {
            if (!text.text().equals(tree.path("text").asText())) {
                tree.put("masked", true)
                        .put(
                                "reason",
                                requireNonNullElse(text.reason(), MaskReason.PASSWORD)
                                        .word());
            }
        } else if (tree.has("masked") && !entered.equals(entered(tree))) {
            tree.put("masked", true);
        }
        try {
            Place place = Json.MAPPER.treeToValue(tree, Place.class);
            return new Event(
                    event.seq(),
                    event.t(),
                    place,
                    Json.MAPPER.treeToValue(tree, event.fact().getClass()));
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("A redacted event could not be read back", e);
        }
    }

    private static List<String> entered(ObjectNode tree) {
        return ENTERED.stream().map(key -> tree.path(key).toString()).toList();
    }

    private void redactInput(DomFact.Input input, ObjectNode tree) {
        if (input.masked() && !input.value().contains(Event.MASK)) {
            tree.put("value", Event.MASK).remove("typed");
            return;
        }
        tree.put("value", redactTyped.apply(input.value()));
        String typed = input.typed();
        if (typed != null) {
            // What was typed at the caret may be only a part of a secret that the editor now holds.
            boolean part = !typed.isBlank()
                    && redactor.secretsIn(input.value()).stream().anyMatch(secret -> isPartOf(secret, typed.strip()));
            tree.put("typed", part ? Event.MASK : redactTyped.apply(typed));
        }
    }

    private void redactBurst(InputFact.Text burst, ObjectNode tree) {
        String typed = burst.text();
        String value = burst.value();
        if (burst.masked() && !typed.contains(Event.MASK)) {
            tree.put("text", Event.MASK).remove(List.of("before", "value"));
            return;
        }
        tree.put("text", redactTyped.apply(typed));
        if (value != null) {
            String shown = redactTyped.apply(value);
            tree.put("value", shown);
            if (!shown.equals(value)) {
                // The field held the beginning of that secret before, and the burst may be the rest of it.
                tree.remove("before");
                if (!shown.contains(typed) && !tree.path("text").asText().contains(Event.MASK)) {
                    tree.put("text", Event.MASK);
                }
            }
        }
    }

    private static boolean isPartOf(String secret, String typed) {
        return secret.startsWith(typed) || secret.endsWith(typed);
    }

    /** A selection may begin or end inside a secret, which then shows only in the three texts together. */
    private void redactReading(String lead, String text, String after, ObjectNode tree) {
        String whole = lead + text + after;
        int start = lead.length();
        int end = start + text.length();
        String before = redactor.redactPart(whole, 0, start);
        tree.put("before", mayBeCut(lead) ? redactor.redactCutAtStart(before) : before)
                .put("text", redactor.redactPart(whole, start, end))
                .put("after", redactor.redactPart(whole, end, whole.length()));
    }

    private void redactAnswer(PageFact.Dialog dialog, ObjectNode tree) {
        String answer = dialog.answer();
        if (answer != null && !answer.isEmpty() && (dialog.masked() || SecretWords.namesSecret(dialog.message()))) {
            redactor.learn(answer);
            tree.put("answer", Event.MASK);
        }
    }

    private JsonNode redact(String key, JsonNode node) {
        if (EventJson.isFormal(key) || NAMES.contains(key)) {
            return node;
        }
        if (node instanceof ObjectNode object) {
            object.properties().forEach(field -> field.setValue(redact(field.getKey(), field.getValue())));
            if (key.equals("record")) {
                promoteReadableText(object);
            }
        } else if (node instanceof ArrayNode array) {
            for (int index = 0; index < array.size(); index++) {
                array.set(index, redact(key, array.get(index)));
            }
            if (Stream.of("locators", "selectors", "otherTexts").anyMatch(key::equals)) {
                array.removeIf(way -> isMasked(way.isObject() ? way.path("value") : way));
            }
        } else if (node.isTextual()) {
            String text = node.asText();
            return TextNode.valueOf(
                    DESCRIPTIVE.contains(key) && mayBeCut(text) ? redactor.redactCut(text) : redactor.redact(text));
        }
        return node;
    }

    private static boolean mayBeCut(String text) {
        return text.length() >= SHORTEST_CUT || text.endsWith("…");
    }

    /** With no other text the masked one stays, so that a replay stops and never acts on another row. */
    private static void promoteReadableText(ObjectNode record) {
        if (isMasked(record.path("text"))
                && record.get("otherTexts") instanceof ArrayNode others
                && !others.isEmpty()) {
            record.set("text", others.remove(0));
        }
    }

    private static boolean isMasked(JsonNode text) {
        return text.asText().contains(Event.MASK);
    }
}
