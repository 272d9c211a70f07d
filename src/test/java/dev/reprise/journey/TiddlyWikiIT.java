package dev.reprise.journey;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.testing.Display;
import dev.reprise.testing.Patience;
import dev.reprise.testing.Person;
import dev.reprise.testing.Reprise;
import dev.reprise.testing.TiddlyWiki;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole product on a real third-party app, judged by the files that the app writes. */
class TiddlyWikiIT {
    private static final String BODY = "Second \"body\", with a \\u0041 and Zoë\nand a second line";

    @Test
    void aRecordedTiddlerIsWrittenAgainByReplayAndByTheScript(@TempDir Path folder) throws IOException {
        try (TiddlyWiki wiki = new TiddlyWiki(folder.resolve("wiki"));
                Reprise reprise = new Reprise(folder)) {
            Person person = reprise.record("write-tiddler", wiki.url());
            person.click("button[aria-label='new tiddler']");
            person.click("input.tc-titlebar");
            person.press("ctrl+a");
            person.type("First title");
            person.click(person.page().frameLocator("iframe.tc-edit-texteditor").locator("textarea"));
            person.type("First body");
            person.click("button[aria-label='ok']");
            awaitTiddler(wiki, "First title", "First body");

            Display.Window controls = Display.shared().window("Reprise");
            Display.shared().click(controls, controls.width() / 2, controls.height() - 28);
            Patience.await("the recording to end")
                    .until(() -> reprise.session("write-tiddler").path("status").asText(), not("recording"::equals));
            assertThat(reprise.session("write-tiddler").path("endReason").asText())
                    .isEqualTo("user_stopped");
            assertThat(reprise.session("write-tiddler").path("traceChunks")).isNotEmpty();

            Map<String, String> inputByExample = new HashMap<>();
            reprise.ok("compile", "write-tiddler")
                    .path("inputs")
                    .forEach(input -> inputByExample.put(
                            input.path("example").asText(), input.path("name").asText()));
            assertThat(inputByExample).containsOnlyKeys("First title", "First body");
            String title = inputByExample.get("First title");
            String body = inputByExample.get("First body");

            JsonNode run = reprise.ok(
                    "replay", "write-tiddler", "--set", title + "=Replayed title", "--set", body + "=" + BODY);
            assertThat(run.path("status").asText()).isEqualTo("succeeded");
            awaitTiddler(wiki, "Replayed title", BODY);

            String script = reprise.ok("script", "write-tiddler", "--lang", "java")
                    .path("scriptPath")
                    .asText();
            reprise.run("exec", script, "--headless", "--set", title + "=Scripted title", "--set", body + "=Third body")
                    .succeeded();
            awaitTiddler(wiki, "Scripted title", "Third body");
            assertThat(Files.readString(wiki.tiddlers().resolve("First title.tid")))
                    .endsWith("First body");
        }
    }

    private static void awaitTiddler(TiddlyWiki wiki, String title, String body) {
        Patience.await("the file of " + title)
                .untilAsserted(() -> assertThat(wiki.tiddlers().resolve(title + ".tid"))
                        .content(UTF_8)
                        .contains("title: " + title + "\n")
                        .endsWith("\n\n" + body));
    }
}
