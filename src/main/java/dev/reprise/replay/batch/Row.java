package dev.reprise.replay.batch;

import dev.reprise.store.Checksum;
import dev.reprise.store.Json;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * One run's worth of a data file.
 *
 * @param number counts the rows of data from 1, without the header and empty rows
 * @param line where it begins in the file
 * @param values every input that is no secret, in the workflow's order and as {@link InputValues} takes them
 */
public record Row(int number, long line, Map<String, String> values) {
    public Row {
        values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
    }

    /** Follows the values alone, so that saving the file in another form changes nothing. */
    String fingerprint() {
        return Checksum.of(Json.line(new TreeMap<>(values))).substring(0, 24);
    }
}
