package dev.reprise.bench;

import java.util.Collections;
import java.util.List;

/** How often each {@link Verdict} was given. */
public record Tally(long right, long stopped, long wrong) {
    public static Tally of(List<Verdict> verdicts) {
        return new Tally(
                Collections.frequency(verdicts, Verdict.RIGHT),
                Collections.frequency(verdicts, Verdict.STOPPED),
                Collections.frequency(verdicts, Verdict.WRONG));
    }

    public static String heading(String name) {
        return line(name, "right", "stopped", "wrong");
    }

    public String row(String name) {
        return line(name, right, stopped, wrong);
    }

    private static String line(String name, Object right, Object stopped, Object wrong) {
        return "%-24s %7s %7s %7s%n".formatted(name, right, stopped, wrong);
    }
}
