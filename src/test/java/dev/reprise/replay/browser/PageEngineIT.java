package dev.reprise.replay.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.reprise.browser.PageScript;
import dev.reprise.testing.Chromium;
import dev.reprise.testing.Site;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What replay's scripts answer at moments that a whole run cannot be steered to. */
@Tag("headless")
final class PageEngineIT {
    @AutoClose
    private final Site site = new Site();

    @AutoClose
    private final Page page = Chromium.newPage();

    private void open(String html, String module) {
        page.navigate(site.page("/", html).url("/"));
        page.evaluate("() => { window.script = " + PageScript.exportsOf("replay/browser/page/" + module) + " }");
    }

    @Test
    void aKeyDuringTheNextPointingDoesNotRepeatTheLastPress() {
        open("<button id=remove>Remove</button> <button id=keep>Keep</button>", "pointing.js");
        page.evaluate("script.awaitPointing(true)");
        page.click("#remove");
        assertThat(page.evaluate("script.awaitPointing(true)")).isNotNull();
        page.evaluate("script.awaitPointing(false)");

        page.evaluate("script.awaitPointing(true)");
        page.press("#keep", "Enter");

        assertThat(page.evaluate("script.awaitPointing(true)")).isNull();
    }

    @Test
    void aLongDialogIsCutBetweenWords() {
        String filler = "word ".repeat(318);
        open("<dialog open>" + filler + "canary-0123456789-secret</dialog>", "signs.js");

        assertThat(page.evaluate("script.dialogText()")).isEqualTo(filler.strip() + "…");
    }

    @Test
    void aDatabaseThatWasJustMadeIsNeverDenied() {
        open("<p>Notes", "storage.js");
        String answers = """
                async () => {
                  script.storageDigest();
                  const first = script.hasDatabase();
                  while (script.hasDatabase() === null) await new Promise(done => setTimeout(done));
                  return [String(first), String(script.hasDatabase())];
                }""";
        assertThat(page.evaluate(answers)).isEqualTo(List.of("null", "false"));

        page.evaluate("() => new Promise(done => indexedDB.open('notes').onsuccess = () => done())");

        assertThat(page.evaluate(answers)).isEqualTo(List.of("null", "true"));
    }
}
