package dev.reprise.replay.batch;

import dev.reprise.problem.Problem;
import java.nio.file.Path;

/** A place in a data file that a message can name. */
record Line(Path file, long number) {
    /** {@code what} completes "Line 3 of orders.csv ...". */
    Problem problem(String code, String what, String hint) {
        return Problem.badInput(code, "Line " + number + " of " + file + " " + what + ".", hint);
    }
}
