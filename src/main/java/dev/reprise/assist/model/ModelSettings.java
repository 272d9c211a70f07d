package dev.reprise.assist.model;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reprise.assist.model.SettingsFile.Entry;
import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import dev.reprise.store.Home;
import dev.reprise.store.Json;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which model serves which purpose: {@code models.json}, the {@code .env} beside it, and the environment. */
public final class ModelSettings {
    private static final String MODEL = "REPRISE_MODEL";
    private static final String URL = "REPRISE_MODEL_URL";
    private static final String KEY = "REPRISE_MODEL_KEY";
    private static final String PICTURES = "REPRISE_MODEL_PICTURES";
    private static final int USUAL_SECONDS = 180;
    private static final int MOST_SECONDS = 3600;
    /** What the request is made of, which must have passed the redactor and be answered in one piece. */
    private static final List<String> NOT_OPTIONS = List.of("messages", "system", "stream", "file");

    private final Path file;
    private final SettingsFile written;
    private final Variables variables;

    private ModelSettings(Path file, Map<String, String> environment) {
        this.file = file;
        written = SettingsFile.read(file);
        variables = new Variables(file.resolveSibling(".env"), environment);
    }

    public static ModelSettings read(Home home) {
        return read(home, System.getenv());
    }

    public static ModelSettings read(Home home, Map<String, String> environment) {
        return new ModelSettings(home.modelsFile(), environment);
    }

    public boolean refineAfterStop() {
        return written.refineAfterStop();
    }

    /** A phrase for each purpose that has a model. It throws for one that could not be called as it is set. */
    public List<String> describe() {
        Stream<String> chats = Stream.of(Purpose.REFINE, Purpose.ASSIST)
                .flatMap(purpose -> findChat(purpose).stream())
                .map(ModelSettings::describe);
        Optional<String> speech = findSpeech()
                .map(found -> found instanceof Speech.Program program
                        ? "speech: the program "
                                + Words.oneLine(program.command().get(0))
                        : describe(((Speech.Server) found).endpoint()));
        return Stream.concat(chats, speech.stream()).toList();
    }

    private static String describe(Endpoint endpoint) {
        endpoint.key().require();
        return endpoint.purpose().key() + ": " + endpoint.describe() + (endpoint.pictures() ? ", with pictures" : "")
                + (endpoint.videoFrames() ? " and video frames" : "");
    }

    /** The chat model for this purpose, or a {@link Problem} that says how to set one up. */
    public Endpoint chat(Purpose purpose) {
        return findChat(purpose)
                .orElseThrow(() -> Problem.failed(
                        "no_model",
                        "No model is set for " + purpose.key() + ".",
                        "Set " + MODEL + " and " + URL + " (and " + KEY + ", if the server needs one), or put {\""
                                + purpose.key()
                                + "\": {\"url\": \"http://localhost:11434/v1\", \"model\": \"NAME\"}} in "
                                + file + ". references/models.md has more."));
    }

    Optional<Endpoint> findChat(Purpose purpose) {
        Optional<String> model = variables.get(MODEL);
        Optional<String> url = variables.get(URL);
        if (url.isPresent()) {
            URI server = address(url.get(), "The environment", URL);
            // Another server gets neither the file's key nor its leave to see pictures.
            return Optional.of(new Endpoint(
                    purpose,
                    Protocol.OPENAI,
                    server,
                    model.orElseThrow(() -> needsBoth(URL, MODEL)),
                    variables.get(KEY).isPresent() ? variables.key(KEY) : ApiKey.NONE,
                    variables.get(PICTURES).orElse("").matches("(?i)1|true|yes"),
                    false,
                    Duration.ofSeconds(USUAL_SECONDS),
                    Json.MAPPER.createObjectNode(),
                    HttpsProxy.towards(server, variables).orElse(null)));
        }
        Optional<Entry> entry = written.entry(purpose);
        if (entry.isEmpty() && model.isPresent()) {
            throw needsBoth(MODEL, URL);
        }
        return entry.map(found -> endpoint(purpose, found, model.orElse(found.model())));
    }

    /** Where speech is transcribed, or a {@link Problem} that says how to set that up. */
    public Speech speech() {
        return findSpeech()
                .orElseThrow(() -> Problem.failed(
                        "no_model",
                        "No model is set for speech.",
                        "Put {\"speech\": {\"url\": \"URL\", \"model\": \"NAME\"}} for a Whisper endpoint, or {\"speech\":"
                                + " {\"command\": [\"PROGRAM\", \"{file}\"]}}, in " + file
                                + ". references/models.md has more."));
    }

    public Optional<Speech> findSpeech() {
        return written.entry(Purpose.SPEECH)
                .map(entry -> entry.command().isEmpty()
                        ? new Speech.Server(endpoint(Purpose.SPEECH, entry, entry.model()))
                        : program(entry));
    }

    private Speech program(Entry entry) {
        List<String> command = entry.command();
        check(entry.url() == null, "\"speech\" takes a url or a command, and not both");
        check(
                command.stream().allMatch(Objects::nonNull)
                        && command.stream().skip(1).anyMatch(word -> word.contains(Speech.Program.FILE)),
                "\"speech.command\" must list the program and each argument, with {file} for the clip");
        return new Speech.Program(List.copyOf(command), timeout(Purpose.SPEECH, entry));
    }

    private Endpoint endpoint(Purpose purpose, Entry entry, @Nullable String model) {
        check(entry.command().isEmpty(), field(purpose, "command") + " is for speech alone");
        if (model == null || model.isBlank()) {
            throw SettingsFile.mistake(file, field(purpose, "model") + " must name the model");
        }
        check(
                entry.pictures() || !entry.videoFrames(),
                field(purpose, "videoFrames") + " needs \"pictures\": true as well");
        ObjectNode options = Json.MAPPER.createObjectNode();
        if (entry.options() != null) {
            entry.options().forEach(options::set);
        }
        NOT_OPTIONS.forEach(name -> check(!options.has(name), field(purpose, "options") + " cannot set " + name));
        URI server = address(requireNonNullElse(entry.url(), ""), file, field(purpose, "url"));
        return new Endpoint(
                purpose,
                requireNonNullElse(entry.protocol(), Protocol.OPENAI),
                server,
                model.strip(),
                key(purpose, entry),
                entry.pictures(),
                entry.videoFrames(),
                timeout(purpose, entry),
                options,
                HttpsProxy.towards(server, variables).orElse(null));
    }

    private ApiKey key(Purpose purpose, Entry entry) {
        if (entry.keyVariable() == null) {
            return purpose != Purpose.SPEECH && variables.get(KEY).isPresent() ? variables.key(KEY) : ApiKey.NONE;
        }
        String name = entry.keyVariable().strip();
        check(
                name.matches("[A-Z_][A-Z0-9_]*"),
                field(purpose, "keyVariable") + " must be a variable's name in capitals, such as OPENAI_API_KEY,"
                        + " and not the key itself");
        return variables.key(name);
    }

    private Duration timeout(Purpose purpose, Entry entry) {
        int seconds = requireNonNullElse(entry.timeoutSeconds(), USUAL_SECONDS);
        check(
                seconds >= 1 && seconds <= MOST_SECONDS,
                field(purpose, "timeoutSeconds") + " must be from 1 to " + MOST_SECONDS);
        return Duration.ofSeconds(seconds);
    }

    private static URI address(String written, Object source, String field) {
        String rule = field + " must be an address such as http://localhost:11434/v1, with no password in it";
        try {
            URI url = new URI(written.strip());
            if (url.getHost() == null
                    || url.getUserInfo() != null
                    || url.getPort() > 0xFFFF
                    || !String.valueOf(url.getScheme()).matches("(?i)https?")) {
                throw SettingsFile.mistake(source, rule);
            }
            return url;
        } catch (URISyntaxException quotesTheAddress) {
            throw SettingsFile.mistake(source, rule);
        }
    }

    private static String field(Purpose purpose, String name) {
        return Words.quote(purpose.key() + "." + name);
    }

    private void check(boolean holds, String rule) {
        if (!holds) {
            throw SettingsFile.mistake(file, rule);
        }
    }

    private static Problem needsBoth(String set, String unset) {
        return Problem.failed(
                "no_model",
                set + " is set, but " + unset + " is not.",
                "Set both, as in " + MODEL + "=NAME " + URL + "=http://localhost:11434/v1");
    }
}
