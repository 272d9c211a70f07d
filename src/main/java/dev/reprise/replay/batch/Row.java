package dev.reprise.replay.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reprise.store.Json;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collections;
import java.util.HexFormat;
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
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256")
                    .digest(Json.line(new TreeMap<>(values)).getBytes(UTF_8));
            return HexFormat.of().formatHex(digest, 0, 12);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java runtime has SHA-256", e);
        }
    }
}
