package dev.reprise.app;

import dev.reprise.recording.EndReason;
import dev.reprise.recording.Recording;
import dev.reprise.recording.Session;
import dev.reprise.recording.Status;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A recording as the commands report it.
 *
 * @param pid the recorder's process
 * @param cleanStop once it has ended, whether it did so in good order
 * @param failure what went wrong, if something did
 */
public record RecordingState(
        Status status,
        String name,
        String outDir,
        long pid,
        boolean paused,
        String startedAt,
        @Nullable String endedAt,
        BigDecimal timeLimitMinutes,
        String eventsPath,
        long eventCount,
        int actionEvents,
        int maskedTexts,
        int gaps,
        List<String> traceChunks,
        @Nullable EndReason endReason,
        @Nullable Boolean cleanStop,
        @Nullable String failure,
        @Nullable String warning) {

    public RecordingState warnedThat(String text) {
        return new RecordingState(
                status,
                name,
                outDir,
                pid,
                paused,
                startedAt,
                endedAt,
                timeLimitMinutes,
                eventsPath,
                eventCount,
                actionEvents,
                maskedTexts,
                gaps,
                traceChunks,
                endReason,
                cleanStop,
                failure,
                text);
    }

    static RecordingState of(Recording recording, Session session) {
        return new RecordingState(
                session.status(),
                recording.name().value(),
                recording.folder().toString(),
                session.pid(),
                session.paused(),
                session.startedAt(),
                session.endedAt(),
                session.timeLimitMinutes(),
                recording.eventsFile().toString(),
                session.eventCount(),
                session.actionEvents(),
                session.maskedTexts(),
                session.gaps(),
                session.traceChunks(),
                session.endReason(),
                session.active() ? null : session.cleanStop(),
                session.error(),
                null);
    }
}
