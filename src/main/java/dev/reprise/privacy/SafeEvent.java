package dev.reprise.privacy;

import dev.reprise.event.Event;
import dev.reprise.event.EventJson;
import dev.reprise.store.Json;

/** An event that has been through the {@link Redactor}. Nothing else can make one, and the log takes nothing else. */
public final class SafeEvent {
    private final Event event;

    SafeEvent(Event event) {
        this.event = event;
    }

    public Event event() {
        return event;
    }

    /** Its line in the log, without the line end. */
    public String json() {
        return Json.line(EventJson.toTree(event));
    }
}
