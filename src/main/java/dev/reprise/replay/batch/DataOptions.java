package dev.reprise.replay.batch;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user says about a data file that leaves something open.
 *
 * @param encoding counts only for a file with no byte order mark
 * @param ignoredColumns names, or positions from 1, of columns that are no input
 * @param asWritten whether cells and rows that look like a spreadsheet's accidents are meant
 */
public record DataOptions(
        @Nullable String encoding,
        @Nullable DateOrder dateOrder,
        @Nullable DecimalMark decimalMark,
        List<String> ignoredColumns,
        boolean asWritten) {
    public static final DataOptions NONE = new DataOptions(null, null, null, List.of(), false);

    public enum DateOrder {
        DMY,
        MDY,
        YMD
    }

    public enum DecimalMark {
        POINT,
        COMMA
    }

    public DataOptions {
        ignoredColumns = List.copyOf(ignoredColumns);
    }

    /** These options, and the earlier ones where these say nothing. */
    public DataOptions orElse(DataOptions earlier) {
        return new DataOptions(
                encoding == null ? earlier.encoding : encoding,
                dateOrder == null ? earlier.dateOrder : dateOrder,
                decimalMark == null ? earlier.decimalMark : decimalMark,
                ignoredColumns.isEmpty() ? earlier.ignoredColumns : ignoredColumns,
                asWritten || earlier.asWritten);
    }
}
