package dev.reprise.journey;

import static dev.reprise.testing.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.testing.Display;
import dev.reprise.testing.Person;
import dev.reprise.testing.Reprise;
import dev.reprise.testing.Result;
import dev.reprise.testing.Site;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A user with a home and a site of their own, and the ways to look at what their recorder does. */
abstract class RecorderFixture {
    static final String NAME = "task";
    static final String FORM = """
            <title>Order</title>
            <p><label>Customer <input id=customer oninput="report(value)"></label>
            <p><button id=one onclick="report('one')">One</button> <button id=two onclick="report('two')">Two</button>
            <p><button id=ask onclick="report('asking'); confirm('Sure?')">Ask</button>
            """;

    /** A button of the control window, by its column and its height above the bottom edge. */
    enum Control {
        NOTE(0, 66),
        CHECK(1, 66),
        EXTRACT(2, 66),
        PAUSE(0, 28),
        STOP(1, 28),
        DISCARD(2, 28);

        private final int column;
        private final int height;

        Control(int column, int height) {
            this.column = column;
            this.height = height;
        }
    }

    @TempDir
    Path folder;

    Site site;
    Reprise reprise;

    @BeforeEach
    void openSiteAndHome() {
        site = new Site().page("/", FORM);
        reprise = new Reprise(folder);
    }

    @AfterEach
    void closeSiteAndHome() {
        try {
            reprise.close();
        } finally {
            site.close();
        }
    }

    Person record(String... options) {
        return reprise.record(NAME, site.url("/"), options);
    }

    Path file(String name) {
        return reprise.recording(NAME).resolve(name);
    }

    Path scratch() {
        return reprise.home().resolve("recordings/.browser-scratch");
    }

    void press(Control control) {
        Display.Window window = Display.shared().window("Reprise");
        Display.shared().click(window, window.width() * (2 * control.column + 1) / 6, window.height() - control.height);
    }

    List<JsonNode> events(String type) {
        return reprise.events(NAME).stream()
                .filter(event -> event.path("type").asText().equals(type))
                .toList();
    }

    List<String> clicked() {
        return events("click").stream()
                .map(click -> click.at("/target/selectors/id").asText())
                .toList();
    }

    void awaitEvent(String type, String holding) {
        await("a " + type + " event with " + holding)
                .untilAsserted(() -> assertThat(events(type).toString()).contains(holding));
    }

    void awaitClick(String id) {
        await("a click on " + id).untilAsserted(() -> assertThat(clicked()).contains(id));
    }

    void awaitPaused(boolean paused) {
        await("paused to be " + paused)
                .until(() -> reprise.session(NAME).path("paused").asBoolean() == paused);
    }

    /** Waits for the recorder to end by itself, and asserts how it did. */
    void awaitEnd(String status, String endReason) {
        JsonNode session = await("the end")
                .until(
                        () -> reprise.session(NAME),
                        now -> !now.path("status").asText().equals("recording"));
        assertThat(List.of(
                        session.path("status").asText(),
                        session.path("endReason").asText("")))
                .as("%s", session)
                .containsExactly(status, endReason);
        awaitGone(ProcessHandle.of(session.path("pid").asLong()).stream().toList());
        assertThat(scratch()).doesNotExist();
    }

    ProcessHandle recorder() {
        return ProcessHandle.of(reprise.session(NAME).path("pid").asLong()).orElseThrow();
    }

    /** The recorder, its driver and its browser. */
    List<ProcessHandle> processes() {
        return Stream.concat(Stream.of(recorder()), recorder().descendants()).toList();
    }

    /** A process that has died, and that nobody has collected, has no command. */
    static void awaitGone(List<ProcessHandle> processes) {
        await("processes to end")
                .untilAsserted(() -> assertThat(processes.stream()
                                .filter(ProcessHandle::isAlive)
                                .flatMap(process -> process.info().command().stream()))
                        .isEmpty());
    }

    /** Runs a system tool, and says whether it succeeded. */
    static boolean tool(String... command) throws Exception {
        return new ProcessBuilder(command).start().waitFor() == 0;
    }

    static void signalGroup(String signal, Process leader) throws Exception {
        assertThat(tool("bash", "-c", "kill -" + signal + " -- -" + leader.pid()))
                .isTrue();
    }

    /** Asserts a refusal in JSON, and gives its message. */
    String refused(int exitCode, String error, String... arguments) {
        Result result = reprise.run(
                Stream.concat(Stream.of(arguments), Stream.of("--json")).toArray(String[]::new));
        assertThat(result.json().path("error").asText()).as("%s", result).isEqualTo(error);
        assertThat(result.exitCode()).as("%s", result).isEqualTo(exitCode);
        assertThat(result.json().path("hint").asText()).isNotBlank();
        return result.json().path("message").asText();
    }

    /** The entries of every trace chunk that hold its actions and snapshots. */
    String trace() throws IOException {
        StringBuilder text = new StringBuilder();
        for (JsonNode chunk : reprise.session(NAME).path("traceChunks")) {
            try (ZipFile zip = new ZipFile(file(chunk.asText()).toFile())) {
                for (var entry : zip.stream()
                        .filter(one -> one.getName().endsWith(".trace"))
                        .toList()) {
                    text.append(new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
                }
            }
        }
        return text.toString();
    }

    Path pictureOf(JsonNode event) {
        return file("screens/%06d.jpg".formatted(event.path("seq").asLong()));
    }
}
