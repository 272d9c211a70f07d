package dev.reprise.replay.batch;

import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One machine's share of a batch: every {@code count}th row, beginning with row {@code index}. */
public record Shard(int index, int count) {
    private static final Pattern WRITTEN = Pattern.compile("\\s*(\\d{1,9})\\s*/\\s*(\\d{1,9})\\s*");
    public static final Shard ALL = new Shard(1, 1);

    public Shard {
        if (index < 1 || index > count) {
            throw invalid(index + "/" + count);
        }
    }

    public static Shard parse(String text) {
        Matcher parts = WRITTEN.matcher(text);
        if (!parts.matches()) {
            throw invalid(text);
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    private static Problem invalid(String text) {
        return Problem.badInput(
                "invalid_shard",
                Words.quote(text) + " is not a shard.",
                "Write I/N with I from 1 to N: --shard 2/3 is the second of three.");
    }

    public boolean picks(Row row) {
        return (row.number() - 1) % count == index - 1;
    }

    /** How many it picks of that many rows. */
    public int shareOf(int rows) {
        return rows < index ? 0 : (rows - index) / count + 1;
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }
}
