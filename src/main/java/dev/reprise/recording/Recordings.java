package dev.reprise.recording;

import static java.util.Objects.requireNonNullElse;

import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import dev.reprise.store.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All of a user's recordings. One that was made elsewhere with {@code --out} is found through {@code NAME.path}. */
public final class Recordings {
    private static final String POINTER = ".path";

    private final Path root;
    private final RecorderLock lock;

    public Recordings(Home home) {
        root = home.recordings();
        lock = new RecorderLock(root, "browser");
    }

    /** Cleans up after a recorder that died. Every command does this first. */
    public void recover() {
        if (Files.exists(lock.scratch()) || lock.noted().isPresent()) {
            lock.ifFree(this::buryDeadOwner);
        }
    }

    private void buryDeadOwner() {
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
        Session session = recording.session();
        if (session.active() && lock.ifFree(() -> markInterrupted(recording))) {
            recover();
            return recording.session();
        }
        return session;
    }

    public Optional<Recording> active() {
        return lock.ifFree(() -> {}) ? Optional.empty() : lock.noted().filter(Recordings::exists);
    }

    /** Understands {@code latest}. */
    public Optional<Recording> find(Name name) {
        if (name.equals(Name.LATEST)) {
            return all().stream()
                    .filter(Recordings::isReadable)
                    .max(Comparator.comparing(
                            recording -> Instant.parse(recording.session().startedAt())));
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

    public static boolean isReadable(Recording recording) {
        try {
            Instant.parse(recording.session().startedAt());
            return true;
        } catch (Problem | DateTimeParseException foreignOrDamaged) {
            return false;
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
     * Takes the lock for a new recording. Nothing else changes until the claim is {@link Claim#open opened}, so a start
     * that fails costs nothing.
     */
    public Claim claim(Name name, @Nullable Path elsewhere) {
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
        if (!lock.acquire()) {
            String running =
                    lock.noted().map(other -> "The recording " + other.name()).orElse("Another recording");
            throw Problem.badInput(
                    "recording_already_active", running + " is still running.", "End it first with: reprise stop");
        }
        try {
            buryDeadOwner();
            Disk.createFolder(lock.scratch());
            return new Claim(recording);
        } catch (RuntimeException e) {
            lock.release();
            throw e;
        }
    }

    /** The right to record, until it is closed. */
    public final class Claim implements AutoCloseable {
        private final Recording recording;

        private Claim(Recording recording) {
            this.recording = recording;
        }

        public Recording recording() {
            return recording;
        }

        public Path scratch() {
            return lock.scratch();
        }

        /** Archives whatever had the name before, and gives the recording an empty folder. */
        void open() {
            // If the place cannot be written, that must show before anything is moved.
            Path probe = Disk.stamped(recording.folder(), ".probe", "");
            Disk.write(probe, "");
            Disk.delete(probe);
            Path usual = root.resolve(recording.name().value());
            Path pointer = root.resolve(recording.name() + POINTER);
            for (Path earlier : List.of(usual, recording.folder())) {
                if (!Disk.list(earlier).isEmpty()) {
                    Disk.move(
                            earlier,
                            Disk.stamped(
                                    Disk.parent(earlier).resolve(".archive"),
                                    earlier.getFileName().toString(),
                                    ""));
                }
            }
            Disk.createFolder(recording.folder());
            // A name that led to this folder would now lead to another task.
            Disk.list(root).stream()
                    .filter(entry -> entry.toString().endsWith(POINTER)
                            && Files.isRegularFile(entry)
                            && TextFile.read(entry)
                                    .strip()
                                    .equals(recording.folder().toString()))
                    .forEach(Disk::delete);
            if (recording.folder().equals(usual)) {
                Disk.delete(pointer);
            } else {
                Disk.write(pointer, recording.folder() + "\n");
            }
            lock.note(recording);
        }

        @Override
        public void close() {
            lock.release();
        }
    }
}
