package dev.reprise.journey;

import static dev.reprise.testing.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.testing.Person;
import dev.reprise.testing.Result;
import dev.reprise.testing.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The moments in which the recorder cannot see a page: before it has got in, and after a crash. */
class BlindSpotsIT extends RecorderFixture {
    /** A recorder that is stopped stands in for a busy one. The browser goes on without it. */
    private void whileTheRecorderIsHeldUp(Runnable deeds) throws Exception {
        String pid = String.valueOf(recorder().pid());
        assertThat(tool("bash", "-c", "kill -STOP " + pid)).isTrue();
        try {
            deeds.run();
        } finally {
            assertThat(tool("bash", "-c", "kill -CONT " + pid)).isTrue();
        }
    }

    @Test
    void inputBeforeTheRecorderIsInATabOrFrameIsPiecedTogetherOrStopsTheReplay() throws Exception {
        site.page("/", "<a href=/review target=_blank>Review</a>");
        site.page("/pay", "<input aria-label=City oninput='value.length > 3 && report(value)'>");
        site.page("/last", FORM);
        site.page("/review", """
                <button id=approve onclick="fetch('/review', {method: 'POST'}); report('approved')"><b>Approve</b></button>
                <button id=pay onclick="place.innerHTML = '<iframe title=Pay src=%s></iframe>'">Pay</button>
                <a href=/last target=_blank>Last</a><p id=place>""".formatted(site.otherOrigin("/pay")));
        Person person = record("--fresh-profile");

        whileTheRecorderIsHeldUp(() -> {
            person.click("a");
            person.switchTo("/review");
            person.click("#approve");
            site.awaitReports("approved");
        });
        awaitClick("approve");
        whileTheRecorderIsHeldUp(() -> {
            person.click("#pay");
            person.click(person.page().frameLocator("iframe").locator("input"));
            person.type("Oslo");
            site.awaitReport("Oslo");
        });
        awaitEvent("input", "Oslo");
        whileTheRecorderIsHeldUp(() -> {
            person.click("a");
            person.switchTo("/last");
            person.click("#one");
            person.click("#two");
            site.awaitReport("two");
        });
        awaitEvent("gap", "Something was done");
        reprise.ok("stop");

        assertThat(events("gap"))
                .extracting(gap -> gap.path("reason").asText() + " "
                        + gap.path("missedAction").asBoolean())
                .containsExactly("early_input false", "early_input true");
        site.clearReports();
        Result replay = reprise.run("replay", NAME, "--headless", "--fresh-profile", "--set", "city=Rome", "--json");
        assertThat(replay.json().at("/halt/reason").asText()).as("%s", replay).isEqualTo("manual_step");
        site.awaitReports("approved", "Rome");
    }

    @Test
    @Tag("slow")
    void aCrashedTabHoldsNothingUpAndIsRecordedAgainOnceReloaded() throws Exception {
        String page =
                "<title>%1$s</title><button id=%1$s autofocus onfocus=\"report('%1$s')\" onclick=\"report('pressed')\">Go</button>";
        site.page("/", page.formatted("first") + "<button id=freeze onclick='for (;;);'>Freeze</button>")
                .page("/second", page.formatted("second"));
        Person person = record("--badge");
        person.click("#freeze");
        // The recorder's next call into the page is under way when the page dies.
        awaitClick("freeze");
        person.close();
        processes().stream().filter(BlindSpotsIT::isRenderer).forEach(ProcessHandle::destroyForcibly);
        awaitEvent("gap", "tab_crashed");
        reprise.ok("pause");
        reprise.ok("resume");

        person.press("ctrl+t");
        awaitEvent("page_opened", "p2");
        person.press("ctrl+l");
        person.type(site.url("/second") + "\n");
        // The page's size is the first thing that the recorder's script tells.
        awaitEvent("resized", "/second");
        pressTheButton(person);
        awaitEvent("key", "second");
        person.press("ctrl+w");
        awaitEvent("page_closed", "p2");
        person.press("F5");
        // Only the recorder's script can tell the title.
        awaitEvent("navigated", "\"cause\":\"reload\",\"title\":\"first\"");
    }

    @Test
    @Tag("slow")
    void aFrameThatIsRefusedBrokenOrNotLoadedIsNoGap() throws Exception {
        site.page("/refused", "No", Map.of("X-Frame-Options", "DENY"));
        site.route("/paper.pdf", exchange -> Site.respond(exchange, 200, "application/pdf", "%PDF-1.4"));
        site.page("/", FORM + """
                <iframe src=%s></iframe><iframe src=http://127.0.0.1:1/></iframe><iframe src=/paper.pdf></iframe>
                <embed src=/paper.pdf><iframe sandbox srcdoc=Text></iframe>
                <iframe loading=lazy src=/later style="display: block; margin-top: 9000px"></iframe>
                <script>setTimeout(() => report('waited'), 8000)</script>""".formatted(site.otherOrigin("/refused")));
        record("--fresh-profile");

        site.awaitReport("waited");
        reprise.ok("stop");

        assertThat(events("gap")).isEmpty();
    }

    /** A page gets no input until it is first drawn. */
    private void pressTheButton(Person person) {
        await("the page to get a key").until(() -> {
            person.press("Return");
            return site.reports().contains("pressed");
        });
    }

    /** Chrome rewrites its command line in a way that Java does not read. */
    private static boolean isRenderer(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid() + "/cmdline"))
                    .contains("--type=renderer");
        } catch (IOException gone) {
            return false;
        }
    }
}
