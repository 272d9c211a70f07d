package dev.reprise.replay.browser;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Locator.ClickOptions;
import com.microsoft.playwright.Locator.HoverOptions;
import dev.reprise.element.Fingerprint;
import dev.reprise.element.Point;
import dev.reprise.store.Json;
import org.jspecify.annotations.Nullable;

/**
 * An element that has been found and checked.
 *
 * @param point where on it a click would land, if not in its middle
 */
record Control(
        Document document,
        int id,
        Fingerprint fingerprint,
        @Nullable Point point) {

    Locator locator() {
        return document.select("held", id);
    }

    /** What {@code stateOf} says; a missing node once the element is gone. */
    JsonNode state() {
        JsonNode state = document.tryAsk("stateOf", id);
        return state.isObject() ? state : Json.MAPPER.missingNode();
    }

    ClickOptions aim() {
        return point == null ? new ClickOptions() : new ClickOptions().setPosition(point.x(), point.y());
    }

    void click() {
        locator().click(aim());
    }

    void hover() {
        locator().hover(point == null ? new HoverOptions() : new HoverOptions().setPosition(point.x(), point.y()));
    }

    Control at(@Nullable Point spot) {
        return new Control(document, id, fingerprint, spot);
    }
}
