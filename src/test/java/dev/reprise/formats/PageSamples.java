package dev.reprise.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.app.DetachedRecorder;
import dev.reprise.app.ReviseWorkflow;
import dev.reprise.app.WatchedReplays;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Json;
import dev.reprise.store.Name;
import dev.reprise.store.TextFile;
import dev.reprise.testing.Patience;
import dev.reprise.web.PageServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;

/** The bodies of the local page's requests, posted to its real server. None of them can start a browser. */
final class PageSamples implements AutoCloseable {
    /** With no model, a run of it is refused once its values and rows have been read. */
    private static final String IN_WORDS = """
            {"formatVersion": 1, "name": "in-words",
             "inputs": [{"name": "title", "type": "text"}, {"name": "password", "type": "secret"}],
             "stages": [{"name": "Do it", "steps": [{"intent": "Add ${title}", "action": {"type": "goal"},
                                                     "effects": [{"type": "text", "text": "Added"}]}]}]}""";

    private static final String ORDER = """
            {"workflow": "in-words", "secrets": {"password": "correct-horse-7"}, "headless": true, "dryRun": true,
             "confirm": false, "assist": false, "baseUrl": "localhost:1", "timeoutSeconds": 5, %s}""";
    private static final String ROWS = """
            "inputs": {}, "data": {"name": "rows.csv", "base64": "%s", "options":
             {"encoding": "utf-8", "dateOrder": "dmy", "decimalMark": "point", "ignoredColumns": ["note"], "asWritten": false}}""";

    private final Home home;
    private final PageServer server;
    private final Path file;
    private final String workflow;

    PageSamples(Path folder) {
        home = Fixtures.restore(Fixtures.newest(), folder);
        Disk.delete(home.runs());
        file = home.workflows().resolve("claim/workflow.json");
        workflow = TextFile.read(file);
        server = new PageServer(home, new DetachedRecorder(NoRecorder.class), System.err::println);
        reset();
    }

    /** It has no main method, so the process that would record ends at once. */
    private static final class NoRecorder {}

    String url() {
        return server.url(PageServer.View.LIBRARY);
    }

    List<Sample> all() {
        String constant = workflow.replace("${title}", "Taxi");
        String rows = Base64.getEncoder().encodeToString("title,note\nBus,late\n".getBytes(UTF_8));
        return List.of(
                new Sample(
                        "save.json",
                        "{\"revision\": \"%s\", \"workflow\": %s}".formatted(revision("claim"), workflow),
                        this::save),
                change("rename", workflow, "\"name\": \"title\", \"to\": \"purpose\""),
                change("retype", workflow, "\"name\": \"title\", \"to\": \"secret\""),
                change("delete_input", workflow, "\"name\": \"title\""),
                change("make_input", constant, "\"step\": 2, \"constant\": \"Taxi\""),
                change("reenter", constant, "\"step\": 2, \"was\": \"Taxi\", \"now\": \"Bus\""),
                new Sample("run.json", ORDER.formatted("\"inputs\": {\"title\": \"Bus\"}"), this::run),
                new Sample("batch.json", ORDER.formatted(ROWS.formatted(rows)), this::run),
                new Sample(
                        "record.json",
                        "{\"name\": \"new\", \"surface\": \"browser\", \"url\": \"about:blank\", \"narrate\": false}",
                        body -> Sample.endingIn("recorder_died", () -> post("recordings", body))),
                new Sample(
                        "unwanted.json",
                        "{\"value\": \"Taxi to Zürich\"}",
                        body -> post("recordings/claim/privacy/preview", body)));
    }

    private Sample change(String kind, String changed, String fields) {
        return new Sample(
                kind + ".json",
                "{\"change\": {\"change\": \"%s\", %s}, \"workflow\": %s}".formatted(kind, fields, changed),
                body -> post("changes", body));
    }

    private String revision(String name) {
        return new ReviseWorkflow(home).revision(new Name(name)).orElseThrow();
    }

    private void save(byte[] body) {
        try {
            post("workflows/claim", body);
        } finally {
            reset();
        }
    }

    private void reset() {
        Disk.delete(home.workflows());
        Disk.write(file, workflow);
        Disk.write(home.workflows().resolve("in-words/workflow.json"), IN_WORDS);
    }

    private void run(byte[] body) {
        post("replay/of-revision/" + revision("in-words"), body);
        WatchedReplays.Progress end = Patience.await("the run's end")
                .pollInterval(Duration.ofMillis(2))
                .until(() -> server.replays().progress().orElseThrow(), progress -> !progress.running());
        if (!end.problem().error().equals("needs_assist")) {
            throw Problem.badInput(end.problem().error(), end.problem().message(), "");
        }
    }

    private void post(String path, byte[] body) {
        try {
            HttpURLConnection request = (HttpURLConnection) URI.create(url().replace("?token=", "") + "/api/" + path)
                    .toURL()
                    .openConnection();
            request.setDoOutput(true);
            request.getOutputStream().write(body);
            boolean taken = request.getResponseCode() == HttpURLConnection.HTTP_OK;
            try (InputStream in = taken ? request.getInputStream() : request.getErrorStream()) {
                JsonNode answer = Json.MAPPER.readTree(in);
                if (!taken) {
                    throw Problem.badInput(
                            answer.required("error").asText(),
                            answer.path("message").asText(),
                            "");
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        server.close();
    }
}
