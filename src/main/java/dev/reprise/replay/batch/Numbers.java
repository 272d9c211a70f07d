package dev.reprise.replay.batch;

import dev.reprise.element.Words;
import dev.reprise.replay.batch.DataOptions.DecimalMark;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways in which people and spreadsheets write the numbers of one column. */
final class Numbers {
    private static final int MAX_LENGTH = 100;
    private static final Pattern CURRENCY = Pattern.compile(" ?(\\p{Sc}) ?");
    private static final Pattern SIGNED = Pattern.compile("-(.+)|(.+)-|\\((.+)\\)");
    private static final Pattern EXPONENT = Pattern.compile("(\\d+([.,]\\d+)?)[eE][-+]?\\d\\d?");
    /** Groups of three, or the Indian groups of two. */
    private static final Pattern WITH_POINT = Pattern.compile(
            "(?<whole>\\d*|[1-9]\\d{0,2}([, '’])\\d{3}(\\2\\d{3})*|[1-9]\\d?(,\\d\\d)+,\\d{3})(\\.(?<fraction>\\d+))?");

    private static final Pattern WITH_COMMA =
            Pattern.compile("(?<whole>\\d*|[1-9]\\d{0,2}([. '’])\\d{3}(\\2\\d{3})*)(,(?<fraction>\\d+))?");

    private String currency = "";

    /** The plain form under each decimal mark that the cell fits, of which there is at least one. */
    Map<DecimalMark, String> readings(Cell cell) {
        Map<DecimalMark, String> readings = new EnumMap<>(DecimalMark.class);
        String text = withoutCurrency(cell, plainCharacters(cell.text()));
        Matcher signed = SIGNED.matcher(text);
        boolean negative = signed.matches();
        String digits = negative ? signed.replaceFirst("$1$2$3").strip() : text.replaceFirst("^\\+", "");
        for (DecimalMark mark : DecimalMark.values()) {
            read(digits, cell.kind() == Cell.Kind.JSON_NUMBER ? DecimalMark.POINT : mark)
                    .ifPresent(plain -> readings.put(mark, negative ? "-" + plain : plain));
        }
        if (readings.isEmpty()) {
            throw cell.problem(
                    "invalid_input", "which is not a number", "Write it like 1234.5, with no unit or other words.");
        }
        return readings;
    }

    /** Full-width forms become ASCII. NFKC would also turn 10² into 102. */
    private static String plainCharacters(String text) {
        StringBuilder plain = new StringBuilder();
        Words.collapse(text).chars().forEach(c -> plain.append((char) (c >= '！' && c <= '～' ? c - '！' + '!' : c)));
        return plain.toString().replace('−', '-').replace('–', '-');
    }

    /** The sign can be dropped only while all amounts are in one currency. */
    private String withoutCurrency(Cell cell, String text) {
        Matcher sign = CURRENCY.matcher(text);
        if (!sign.find() || text.matches(".*\\d ?\\p{Sc} ?\\d.*")) {
            return text;
        }
        if (currency.isEmpty()) {
            currency = sign.group(1);
        } else if (!currency.equals(sign.group(1))) {
            throw cell.problem(
                    "ambiguous_data",
                    "which has amounts in " + currency + " above it",
                    "Write plain numbers, all in the currency that the form expects.");
        }
        return sign.replaceFirst("");
    }

    private static Optional<String> read(String digits, DecimalMark mark) {
        if (digits.isEmpty() || digits.length() > MAX_LENGTH) {
            return Optional.empty();
        }
        if (EXPONENT.matcher(digits).matches()) {
            return digits.contains(mark == DecimalMark.POINT ? "," : ".")
                    ? Optional.empty()
                    : Optional.of(new BigDecimal(digits.replace(',', '.'))
                            .stripTrailingZeros()
                            .toPlainString());
        }
        Matcher parts = (mark == DecimalMark.POINT ? WITH_POINT : WITH_COMMA).matcher(digits);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String whole = parts.group("whole").replaceAll("\\D", "");
        String fraction = parts.group("fraction");
        return Optional.of((whole.isEmpty() ? "0" : whole) + (fraction == null ? "" : "." + fraction));
    }
}
