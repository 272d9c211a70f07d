package dev.reprise.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import dev.reprise.problem.Problem;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A browser that someone else runs: one with a CDP endpoint, or a Playwright server's. */
final class Endpoint {
    private static final double CONNECT_MS = 30_000;

    private Endpoint() {}

    /** The browser's own context, or a new one on a Playwright server, which shows its clients none. */
    static BrowserContext connect(Playwright playwright, String url, Path artifacts) {
        boolean mayBeServer = url.matches("(?i)wss?://.*") && !url.contains("/devtools/");
        try {
            Browser browser =
                    mayBeServer ? eitherKind(playwright, url, artifacts) : overCdp(playwright, url, artifacts);
            return browser.contexts().isEmpty()
                    ? newContext(browser, null)
                    : browser.contexts().get(0);
        } catch (PlaywrightException e) {
            // An endpoint's path or query is often its access token.
            String cause = BrowserError.summary(e).replaceAll("(://[^/?\\s]+)[/?]\\S+", "$1/…");
            throw Problem.failed(
                            "connect_failed",
                            "Could not connect to the browser: " + cause,
                            mayBeServer
                                    ? "Check that the server runs Playwright " + Driver.version()
                                            + " and has a Chromium, and give the whole address that it printed."
                                    : "Start Chrome with --remote-debugging-port=9222 and a --user-data-dir of its own, then pass --connect http://127.0.0.1:9222")
                    .causedBy(e);
        }
    }

    /** Hosted browsers speak CDP at addresses that look like a Playwright server's. */
    private static Browser eitherKind(Playwright playwright, String url, Path artifacts) {
        try {
            return playwright.chromium().connect(url, new BrowserType.ConnectOptions().setTimeout(CONNECT_MS));
        } catch (PlaywrightException asServer) {
            try {
                return overCdp(playwright, url, artifacts);
            } catch (PlaywrightException asCdp) {
                asServer.addSuppressed(asCdp);
                throw asServer;
            }
        }
    }

    private static Browser overCdp(Playwright playwright, String url, Path artifacts) {
        return playwright
                .chromium()
                .connectOverCDP(
                        url,
                        new BrowserType.ConnectOverCDPOptions()
                                .setNoDefaults(true)
                                .setArtifactsDir(artifacts)
                                .setTimeout(CONNECT_MS / 2));
    }

    static BrowserContext newContext(Browser browser, @Nullable String storageState) {
        Browser.NewContextOptions options = new Browser.NewContextOptions();
        Optional.ofNullable(storageState).ifPresent(options::setStorageState);
        return browser.newContext(options.setViewportSize(null)
                .setColorScheme(null)
                .setReducedMotion(null)
                .setForcedColors(null)
                .setContrast(null));
    }
}
