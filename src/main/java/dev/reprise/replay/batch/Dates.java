package dev.reprise.replay.batch;

import dev.reprise.element.Words;
import dev.reprise.replay.batch.DataOptions.DateOrder;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways in which people and spreadsheets write a day. */
final class Dates {
    private static final String HINT = "Write it as year-month-day, like 2026-03-31.";
    private static final String YEAR = "(\\d{4}|\\d\\d)";
    private static final Pattern MIDNIGHT = Pattern.compile("(t|,? )(0?0:00(:00(\\.0+)?)?z?|12:00(:00)? ?am)$");
    private static final Pattern YEAR_FIRST = Pattern.compile("(\\d{4}) ?[-/.年년] ?(\\d\\d?) ?[-/.月월] ?(\\d\\d?)[.日일]?");
    private static final Pattern COMPACT = Pattern.compile("((?:19|20)\\d\\d)(\\d\\d)(\\d\\d)");
    private static final Pattern NUMERIC = Pattern.compile("(\\d\\d?)[-/.] ?(\\d\\d?)[-/.] ?" + YEAR + "\\.?");
    private static final Pattern DAY_FIRST =
            Pattern.compile("(\\d\\d?)(?:st|nd|rd|th|er)?[-/. ]*(?:de |of )?(\\p{L}+)[-/., ]*(?:de )?" + YEAR);
    private static final Pattern MONTH_FIRST =
            Pattern.compile("(\\p{L}+)[-/. ]*(\\d\\d?)(?:st|nd|rd|th)?[-/, ]+" + YEAR);
    private static final Pattern WEEKDAY = Pattern.compile("^(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?,? ");

    private Dates() {}

    /** Built on first use, since locale data is slow to load. */
    private static final class MonthNames {
        static final Map<String, String> NUMBERS = load();

        private static Map<String, String> load() {
            Map<String, String> numbers = new HashMap<>(Map.of("sept", "9", "mrz", "3", "mär", "3"));
            for (String language : List.of("en", "de", "fr", "es", "it", "nl", "pt")) {
                for (Month month : Month.values()) {
                    for (TextStyle style : List.of(TextStyle.FULL, TextStyle.SHORT)) {
                        String name = month.getDisplayName(style, Locale.forLanguageTag(language));
                        numbers.put(name.toLowerCase(Locale.ROOT).replace(".", ""), String.valueOf(month.getValue()));
                    }
                }
            }
            return Map.copyOf(numbers);
        }
    }

    /** The ISO form under each order that the cell fits, of which there is at least one. */
    static Map<DateOrder, String> readings(Cell cell) {
        String text = Words.collapse(Normalizer.normalize(cell.text(), Normalizer.Form.NFKC))
                .toLowerCase(Locale.ROOT);
        text = MIDNIGHT.matcher(WEEKDAY.matcher(text).replaceFirst("")).replaceFirst("");
        Map<DateOrder, String> readings = new EnumMap<>(DateOrder.class);
        for (DateOrder order : DateOrder.values()) {
            read(text, order).ifPresent(date -> readings.put(order, date));
        }
        if (!readings.isEmpty()) {
            return readings;
        }
        if (text.matches("\\d{5}([.,]\\d+)?")) {
            throw cell.problem(
                    "invalid_input",
                    "which looks like a spreadsheet's serial number for a date",
                    "Format the column as dates, and save the file again.");
        }
        throw cell.problem(
                "invalid_input",
                text.matches(".*\\d:\\d\\d.*")
                        ? "which has a time of day, and the input is a date"
                        : "which is not a date",
                HINT);
    }

    private static Optional<String> read(String text, DateOrder order) {
        Matcher parts = YEAR_FIRST.matcher(text);
        if (parts.matches() || parts.usePattern(COMPACT).matches()) {
            return iso(parts.group(1), parts.group(2), parts.group(3));
        }
        if (parts.usePattern(NUMERIC).matches()) {
            return switch (order) {
                case DMY -> iso(parts.group(3), parts.group(2), parts.group(1));
                case MDY -> iso(parts.group(3), parts.group(1), parts.group(2));
                case YMD ->
                    parts.group(1).length() == 2
                            ? iso(parts.group(1), parts.group(2), parts.group(3))
                            : Optional.empty();
            };
        }
        if (parts.usePattern(DAY_FIRST).matches()) {
            return iso(parts.group(3), month(parts.group(2)), parts.group(1));
        }
        if (parts.usePattern(MONTH_FIRST).matches()) {
            return iso(parts.group(3), month(parts.group(1)), parts.group(2));
        }
        return Optional.empty();
    }

    private static String month(String name) {
        return MonthNames.NUMBERS.getOrDefault(name, "0");
    }

    private static Optional<String> iso(String year, String month, String day) {
        int number = Integer.parseInt(year);
        if (year.length() == 2) {
            number += number < 70 ? 2000 : 1900;
        }
        try {
            return Optional.of(LocalDate.of(number, Integer.parseInt(month), Integer.parseInt(day)))
                    .filter(date -> date.getYear() > 0)
                    .map(LocalDate::toString);
        } catch (DateTimeException noSuchDay) {
            return Optional.empty();
        }
    }

    /** A year from 30 to 69 may be a birth as well as a deadline. */
    static String withSureCentury(Cell cell, String iso) {
        String year = iso.substring(0, 4);
        if (year.matches("20[3-6]\\d")
                && !Normalizer.normalize(cell.text(), Normalizer.Form.NFKC).contains(year)) {
            throw cell.problem("ambiguous_data", "which could be in 19" + year.substring(2) + " or " + year, HINT);
        }
        return iso;
    }
}
