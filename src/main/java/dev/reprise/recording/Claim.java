package dev.reprise.recording;

import dev.reprise.store.Disk;
import dev.reprise.store.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The right to record, until it is closed. */
public final class Claim implements AutoCloseable {
    private final Recording recording;
    private final Path root;
    private final Path usualFolder;
    private final List<RecorderLock> held = new ArrayList<>();

    Claim(Path root, Recording recording) {
        this.root = root;
        this.recording = recording;
        usualFolder = root.resolve(recording.name().value());
    }

    void hold(RecorderLock lock) {
        held.add(lock);
    }

    public Recording recording() {
        return recording;
    }

    public Path scratch() {
        return held.get(0).scratch();
    }

    /** Archives whatever had the name before, and gives the recording an empty folder. */
    void open() {
        // If the place cannot be written, that must show before anything is moved.
        Path probe = Disk.stamped(recording.folder(), ".probe", "");
        Disk.write(probe, "");
        Disk.delete(probe);

        archive(usualFolder);
        archive(recording.folder());
        Disk.createFolder(recording.folder());
        pointHere();
        held.forEach(lock -> lock.note(recording));
    }

    private static void archive(Path earlier) {
        if (!Disk.list(earlier).isEmpty()) {
            Path archive = Disk.parent(earlier).resolve(Recordings.ARCHIVE);
            Disk.move(earlier, Disk.stamped(archive, earlier.getFileName().toString(), ""));
        }
    }

    private void pointHere() {
        // A name that led to this folder would now lead to another task.
        Disk.list(root).stream()
                .filter(entry -> entry.toString().endsWith(Recordings.POINTER)
                        && Files.isRegularFile(entry)
                        && TextFile.read(entry)
                                .strip()
                                .equals(recording.folder().toString()))
                .forEach(Disk::delete);
        Path pointer = root.resolve(recording.name() + Recordings.POINTER);
        if (recording.folder().equals(usualFolder)) {
            Disk.delete(pointer);
        } else {
            Disk.write(pointer, recording.folder() + "\n");
        }
    }

    @Override
    public void close() {
        held.forEach(RecorderLock::release);
    }
}
