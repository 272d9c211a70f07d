package dev.reprise.replay.batch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells how a file's bytes are to be read as text, or why they cannot be. */
final class Encoding {
    private static final int HEAD = 4096;
    private static final String SAVE_AS_CSV =
            "Open it in the program that made it, save it as CSV UTF-8, and pass that file.";
    private static final Map<String, String> SIGNATURES = Map.of(
            "504b0304", "a workbook (.xlsx, .ods, .numbers) or a zip archive",
            "d0cf11e0", "an Excel workbook (.xls, or one with a password)",
            "25504446", "a PDF document",
            "1f8b08", "a gzip archive",
            "53514c69746520666f726d6174", "an SQLite database",
            "5041523115", "a Parquet file",
            "7b5c727466", "a rich text document");
    /** The longer of two marks that begin alike comes first. */
    private static final List<Map.Entry<String, String>> BYTE_ORDER_MARKS = List.of(
            Map.entry("efbbbf", "UTF-8"),
            Map.entry("fffe0000", "UTF-32LE"),
            Map.entry("0000feff", "UTF-32BE"),
            Map.entry("fffe", "UTF-16LE"),
            Map.entry("feff", "UTF-16BE"));

    private Encoding() {}

    static Charset of(Path file, @Nullable String named) throws IOException {
        Optional<Charset> chosen = Optional.ofNullable(named).map(Encoding::byName);
        byte[] head;
        try (InputStream in = Files.newInputStream(file)) {
            head = in.readNBytes(HEAD);
        }
        String hex = HexFormat.of().formatHex(head);
        SIGNATURES.forEach((signature, kind) -> {
            if (hex.startsWith(signature)) {
                throw notText(file, kind);
            }
        });
        Optional<Charset> known = BYTE_ORDER_MARKS.stream()
                .filter(mark -> hex.startsWith(mark.getKey()))
                .map(mark -> Charset.forName(mark.getValue()))
                .findFirst()
                .or(() -> chosen)
                .or(() -> unmarkedUtf16(head));
        if (isBinary(new String(head, known.orElse(ISO_8859_1)))) {
            throw notText(file, "a binary file");
        }
        return known.isPresent() ? known.get() : CodePage.of(file);
    }

    private static Charset byName(String name) {
        try {
            return Charset.forName(name.matches("125\\d") ? "windows-" + name : name);
        } catch (IllegalArgumentException e) {
            throw Problem.badInput(
                            "unknown_encoding",
                            Words.quote(name) + " is not an encoding.",
                            "Use a name such as utf-8, windows-1252, windows-1250, shift_jis or gbk.")
                    .causedBy(e);
        }
    }

    /** Separators, digits and line ends leave zero bytes on one side, whatever the language. */
    private static Optional<Charset> unmarkedUtf16(byte[] head) {
        int[] zeros = new int[2];
        for (int i = 0; i < head.length; i++) {
            zeros[i % 2] += head[i] == 0 ? 1 : 0;
        }
        int most = Math.max(zeros[0], zeros[1]);
        if (most < Math.max(2, head.length / 40) || most < 3 * Math.min(zeros[0], zeros[1])) {
            return Optional.empty();
        }
        return Optional.of(zeros[1] == most ? UTF_16LE : UTF_16BE);
    }

    private static boolean isBinary(String head) {
        long controls =
                head.chars().filter(c -> c < ' ' && !Character.isWhitespace(c)).count();
        return controls > Math.max(4, head.length() / 25);
    }

    private static Problem notText(Path file, String kind) {
        return Problem.badInput(
                "data_not_text", file + " is " + kind + ", and --data reads CSV, TSV and JSON Lines.", SAVE_AS_CSV);
    }
}
