package dev.reprise.recording;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.reprise.event.Event;
import dev.reprise.privacy.SafeEvent;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The only writer of an event log, which takes no event but what {@code privacy} has passed. Lines that are not yet
 * committed may be written again: that is how a burst of typing is on disk at every moment and is still one event.
 */
final class EventFile implements AutoCloseable {
    private final Path path;
    private final FileChannel channel;
    /** Where each uncommitted line starts, and then where the last one ends. */
    private final List<Long> offsets = new ArrayList<>(List.of(0L));

    EventFile(Path path) {
        this.path = path;
        Disk.write(path, "");
        try {
            channel = FileChannel.open(path, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw Problem.io("open " + path, e);
        }
    }

    /** Puts these in place of the uncommitted lines from the given one on. */
    void write(int first, List<SafeEvent> events) {
        offsets.subList(first + 1, offsets.size()).clear();
        long start = offsets.get(first);
        ByteArrayOutputStream lines = new ByteArrayOutputStream();
        for (SafeEvent event : events) {
            lines.writeBytes((event.json() + "\n").getBytes(UTF_8));
            offsets.add(start + lines.size());
        }
        try {
            ByteBuffer bytes = ByteBuffer.wrap(lines.toByteArray());
            while (bytes.hasRemaining()) {
                channel.write(bytes, start + bytes.position());
            }
            channel.truncate(start + lines.size());
        } catch (IOException e) {
            throw Problem.io("write " + path, e);
        }
    }

    void commit() {
        offsets.subList(0, offsets.size() - 1).clear();
    }

    /** Leaves out the events that do not stay, and replaces those that have a revision, in one step. */
    static void revise(Path path, Predicate<Event> stays, Function<Event, Optional<SafeEvent>> revision) {
        Disk.write(path, out -> {
            try {
                EventReader.readWithLines(path, (event, line) -> {
                    if (stays.test(event)) {
                        writeLine(
                                out, revision.apply(event).map(SafeEvent::json).orElse(line));
                    }
                });
            } catch (UncheckedIOException e) {
                throw requireNonNull(e.getCause());
            }
        });
    }

    private static void writeLine(OutputStream out, String line) {
        try {
            out.write((line + "\n").getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw Problem.io("close " + path, e);
        }
    }
}
