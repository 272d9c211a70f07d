package dev.reprise.journey;

import static dev.reprise.testing.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import dev.reprise.store.Disk;
import dev.reprise.store.Json;
import dev.reprise.testing.Chromium;
import dev.reprise.testing.Display;
import dev.reprise.testing.Leaks;
import dev.reprise.testing.Person;
import dev.reprise.testing.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LifecycleIT extends RecorderFixture {
    @Test
    void aDetachedRecorderIsLiveAtOnceAndOutlivesItsCallersGroup() throws Exception {
        // The shell closes its own output and stays, so the output ends only if nothing else holds it.
        Process shell = reprise.startThrough(
                List.of("setsid", "sh", "-c", "\"$@\"; exec cat >/dev/null 2>&1", "sh"),
                "record",
                NAME,
                "--url",
                site.url("/"),
                "--detach",
                "--json");
        try {
            JsonNode live = Json.MAPPER.readTree(shell.getInputStream().readAllBytes());
            assertThat(shell.getErrorStream().readAllBytes()).isEmpty();
            assertThat(live.path("status").asText()).isEqualTo("recording");
            assertThat(live.path("timeLimitMinutes").asInt()).isEqualTo(30);
            assertThat(live.path("outDir").asText())
                    .isEqualTo(reprise.recording(NAME).toString());
            assertThat(live.path("pid").asLong()).isEqualTo(recorder().pid());
            signalGroup("TERM", shell);
            shell.waitFor();

            Person person = reprise.person();
            person.click("#customer");
            person.type("Ann");
            person.click("#one");
            awaitClick("one");
            assertThat(refused(2, "recording_already_active", "record", "other", "--detach"))
                    .contains(NAME);
            assertThat(scratch()).isDirectory();
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(scratch())))
                    .isEqualTo("rwx------");
        } finally {
            reprise.run("stop");
        }
        awaitEnd("completed", "user_stopped");
        assertThat(trace()).contains("Typed \\\"Ann\\\" into", "Clicked the \\\"One\\\" button", "frame-snapshot");
        assertThat(reprise.ok("validate", NAME).path("usable").asBoolean()).isTrue();
    }

    @Test
    void theWindowTheCommandsAndTheFilesAgree() throws Exception {
        Person person = record();
        press(Control.PAUSE);
        awaitPaused(true);
        assertThat(file("PAUSE")).exists();
        person.click("#one");
        site.awaitReport("one");
        assertThat(reprise.ok("resume").path("paused").asBoolean(true)).isFalse();
        assertThat(file("PAUSE")).doesNotExist();

        Instant asked =
                Files.getLastModifiedTime(Files.createFile(file("PAUSE"))).toInstant();
        awaitPaused(true);
        Instant paused = Instant.parse(reprise.session(NAME).path("startedAt").asText())
                .plusMillis(events("paused").get(1).path("t").asLong());
        assertThat(Duration.between(asked, paused)).isLessThan(Duration.ofMillis(500));
        assertThat(reprise.ok("status").path("paused").asBoolean()).isTrue();
        press(Control.PAUSE);
        awaitPaused(false);
        assertThat(file("PAUSE")).doesNotExist();

        person.click("#two");
        awaitClick("two");
        asked = Files.getLastModifiedTime(Files.createFile(file("STOP"))).toInstant();
        awaitEnd("completed", "stop_file");
        assertThat(Duration.between(
                        asked,
                        Instant.parse(reprise.session(NAME).path("endedAt").asText())))
                .isLessThan(Duration.ofMillis(500));
        assertThat(clicked()).containsExactly("two");
        assertThat(file("STOP")).doesNotExist();
    }

    @Test
    void recordingAgainArchivesAndDiscardLeavesOnlyTheSession() throws Exception {
        reprise.ok("record", NAME, "--url", site.url("/"), "--detach", "--minutes", "0.02");
        awaitEnd("completed", "time_limit");
        Result empty = reprise.run("validate", NAME);
        assertThat(empty.exitCode()).isEqualTo(1);
        assertThat(empty.out()).contains("cancelled");
        String earlier = Files.readString(file("events.jsonl"));

        Path out = folder.resolve("else where");
        reprise.record(NAME, site.url("/"), "--out", "else where").click("#one");
        await("the click")
                .until(() -> Files.readString(out.resolve("events.jsonl")).contains("\"click\""));
        assertThat(Disk.list(reprise.home().resolve("recordings/.archive")))
                .singleElement()
                .satisfies(
                        archived -> assertThat(archived.resolve("events.jsonl")).hasContent(earlier));
        assertThat(reprise.run("show", NAME).succeeded().out()).contains("One");

        assertThat(reprise.ok("discard").path("endReason").asText()).isEqualTo("user_discarded");
        assertThat(Disk.list(out)).containsExactly(out.resolve("session.json"));
        assertThat(scratch()).doesNotExist();
    }

    @Test
    void theLeadInAndTheTrimmedEndAreLeftOut() throws Exception {
        site.page("/early", "<title>Early-page</title><script>location.replace('/')</script>");
        Person person = reprise.record(NAME, site.url("/early"), "--lead-in", "4");
        await("the lead-in to end").until(() -> !events("navigated").isEmpty());
        person.click("#one");
        awaitClick("one");
        // The trim is measured in time, so the two clicks must lie well apart.
        Instant between = Instant.now();
        await("time to pass").until(() -> Instant.now().isAfter(between.plusSeconds(6)));
        person.click("#two");
        awaitClick("two");
        JsonNode trimmed = events("click").get(1);
        // A pause ends the chunk, so the trim has to cut one that is written already.
        reprise.ok("pause");
        await("a chunk with the click").untilAsserted(() -> assertThat(trace()).contains("Clicked the \\\"One"));
        reprise.ok(
                "stop",
                "--trim-end",
                String.valueOf(Duration.between(between, Instant.now()).toSeconds()));

        assertThat(clicked()).containsExactly("one");
        assertThat(pictureOf(trimmed)).doesNotExist();
        assertTraceOpensWith("Clicked the \"One\" button");
        assertThat(trace()).doesNotContain("Clicked the \\\"Two");
        Leaks.assertAbsent(reprise.recording(NAME), "/early", "Early-page");
        site.clearReports();
        reprise.ok("replay", NAME, "--headless");
        site.awaitReports("one");
    }

    @Test
    @Tag("slow")
    void stopWorksWhileADialogIsOpen() {
        Person person = record();
        person.click("#one");
        person.click("#ask");
        awaitClick("ask");
        List<ProcessHandle> processes = processes();
        assertThat(reprise.ok("pause").path("paused").asBoolean()).isTrue();
        reprise.ok("resume");
        press(Control.STOP);
        awaitEnd("completed", "user_stopped");
        assertThat(clicked()).containsExactly("one", "ask");
        assertThat(file("trace-001.zip")).exists();
        awaitGone(processes);
    }

    @Test
    void aNoteACheckAndAnExtractReachTheWorkflowAndTheReplay() throws Exception {
        String page = """
                <button id=save onclick="done.hidden = false">Save</button>
                <div id=done hidden><h2 id=proof>Order saved</h2><p>Number: <b id=number>%s</b></div>""";
        site.page("/", page.formatted("A-1041"));
        Person person = record();
        press(Control.NOTE);
        Display.Window box = Display.shared().window("Add a note");
        Display.shared().click(box, box.width() / 2, 26);
        Display.shared().xdotool("type", "only on weekdays\n");
        awaitEvent("note", "only on weekdays");
        person.click("#save");
        pick(person, Control.CHECK, "#proof");
        awaitEvent("check", "Order saved");
        pick(person, Control.EXTRACT, "#number");
        awaitEvent("extract", "A-1041");
        reprise.ok("stop");

        assertThat(Path.of(reprise.ok("compile", NAME).path("workflowPath").asText()))
                .content()
                .contains("only on weekdays", "Order saved");
        site.page("/", page.formatted("B-2077"));
        assertThat(reprise.ok("replay", NAME, "--headless").path("outputs").toString())
                .contains("B-2077");
    }

    private void pick(Person person, Control tool, String css) {
        press(tool);
        await("the page to wait for a pick").until(() -> {
            person.hover("#save");
            person.hover(css);
            return person.page()
                    .locator(css)
                    .evaluate("element => getComputedStyle(element).cursor")
                    .equals("crosshair");
        });
        person.click(css);
    }

    @Test
    void theBadgeControlsTheRecordingAndIsNeverInIt() throws Exception {
        site.page(
                "/",
                FORM + "<script>addEventListener('click', event => report('page saw ' + event.target.id))</script>");
        Person person = record("--badge");
        Badge badge = new Badge(person);
        badge.tap("Pause");
        awaitPaused(true);
        badge.tap("Resume");
        awaitPaused(false);
        badge.tap("Check");
        badge.tap("Cancel");
        badge.awaitButton("Check");
        person.click("#one");
        awaitClick("one");
        badge.tap("Check");
        badge.awaitButton("Cancel");
        person.click("#two");
        awaitEvent("check", "Two");
        badge.awaitButton("Check");
        badge.tap("Extract");
        badge.awaitButton("Cancel");
        person.click("#ask");
        awaitEvent("extract", "Ask");
        badge.tap("Note");
        person.answerDialog(true, "Only on Mondays");
        awaitEvent("note", "Only on Mondays");
        badge.tap("Stop");
        awaitEnd("completed", "user_stopped");

        assertThat(clicked()).containsExactly("one");
        site.awaitReports("one", "page saw one");
        assertThat(events("dialog")).isEmpty();
        assertThat(file("events.jsonl")).content().doesNotContain("reprise-badge");
        assertThat(trace()).doesNotContainIgnoringCase("reprise-badge");
    }

    @Test
    void theBadgeIsNoPlaceToHoverOrDropAndDiscardsOnlyOnASecondTap() {
        site.page("/", """
                <p><span id=shape style="user-select: none">Shape</span> <span id=card draggable=true>Card</span>
                <div id=floor style="position: fixed; inset: auto 0 0; height: 90px"></div>
                <script>
                const html = '<button id=offer style="position: fixed; left: 12px; bottom: 95px">Offer</button>';
                onpointerover = ({ target }) => target.localName.includes('-') && !window.offer && document.body.insertAdjacentHTML('beforeend', html);
                </script>""");
        Person person = record("--badge");
        Badge badge = new Badge(person);
        person.hover(Badge.HOST);
        person.click("#offer");
        awaitClick("offer");
        person.drag("#shape", Badge.HOST);
        awaitEvent("drag", "floor");
        person.drag("#card", Badge.HOST);
        awaitEvent("gap", "dropped on the recorder's badge");
        assertThat(file("events.jsonl")).content().doesNotContain(Badge.HOST);

        badge.tapTwice("Discard", Duration.ofMillis(100));
        // Commands are carried out in order, so a discard would have come before this pause.
        badge.tap("Pause");
        awaitPaused(true);
        assertThat(reprise.session(NAME).path("status").asText()).isEqualTo("recording");
        badge.tapTwice("Discard", Duration.ofSeconds(1));
        awaitEnd("discarded", "user_discarded");
        assertThat(Disk.list(reprise.recording(NAME))).containsExactly(file("session.json"));
    }

    @Test
    void discardInTheWindowTakesASecondTap() {
        record().click("#one");
        awaitClick("one");
        press(Control.DISCARD);
        assertThat(reprise.session(NAME).path("status").asText()).isEqualTo("recording");
        Display.shared().xdotool("sleep", 0.6);
        press(Control.DISCARD);
        awaitEnd("discarded", "user_discarded");
        assertThat(Disk.list(reprise.recording(NAME))).containsExactly(file("session.json"));
    }

    private void assertTraceOpensWith(String step) throws IOException {
        Process viewer = reprise.start("trace", NAME);
        String address = viewer.inputReader(UTF_8)
                .lines()
                .filter(line -> line.contains("http://"))
                .findFirst()
                .orElseThrow()
                .replaceFirst(".*(http://\\S+).*", "$1");
        assertThat(address).startsWith("http://127.0.0.1:");
        try (Page page = Chromium.newPage()) {
            page.navigate(address);
            page.locator(".action-title").getByText(step).click();
            page.frameLocator("iframe.snapshot-visible").locator("#one").waitFor();
        }
        List<ProcessHandle> serving = viewer.descendants().toList();
        viewer.destroy();
        awaitGone(serving);
    }
}
