package dev.reprise.capture.browser;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.PlaywrightException;
import dev.reprise.capture.browser.trace.TraceChunks;
import dev.reprise.recording.Journal;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The slow part of recording: a picture as each deed begins, and a snapshot once it is over. Both are taken on the browser
 * thread when it has nothing better to do; what it cannot keep up with is dropped and counted.
 */
final class Evidence {
    private static final long SNAPSHOT_DELAY_MS = 300;
    private static final long PICTURE_STALE_MS = 2_000;
    private static final long UNCLAIMED_MS = 3_000;
    private static final int MAX_SNAPSHOTS_WAITING = 50;

    private record WantedPicture(Tab tab, String gesture, long since) {}

    private record WantedSnapshot(Tab tab, String title, long due) {}

    private record Taken(String gesture, ByteBuffer jpeg, long at) {}

    private final CaptureOptions options;
    private final Camera camera;
    private final Predicate<Tab> mayBeSeen;
    private final Deque<WantedPicture> pictures = new ArrayDeque<>();
    private final Map<String, WantedSnapshot> snapshots = Collections.synchronizedMap(new LinkedHashMap<>());
    private final Queue<Taken> taken = new ConcurrentLinkedQueue<>();
    private final AtomicInteger dropped = new AtomicInteger();

    Evidence(CaptureOptions options, Camera camera, Predicate<Tab> mayBeSeen) {
        this.options = options;
        this.camera = camera;
        this.mayBeSeen = mayBeSeen;
    }

    /** On the browser thread. */
    void wantPicture(Tab tab, String gesture) {
        if (options.pictures() && mayBeSeen.test(tab)) {
            pictures.add(new WantedPicture(tab, gesture, System.currentTimeMillis()));
        }
    }

    /** On the recording's thread. A gesture that is still going on puts its snapshot off. */
    void wantSnapshot(Tab tab, String gesture, String title) {
        if (options.trace() == CaptureOptions.Trace.OFF) {
            return;
        }
        if (snapshots.size() < MAX_SNAPSHOTS_WAITING || snapshots.containsKey(gesture)) {
            snapshots.put(gesture, new WantedSnapshot(tab, title, System.currentTimeMillis() + SNAPSHOT_DELAY_MS));
        } else {
            dropped.incrementAndGet();
        }
    }

    boolean isDue(long now) {
        synchronized (snapshots) {
            return !pictures.isEmpty() || snapshots.values().stream().anyMatch(wanted -> wanted.due() <= now);
        }
    }

    /** Takes one picture or one snapshot, so that chores can come in between. */
    void takeNext(long now, @Nullable TraceChunks traces) {
        if (!pictures.isEmpty()) {
            takePicture(traces);
            return;
        }
        WantedSnapshot next;
        synchronized (snapshots) {
            next = snapshots.keySet().stream()
                    .filter(gesture -> requireNonNull(snapshots.get(gesture)).due() <= now)
                    .findFirst()
                    .map(snapshots::remove)
                    .orElse(null);
        }
        if (next != null
                && traces != null
                && mayBeSeen.test(next.tab())
                && !next.tab().page.isClosed()) {
            // The survey fails while the page navigates, and the next document is worth a snapshot as much.
            boolean surveyed =
                    IntStream.range(0, 2).anyMatch(attempt -> Chores.attempt(() -> camera.survey(next.tab())));
            if (!surveyed
                    || !mayBeSeen.test(next.tab())
                    || !Chores.attempt(() -> traces.snapshot(next.tab().page, next.title()))) {
                dropped.incrementAndGet();
            } else if (options.trace() == CaptureOptions.Trace.FULL && options.pictures()) {
                shoot(next.tab(), traces);
            }
        }
    }

    private void takePicture(@Nullable TraceChunks traces) {
        Tab tab = pictures.getLast().tab();
        List<WantedPicture> wanted = List.copyOf(pictures);
        pictures.clear();
        long now = System.currentTimeMillis();
        Optional<Camera.Picture> picture = shoot(tab, traces).or(() -> shoot(tab, traces));
        for (WantedPicture one : wanted) {
            if (picture.isPresent() && one.tab().equals(tab) && now - one.since() < PICTURE_STALE_MS) {
                taken.add(new Taken(one.gesture(), picture.get().jpeg(), System.currentTimeMillis()));
            } else {
                dropped.incrementAndGet();
            }
        }
    }

    private Optional<Camera.Picture> shoot(Tab tab, @Nullable TraceChunks traces) {
        try {
            Optional<Camera.Picture> picture =
                    mayBeSeen.test(tab) ? camera.take(tab).filter(shot -> mayBeSeen.test(tab)) : Optional.empty();
            if (traces != null) {
                picture.ifPresent(shot -> traces.addFrame(tab.page, shot.jpeg().array(), shot.width(), shot.height()));
            }
            return picture;
        } catch (PlaywrightException pageMovedOn) {
            return Optional.empty();
        }
    }

    /** On the recording's thread. A picture waits a little for its gesture, which may never be logged. */
    void deliverTo(Journal journal) {
        taken.removeIf(
                picture -> journal.illustrate(picture.gesture(), picture.jpeg().array())
                        || System.currentTimeMillis() - picture.at() > UNCLAIMED_MS);
    }

    int dropped() {
        return dropped.get();
    }
}
