package dev.reprise.replay.batch;

import static java.util.stream.Collectors.joining;

import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Learns which of several conventions a column is written in. Each cell rules some out, and those that are left must
 * agree on every cell.
 */
final class Convention<C extends Enum<C>> {
    private final String option;
    private final Function<Cell, Map<C, String>> readings;
    private final Set<C> possible;
    /** The first cell that each pair of conventions reads differently. */
    private final Map<List<C>, Cell> disputes = new LinkedHashMap<>();

    private String settledBy;

    /** {@code readings} gives a cell's plain form under each convention that it fits. */
    Convention(Class<C> type, String option, @Nullable C chosen, Function<Cell, Map<C, String>> readings) {
        this.option = option;
        this.readings = readings;
        this.possible = chosen == null ? EnumSet.allOf(type) : EnumSet.of(chosen);
        this.settledBy = chosen == null ? "" : setting(chosen);
    }

    void learn(Cell cell) {
        Map<C, String> read = readings.apply(cell);
        if (Collections.disjoint(possible, read.keySet())) {
            throw misfit(cell);
        }
        if (possible.retainAll(read.keySet())) {
            settledBy = Words.quote(cell.text()) + " on line " + cell.line().number();
        }
        for (C one : possible) {
            for (C other : possible) {
                if (!Objects.equals(read.get(one), read.get(other))) {
                    disputes.putIfAbsent(List.of(one, other), cell);
                }
            }
        }
    }

    /** Refuses a column that could still be read in two ways. */
    void settle() {
        disputes.forEach((pair, cell) -> {
            if (possible.containsAll(pair)) {
                Map<C, String> read = readings.apply(cell);
                throw cell.problem(
                        "ambiguous_data",
                        "which could be "
                                + possible.stream().map(read::get).distinct().collect(joining(" or "))
                                + ", and no other row settles it",
                        "Add "
                                + possible.stream()
                                        .map(way -> setting(way) + " for " + read.get(way))
                                        .collect(joining(", or "))
                                + ".");
            }
        });
    }

    String read(Cell cell) {
        String plain = readings.apply(cell).get(possible.iterator().next());
        if (plain == null) {
            throw misfit(cell);
        }
        return plain;
    }

    private Problem misfit(Cell cell) {
        return cell.problem(
                "ambiguous_data", "which does not go with " + settledBy, "Write the whole column in one way.");
    }

    private String setting(C way) {
        return option + " " + way.name().toLowerCase(Locale.ROOT);
    }
}
