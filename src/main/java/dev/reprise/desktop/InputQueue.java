package dev.reprise.desktop;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** What a system has reported, held as it came. The thread that reads it decodes it, so the system's never waits. */
public final class InputQueue<R> {
    private final BlockingQueue<R> reports = new LinkedBlockingQueue<>();
    private final Queue<Input> decoded = new ArrayDeque<>();
    private final Function<R, List<Input>> decoder;

    /** A report may come to any number of inputs, or to none. */
    public InputQueue(Function<R, List<Input>> decoder) {
        this.decoder = decoder;
    }

    /** From any thread. */
    public void add(R report) {
        reports.add(report);
    }

    /** As {@link InputFeed#next}. */
    public Optional<Input> next(Duration wait) throws InterruptedException {
        Deadline deadline = Deadline.after(wait);
        while (decoded.isEmpty()) {
            R report = reports.poll(deadline.nanosLeft(), TimeUnit.NANOSECONDS);
            if (report == null) {
                break;
            }
            decoded.addAll(decoder.apply(report));
        }
        return Optional.ofNullable(decoded.poll());
    }
}
