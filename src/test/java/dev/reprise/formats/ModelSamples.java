package dev.reprise.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reprise.app.RefineWorkflow;
import dev.reprise.assist.ModelAssistant;
import dev.reprise.assist.model.Endpoint;
import dev.reprise.assist.model.ModelCalls;
import dev.reprise.assist.model.ModelSettings;
import dev.reprise.assist.model.Purpose;
import dev.reprise.assist.speech.Transcriber;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.replay.Assistant;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Json;
import dev.reprise.store.Name;
import dev.reprise.store.TextFile;
import dev.reprise.testing.StandInModel;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What a model's server sends, and the proposal that is kept of it. The server is a stand-in. */
final class ModelSamples implements AutoCloseable {
    private static final Name CLAIM = new Name("claim");
    private static final String MOVE = """
            {"why": "It was renamed.", "action": "do_step", "element": 1, "text": ""}""";
    private static final String SUGGESTIONS = """
            {"name": "file-claim", "description": "Files a claim.",
             "stages": [{"name": "Add it", "firstStep": 1}, {"name": "Submit it", "firstStep": 5, "after": ["Add it"]}],
             "steps": [{"step": 2, "intent": "Enter ${title}", "expected": "The field holds ${title}"}],
             "inputs": [{"input": "title", "name": "purpose", "constant": false}],
             "detours": [{"step": 1, "why": "It only looks."}],
             "checks": [{"step": 4, "text": "Added Taxi to Zürich"}],
             "questions": ["Is it always a taxi?"]}""";

    private final StandInModel server = new StandInModel();
    private final Home home;
    private final ModelCalls calls;

    ModelSamples(Path folder) {
        home = Fixtures.restore(Fixtures.newest(), folder);
        calls = new ModelCalls(new Redactor(PrivacyRules.defaults()), folder, line -> {});
    }

    String url() {
        return server.url();
    }

    List<Sample> all() {
        server.setUpIn(home.root(), "\"protocol\": \"anthropic\"");
        Endpoint anthropic = settings().chat(Purpose.ASSIST);
        server.setUpIn(home.root());
        Endpoint openAi = settings().chat(Purpose.ASSIST);
        Transcriber transcriber = new Transcriber(settings().speech(), calls);
        Assistant throughOpenAi = new ModelAssistant(calls, openAi);
        Assistant throughAnthropic = new ModelAssistant(calls, anthropic);
        return List.of(
                reply("openai", completion("/chat/completions"), StandInModel::sends, () -> ask(throughOpenAi)),
                reply("anthropic", completion("/messages"), StandInModel::sends, () -> ask(throughAnthropic)),
                reply("move", MOVE, StandInModel::says, () -> ask(throughOpenAi)),
                reply("suggestions", SUGGESTIONS, StandInModel::says, this::refine),
                // The stand-in does not listen to the clip, so any file serves.
                reply("speech", "{\"text\": \"Hi.\"}", StandInModel::sends, () -> transcriber.hear(home.modelsFile())),
                failure(throughOpenAi),
                proposal());
    }

    private ModelSettings settings() {
        return ModelSettings.read(home, Map.of());
    }

    private static String completion(String path) {
        return StandInModel.says(MOVE)
                .to(new StandInModel.Request(path, Map.of(), "", Instant.EPOCH))
                .body();
    }

    private Sample reply(String name, String sound, Function<String, StandInModel.Answer> answer, Runnable call) {
        return new Sample(name + ".json", sound, input -> {
            server.always(answer.apply(new String(input, UTF_8)));
            call.run();
        });
    }

    /** With a status that is never waited out. */
    private Sample failure(Assistant assistant) {
        String sound = """
                {"error": {"code": "denied", "message": "No such key.", "details": [{"retryDelay": "2s"}]}}""";
        return reply(
                "failure",
                sound,
                body -> StandInModel.fails(403, body),
                () -> Sample.endingIn("model_key_refused", () -> ask(assistant)));
    }

    private Sample proposal() {
        server.always(StandInModel.says(SUGGESTIONS));
        Path file = refine().workflowPath().resolveSibling("proposal.json");
        // These hold a port and a time.
        ObjectNode kept = Json.parse(TextFile.read(file), ObjectNode.class);
        Disk.write(file, Json.line(kept.put("model", "stand-in").put("callLog", ModelCalls.LOG)));
        return Sample.ofFile("refine", home, file, () -> new RefineWorkflow(home).pending(CLAIM));
    }

    private RefineWorkflow.Proposal refine() {
        return new RefineWorkflow(home).propose(CLAIM, true, line -> {});
    }

    private static void ask(Assistant assistant) {
        assistant.decide(new Assistant.Situation(
                "Add it",
                List.of("Click Add"),
                1,
                Assistant.Need.WAY_TO_STEP,
                List.of(),
                Map.of(),
                "Claims",
                List.of("1 button Save"),
                List.of(),
                1,
                Optional.empty()));
    }

    @Override
    public void close() {
        server.close();
    }
}
