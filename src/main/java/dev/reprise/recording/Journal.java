package dev.reprise.recording;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.reprise.event.DomFact;
import dev.reprise.event.Event;
import dev.reprise.event.Fact;
import dev.reprise.event.InputFact;
import dev.reprise.event.SessionFact;
import dev.reprise.event.TargetFact;
import dev.reprise.privacy.Redactor;
import dev.reprise.privacy.SafeEvent;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns sightings into the numbered, redacted events of a log. The person's latest deed, and what has followed it, can
 * still be revised; the next deed makes them final.
 */
public final class Journal implements AutoCloseable {

    private static final int MAX_OPEN = 500;
    private static final int MAX_VALUE = 1 << 20;
    private static final int REMEMBERED_GESTURES = 200;

    private record Line(@Nullable String gesture, Event seen, SafeEvent safe) {}

    private final Recording recording;
    private final Log log;
    private final Redactor redactor;
    private final long start;
    private final int mostEvents;
    private final EventFile file;
    private final PictureWriter pictures;
    private final List<Line> open = new ArrayList<>();
    private final Map<String, Long> seqByGesture = new LinkedHashMap<>();
    private int firstUnwritten;
    private Tally committed = Tally.NONE;
    private long lessons;
    private long outdated;
    private long lastTime;
    private Aims.@Nullable Aimed lastAction;
    private long lastActionTime = -1;

    Journal(Recording recording, Log log, Redactor redactor, PictureWriter pictures, Instant start, int mostEvents) {
        this.pictures = pictures;
        this.mostEvents = mostEvents;
        this.recording = recording;
        this.redactor = redactor;
        this.start = start.toEpochMilli();
        this.log = log;
        file = new EventFile(recording.fileOf(log));
    }

    /** Logs the sighting, or revises the event of its gesture, and gives the event as it will be written. */
    public Optional<Event> log(Sighting sighting) {
        if (revise(sighting)) {
            return Optional.of(open.get(indexOf(sighting)).safe().event());
        }
        if (isFull()) {
            return Optional.empty();
        }
        if (Tally.isDeed(sighting.fact()) || open.size() >= MAX_OPEN) {
            commit();
        }
        // Two tabs may report out of order, and the log's times never go back.
        lastTime = Math.max(lastTime, sighting.time() - start);
        Line line = line(sighting, committed.events() + open.size() + 1, lastTime);
        open.add(line);
        if (sighting.gesture() != null) {
            seqByGesture.put(sighting.gesture(), line.seen().seq());
            if (seqByGesture.size() > REMEMBERED_GESTURES) {
                seqByGesture.remove(seqByGesture.keySet().iterator().next());
            }
        }
        return Optional.of(line.safe().event());
    }

    /** Revises the event of the sighting's gesture, if that is still possible. */
    public boolean revise(Sighting sighting) {
        int index = indexOf(sighting);
        if (index < 0) {
            return false;
        }
        Event earlier = open.get(index).seen();
        open.set(index, line(sighting, earlier.seq(), earlier.t()));
        firstUnwritten = Math.min(firstUnwritten, index);
        return true;
    }

    private int indexOf(Sighting sighting) {
        Long seq = seqByGesture.get(sighting.gesture());
        return seq == null ? -1 : (int) (seq - committed.events() - 1);
    }

    private Line line(Sighting sighting, long seq, long time) {
        noteLessons();
        Event seen = new Event(seq, time, sighting.place(), withinLimit(sighting.fact()));
        SafeEvent safe = isTyping(seen.fact()) ? redactor.redactDraft(seen) : redactor.redact(seen);
        // On the desktop nothing else would tell the person that an app is not being seen.
        boolean blindSpot = log == Log.DESKTOP && seen.fact() instanceof SessionFact.Gap;
        if (Tally.isAction(seen) || seen.fact() instanceof SessionFact.Note || blindSpot) {
            lastAction = new Aims.Aimed(safe.event(), null);
            lastActionTime = time;
        } else if (safe.event().fact() instanceof TargetFact target
                && lastAction != null
                && lastAction.event().seq() == target.forSeq()) {
            lastAction = new Aims.Aimed(lastAction.event(), target);
        }
        return new Line(sighting.gesture(), seen, safe);
    }

    private void noteLessons() {
        long now = redactor.lessons();
        if (now != lessons) {
            lessons = now;
            outdated = committed.events() + open.size();
        }
    }

    /** Once it is closed: cuts the log off at this time, hides what was learned late, and counts what is left. */
    Tally finish(long until) {
        noteLessons();
        // After a fault, the last lines are still drafts.
        return LastPass.over(recording, log, redactor, open.isEmpty() ? outdated : Long.MAX_VALUE, until);
    }

    private static boolean isTyping(Fact fact) {
        return fact instanceof DomFact.Input || fact instanceof InputFact.Text;
    }

    private static @Nullable String valueOf(Fact fact) {
        if (fact instanceof DomFact.Input input) {
            return input.value();
        } else if (fact instanceof DomFact.Reading reading) {
            return reading.text();
        } else if (fact instanceof DomFact.Check check) {
            return check.text();
        } else if (fact instanceof DomFact.Selection selection) {
            return selection.text();
        } else if (fact instanceof InputFact.Selection selection) {
            return selection.text();
        } else if (fact instanceof InputFact.Copy copy) {
            return copy.text();
        }
        return fact instanceof InputFact.Text typed ? typed.text() : null;
    }

    private static Fact withinLimit(Fact fact) {
        String value = requireNonNullElse(valueOf(fact), "");
        boolean tooLarge = value.length() > MAX_VALUE / 3 && value.getBytes(UTF_8).length > MAX_VALUE;
        return tooLarge
                ? new SessionFact.Gap("value_too_large", "A value of more than 1 MB is not kept.", isTyping(fact))
                : fact;
    }

    /** Keeps the picture, which must already be masked, if its gesture has been logged. */
    public boolean illustrate(String gesture, byte[] jpeg) {
        Long seq = seqByGesture.get(gesture);
        if (seq != null) {
            pictures.write(recording.folder().resolve(log.pictureName(seq)), jpeg);
        }
        return seq != null;
    }

    void flush() {
        if (firstUnwritten < open.size()) {
            file.write(
                    firstUnwritten,
                    open.subList(firstUnwritten, open.size()).stream()
                            .map(Line::safe)
                            .toList());
            firstUnwritten = open.size();
        }
    }

    /** Makes every event so far final. */
    void commit() {
        for (int index = 0; index < open.size(); index++) {
            Line line = open.get(index);
            if (isTyping(line.seen().fact())) {
                open.set(index, new Line(line.gesture(), line.seen(), redactor.redact(line.seen())));
                firstUnwritten = Math.min(firstUnwritten, index);
            }
        }
        flush();
        file.commit();
        committed = tally();
        open.clear();
        firstUnwritten = 0;
    }

    Tally tally() {
        Tally tally = committed;
        for (Line line : open) {
            tally = tally.plus(line.safe().event());
        }
        return tally;
    }

    boolean isFull() {
        return committed.events() + open.size() >= mostEvents;
    }

    String lastAction() {
        return lastAction == null ? "" : lastAction.blindSpot().orElseGet(lastAction::words);
    }

    long lastActionTime() {
        return lastActionTime;
    }

    @Override
    public void close() {
        pictures.close();
        file.close();
    }
}
