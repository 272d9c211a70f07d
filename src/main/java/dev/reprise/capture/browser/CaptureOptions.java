package dev.reprise.capture.browser;

import com.microsoft.playwright.Page;
import dev.reprise.browser.Launch;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What to record in, and what to keep beside the events.
 *
 * @param url the page to begin on
 * @param demonstration deeds to perform in a person's place, one at a time, after which the recording stops
 */
public record CaptureOptions(
        Launch launch,
        @Nullable String url,
        Trace trace,
        boolean pictures,
        boolean badge,
        List<Consumer<Page>> demonstration) {

    public enum Trace {
        OFF,
        /** A snapshot for each action. */
        LIGHT,
        /** Snapshots, and a film strip of masked pictures. */
        FULL
    }
}
