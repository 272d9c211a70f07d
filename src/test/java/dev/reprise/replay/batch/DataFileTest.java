package dev.reprise.replay.batch;

import static dev.reprise.replay.batch.Samples.AMOUNT;
import static dev.reprise.replay.batch.Samples.CUSTOMER;
import static dev.reprise.replay.batch.Samples.DUE;
import static dev.reprise.replay.batch.Samples.NOTE;
import static dev.reprise.replay.batch.Samples.PASSWORD;
import static dev.reprise.replay.batch.Samples.refusal;
import static dev.reprise.replay.batch.Samples.workflow;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.reprise.store.Disk;
import dev.reprise.workflow.Input;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

final class DataFileTest {
    @TempDir
    Path folder;

    private DataFile open(String text) {
        return Samples.open(folder, text, CUSTOMER, AMOUNT, PASSWORD);
    }

    private List<List<String>> read(byte[] bytes, String encoding) {
        return Samples.values(DataFile.open(
                Samples.save(folder, bytes),
                workflow(CUSTOMER),
                Map.of(),
                new DataOptions(encoding, null, null, List.of(), false)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "customer,amount\n007,1.5",
                "\uFEFFsep=;\r\nCustomer ; AMOUNT\r\n007;1,5\r\n",
                "Open \"orders\"\r\rBill to:\tAmount\t\t\r\t\t\t\r007\t1.5\t\t\r  \r",
                "Customer\nExported: today\n\namount,customer,\n1.5,007,\n,,\n",
                "customer, amount\n\"007\", \"1.5\"\n",
                "// orders\n{\"Customer\":\"007\",\"amount\":1.5}\n\n{}\n",
                "[\n {\"customer\":\"007\",\"amount\":\"1,5\"},\n]"
            })
    void theSameRowIsReadHoweverItWasSaved(String text) {
        DataFile data = open(text);

        assertThat(Samples.values(data)).containsExactly(List.of("007", "1.5"));
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                arguments("", "no_rows", "no rows"),
                arguments("```csv\ncustomer,amount\nAnn,1\n```", "invalid_data: Line 1", "code fence"),
                arguments("amount,customer\n12,5,", "invalid_data: Line 2", "3 cells"),
                arguments("customer,amount\n", "no_rows", "no rows"),
                arguments("Ann,1\n", "unknown_input", "(customer, amount)"),
                arguments("customer,amount,Zip code\nAnn,1,2", "unknown_input", "--ignore-column \"Zip code\""),
                arguments(",customer,amount\n0,Ann,1", "unknown_input", "--ignore-column 1"),
                arguments("customer\nAnn", "missing_input", "--set amount=VALUE"),
                arguments("customer,Bill to,amount\nAnn,Bo,1", "duplicate_input", "two values for customer"),
                arguments("customer,amount\n\"A\nB\",1\nLee, Ann,2", "invalid_data: Line 4", "3 cells"),
                arguments("Title\n\ncustomer,amount\nAnn,1\nBo", "invalid_data: Line 5", "1 cell,"),
                arguments("customer,amount\nAnn,1\n\"Bo,2\nCy,3", "invalid_data: Line 3", "not closed"),
                arguments("customer,amount\nAnn,1\ncustomer,amount", "invalid_data: Line 3", "repeats the header"),
                arguments("Ann,1\ncustomer,amount\nZoe,2", "invalid_data: Line 2", "may be data"),
                arguments("customer,amount\n1.23E+11,1", "suspect_data: Line 2", "\"1.23E+11\""),
                arguments("customer,amount\n#N/A,1", "suspect_data: Line 2", "--as-written"),
                arguments("customer,amount\nAnn,1\nTotal,1", "suspect_data: Line 3", "totals"),
                arguments("{\"customer\":\"A\",\"amount\":1}\n{\"amount\":1}", "missing_input: Line 2", "customer"),
                arguments("{\"customer\":[],\"amount\":1}", "invalid_data: Line 1", "a list or an object"),
                arguments("{\"customer\":\"A\",\"amount\":1}\n[[1]]", "invalid_data: Line 2", "not a JSON object"),
                arguments("[{\"customer\":\"A\",\"amount\":1},\n", "invalid_data: Line 2", "not valid JSON"),
                arguments("PK\3\4 and so on", "data_not_text", ".xlsx"),
                arguments("\1\2\3\4\5\6\7", "data_not_text", "save it as CSV"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeIsNamedBeforeAnyRowIsGiven(String text, String start, String detail) {
        assertThat(refusal(() -> open(text))).startsWith(start).contains(detail);
    }

    @Test
    void aSecretIsNeitherReadNorRepeated() {
        String text = "customer,amount,Password\nAnn,1,hunter2\n";
        DataOptions ignoring = new DataOptions(null, null, null, List.of("password"), false);

        assertThat(refusal(() -> open(text)))
                .contains("REPRISE_SECRET_PASSWORD")
                .doesNotContain("hunter2");
        assertThat(refusal(() -> open("{\"password\": hunter2}"))).doesNotContain("hunter2");
        assertThat(Samples.values(Samples.open(folder, text, ignoring, CUSTOMER, AMOUNT, PASSWORD)))
                .containsExactly(List.of("Ann", "1"));
    }

    @Test
    void aBlankCellIsEmptyAndOnlyAMissingColumnTakesTheDefault() {
        assertThat(Samples.values(Samples.open(folder, "customer,note,amount\nAnn,,", CUSTOMER, NOTE, AMOUNT)))
                .containsExactly(List.of("Ann", "", ""));
        assertThat(Samples.values(Samples.open(folder, "customer\n Ann ", CUSTOMER, NOTE)))
                .containsExactly(List.of(" Ann ", "none"));
    }

    @Test
    void aSetValueIsCheckedAndHoldsForAllRows() {
        Path file = Samples.save(folder, "customer\nAnn\nBo".getBytes(UTF_8));
        DataFile data = DataFile.open(file, workflow(CUSTOMER, AMOUNT), Map.of("amount", "5"), DataOptions.NONE);

        assertThat(Samples.values(data)).containsExactly(List.of("Ann", "5"), List.of("Bo", "5"));
        assertThat(refusal(
                        () -> DataFile.open(file, workflow(CUSTOMER, AMOUNT), Map.of("amont", "5"), DataOptions.NONE)))
                .contains("no input named \"amont\"");
        assertThat(refusal(
                        () -> DataFile.open(file, workflow(CUSTOMER, AMOUNT), Map.of("amount", "x"), DataOptions.NONE)))
                .startsWith("invalid_input");
        assertThat(refusal(() -> DataFile.open(file, workflow(CUSTOMER), Map.of("customer", "x"), DataOptions.NONE)))
                .startsWith("duplicate_input");
    }

    @Test
    void aFileCellStartsFromTheDataFile() {
        Input receipt = new Input("receipt", Input.Type.FILE, null, null, null);
        Disk.write(folder.resolve("scans/a.pdf"), "scan");

        assertThat(Samples.values(Samples.open(folder, "receipt\nscans/a.pdf", receipt)))
                .containsExactly(List.of(folder.resolve("scans/a.pdf").toString()));
        assertThat(refusal(() -> Samples.open(folder, "receipt\nscans/a.pdf\nb.pdf", receipt)))
                .contains("Line 3", "no such file");
    }

    @Test
    void plainlyWesternTextNeedsNoEncoding() {
        assertThat(read("customer\nJosé Müller’s €5".getBytes(Charset.forName("windows-1252")), null))
                .containsExactly(List.of("José Müller’s €5"));
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1252,Peña",
        "windows-1250,Dvořák",
        "windows-1251,Иван",
        "MacRoman,Díaz",
        "cp850,Müller",
        "shift_jis,山田",
        "gbk,北京"
    })
    void anUnsureCodePageIsAskedForWithItsReadings(String encoding, String name) {
        byte[] bytes = ("customer\nAnn\n" + name).getBytes(Charset.forName(encoding));

        assertThat(refusal(() -> read(bytes, null))).contains("Line 3", name, "--encoding");
        assertThat(refusal(() -> read(bytes, "utf-8"))).contains("Line 3", "not UTF-8");
        assertThat(read(bytes, encoding)).containsExactly(List.of("Ann"), List.of(name));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            01/02/2024 & 31/01/2024       | 2024-02-01 & 2024-01-31
            1/2/24 & 1/31/24              | 2024-01-02 & 2024-01-31
            02.02.2024 & 2024/1/3         | 2024-02-02 & 2024-01-03
            31-Jan-24 & 3. März 2024      | 2024-01-31 & 2024-03-03
            Friday, March 1st, 2024       | 2024-03-01
            2024-01-31 00:00:00 & 20240201| 2024-01-31 & 2024-02-01
            """)
    void datesAreDecidedByTheWholeColumn(String cells, String expected) {
        assertThat(column(DUE, cells, DataOptions.NONE)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.234 & 0.5                   | 1.234 & 0.5
            1.234 & 12,50                 | 1234 & 12.50
            1,234 & 1,23,456.7            | 1234 & 123456.7
            $1,234.50 & ($5) & -$6        | 1234.50 & -5 & -6
            1 234,5 & 7- & −8 & ,5        | 1234.5 & -7 & -8 & 0.5
            1.2345E+03 & １２ & 007       | 1234.5 & 12 & 007
            """)
    void numbersAreDecidedByTheWholeColumn(String cells, String expected) {
        assertThat(column(AMOUNT, cells, DataOptions.NONE)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | 2024-05-05 & 01/02/2024 | --date-order dmy for 2024-02-01
            true  | 31/01/2024 & 1/31/2024  | on line 2
            true  | 2024-05-05 & 31/01/1/1  | not a date
            true  | 2024-05-05 & 2023-02-29 | not a date
            true  | 2024-05-05 & 1/31/45    | 1945 or 2045
            true  | 2024-05-05 & 45322      | serial number
            true  | 2024-05-05 & 2024-05-05 10:30 | time of day
            false | 12 & 1.234              | --decimal-mark comma for 1234
            false | 1.5 & 1,5               | on line 2
            false | $1 & €1                 | currency
            false | 1 & 5 kg                | not a number
            false | 1 & 10²                 | not a number
            false | 1 & 5%                  | not a number
            """)
    void anUnsureValueIsNamedWithItsLine(boolean date, String cells, String detail) {
        assertThat(refusal(() -> column(date ? DUE : AMOUNT, cells, DataOptions.NONE)))
                .contains("Line 3", cells.substring(cells.indexOf('&') + 2), detail);
    }

    @Test
    void anOptionSettlesWhatTheColumnDoesNot() {
        DataOptions options =
                new DataOptions(null, DataOptions.DateOrder.MDY, DataOptions.DecimalMark.COMMA, List.of(), true);

        assertThat(column(DUE, "01/02/2024", options)).isEqualTo("2024-01-02");
        assertThat(column(AMOUNT, "1.234", options)).isEqualTo("1234");
        assertThat(column(CUSTOMER, "1.23E+11", options)).isEqualTo("1.23E+11");
        assertThat(refusal(() -> column(DUE, "31/01/2024", options))).contains("--date-order mdy");
    }

    @Test
    void aJsonNumberIsNeverAmbiguous() {
        assertThat(Samples.values(open("{\"customer\":1.50,\"amount\":1.234}")))
                .containsExactly(List.of("1.50", "1.234"));
    }

    @Test
    void aQuoteThatNeverClosesDoesNotFillTheMemory() {
        assertThat(refusal(() -> open("customer,amount\n\"Ann,1\n" + "Bo,2\n".repeat(1 << 20))))
                .contains("Line 2", "4 MB");
    }

    @Test
    void aFileThatIsSavedDuringTheBatchGivesNoMoreRows() {
        try (Stream<Row> rows = open("customer,amount\nAnn,1\nBo,2").rows()) {
            Iterator<Row> each = rows.iterator();
            assertThat(each.next().line()).isEqualTo(2);
            open("customer,amount\nAnn,1\nBo,200");

            assertThat(refusal(each::next)).startsWith("data_changed");
        }
    }

    private String column(Input input, String cells, DataOptions options) {
        String text = input.name() + ";\n" + cells.replace(" & ", "\n");
        return Samples.values(Samples.open(folder, text, options, input)).stream()
                .map(row -> row.get(0))
                .collect(joining(" & "));
    }
}
