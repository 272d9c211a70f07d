package dev.reprise.app;

import static java.util.Objects.requireNonNullElse;

import dev.reprise.browser.Launch;
import dev.reprise.browser.Profile;
import dev.reprise.problem.Problem;
import dev.reprise.store.Home;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Which browser a command is to use, as the user put it.
 *
 * @param profile a profile folder in place of Reprise's own
 * @param connect the endpoint of a browser that is already running
 */
public record BrowserChoice(
        @Nullable Path profile,
        boolean freshProfile,
        @Nullable String connect,
        boolean headless) {

    public BrowserChoice {
        if ((profile != null ? 1 : 0) + (freshProfile ? 1 : 0) + (connect != null ? 1 : 0) > 1) {
            throw Problem.badInput(
                    "bad_usage",
                    "--profile, --fresh-profile and --connect each choose the profile.",
                    "Give only one of them.");
        }
    }

    static BrowserChoice fresh(boolean headless) {
        return new BrowserChoice(null, true, null, headless);
    }

    Launch launch(Home home) {
        Profile folder = freshProfile ? null : new Profile(requireNonNullElse(profile, home.browserProfile()));
        return new Launch(folder, headless, connect == null ? null : WebAddress.ofEndpoint(connect));
    }
}
