package dev.reprise.replay.batch;

import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import java.util.regex.Pattern;

/**
 * A value as the file has it.
 *
 * @param column its header or key, which may be empty
 * @param position its column, from 1; 0 in JSON, where keys have no order
 */
record Cell(Line line, String column, int position, String text, Kind kind) {
    private static final Pattern BLANK = Pattern.compile("[\\s\\p{Z}]*");

    enum Kind {
        TEXT,
        /** Its spelling is fixed by JSON, and says nothing about the other cells. */
        JSON_NUMBER,
        /** A JSON list or object. */
        NESTED
    }

    static boolean isBlank(String text) {
        return BLANK.matcher(text).matches();
    }

    boolean isBlank() {
        return kind == Kind.TEXT && isBlank(text);
    }

    /** {@code why} completes "Line 3 of orders.csv has "x" in the column "amount", ...". */
    Problem problem(String code, String why, String hint) {
        return line.problem(
                code, "has " + Words.quote(text) + " in the column " + Words.quote(column) + ", " + why, hint);
    }
}
