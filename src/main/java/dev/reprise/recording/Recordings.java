package dev.reprise.recording;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import dev.reprise.store.TextFile;
import dev.reprise.store.Waiting;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All of a user's recordings. One that was made elsewhere with {@code --out} is found through {@code NAME.path}. */
public final class Recordings {
    private static final Duration TO_NOTICE = Duration.ofSeconds(5);
    private static final Duration TO_SAVE = Duration.ofSeconds(90);
    static final String POINTER = ".path";
    static final String ARCHIVE = ".archive";

    private final Path root;
    private final Map<Log, RecorderLock> locks = new EnumMap<>(Log.class);

    /** A recording with its session as it was read. */
    public record Stored(Recording recording, Session session) {
        Instant start() {
            return Instant.parse(session.startedAt());
        }
    }

    public Recordings(Home home) {
        root = home.recordings();
        for (Log log : Log.values()) {
            locks.put(log, new RecorderLock(root, log.word()));
        }
    }

    private RecorderLock lockOf(Log log) {
        return requireNonNull(locks.get(log));
    }

    /** Cleans up after a recorder that died. Every command does this first. */
    public void recover() {
        for (RecorderLock lock : locks.values()) {
            if (Files.exists(lock.scratch()) || lock.noted().isPresent()) {
                lock.ifFree(() -> buryDeadOwner(lock));
            }
        }
    }

    private static void buryDeadOwner(RecorderLock lock) {
        Optional<Recording> left = lock.noted().filter(Recordings::exists);
        lock.sweep();
        left.ifPresent(Recordings::markInterrupted);
    }

    private static void markInterrupted(Recording recording) {
        Session session = recording.session();
        if (!session.active()) {
            return;
        }
        long[] lastTime = {0};
        recording.readEvents(event -> lastTime[0] = event.t());
        Disk.list(recording.folder()).stream()
                .filter(entry -> entry.getFileName().toString().startsWith("."))
                .forEach(Disk::delete);
        recording.signals().clear();
        List<String> chunks = recording.traceChunks().stream()
                .map(chunk -> chunk.getFileName().toString())
                .toList();
        recording.save(session.with(false, recording.tally(), chunks, session.droppedPictures())
                .ended(
                        Ending.interrupted(null, "The recorder died before it could finish."),
                        Instant.parse(session.startedAt()).plusMillis(lastTime[0])));
    }

    /** The session as it truly stands: one that claims to be recording while no recorder lives is put right first. */
    public Session sessionOf(Recording recording) {
        return sessionOf(recording, recording.session());
    }

    /** The same, from a session that has just been read. */
    public Session sessionOf(Recording recording, Session session) {
        if (session.active() && lockOf(recording.logs().get(0)).ifFree(() -> markInterrupted(recording))) {
            recover();
            return recording.session();
        }
        return session;
    }

    /**
     * As {@link #sessionOf}, once a recording that is just ending has ended. The recorder takes a moment to notice a
     * closed browser, and longer to save.
     */
    public Session settledSessionOf(Recording recording) {
        BooleanSupplier ended = () -> !sessionOf(recording).active();
        if (Waiting.until(() -> recording.signals().endRequested().isPresent() || ended.getAsBoolean(), TO_NOTICE)) {
            Waiting.until(ended, TO_SAVE);
        }
        return sessionOf(recording);
    }

    /** Those that are running: at most one in the browser and one on the desktop. */
    public List<Recording> active() {
        return locks.values().stream()
                .filter(lock -> !lock.ifFree(() -> {}))
                .flatMap(lock -> lock.noted().filter(Recordings::exists).stream())
                .distinct()
                .toList();
    }

    /** Understands {@code latest}. */
    public Optional<Recording> find(Name name) {
        if (name.equals(Name.LATEST)) {
            return newestFirst(all()).stream().findFirst().map(Stored::recording);
        }
        Path pointer = root.resolve(name + POINTER);
        Path folder = Files.exists(pointer) ? Path.of(TextFile.read(pointer).strip()) : root.resolve(name.value());
        return Optional.of(new Recording(name, folder)).filter(Recordings::exists);
    }

    public Recording get(Name name) {
        return find(name)
                .orElseThrow(() -> Problem.badInput(
                        "recording_not_found",
                        name.equals(Name.LATEST)
                                ? "There is no recording yet."
                                : "There is no recording named " + name + ".",
                        "See what there is with: reprise list"));
    }

    public List<Recording> all() {
        return Disk.list(root).stream()
                .map(entry -> entry.getFileName().toString().replaceFirst("\\.path$", ""))
                .filter(Name::isValid)
                .distinct()
                .map(Name::new)
                .filter(name -> !name.equals(Name.LATEST))
                .flatMap(name -> find(name).stream())
                .toList();
    }

    /** The earlier recordings of that name, which were moved aside when it was recorded again. */
    public List<Recording> archived(Recording recording) {
        return Stream.of(root, Disk.parent(recording.folder()))
                .distinct()
                .flatMap(place -> Disk.list(place.resolve(ARCHIVE)).stream())
                .map(folder -> new Recording(recording.name(), folder))
                .filter(earlier -> isReadable(earlier)
                        && earlier.session().name().equals(recording.name().value()))
                .toList();
    }

    /** Those that can be read. */
    public static List<Stored> newestFirst(List<Recording> recordings) {
        return recordings.stream()
                .flatMap(recording -> read(recording).stream())
                .sorted((one, other) -> other.start().compareTo(one.start()))
                .toList();
    }

    public static boolean isReadable(Recording recording) {
        return read(recording).isPresent();
    }

    private static Optional<Stored> read(Recording recording) {
        try {
            return Optional.of(new Stored(recording, recording.session()));
        } catch (Problem foreignOrDamaged) {
            return Optional.empty();
        }
    }

    private static boolean exists(Recording recording) {
        return Files.exists(recording.folder().resolve(Recording.SESSION));
    }

    /** Discards a recording that has ended. */
    public Session discard(Recording recording) {
        return recording.discard(recording.session());
    }

    public void delete(Recording recording) {
        Disk.delete(recording.folder());
        Disk.delete(root.resolve(recording.name() + POINTER));
    }

    /**
     * Takes the lock of each log for a new recording. Nothing else changes until the claim is {@link Claim#open opened}, so a start
     * that fails costs nothing.
     */
    public Claim claim(Name name, @Nullable Path elsewhere, List<Log> logs) {
        if (name.equals(Name.LATEST)) {
            throw Problem.badInput(
                    "invalid_name",
                    "The name latest always stands for the newest recording.",
                    "Choose another, such as file-expense.");
        }
        Recording recording = new Recording(name, requireNonNullElse(elsewhere, root.resolve(name.value())));
        // Discarding empties the folder, so it must hold nothing of the user's.
        boolean occupied = Files.isRegularFile(recording.folder())
                || (!Disk.list(recording.folder()).isEmpty() && !isReadable(recording));
        if (elsewhere != null && occupied) {
            throw Problem.badInput(
                    "folder_not_empty",
                    elsewhere + " holds something other than a recording.",
                    "Pass --out a new or empty folder, such as " + elsewhere.resolve(name.value()));
        }
        Claim claim = new Claim(root, recording);
        try {
            logs.forEach(log -> take(lockOf(log), claim));
            for (Recording other : active()) {
                if (other.name().equals(name) || other.folder().equals(recording.folder())) {
                    throw alreadyActive(Optional.of(other));
                }
            }
            return claim;
        } catch (RuntimeException e) {
            claim.close();
            throw e;
        }
    }

    private static void take(RecorderLock lock, Claim claim) {
        if (!lock.acquire()) {
            throw alreadyActive(lock.noted());
        }
        claim.hold(lock);
        buryDeadOwner(lock);
        Disk.createFolder(lock.scratch());
    }

    private static Problem alreadyActive(Optional<Recording> other) {
        return Problem.badInput(
                "recording_already_active",
                other.map(running -> "The recording " + running.name()).orElse("Another recording")
                        + " is still running.",
                "End it first with: reprise stop"
                        + other.map(running -> " " + running.name()).orElse(""));
    }
}
