package dev.reprise.recording;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import dev.reprise.event.Place;
import dev.reprise.event.SessionFact;
import dev.reprise.privacy.Redactor;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A recording from its start to its end. The thread that calls {@link #run} owns the files; the other methods may be
 * called from any thread. However it ends, it goes through the same finish.
 */
public final class LiveSession {
    private static final Duration TICK = Duration.ofMillis(80);
    /** Disk space that is given back at the end, so that a full disk can still be recorded as the cause. */
    private static final String RESERVE = ".reserve";

    /** How long a recording may run, how long to wait before anything is kept, and how many events it may hold. */
    public record Limits(BigDecimal minutes, Duration leadIn, int events) {
        public Limits(BigDecimal minutes, Duration leadIn) {
            this(minutes, leadIn, 100_000);
        }

        public Duration length() {
            return Duration.ofMillis(
                    minutes.multiply(BigDecimal.valueOf(60_000)).longValue());
        }
    }

    /** What the person is shown. */
    public record Progress(
            boolean paused, Duration elapsed, Duration leadIn, Tally tally, String lastAction, boolean ending) {}

    private final Claim claim;
    private final Recording recording;
    private final Limits limits;
    private final Redactor redactor;
    private final List<Capture> captures;

    private final PictureWriter pictures;
    private MediaTracks media = new MediaTracks(List.of());
    private final Queue<Sighting> notes = new ConcurrentLinkedQueue<>();
    private final AtomicReference<@Nullable Ending> requestedEnd = new AtomicReference<>();
    private volatile Progress progress;
    private volatile boolean live;

    public LiveSession(Claim claim, Limits limits, Redactor redactor, List<Capture> captures) {
        this(claim, limits, redactor, captures, new PictureWriter());
    }

    public LiveSession(Claim claim, Limits limits, Redactor redactor, List<Capture> captures, PictureWriter pictures) {
        this.pictures = pictures;
        this.claim = claim;
        this.recording = claim.recording();
        this.limits = limits;
        this.redactor = redactor;
        this.captures = captures;

        progress = new Progress(false, Duration.ZERO, limits.leadIn(), Tally.NONE, "", false);
    }

    /** Keeps narration or video too. It must be said before {@link #run}. */
    public LiveSession with(List<MediaTrack> tracks) {
        media = new MediaTracks(tracks);
        return this;
    }

    /** Tells {@code onLive} once capture is live, and returns when the recording has ended. */
    public Session run(Consumer<Session> onLive) {
        try (claim) {
            if (!limits.leadIn().isZero()) {
                captures.forEach(capture -> capture.pauses().begin(0));
            }
            try {
                captures.forEach(Capture::start);
                try (Run run = begin()) {
                    live = true;
                    onLive.accept(run.session);
                    return run.finish(run.untilEnd());
                }
            } finally {
                media.halt();
                captures.forEach(capture -> capture.stop(0));
            }
        }
    }

    private Run begin() {
        if (requestedEnd.get() != null) {
            throw Problem.failed("cancelled", "The recording was ended before it began.", "Nothing was changed.");
        }
        claim.open();
        Disk.write(recording.folder().resolve(RESERVE), out -> out.write(new byte[64 << 10]));
        captures.forEach(capture -> capture.keepIn(recording));
        return new Run();
    }

    public Progress progress() {
        return progress;
    }

    public void setPaused(boolean paused) {
        if (live && !progress.ending()) {
            recording.signals().requestPause(paused);
        }
    }

    public void end(Ending ending) {
        requestedEnd.compareAndSet(null, ending);
    }

    public void note(String text) {
        if (!text.isBlank()) {
            notes.add(Sighting.now(Place.NOWHERE, new SessionFact.Note(text.strip())));
        }
    }

    /** The state that exists only once there is a folder. */
    private final class Run implements AutoCloseable {
        private final Instant start = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        private final Journals journals =
                new Journals(captures, log -> new Journal(recording, log, redactor, pictures, start, limits.events()));
        private Session session =
                Session.begun(recording.name(), recording.eventsFile(), start, limits.minutes(), media);
        private boolean leadingIn = !limits.leadIn().isZero();
        private boolean paused;

        Run() {
            journals.log(new Sighting(0, null, Place.NOWHERE, new SessionFact.Started()));
            recording.save(session);
            advance();
        }

        Ending untilEnd() {
            try {
                while (true) {
                    Optional<Ending> ending = ending();
                    if (ending.isPresent()) {
                        return ending.get();
                    }
                    advance();
                    pictures.requireHealthy();
                    LockSupport.parkNanos(TICK.toNanos());
                }
            } catch (RuntimeException e) {
                return failure(e);
            }
        }

        private Ending failure(RuntimeException cause) {
            return Ending.failed(redactor.redact(
                    cause instanceof Problem problem ? problem.getMessage() : "The recorder failed: " + cause));
        }

        private Optional<Ending> ending() {
            if (!Files.isDirectory(recording.folder())) {
                return Optional.of(Ending.of(EndReason.USER_DISCARDED));
            }
            return Optional.ofNullable(requestedEnd.get())
                    .or(recording.signals()::endRequested)
                    .or(() -> captures.stream()
                            .flatMap(capture -> capture.ended().stream())
                            .findFirst())
                    .or(() -> elapsed().compareTo(limits.length().plus(limits.leadIn())) >= 0
                            ? Optional.of(Ending.of(EndReason.TIME_LIMIT))
                            : Optional.empty())
                    .or(() -> journals.isFull() ? Optional.of(Ending.of(EndReason.EVENT_LIMIT)) : Optional.empty());
        }

        private Duration elapsed() {
            return Duration.between(start, Instant.now());
        }

        private void advance() {
            drain();
            followPause();
            if (!paused && !leadingIn) {
                // The window says so before the microphone opens.
                show(false);
                media.roll(recording, start);
            }
            media.reportFaults(gap -> journals.log(Sighting.now(Place.NOWHERE, gap)));
            journals.flush();
            Session now = session.with(paused, journals.tally(), traceChunks(), droppedPictures());
            if (!now.equals(session)) {
                recording.save(now);
                session = now;
            }
            show(false);
        }

        private int droppedPictures() {
            return captures.stream().mapToInt(Capture::droppedPictures).sum() + pictures.dropped();
        }

        private List<String> traceChunks() {
            return captures.stream()
                    .flatMap(capture -> capture.traceChunks().stream())
                    .toList();
        }

        private void drain() {
            journals.each(Capture::drainInto);
            for (Sighting note = notes.poll(); note != null; note = notes.poll()) {
                if (!captures.get(0).pauses().covers(note.time())) {
                    journals.log(note);
                }
            }
        }

        private void followPause() {
            boolean wasBlind = paused || leadingIn;
            boolean wasPaused = paused;
            paused = recording.signals().pauseRequested();
            leadingIn = leadingIn && elapsed().compareTo(limits.leadIn()) < 0;
            long now = System.currentTimeMillis();
            if (!wasBlind && paused) {
                media.halt();
                captures.forEach(capture -> capture.pauses().begin(now));
                captures.forEach(Capture::pause);
                // What was under way when the pause began can be revised only until the pause is logged.
                drain();
            }
            if (paused != wasPaused) {
                journals.log(new Sighting(
                        now, null, Place.NOWHERE, paused ? new SessionFact.Paused() : new SessionFact.Resumed()));
                journals.commit();
            }
            if (wasBlind && !paused && !leadingIn) {
                captures.forEach(capture -> capture.pauses().end(System.currentTimeMillis()));
                journals.each(Capture::resume);
            }
        }

        private void show(boolean ending) {
            Duration recorded = elapsed().minus(limits.leadIn());
            progress = new Progress(
                    paused,
                    recorded.isNegative() ? Duration.ZERO : recorded,
                    recorded.isNegative() ? recorded.negated() : Duration.ZERO,
                    journals.tally(),
                    journals.lastAction(),
                    ending);
        }

        private Ending settle(Ending ending) {
            return attempt(ending, () -> {
                captures.forEach(Capture::settle);
                drain();
                journals.flush();
            });
        }

        /** How the recording ends once this part of the finish has been tried. The first failure is the cause. */
        private Ending attempt(Ending ending, Runnable part) {
            try {
                part.run();
                return ending;
            } catch (RuntimeException e) {
                return ending.status() == Status.FAILED ? ending : failure(e);
            }
        }

        Session finish(Ending first) {
            media.halt();
            show(true);
            recording.signals().announceEnd();
            Instant end = Instant.now();
            long keepUntil = first.trim().isZero()
                    ? Long.MAX_VALUE
                    : end.minus(first.trim()).toEpochMilli();
            Ending settled = first.status() == Status.COMPLETED ? settle(first) : first;
            // The browser is first in the list and slow to close, and nothing else may go on recording meanwhile.
            for (int last = captures.size() - 1; last >= 0; last--) {
                captures.get(last).stop(first.status() == Status.DISCARDED ? 0 : keepUntil);
            }
            // A signal to the whole process group reaches the browser first, and is still the cause.
            Ending ending =
                    first.status() == Status.INTERRUPTED ? requireNonNullElse(requestedEnd.get(), first) : settled;
            Disk.delete(recording.folder().resolve(RESERVE));
            if (ending.status() == Status.DISCARDED) {
                media.finishes(0).forEach(finish -> attempt(first, finish));
                journals.close();
                return recording.discard(session);
            }
            if (ending.status() != Status.FAILED) {
                ending = attempt(ending, () -> {
                    drain();
                    journals.commit();
                });
            }
            AtomicReference<@Nullable Tally> kept = new AtomicReference<>();
            ending = attempt(ending, () -> kept.set(journals.finish(keepUntil - start.toEpochMilli())));
            for (Runnable finish : media.finishes(keepUntil)) {
                ending = attempt(ending, finish);
            }
            recording.signals().clear();
            session = session.with(
                            false,
                            requireNonNullElseGet(kept.get(), recording::tally),
                            traceChunks(),
                            droppedPictures())
                    .ended(ending, end);
            recording.save(session);
            return session;
        }

        @Override
        public void close() {
            journals.close();
        }
    }
}
