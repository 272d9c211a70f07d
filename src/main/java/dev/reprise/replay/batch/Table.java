package dev.reprise.replay.batch;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** One pass over the rows of a file, whatever its format. */
interface Table extends Closeable {
    /** The cells of the next row that is not empty; none at the end. */
    List<Cell> next() throws IOException;
}
