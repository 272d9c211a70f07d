package dev.reprise.recording;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.event.Event;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Json;
import dev.reprise.store.Name;
import dev.reprise.store.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One recording's folder. */
public record Recording(Name name, Path folder) {
    static final String SESSION = "session.json";

    public Path eventsFile() {
        return folder.resolve("events.jsonl");
    }

    public Signals signals() {
        return new Signals(folder);
    }

    public List<Path> traceChunks() {
        return Disk.list(folder).stream()
                .filter(file -> file.getFileName().toString().matches("trace-\\d+\\.zip"))
                .toList();
    }

    /** Where the picture of an event goes, within the folder. */
    static String pictureName(long seq) {
        return String.format(Locale.ROOT, "screens/%06d.jpg", seq);
    }

    public Optional<String> pictureOf(long seq) {
        return Optional.of(pictureName(seq)).filter(picture -> Files.exists(folder.resolve(picture)));
    }

    /** Gives each readable event to the consumer, in order. */
    public EventReader.Damage readEvents(Consumer<Event> consumer) {
        return EventReader.read(eventsFile(), consumer);
    }

    /** What the log on disk holds, which after a fault may be less than was seen. */
    Tally tally() {
        Tally[] tally = {Tally.NONE};
        readEvents(event -> tally[0] = tally[0].plus(event));
        return tally[0];
    }

    public Session session() {
        Path file = folder.resolve(SESSION);
        try {
            JsonNode tree = Json.MAPPER.readTree(TextFile.read(file));
            String schema = tree.path("schema").asText();
            if (schema.equals(Session.SCHEMA)
                    && Stream.of("name", "status", "startedAt", "timeLimitMinutes", "eventsPath")
                            .allMatch(tree::hasNonNull)) {
                return Json.MAPPER.treeToValue(tree, Session.class);
            }
            if (schema.startsWith(Session.SCHEMA_FAMILY) && !schema.equals(Session.SCHEMA)) {
                throw Problem.badInput(
                        "newer_format", "The recording " + name + " was made by a newer Reprise.", "Update Reprise.");
            }
            throw unreadable(file + " is not the session of a Reprise recording.");
        } catch (JsonProcessingException e) {
            throw unreadable(file + " is damaged: " + Json.describe(e));
        }
    }

    private Problem unreadable(String why) {
        return Problem.badInput("invalid_recording", why, "Record the task again with: reprise record " + name);
    }

    void save(Session session) {
        Disk.write(folder.resolve(SESSION), Json.pretty(session));
    }

    /** Deletes all evidence, and leaves a session that says so. */
    Session discard(Session session) {
        Disk.list(folder).stream().filter(entry -> !entry.endsWith(SESSION)).forEach(Disk::delete);
        Session discarded =
                session.with(false, Tally.NONE, List.of(), 0).ended(Ending.of(EndReason.USER_DISCARDED), Instant.now());
        save(discarded);
        return discarded;
    }
}
