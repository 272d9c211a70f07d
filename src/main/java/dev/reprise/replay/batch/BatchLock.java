package dev.reprise.replay.batch;

import dev.reprise.problem.Problem;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps a batch to one process. The system frees it when that process dies. */
final class BatchLock implements Closeable {
    /** On POSIX, closing any channel to a file drops the process's lock on it, so a second one is never opened. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private BatchLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    static BatchLock take(Path folder) throws IOException {
        Path file = folder.toRealPath().resolve("batch.lock");
        if (!HELD.add(file)) {
            throw busy(folder);
        }
        FileChannel channel = null;
        try {
            channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (channel.tryLock() == null) {
                throw busy(folder);
            }
            return new BatchLock(file, channel);
        } catch (IOException | RuntimeException e) {
            if (channel != null) {
                channel.close();
            }
            HELD.remove(file);
            throw e;
        }
    }

    private static Problem busy(Path folder) {
        return Problem.badInput(
                "batch_already_running",
                "The batch in " + folder + " is running already.",
                "Wait for it to end, or stop it, and then resume.");
    }

    @Override
    public void close() throws IOException {
        if (channel.isOpen()) {
            try {
                channel.close();
            } finally {
                HELD.remove(file);
            }
        }
    }
}
