package dev.reprise.control;

import dev.reprise.app.Controls.Feed;
import dev.reprise.app.Controls.Pick;
import dev.reprise.app.Controls.View;
import dev.reprise.element.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A recording's state in the window's words. The warning is empty when all is well, and {@code media} when there is none. */
record Status(
        Phase phase,
        String headline,
        String clock,
        String message,
        String count,
        String warning,
        String media,
        boolean mediaLive) {
    private static final Duration LIMIT_IS_NEAR = Duration.ofMinutes(2);
    // Far more than fits. It spares Swing from measuring a long value ten times a second.
    private static final int LONGEST_MESSAGE = 160;
    private static final Pattern BREAKS = Pattern.compile("[\\p{Cc}\\p{Z}\\u202A-\\u202E\\u2066-\\u2069]+");

    enum Phase {
        STARTING,
        RECORDING,
        PICKING,
        PAUSED,
        ENDING;

        static Phase of(View view) {
            if (view.ending()) {
                return ENDING;
            }
            if (view.paused()) {
                return PAUSED;
            }
            if (view.leadIn().compareTo(Duration.ZERO) > 0) {
                return STARTING;
            }
            return view.picking() == null ? RECORDING : PICKING;
        }
    }

    /** How far this window's Discard button has got. */
    enum Discarding {
        NO,
        ASKING,
        CONFIRMED
    }

    static Status of(View view, Discarding discarding) {
        Phase phase = Phase.of(view);
        String headline = switch (phase) {
            case STARTING -> "Starting in " + view.leadIn().plusMillis(999).toSeconds() + "…";
            case RECORDING, PICKING -> "Recording";
            case PAUSED -> "Paused";
            case ENDING -> discarding == Discarding.CONFIRMED ? "Discarding…" : "Saving…";
        };
        return new Status(
                phase,
                headline,
                clock(view.elapsed()),
                message(view, phase, discarding),
                counted(view.actions(), "action"),
                phase == Phase.ENDING ? "" : warning(view),
                Stream.of(words("Microphone", view.narration(), "on"), words("Video", view.video(), "on, not masked"))
                        .filter(words -> !words.isEmpty())
                        .collect(Collectors.joining(" · ")),
                view.narration() == Feed.ON || view.video() == Feed.ON);
    }

    private static String words(String device, Feed feed, String on) {
        return switch (feed) {
            case UNUSED -> "";
            case ON -> device + " " + on;
            case OFF -> device + " off";
            case FAILED -> device + " failed";
        };
    }

    private static String message(View view, Phase phase, Discarding discarding) {
        if (discarding == Discarding.ASKING && phase != Phase.ENDING) {
            return "Click again to delete this recording";
        }
        return switch (phase) {
            case STARTING -> "Get ready. Nothing is recorded yet";
            case RECORDING ->
                view.lastAction().isBlank() ? "Waiting for your first action" : oneLine(view.lastAction());
            case PICKING ->
                view.picking() == Pick.CHECK ? "Click the text that proves success" : "Click the value to extract";
            case PAUSED -> "Nothing is recorded until you resume";
            case ENDING -> oneLine(view.name());
        };
    }

    private static String warning(View view) {
        List<String> warnings = new ArrayList<>();
        if (view.gaps() > 0) {
            warnings.add(counted(view.gaps(), "gap"));
        }
        Duration left = view.timeLimit().minus(view.elapsed());
        // Under a short limit, only its last quarter is near.
        if (left.compareTo(LIMIT_IS_NEAR) <= 0
                && left.compareTo(view.timeLimit().dividedBy(4)) <= 0) {
            warnings.add("Stops in " + clock(left.plusMillis(999)));
        }
        return view.gaps() > 0 && warnings.size() == 1 ? warnings.get(0) + " in capture" : String.join(" · ", warnings);
    }

    private static String clock(Duration time) {
        long seconds = Math.max(0, time.toSeconds());
        return seconds < 3600
                ? String.format(Locale.ROOT, "%02d:%02d", seconds / 60, seconds % 60)
                : String.format(Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }

    private static String counted(int count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    private static String oneLine(String text) {
        return Words.cut(BREAKS.matcher(text).replaceAll(" ").strip(), LONGEST_MESSAGE);
    }
}
