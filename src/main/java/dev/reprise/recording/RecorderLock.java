package dev.reprise.recording;

import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Name;
import dev.reprise.store.Waiting;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Lets one recorder of a kind run at a time. The operating system holds it, so it cannot outlive its owner; what a dead owner
 * leaves behind is the note of its folder, and its scratch files.
 */
final class RecorderLock {
    /** Closing any channel to a file gives up the process's lock on it, so an owner must never open it twice. */
    private static final Map<Path, FileChannel> OWNED = new HashMap<>();

    private static final Duration OTHERS_LOOKING = Duration.ofMillis(400);

    private final Path file;
    private final Path note;
    private final Path scratch;

    RecorderLock(Path recordings, String recorder) {
        file = recordings.resolve("." + recorder + ".lock");
        note = recordings.resolve("." + recorder + ".active");
        scratch = recordings.resolve("." + recorder + "-scratch");
    }

    /** The one place where unredacted data may lie, for as long as the lock is held. */
    Path scratch() {
        return scratch;
    }

    boolean acquire() {
        Disk.createFolder(Disk.parent(file));
        return Waiting.until(
                () -> {
                    synchronized (OWNED) {
                        Optional<FileChannel> channel = tryLock(false);
                        channel.ifPresent(locked -> OWNED.put(file, locked));
                        return channel.isPresent();
                    }
                },
                OTHERS_LOOKING);
    }

    void release() {
        try {
            sweep();
        } finally {
            synchronized (OWNED) {
                Optional.ofNullable(OWNED.remove(file)).ifPresent(this::close);
            }
        }
    }

    /** Runs the work only if no recorder is alive, and lets none start meanwhile. */
    boolean ifFree(Runnable work) {
        if (!Files.exists(file)) {
            work.run();
            return true;
        }
        synchronized (OWNED) {
            Optional<FileChannel> channel = tryLock(true);
            try {
                channel.ifPresent(free -> work.run());
            } finally {
                channel.ifPresent(this::close);
            }
            return channel.isPresent();
        }
    }

    void note(Recording recording) {
        Disk.write(note, recording.name() + "\n" + recording.folder());
    }

    Optional<Recording> noted() {
        try {
            String[] nameAndFolder = Files.readString(note).split("\n", 2);
            return nameAndFolder.length == 2 && Name.isValid(nameAndFolder[0])
                    ? Optional.of(new Recording(new Name(nameAndFolder[0]), Path.of(nameAndFolder[1])))
                    : Optional.empty();
        } catch (IOException none) {
            return Optional.empty();
        }
    }

    void sweep() {
        // A browser that is still shutting down may be writing here.
        Waiting.until(
                () -> {
                    try {
                        Disk.delete(scratch);
                        return true;
                    } catch (Problem stillInUse) {
                        return false;
                    }
                },
                Duration.ofSeconds(3));
        // Last, since whoever has asked for a stop waits for the note to go.
        Disk.delete(note);
    }

    private Optional<FileChannel> tryLock(boolean shared) {
        if (OWNED.containsKey(file)) {
            return Optional.empty();
        }
        try {
            FileChannel channel = FileChannel.open(
                    file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
            if (channel.tryLock(0, Long.MAX_VALUE, shared) != null) {
                return Optional.of(channel);
            }
            channel.close();
            return Optional.empty();
        } catch (IOException e) {
            throw Problem.io("lock " + file, e);
        }
    }

    private void close(FileChannel channel) {
        try {
            channel.close();
        } catch (IOException e) {
            throw Problem.io("unlock " + file, e);
        }
    }
}
