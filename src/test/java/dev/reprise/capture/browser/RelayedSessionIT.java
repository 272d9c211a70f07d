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
            String frameId = tab.send("DOM.getDocument", Map.of("depth", -1)).findParents("frameId").stream()
                    .flatMap(document -> document.get("children").findValues("frameId").stream())
                    .findFirst()
                    .orElseThrow()
                    .asText();
            List<String> heard = new ArrayList<>();

            Cdp frame = new Cdp(new RelayedSession(context, tab, frameId));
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
}
