package dev.reprise.capture.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator.WaitForOptions;
import dev.reprise.app.Rehearsals;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import dev.reprise.testing.Site;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.WorkflowFile;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A script stands in for the person. */
@Tag("headless")
@Tag("slow")
final class SlowWriteIT {
    private static final String PAGE = """
            <button onclick="save()">Export</button> <p role=status></p>
            <script>async function save() {
              const saved = fetch('/export', { method: 'POST' });
              for (let row = 0; row < 21; row++) {
                await Promise.all(Array.from({ length: 100 }, (_, column) => fetch(`/tile?${row},${column}`)));
              }
              fetch('/drawn');
              await saved;
              document.querySelector('p').textContent = 'Exported';
            }</script>""";

    @Test
    void aWriteThatIsAnsweredAfterThousandsOfLaterRequestsIsLogged(@TempDir Path folder) {
        CompletableFuture<Boolean> drawn = new CompletableFuture<>();
        try (Site site = new Site()) {
            site.page("/", PAGE)
                    .route("/tile", exchange -> Site.respond(exchange, 204, "text/plain", ""))
                    .route("/drawn", exchange -> {
                        drawn.complete(true);
                        Site.respond(exchange, 204, "text/plain", "");
                    })
                    .route("/export", exchange -> {
                        drawn.join();
                        Site.respond(exchange, 204, "text/plain", "");
                    });

            Path workflow = Rehearsals.compiled(
                    new Home(folder),
                    new Name("export"),
                    site.url("/"),
                    List.of(
                            page -> page.click("button"),
                            page -> page.getByText("Exported").waitFor(new WaitForOptions().setTimeout(180_000))));

            assertThat(WorkflowFile.read(workflow).steps().get(1).effects())
                    .contains(new Effect.Request("POST", "/export"));
        }
    }
}
