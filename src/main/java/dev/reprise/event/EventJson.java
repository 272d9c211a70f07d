package dev.reprise.event;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reprise.element.Fingerprint;
import dev.reprise.element.Locator;
import dev.reprise.element.Target;
import dev.reprise.store.Completeness;
import dev.reprise.store.Json;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The flat form that an event has in the log. */
public final class EventJson {
    /** A type's name is unique only within its kind. */
    private static final Map<String, Class<? extends Fact>> FAMILIES = Map.of(
            "session", SessionFact.class,
            "page", PageFact.class,
            "dom", DomFact.class,
            "window", WindowFact.class,
            "input", InputFact.class,
            "target", TargetFact.class);

    private static final Set<String> FORMAL_KEYS = Set.of(
            "type",
            "kind",
            "by",
            "role",
            "tag",
            "inputType",
            "entry",
            "cause",
            "reaction",
            "button",
            "modifiers",
            "page",
            "opener",
            "method",
            "dialogType",
            "reason",
            "direction",
            "windowId",
            "patch");

    private EventJson() {}

    /** Whether this key, at any depth, holds a word from a fixed vocabulary or pixels, and never a captured text. */
    public static boolean isFormal(String key) {
        return FORMAL_KEYS.contains(key);
    }

    public static ObjectNode toTree(Event event) {
        ObjectNode tree = Json.MAPPER
                .createObjectNode()
                .put("seq", event.seq())
                .put("t", event.t())
                .put("kind", event.fact().kind());
        ObjectNode fact = Json.sparseTree(event.fact());
        tree.set("type", fact.get("type"));
        tree.setAll(Json.sparseTree(event.place()));
        tree.setAll(fact);
        if (event.fact() instanceof DomFact dom) {
            tree.withObjectProperty("target").set("selectors", selectors(dom.target()));
        }
        return tree;
    }

    /** Empty for an event of a type that only a later release knows. */
    public static Optional<Event> fromTree(JsonNode tree) throws JsonProcessingException {
        if (!tree.path("kind").isTextual()) {
            throw new IllegalArgumentException("the event has no kind");
        }
        Class<? extends Fact> family = FAMILIES.get(tree.path("kind").asText());
        if (family == null) {
            return Optional.empty();
        }
        try {
            Fact fact = Json.MAPPER.treeToValue(tree, family);
            Event event = new Event(
                    tree.path("seq").asLong(),
                    tree.path("t").asLong(),
                    Json.MAPPER.treeToValue(tree, Place.class),
                    fact);
            if (!Completeness.holdsFor(event)
                    || (fact instanceof DomFact && event.place().page() == null)
                    || (fact instanceof DesktopFact
                            && (event.place().app() == null || event.place().window() == null))) {
                throw new IllegalArgumentException("the event lacks one of its fields");
            }
            return Optional.of(event);
        } catch (InvalidTypeIdException e) {
            if (e.getTypeId() == null) {
                throw e;
            }
            return Optional.empty();
        }
    }

    /** The target's facts under the plain names that agents look for. Reprise itself reads the locators. */
    private static ObjectNode selectors(Target target) {
        Fingerprint element = target.fingerprint();
        ObjectNode selectors = Json.MAPPER.createObjectNode();
        putPresent(selectors, "testId", element.testId());
        if (element.role() != null) {
            selectors.putObject("role").put("role", element.role()).put("name", requireNonNullElse(element.name(), ""));
        }
        putPresent(selectors, "id", element.id());
        putPresent(selectors, "nameAttr", element.nameAttr());
        putPresent(selectors, "text", element.text());
        putPresent(selectors, "css", element.path());
        for (Locator locator : target.locators()) {
            if (locator.by() == Locator.By.LABEL || locator.by() == Locator.By.PLACEHOLDER) {
                selectors.put(locator.by().name().toLowerCase(Locale.ROOT), locator.value());
            }
        }
        return selectors;
    }

    private static void putPresent(ObjectNode object, String key, @Nullable String value) {
        if (value != null) {
            object.put(key, value);
        }
    }
}
