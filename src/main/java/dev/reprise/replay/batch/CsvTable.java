package dev.reprise.replay.batch;

import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The rows below the header of a delimited file. */
final class CsvTable implements Table {
    private final DataText text;
    private final CsvLayout layout;
    private final CSVParser parser;
    private final Iterator<CSVRecord> records;
    private List<String> header = List.of();

    CsvTable(DataText text, CsvLayout layout) throws IOException {
        this.text = text;
        this.layout = layout;
        text.skipTo(layout.headerLine());
        this.parser = layout.format().parse(text);
        this.records = parser.iterator();
    }

    @Override
    public List<Cell> next() throws IOException {
        while (true) {
            Line line = text.startRow(layout.headerLine() + parser.getCurrentLineNumber());
            if (!hasNext(line)) {
                return List.of();
            }
            List<String> row = records.next().toList();
            if (header.isEmpty()) {
                header = row.stream().map(Words::collapse).toList();
            } else if (!row.stream().allMatch(Cell::isBlank)) {
                return cells(line, row);
            }
        }
    }

    private boolean hasNext(Line line) throws IOException {
        try {
            return records.hasNext();
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CSVException) {
                throw line.problem(
                                "invalid_data",
                                "has a quoted cell that is not closed, or has text after its closing mark",
                                "Put the whole cell in quotation marks, and double each one within it: \"a \"\"big\"\" box\".")
                        .causedBy(e);
            }
            throw e.getCause();
        }
    }

    private List<Cell> cells(Line line, List<String> row) {
        // Even a blank cell too many may be the last one, pushed along by a separator within a value.
        if (row.size() > header.size()) {
            throw ragged(line, row.size());
        }
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < header.size(); i++) {
            String name = header.get(i);
            String value = i < row.size() ? row.get(i) : "";
            if (name.isEmpty() && Cell.isBlank(value)) {
                continue;
            }
            if (i >= row.size()) {
                throw ragged(line, row.size());
            }
            cells.add(new Cell(line, name, i + 1, value, Cell.Kind.TEXT));
        }
        if (cells.stream()
                .allMatch(cell -> cell.text().replace("\uFEFF", "").strip().equalsIgnoreCase(cell.column()))) {
            throw line.problem(
                    "invalid_data", "repeats the header", "Keep one header, at the top, and delete the others.");
        }
        return cells;
    }

    private Problem ragged(Line line, int size) {
        String separator = layout.separator() == '\t' ? "tab" : Words.quote(String.valueOf(layout.separator()));
        return line.problem(
                "invalid_data",
                "has " + Words.count(size, "cell") + ", and the header has " + header.size(),
                size > header.size()
                        ? "Put quotation marks around each value that holds a " + separator
                                + ", or end the header as the rows end."
                        : "Add a " + separator + " for each blank cell, or delete the line if it is no row of data.");
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
