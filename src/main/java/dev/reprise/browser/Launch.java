package dev.reprise.browser;

import org.jspecify.annotations.Nullable;

/**
 * Which browser to use, and how.
 *
 * @param profile none for a fresh one, which is deleted afterwards
 * @param connectUrl a CDP endpoint or a Playwright server, to use in place of a new browser
 */
public record Launch(
        @Nullable Profile profile,
        boolean headless,
        @Nullable String connectUrl) {

    /** Fails at once on what can be known without starting anything. */
    public void check() {
        if (connectUrl == null) {
            if (!headless) {
                Screen.require();
            }
            Executable.find();
        }
    }
}
