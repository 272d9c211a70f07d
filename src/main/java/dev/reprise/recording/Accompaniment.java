package dev.reprise.recording;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;

/** A recording's narration and video, joined to its steps by time. */
public final class Accompaniment {
    /** What narration belongs to in a recording where nothing was done. */
    static final long NO_STEP = -1;

    /** People say what they are about to do more often than what they have done. */
    private static final long ABOUT_TO_MILLIS = 5000;

    /** A clip begins a little before its first word. */
    private static final long LEAD_MILLIS = 500;

    /** A step right after a pause may come before the first frame. */
    private static final long WARM_UP_MILLIS = 3000;

    private final NavigableSet<Long> steps;
    private final Map<Long, List<Clip>> narration = new HashMap<>();
    private final List<Clip> videos;

    /** A place in one of the videos. */
    public record Moment(Clip video, double seconds) {
        /** As a browser opens it there. */
        String link() {
            return String.format(Locale.ROOT, "%s#t=%.1f", video.path(), seconds);
        }
    }

    /** {@code stepTimes} are milliseconds from the start of the recording. */
    public Accompaniment(Recording recording, Collection<Long> stepTimes) {
        steps = new TreeSet<>(stepTimes);
        videos = Clip.allIn(recording, Medium.VIDEO);
        for (Clip clip : Clip.allIn(recording, Medium.NARRATION)) {
            narration.computeIfAbsent(stepOf(clip), step -> new ArrayList<>()).add(clip);
        }
    }

    /** The first step that was done while it was said or soon after, or else the nearest. */
    private long stepOf(Clip clip) {
        long from = clip.from() + LEAD_MILLIS;
        Long next = steps.ceiling(from);
        Long last = steps.lower(from);
        if (next == null || last == null) {
            return requireNonNullElse(next == null ? last : next, NO_STEP);
        }
        return next - clip.until() <= Math.max(ABOUT_TO_MILLIS, from - last) ? next : last;
    }

    public List<Clip> narrationOf(long stepTime) {
        return narration.getOrDefault(stepTime, List.of());
    }

    /** None where no video ran, or where it has been dropped. */
    public Optional<Moment> momentOf(long stepTime) {
        return videos.stream()
                .filter(video -> video.from() - WARM_UP_MILLIS <= stepTime && stepTime <= video.until())
                .findFirst()
                .map(video -> new Moment(video, (double) Math.max(0, stepTime - video.from()) / 1000));
    }
}
