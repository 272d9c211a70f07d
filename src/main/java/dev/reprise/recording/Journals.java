package dev.reprise.recording;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The journals of one recording, one for each of its captures. For the recording's thread. */
final class Journals implements AutoCloseable {
    private final Map<Capture, Journal> byCapture = new LinkedHashMap<>();

    Journals(List<Capture> captures, Function<Log, Journal> open) {
        captures.forEach(capture -> byCapture.put(capture, open.apply(capture.log())));
    }

    void each(BiConsumer<Capture, Journal> action) {
        byCapture.forEach(action);
    }

    /** What happens to the recording itself goes into every log, so that each can be read alone. */
    void log(Sighting sighting) {
        byCapture.values().forEach(journal -> journal.log(sighting));
    }

    void flush() {
        byCapture.values().forEach(Journal::flush);
    }

    void commit() {
        byCapture.values().forEach(Journal::commit);
    }

    Tally tally() {
        return byCapture.values().stream().map(Journal::tally).reduce(Tally.NONE, Tally::plus);
    }

    /** Closes the logs, keeping what came up to this time from the start, and counts that. */
    Tally finish(long until) {
        close();
        return byCapture.values().stream().map(journal -> journal.finish(until)).reduce(Tally.NONE, Tally::plus);
    }

    boolean isFull() {
        return byCapture.values().stream().anyMatch(Journal::isFull);
    }

    String lastAction() {
        return Collections.max(byCapture.values(), Comparator.comparingLong(Journal::lastActionTime))
                .lastAction();
    }

    @Override
    public void close() {
        byCapture.values().forEach(Journal::close);
    }
}
