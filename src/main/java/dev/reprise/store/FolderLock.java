package dev.reprise.store;

import dev.reprise.problem.Problem;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps a folder to one process. The system frees it when that process dies. */
public final class FolderLock implements AutoCloseable {
    /** On POSIX, closing any channel to a file drops the process's lock on it, so a second one is never opened. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private FolderLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** None if someone holds it. */
    public static Optional<FolderLock> take(Path folder) {
        try {
            Path file = folder.toRealPath().resolve(".lock");
            return HELD.add(file) ? lock(file) : Optional.empty();
        } catch (IOException e) {
            throw Problem.io("lock " + folder, e);
        }
    }

    private static Optional<FolderLock> lock(Path file) throws IOException {
        FileChannel channel = null;
        boolean locked = false;
        try {
            channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            locked = channel.tryLock() != null;
            return locked ? Optional.of(new FolderLock(file, channel)) : Optional.empty();
        } finally {
            if (!locked) {
                if (channel != null) {
                    channel.close();
                }
                HELD.remove(file);
            }
        }
    }

    @Override
    public synchronized void close() {
        if (!channel.isOpen()) {
            return;
        }
        try {
            channel.close();
        } catch (IOException e) {
            throw Problem.io("unlock " + file, e);
        } finally {
            HELD.remove(file);
        }
    }
}
