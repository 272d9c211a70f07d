package dev.reprise.replay.batch;

import static dev.reprise.replay.batch.Samples.AMOUNT;
import static dev.reprise.replay.batch.Samples.CUSTOMER;
import static dev.reprise.replay.batch.Samples.DUE;
import static dev.reprise.replay.batch.Samples.NOTE;
import static dev.reprise.replay.batch.Samples.refusal;
import static dev.reprise.replay.batch.Samples.workflow;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.privacy.Redactor;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Json;
import dev.reprise.workflow.InputValues;
import dev.reprise.workflow.Workflow;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;

final class BatchPropertiesTest {
    private static final Workflow INVOICE = workflow(CUSTOMER, NOTE, AMOUNT, DUE);
    private static final List<String> HEADER = List.of("customer", "note", "amount", "due_date");

    private Path folder;

    record Saved(List<List<String>> rows, String text, Charset charset, DataOptions options) {
        byte[] bytes() {
            return text.getBytes(charset);
        }
    }

    @BeforeTry
    void createFolder() throws IOException {
        folder = Files.createTempDirectory("batch");
    }

    @AfterTry
    void deleteFolder() {
        Disk.delete(folder);
    }

    @Property(seed = "1")
    void rowsReadBackTheSameInAnyDialectAndEncoding(@ForAll long seed) throws IOException {
        Saved saved = save(new Random(seed));

        DataFile data = DataFile.open(Samples.save(folder, saved.bytes()), INVOICE, Map.of(), saved.options());

        assertThat(Samples.values(data)).isEqualTo(saved.rows());
    }

    @Property(seed = "2", tries = 500)
    void aMangledFileIsRefusedOrGivesRowsThatCanRun(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Saved saved = save(random);
        byte[] bytes = Arrays.copyOf(
                saved.bytes(), random.nextBoolean() ? saved.bytes().length : 1 + random.nextInt(saved.bytes().length));
        for (int i = random.nextInt(4); i > 0; i--) {
            bytes[random.nextInt(bytes.length)] = random.nextBoolean()
                    ? (byte) random.nextInt(256)
                    : (byte) "\",;\n\r{}[]0-".charAt(random.nextInt(11));
        }
        DataFile data;
        try {
            data = DataFile.open(Samples.save(folder, bytes), INVOICE, Map.of(), saved.options());
        } catch (Problem refused) {
            assertThat(refused.isBadInput()).as(refused.getMessage()).isTrue();
            assertThat(refused.getMessage()).contains("rows.csv");
            return;
        }
        assertThat(Samples.rows(data))
                .hasSize(data.size())
                .allSatisfy(row -> assertThat(
                                InputValues.resolve(INVOICE, row.values(), secret -> Optional.empty(), false)
                                        .values())
                        .isEqualTo(row.values()));
    }

    @Property(seed = "3", tries = 2)
    void aJournalCutAtAnyByteNeverLetsAWrittenRowRunTwice(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        DataFile data = Samples.open(folder, "customer\nAnn\nBo\nCy", CUSTOMER);
        List<Row> rows = Samples.rows(data);
        Path file = folder.resolve("journal.jsonl");
        Redactor redactor = Samples.redactor();
        Map<Row, Long> writtenAt = new HashMap<>();
        long headingEnd;
        try (Journal journal = Journal.start(folder, data, Shard.ALL, redactor)) {
            headingEnd = Files.size(file) - 1;
            for (Row row : rows) {
                Journal.Attempt attempt = journal.begin(row).orElseThrow();
                if (row.number() == 2 || random.nextBoolean()) {
                    attempt.beforeWrite(3);
                    writtenAt.put(row, Files.size(file));
                }
                if (random.nextInt(4) > 0) {
                    attempt.finish(
                            writtenAt.containsKey(row) && random.nextBoolean()
                                    ? Samples.succeeded(Map.of("id", "№1"))
                                    : Samples.halted("Zoë\nis gone"));
                }
            }
        }
        byte[] whole = Files.readAllBytes(file);
        for (int cut = 0; cut <= whole.length; cut++) {
            Files.write(file, Arrays.copyOf(whole, cut));
            if (cut < headingEnd) {
                assertThat(refusal(() -> Journal.resume(folder, data, redactor).close()))
                        .startsWith("journal_damaged");
                continue;
            }
            try (Journal journal = Journal.resume(folder, data, redactor)) {
                for (Row row : rows) {
                    Optional<Journal.Attempt> attempt = journal.begin(row);
                    // A mark that lacks only its line end counts, to be safe.
                    assertThat(attempt.isPresent()).isEqualTo(cut < writtenAt.getOrDefault(row, Long.MAX_VALUE) - 1);
                    attempt.ifPresent(again -> again.beforeWrite(3));
                }
            }
            try (Journal journal = Journal.resume(folder, data, redactor)) {
                assertThat(rows).noneMatch(row -> journal.state(row.number()).mayRun());
            }
        }
    }

    @Property(seed = "4")
    void noPartOfAResultCellBeginsAsAFormula(@ForAll long seed) {
        String cell = text(new Random(seed), "=+-@ \t\r\n;\"a\u00A0");

        String inert = Results.inert(cell);

        assertThat(inert.replace("'", "")).isEqualTo(cell);
        assertThat(inert)
                .doesNotContainPattern("(^|[;\\t\\r\\n])[\\s\\u00A0\"]*[-=+@]")
                .doesNotContainPattern("^[\\t\\r]");
    }

    private static Saved save(Random random) throws IOException {
        String encoding = pick(random, "UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252", "windows-1251");
        boolean unicode = encoding.startsWith("UTF");
        String letters = "ab 01,;|\t\"'\r\n\\{=" + (unicode ? "éЖ山😀" : encoding.endsWith("2") ? "éñ€" : "Жя");
        DateTimeFormatter dates = DateTimeFormatter.ofPattern(
                pick(random, "yyyy-MM-dd", "dd.MM.yyyy", "M/d/yyyy", "d MMM yyyy", "MMMM d, yyyy"), Locale.US);
        // No code page has the narrow space that French puts between thousands.
        Locale numbers = pick(random, Locale.US, Locale.GERMANY, unicode ? Locale.FRANCE : Locale.ITALY);
        List<List<String>> rows = new ArrayList<>();
        List<List<String>> written = new ArrayList<>();
        for (int left = random.nextInt(5); left >= 0; left--) {
            // The last row alone is sure to tell the day from the month.
            LocalDate date = LocalDate.of(
                    1950 + random.nextInt(100), 1 + random.nextInt(12), left == 0 ? 25 : 1 + random.nextInt(28));
            BigDecimal amount = BigDecimal.valueOf(random.nextInt(), 2);
            String customer = text(random, letters);
            String note = text(random, letters);
            rows.add(List.of(customer, note, amount.toPlainString(), date.toString()));
            written.add(List.of(customer, note, String.format(numbers, "%,.2f", amount), dates.format(date)));
        }
        String end = pick(random, "\n", "\r\n", "\r");
        String text = random.nextInt(4) == 0 ? json(random, written, end) : csv(random, written, end);
        return new Saved(
                rows,
                (unicode && random.nextBoolean() ? "\uFEFF" : "") + text,
                Charset.forName(encoding),
                new DataOptions(unicode ? null : encoding, null, null, List.of(), false));
    }

    private static String json(Random random, List<List<String>> rows, String end) {
        boolean array = random.nextBoolean();
        return rows.stream()
                .map(row -> Json.line(new TreeMap<>(Map.of(
                        "customer", row.get(0), "note", row.get(1), "amount", row.get(2), "dueDate", row.get(3)))))
                .collect(joining(array ? "," + end : end, array ? "[" : "", array ? "]" : ""));
    }

    private static String csv(Random random, List<List<String>> rows, String end) throws IOException {
        String separator = pick(random, ",", ";", "\t", "|");
        StringBuilder text = new StringBuilder(pick(random, "", "sep=" + separator + end))
                .append(pick(random, "", "Open invoices" + end + end));
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setRecordSeparator(end)
                .setQuoteMode(pick(random, QuoteMode.ALL, QuoteMode.MINIMAL))
                .setTrailingDelimiter(random.nextBoolean())
                .get();
        try (CSVPrinter printer = format.print(text)) {
            printer.printRecord(pick(random, HEADER, List.of("Bill to", "NOTE ", "Amount", "Due date")));
            for (List<String> row : rows) {
                text.append(pick(random, "", "", end, separator.repeat(3) + end));
                printer.printRecord(row);
            }
        }
        return text.toString();
    }

    private static String text(Random random, String letters) {
        int[] points = letters.codePoints().toArray();
        return random.ints(random.nextInt(9), 0, points.length)
                .mapToObj(i -> Character.toString(points[i]))
                .collect(joining());
    }

    @SafeVarargs
    private static <T> T pick(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
