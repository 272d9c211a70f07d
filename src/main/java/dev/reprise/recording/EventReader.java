package dev.reprise.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.event.Event;
import dev.reprise.event.EventJson;
import dev.reprise.problem.Problem;
import dev.reprise.store.Json;
import dev.reprise.store.ShortLines;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Reads an event log a line at a time. Whatever is damaged is counted, and the rest is still read. */
public final class EventReader {
    private static final int MAX_LISTED = 20;

    private EventReader() {}

    /**
     * What could not be read.
     *
     * @param badLines the first few, by number
     * @param tornEnd whether the last line was cut off, as a crash leaves it
     */
    public record Damage(List<Long> badLines, boolean tornEnd) {}

    static Damage read(Path file, Consumer<Event> consumer) {
        return readWithLines(file, (event, line) -> consumer.accept(event));
    }

    static Damage readWithLines(Path file, BiConsumer<Event, String> consumer) {
        List<Long> badLines = new ArrayList<>();
        long lastBad = 0;
        try (BufferedReader lines =
                new BufferedReader(new InputStreamReader(new ShortLines(Files.newInputStream(file)), UTF_8))) {
            long number = 0;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                number++;
                if (line.isBlank()) {
                    continue;
                }
                if (lastBad > 0 && badLines.size() < MAX_LISTED) {
                    badLines.add(lastBad);
                }
                lastBad = readLine(line.startsWith("\uFEFF") ? line.substring(1) : line, consumer) ? 0 : number;
            }
        } catch (NoSuchFileException discarded) {
            return new Damage(List.of(), false);
        } catch (IOException e) {
            throw Problem.io("read " + file, e);
        }
        return new Damage(List.copyOf(badLines), lastBad > 0);
    }

    private static boolean readLine(String line, BiConsumer<Event, String> consumer) {
        Optional<Event> event;
        try {
            JsonNode tree = Json.MAPPER.readTree(line);
            if (!tree.path("seq").isIntegralNumber() || !tree.path("t").isIntegralNumber()) {
                return false;
            }
            event = EventJson.fromTree(tree);
        } catch (JsonProcessingException | IllegalArgumentException e) {
            return false;
        }
        event.ifPresent(read -> consumer.accept(read, line));
        return true;
    }
}
