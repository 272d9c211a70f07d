package dev.reprise.recording;

import dev.reprise.element.Entry;
import dev.reprise.element.Target;
import dev.reprise.event.DomFact;
import dev.reprise.event.Event;
import dev.reprise.event.Fact;
import dev.reprise.event.Place;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.store.Disk;
import dev.reprise.store.Json;
import dev.reprise.store.Name;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Small facts and a folder to log them in. */
final class Samples {
    static final Place PAGE = new Place("p1", "https://shop.test/", List.of());
    static final Target FIELD = Json.parse("""
            {"locators": [{"by": "label", "value": "Memo"}], "fingerprint": {"tag": "input", "name": "Memo"}}""", Target.class);

    private Samples() {}

    static Fact typed(String value) {
        return new DomFact.Input(value, null, false, Entry.WHOLE, false, FIELD);
    }

    static Redactor redactor() {
        return new Redactor(PrivacyRules.defaults());
    }

    static List<Event> eventsOf(Recording recording) {
        List<Event> events = new ArrayList<>();
        recording.readEvents(events::add);
        return events;
    }

    /** jqwik has no temporary folders of its own. */
    static void inNewRecording(Consumer<Recording> test) {
        Path folder = Disk.createTemporaryFolder("reprise-recording-");
        try {
            test.accept(new Recording(new Name("task"), folder));
        } finally {
            Disk.delete(folder);
        }
    }
}
