package dev.reprise.recording;

import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;

/** The stretches of time of which nothing is kept. Times are milliseconds since the epoch. */
public final class Pauses {
    private final NavigableMap<Long, Long> endByStart = new ConcurrentSkipListMap<>();

    void begin(long time) {
        endByStart.put(time, Long.MAX_VALUE);
    }

    void end(long time) {
        endByStart.put(endByStart.lastKey(), time);
    }

    public boolean covers(long time) {
        Map.Entry<Long, Long> pause = endByStart.floorEntry(time);
        return pause != null && time < pause.getValue();
    }
}
