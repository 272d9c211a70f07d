package dev.reprise.capture.browser.trace;

import dev.reprise.privacy.PrivacyRules;
import dev.reprise.store.Checksum;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What the recorder has said a trace may and may not hold. Any thread may add to it. */
final class Permissions {
    private final PrivacyRules rules;

    /** Digests, since every key press in a long text adds a value. */
    private final Set<String> values = ConcurrentHashMap.newKeySet();

    private final Map<Long, Long> pauses = new ConcurrentHashMap<>();

    Permissions(PrivacyRules rules) {
        this.rules = rules;
    }

    void allowValue(String value) {
        values.add(Checksum.of(value));
    }

    void exclude(long fromEpochMs, long toEpochMs) {
        pauses.put(fromEpochMs, toEpochMs);
    }

    boolean allowsValue(String value) {
        return values.contains(Checksum.of(value));
    }

    boolean allowsUrl(String url) {
        return !rules.excludesUrl(url);
    }

    boolean allowsStretch(double fromEpochMs, double toEpochMs) {
        return pauses.entrySet().stream()
                .noneMatch(pause -> fromEpochMs <= pause.getValue() && toEpochMs >= pause.getKey());
    }
}
