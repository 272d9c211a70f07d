package dev.reprise.replay.batch;

import java.util.List;
import java.util.regex.Pattern;

/** What spreadsheets and exports leave in a file that nobody means to have typed into a form. */
final class Accidents {
    private static final String IF_MEANT = " If it is meant, add --as-written.";
    private static final Pattern TOTAL =
            Pattern.compile("(?iu)(grand |sub-?)?(totals?|totale|totaal|sum|summe|gesamt|suma|somme|итого|合计|合計):?");

    private record Sign(Pattern pattern, String why, String hint) {
        Sign(String pattern, String why, String hint) {
            this(Pattern.compile(pattern), why, hint);
        }
    }

    private static final List<Sign> SIGNS = List.of(
            new Sign(
                    "^\\s*-?\\d([.,]\\d{1,5})?E\\+[1-9]\\d\\s*$",
                    "which is a long number whose last digits a spreadsheet has dropped",
                    "Format the column as text, enter the values again from their source, and save the file."),
            new Sign(
                    "^\\s*(#(N/A|REF!|VALUE!|DIV/0!|NAME\\?|NUM!|NULL!|SPILL!|ERROR!)|#{5,})\\s*$",
                    "which is a spreadsheet's error in place of a value",
                    "Correct the cell, and save the file again."),
            new Sign(
                    "^=\".*\"$",
                    "which is a formula in place of a value",
                    "Open the file in a spreadsheet and save it again."),
            new Sign("\\uFFFD", "where a character was lost in an earlier conversion", "Type the value again."),
            new Sign("[\\p{Cc}&&[^\\t\\r\\n]]", "which holds an invisible control character", "Type the value again."));

    private Accidents() {}

    static void checkCell(Cell cell) {
        for (Sign sign : SIGNS) {
            if (cell.kind() == Cell.Kind.TEXT
                    && sign.pattern().matcher(cell.text()).find()) {
                throw cell.problem("suspect_data", sign.why(), sign.hint() + IF_MEANT);
            }
        }
    }

    /** A row of totals has such a word, and otherwise only figures and blanks. */
    static void checkRow(List<Cell> row) {
        List<Cell> worded = row.stream()
                .filter(cell -> cell.text().chars().anyMatch(Character::isLetter))
                .toList();
        if (row.size() > 1
                && worded.size() == 1
                && TOTAL.matcher(worded.get(0).text().strip()).matches()) {
            throw worded.get(0)
                    .problem("suspect_data", "so it looks like a row of totals", "Delete that row." + IF_MEANT);
        }
    }
}
