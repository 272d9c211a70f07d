package dev.reprise.capture.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.reprise.testing.Chromium;
import dev.reprise.testing.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("headless")
final class RelayedSessionIT {
    @Test
    void itCarriesCallsEventsErrorsAndTheFramesEnd() {
        try (Site site = new Site().page("/pay", "<title>Pay</title>");
                Page page = Chromium.newPage()) {
            site.page("/", "<iframe src=" + site.otherOrigin("/pay") + "></iframe>");
            page.navigate(site.url("/"));
            BrowserContext context = page.context();
            Cdp tab = new Cdp(context.newCDPSession(page));
            List<String> heard = new ArrayList<>();

            Cdp frame = new Cdp(new RelayedSession(context, tab, innerFrameOf(tab)));
            frame.on(
                    "Runtime.bindingCalled",
                    event -> heard.add(event.path("payload").asText()));
            frame.onLoss(() -> heard.add("gone"));
            frame.send("Runtime.addBinding", Map.of("name", "tell"));
            frame.send("Runtime.evaluate", Map.of("expression", "tell(document.title)"));
            assertThatThrownBy(() -> frame.send("No.method")).isInstanceOf(PlaywrightException.class);
            page.evaluate("document.querySelector('iframe').remove()");
            context.waitForCondition(() -> heard.contains("gone"));

            assertThat(heard).containsExactly("Pay", "gone");
        }
    }

    @Test
    void aCallThatIsUnderWayEndsWithItsTab() {
        try (Site site = new Site().page("/pay", "<title>Pay</title>");
                BrowserContext context = Chromium.browser().newContext()) {
            site.page("/", "<iframe src=" + site.otherOrigin("/pay") + "></iframe>");
            Page page = context.newPage();
            page.navigate(site.url("/"));
            Cdp tab = new Cdp(context.newCDPSession(page));
            Cdp frame = new Cdp(new RelayedSession(context, tab, innerFrameOf(tab)));
            List<String> heard = new ArrayList<>();
            frame.onLoss(() -> heard.add("gone"));
            frame.on("Runtime.bindingCalled", event -> page.close());
            frame.send("Runtime.addBinding", Map.of("name", "closeTab"));

            assertThatThrownBy(() -> frame.send(
                            "Runtime.evaluate",
                            Map.of(
                                    "expression",
                                    "setTimeout(() => closeTab(''), 100); new Promise(keep => window.kept = keep)",
                                    "awaitPromise",
                                    true)))
                    .hasMessageContaining("the frame has gone");
            assertThat(heard).containsExactly("gone");
        }
    }

    private static String innerFrameOf(Cdp tab) {
        return tab.send("DOM.getDocument", Map.of("depth", -1)).findParents("frameId").stream()
                .flatMap(document -> document.get("children").findValues("frameId").stream())
                .findFirst()
                .orElseThrow()
                .asText();
    }
}
