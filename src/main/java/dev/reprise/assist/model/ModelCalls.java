package dev.reprise.assist.model;

import dev.reprise.privacy.Redactor;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The calls to models that one piece of work makes: all redacted by one redactor, and logged in one folder. */
public final class ModelCalls {
    public static final String LOG = "model-calls.jsonl";

    private final Redactor redactor;
    private final CallLog log;
    private final Consumer<String> tell;
    private final Set<String> announced = ConcurrentHashMap.newKeySet();

    /** {@code tell} gets the notice before the first call to a host that is not local, and word of each wait. */
    public ModelCalls(Redactor redactor, Path folder, Consumer<String> tell) {
        this.redactor = redactor;
        this.log = new CallLog(folder.resolve(LOG));
        this.tell = tell;
    }

    /** What a person is told before anything goes to this endpoint; nothing for a local one. */
    public static Optional<String> notice(Endpoint endpoint, String whatIsSent) {
        return Endpoint.isLocal(endpoint.url())
                ? Optional.empty()
                : Optional.of("This leaves your machine for " + endpoint.describe() + ": " + whatIsSent + "."
                        + (endpoint.url().getScheme().equalsIgnoreCase("https")
                                ? ""
                                : " The connection is not encrypted."));
    }

    /** {@code whatIsSent} is a phrase for the notice, such as "the page's outline and the step's intent". */
    public Chat chat(Endpoint endpoint, String whatIsSent) {
        return new ServedChat(endpoint, connect(endpoint, whatIsSent), new Outgoing(redactor, endpoint.pictures()));
    }

    /** Sends a voice clip to a Whisper endpoint, and gives the reply's body as it came: it is not yet redacted. */
    public String transcribe(Endpoint endpoint, Map<String, String> fields, Path clip) {
        Form form = new Form();
        Map<String, String> all = new LinkedHashMap<>(fields);
        all.put("model", endpoint.model());
        endpoint.options().forEachEntry((name, value) -> all.compute(name, (key, old) -> value.asText(null)));
        all.forEach(form::field);
        return connect(endpoint, "your voice clips, as they were recorded")
                .post("audio/transcriptions", form.contentType(), form.endingWith(clip))
                .text();
    }

    /** Logs a run of the local speech program, which has just ended. */
    public void ran(Speech.Program program, Instant start, boolean succeeded) {
        CallLog.Outcome outcome = succeeded ? CallLog.Outcome.ANSWERED : CallLog.Outcome.FAILED;
        log.add(Purpose.SPEECH, program.command().get(0), "localhost", start, outcome, null);
    }

    private Connection connect(Endpoint endpoint, String whatIsSent) {
        endpoint.key().teach(redactor);
        return new Connection(
                endpoint,
                redactor,
                log,
                tell,
                () -> notice(endpoint, whatIsSent).filter(announced::add).ifPresent(tell));
    }
}
