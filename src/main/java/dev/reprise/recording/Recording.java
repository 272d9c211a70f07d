package dev.reprise.recording;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.event.DesktopFact;
import dev.reprise.event.Event;
import dev.reprise.event.SessionFact;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Json;
import dev.reprise.store.Name;
import dev.reprise.store.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One recording's folder. */
public record Recording(Name name, Path folder) {
    static final String SESSION = "session.json";

    /** The browser's log, or the desktop's where there is no other. */
    public Path eventsFile() {
        return fileOf(logs().get(0));
    }

    public Path fileOf(Log log) {
        return folder.resolve(log.fileName());
    }

    /** The logs that it has, which is never none. */
    public List<Log> logs() {
        List<Log> logs = Arrays.stream(Log.values())
                .filter(log -> Files.exists(fileOf(log)))
                .toList();
        return logs.isEmpty() ? List.of(Log.BROWSER) : logs;
    }

    public Signals signals() {
        return new Signals(folder);
    }

    public List<Path> traceChunks() {
        return Disk.list(folder).stream()
                .filter(file -> file.getFileName().toString().matches("trace-\\d+\\.zip"))
                .toList();
    }

    /** The pictures of its events, and any others that lie among them. */
    public List<Path> pictures() {
        return Disk.list(folder.resolve("screens"));
    }

    /** The voice clips and videos whose files are there. */
    public List<Clip> clips() {
        return Arrays.stream(Medium.values())
                .flatMap(medium -> Clip.allIn(this, medium).stream())
                .filter(Clip::exists)
                .toList();
    }

    /** Brings the session's numbers up to date with logs that were changed after it ended. */
    public void recount() {
        Session session = session();
        save(session.with(false, tally(), session.traceChunks(), session.droppedPictures()));
    }

    /** The picture of an event, within the folder. */
    public Optional<String> pictureOf(Event event) {
        if (event.fact() instanceof SessionFact) {
            return Optional.empty();
        }
        Log log = event.fact() instanceof DesktopFact ? Log.DESKTOP : Log.BROWSER;
        return Optional.of(log.pictureName(event.seq())).filter(name -> Files.exists(folder.resolve(name)));
    }

    /** Gives each readable event to the consumer, in order. Two logs come as one, by their times. */
    public EventReader.Damage readEvents(Consumer<Event> consumer) {
        if (logs().size() == 1) {
            return EventReader.read(eventsFile(), consumer);
        }
        Deque<Event> desktop = new ArrayDeque<>();
        EventReader.Damage ofDesktop = EventReader.read(fileOf(Log.DESKTOP), event -> {
            // What happens to the recording itself is in both logs.
            if (!(event.fact() instanceof SessionFact) || event.fact() instanceof SessionFact.Gap) {
                desktop.add(event);
            }
        });
        EventReader.Damage ofBrowser = EventReader.read(fileOf(Log.BROWSER), event -> {
            while (!desktop.isEmpty() && desktop.getFirst().t() < event.t()) {
                consumer.accept(desktop.remove());
            }
            consumer.accept(event);
        });
        desktop.forEach(consumer);
        return new EventReader.Damage(
                Stream.concat(ofBrowser.badLines().stream(), ofDesktop.badLines().stream())
                        .toList(),
                ofBrowser.tornEnd() || ofDesktop.tornEnd());
    }

    /** What the log on disk holds, which after a fault may be less than was seen. */
    Tally tally() {
        Tally[] tally = {Tally.NONE};
        logs().forEach(log -> EventReader.read(fileOf(log), event -> tally[0] = tally[0].plus(event)));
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
                Instant.parse(tree.path("startedAt").asText());
                return Json.MAPPER.treeToValue(tree, Session.class);
            }
            if (schema.startsWith(Session.SCHEMA_FAMILY) && !schema.equals(Session.SCHEMA)) {
                throw Problem.badInput(
                        "newer_format", "The recording " + name + " was made by a newer Reprise.", "Update Reprise.");
            }
            if (schema.startsWith("record-and-replay-")) {
                throw Problem.badInput(
                        "foreign_recording",
                        "The recording " + name + " was made by the record-and-replay skill.",
                        "Make a workflow of it with: reprise import " + name);
            }
            throw unreadable(file + " is not the session of a Reprise recording.");
        } catch (JsonProcessingException e) {
            throw unreadable(file + " is damaged: " + Json.describe(e));
        } catch (DateTimeParseException e) {
            throw unreadable(file + " is damaged: startedAt is not a time.");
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
