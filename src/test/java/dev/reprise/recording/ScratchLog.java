package dev.reprise.recording;

import dev.reprise.event.Event;
import dev.reprise.event.WindowFact;
import dev.reprise.privacy.Redactor;
import dev.reprise.store.Name;
import dev.reprise.store.TextFile;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** A real desktop log in a folder, with no session around it, for tests of the recorder's parts. */
public final class ScratchLog implements AutoCloseable {
    public final Pauses pauses = new Pauses();
    public final Journal journal;
    private final Recording recording;

    public ScratchLog(Path folder, Redactor redactor) {
        recording = new Recording(new Name("task"), folder);
        journal = new Journal(
                recording, Log.DESKTOP, redactor, new PictureWriter((file, jpeg) -> {}), Instant.EPOCH, 100_000);
    }

    public void pause(long time) {
        pauses.begin(time);
    }

    public void resume(long time) {
        pauses.end(time);
    }

    /** What the control window would say. */
    public String lastAction() {
        return journal.lastAction();
    }

    /** What a crash would leave at this moment. */
    public String onDisk() {
        journal.flush();
        return TextFile.read(recording.eventsFile());
    }

    /** The finished log, an event a line, as {@code show} words it. */
    public List<String> lines() {
        journal.commit();
        List<String> lines = new ArrayList<>();
        Aims.read(recording, aimed -> {
            if (!(aimed.event().fact() instanceof WindowFact)) {
                lines.add(aimed.words().replace("\"", "'").replace(Event.MASK, "***"));
            }
        });
        return lines;
    }

    @Override
    public void close() {
        journal.close();
    }
}
