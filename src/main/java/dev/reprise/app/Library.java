package dev.reprise.app;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.event.EventJson;
import dev.reprise.importer.SkillRecording;
import dev.reprise.problem.Problem;
import dev.reprise.recording.Recording;
import dev.reprise.recording.Recordings;
import dev.reprise.recording.Timeline;
import dev.reprise.recording.Verdict;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import dev.reprise.workflow.Workflows;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Looking at what has been recorded. */
public final class Library {
    private final Recordings recordings;
    private final Workflows workflows;
    private final Path folder;

    /**
     * Everything that there is.
     *
     * @param recordings newest first
     * @param unreadable folders that hold a damaged recording, or an unknown tool's
     * @param foreign the folders of the record-and-replay skill, which {@code import} reads
     */
    public record Listing(
            List<RecordingState> recordings, List<Name> workflows, List<Name> unreadable, List<String> foreign) {}

    /** A recording's state, and what happened in it as Markdown. */
    public record Shown(@JsonUnwrapped RecordingState state, String timeline) {}

    public Library(Home home) {
        recordings = new Recordings(home);
        workflows = new Workflows(home);
        folder = home.recordings();
    }

    /** Cleans up after a recorder that died. */
    public void recover() {
        recordings.recover();
    }

    public Listing list() {
        List<Recording> all = recordings.all();
        List<RecordingState> states = Recordings.newestFirst(all).stream()
                .map(one -> RecordingState.of(one.recording(), recordings.sessionOf(one.recording(), one.session())))
                .toList();
        Set<String> own = states.stream().map(RecordingState::outDir).collect(Collectors.toSet());
        List<String> foreign = Disk.list(folder).stream()
                .filter(entry -> !own.contains(entry.toString()))
                .filter(SkillRecording::isIn)
                .map(one -> String.valueOf(one.getFileName()))
                .toList();
        return new Listing(
                states,
                workflows.names(),
                all.stream()
                        .filter(recording -> !own.contains(recording.folder().toString()))
                        .map(Recording::name)
                        .filter(name -> !foreign.contains(name.value()))
                        .toList(),
                foreign);
    }

    public RecordingState state(Name name) {
        return state(recordings.get(name));
    }

    private RecordingState state(Recording recording) {
        return RecordingState.of(recording, recordings.sessionOf(recording));
    }

    public String timeline(Name name, boolean full) {
        Recording recording = recordings.get(name);
        return Timeline.of(recording, recordings.sessionOf(recording), full);
    }

    public Shown show(Name name, boolean full) {
        return new Shown(state(name), timeline(name, full));
    }

    public void events(Name name, Consumer<JsonNode> consumer) {
        Recording recording = recordings.get(name);
        // The session says which format the log has.
        recording.session();
        recording.readEvents(event -> consumer.accept(EventJson.toTree(event)));
    }

    public Verdict validate(Name name) {
        Recording recording = recordings.get(name);
        return Verdict.on(recording, recordings.sessionOf(recording));
    }

    public List<Path> traceChunks(Name name) {
        Recording recording = recordings.get(name);
        List<Path> chunks = recording.traceChunks();
        if (chunks.isEmpty()) {
            throw Problem.badInput(
                    "no_trace",
                    "The recording " + recording.name() + " has no trace.",
                    "A trace is kept unless --trace off is given, and is there once the recording has stopped.");
        }
        return chunks;
    }

    /** Deletes a recording. A workflow or skill that was made from it stays. */
    public Name delete(Name name) {
        Recording recording = recordings.get(name);
        if (!Recordings.isReadable(recording)) {
            throw Problem.badInput(
                    "invalid_recording",
                    recording.folder() + " is not a recording that Reprise can read.",
                    "Delete the folder yourself if you are sure.");
        }
        if (recordings.sessionOf(recording).active()) {
            throw Problem.badInput(
                    "recording_already_active",
                    "The recording " + recording.name() + " is still running.",
                    "End it first with: reprise discard");
        }
        recordings.delete(recording);
        return recording.name();
    }
}
