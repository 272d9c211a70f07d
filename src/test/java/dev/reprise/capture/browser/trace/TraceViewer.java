package dev.reprise.capture.browser.trace;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.impl.driver.Driver;
import dev.reprise.testing.Chromium;
import dev.reprise.testing.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Playwright's own trace viewer, served from the driver's files, with one archive open. */
final class TraceViewer implements AutoCloseable {
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    private final Site site = new Site();
    private final Page page = Chromium.newPage();

    TraceViewer(Path archive) throws IOException {
        Path viewer = Driver.ensureDriverInstalled(Map.of(), false).driverDir().resolve("package/lib/vite/traceViewer");
        try (Stream<Path> files = Files.walk(viewer)) {
            files.filter(Files::isRegularFile)
                    .forEach(file ->
                            serve("/" + viewer.relativize(file).toString().replace('\\', '/'), file));
        }
        serve("/trace.zip", archive);
        page.navigate(site.url("/index.html?trace=" + site.url("/trace.zip")));
    }

    private void serve(String path, Path file) {
        String type = TYPES.getOrDefault(path.substring(path.lastIndexOf('.') + 1), "application/octet-stream");
        site.route(path, exchange -> {
            exchange.getResponseHeaders().set("Content-Type", type);
            exchange.sendResponseHeaders(200, Files.size(file));
            Files.copy(file, exchange.getResponseBody());
        });
    }

    List<String> titles() {
        page.locator(".action-title-method").first().waitFor();
        return page.locator(".action-title-method").allInnerTexts();
    }

    /** The snapshot of the step with this title. */
    FrameLocator show(String title) {
        page.locator(".action-title").getByText(title).click();
        return page.frameLocator("iframe.snapshot-visible");
    }

    Page page() {
        return page;
    }

    @Override
    public void close() {
        page.close();
        site.close();
    }
}
