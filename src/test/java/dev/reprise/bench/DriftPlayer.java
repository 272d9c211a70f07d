package dev.reprise.bench;

import com.microsoft.playwright.Page;
import java.time.Duration;
import java.util.Optional;

/** Something that has been shown the tasks, and does them again. */
interface DriftPlayer {
    Duration STEP_TIMEOUT = Duration.ofSeconds(5);

    /** Gives why it stopped, or nothing if it reports success. */
    Optional<String> play(DriftCase drift, String url, Page page);
}
