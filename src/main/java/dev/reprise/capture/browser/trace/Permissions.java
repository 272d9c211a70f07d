package dev.reprise.capture.browser.trace;

import dev.reprise.privacy.PrivacyRules;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What the recorder has said a trace may and may not hold. Any thread may add to it. */
final class Permissions {
    private final PrivacyRules rules;
    private final Set<String> values = ConcurrentHashMap.newKeySet();
    private final Map<Long, Long> pauses = new ConcurrentHashMap<>();

    Permissions(PrivacyRules rules) {
        this.rules = rules;
    }

    void allowValue(String value) {
        values.add(value);
    }

    void exclude(long fromEpochMs, long toEpochMs) {
        pauses.put(fromEpochMs, toEpochMs);
    }

    boolean allowsValue(String value) {
        return values.contains(value);
    }

    boolean allowsUrl(String url) {
        return !rules.excludesUrl(url);
    }

    boolean allowsStretch(double fromEpochMs, double toEpochMs) {
        return pauses.entrySet().stream()
                .noneMatch(pause -> fromEpochMs <= pause.getValue() && toEpochMs >= pause.getKey());
    }
}
