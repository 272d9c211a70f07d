package dev.reprise.replay.batch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Where a delimited file's header is, and how its cells are separated. The header is the row that names most inputs.
 *
 * @param hasTitle whether any text stands above the header
 */
record CsvLayout(char separator, long headerLine, List<String> header, boolean hasTitle) {
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([^\"\\r\\n])\"?[,;\\t]*[\\r\\n]");
    private static final int MAX_TITLE_ROWS = 100;

    private record Candidate(CsvLayout layout, long matches, long widestAbove) {}

    static CsvLayout find(Path file, String head, Columns columns) throws IOException {
        Matcher declared = SEPARATOR_LINE.matcher(head);
        boolean isDeclared = declared.lookingAt();
        boolean isTsv = file.toString().toLowerCase(Locale.ROOT).endsWith(".tsv");
        String separators = isDeclared ? declared.group(1) : isTsv ? "\t,;|" : ",;\t|";
        String text = isDeclared ? head.substring(declared.end() - 1) : head;
        List<Candidate> candidates = new ArrayList<>();
        for (int i = 0; i < separators.length(); i++) {
            candidates.addAll(candidates(text, separators.charAt(i), columns));
        }
        Candidate best = candidates.stream()
                .min(Comparator.comparingLong((Candidate candidate) -> -candidate.matches())
                        .thenComparingLong(candidate -> candidate.layout().headerLine())
                        .thenComparingInt(
                                candidate -> -candidate.layout().header().size()))
                .orElseThrow(() -> columns.noHeader(file));
        long width = filled(best.layout().header());
        if (width > 1 && best.widestAbove() >= width) {
            throw new Line(file, best.layout().headerLine())
                    .problem(
                            "invalid_data",
                            "is the header, but a row above it is as wide, and may be data",
                            "Move the header to the top, or delete what stands above it.");
        }
        return best.layout();
    }

    private static List<Candidate> candidates(String head, char separator, Columns columns) throws IOException {
        // The head may end anywhere, and a title may hold any quotation marks.
        CSVFormat lenient = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setLenientEof(true)
                .setTrailingData(true)
                .get();
        List<Candidate> found = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(head, lenient)) {
            long line = 1;
            long widest = 0;
            for (CSVRecord row : parser) {
                List<String> cells = row.toList();
                long matches = columns.countNamed(cells);
                if (matches > 0) {
                    found.add(new Candidate(new CsvLayout(separator, line, cells, widest > 0), matches, widest));
                }
                widest = Math.max(widest, filled(cells));
                line = parser.getCurrentLineNumber() + 1;
                if (row.getRecordNumber() > MAX_TITLE_ROWS) {
                    break;
                }
            }
        }
        return found;
    }

    private static long filled(List<String> cells) {
        return cells.stream().filter(cell -> !Cell.isBlank(cell)).count();
    }

    /** Spaces belong to the separator only where the header has one after each. */
    CSVFormat format() {
        boolean padded =
                filled(header) > 1 && header.stream().skip(1).allMatch(name -> name.isEmpty() || name.startsWith(" "));
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(padded)
                .get();
    }
}
