package dev.reprise.journey;

import static dev.reprise.testing.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Frame;
import dev.reprise.testing.Person;
import dev.reprise.testing.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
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
    void aFrameThatTheRecorderCannotGetIntoIsAGap() throws Exception {
        site.page(
                "/",
                FORM
                        + "<button id=pay onclick=\"place.innerHTML = '<iframe src=%s></iframe>'\">Pay</button><p id=place>"
                                .formatted(site.otherOrigin("/pay")));
        site.page("/pay", "<body onload=\"report('framed')\">");
        Person person = record("--fresh-profile");

        // A frame whose process has died stands in for any that lets nobody in.
        whileTheRecorderIsHeldUp(() -> {
            person.click("#pay");
            site.awaitReport("framed");
            Frame frame = await("the frame")
                    .until(() -> person.page().frameByUrl(site.otherOrigin("/pay")), Objects::nonNull);
            JsonObject crash = new JsonObject();
            crash.addProperty("url", "chrome://kill");
            person.page().context().newCDPSession(frame).send("Page.navigate", crash);
        });

        awaitEvent("gap", "could not get into a frame");
        reprise.ok("stop");
        assertThat(events("gap"))
                .filteredOn(gap -> gap.path("reason").asText().equals("not_attached"))
                .hasSize(1);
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
