package dev.reprise.replay.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.reprise.element.Words;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Judges a file that names no encoding by each of its words that is not ASCII. */
final class CodePage {
    private static final Charset WESTERN = Charset.forName("windows-1252");
    private static final String WORD_ENDS = " \t\r\n,;\"";
    private static final int MAX_WORD = 4096;
    private static final List<String> CANDIDATES = List.of(
            "windows-1252",
            "windows-1250",
            "windows-1251",
            "windows-1254",
            "MacRoman",
            "cp850",
            "shift_jis",
            "gbk",
            "euc-kr");

    /** The Western, Central European and Turkish pages agree on these. */
    private static final String SHARED_LETTERS = "[áâäçéëíîóôöúüßÁÄÇÉÖÜÓÚÍ]{1,2}";
    /** Letters within a Latin word, and signs where the Mac and DOS pages could not mean a letter by them. */
    private static final Pattern PLAINLY_WESTERN = Pattern.compile(String.join(
            "|",
            "(?<=[A-Za-z])" + SHARED_LETTERS,
            "(?<!\\P{ASCII})" + SHARED_LETTERS + "(?=[A-Za-z])",
            "(?<=\\d)[\\u00A0°–]",
            "£(?=\\d)|^[€–—“«§]|[€”»…®™]$",
            "’(?=[A-Z]|[st]\\b)"));

    private record Word(Line line, ByteBuffer bytes) {
        String in(Charset charset) {
            return charset.decode(bytes.duplicate()).toString();
        }
    }

    private @Nullable Word firstUtf8;
    private @Nullable Word firstOther;
    private @Nullable Word firstUnsure;

    private CodePage() {}

    static Charset of(Path file) throws IOException {
        CodePage evidence = new CodePage();
        ByteArrayOutputStream word = new ByteArrayOutputStream();
        boolean ascii = true;
        long line = 1;
        int previous = 0;
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            while (previous >= 0) {
                int next = in.read();
                boolean ends = next < 0 || WORD_ENDS.indexOf(next) >= 0;
                boolean withinCharacter = (next & 0xC0) == 0x80;
                if (ends || word.size() > MAX_WORD + (withinCharacter ? 4 : 0)) {
                    if (!ascii) {
                        evidence.weigh(new Word(new Line(file, line), ByteBuffer.wrap(word.toByteArray())));
                    }
                    word.reset();
                    ascii = true;
                }
                if (!ends) {
                    word.write(next);
                    ascii &= next < 0x80;
                }
                line += next == '\r' || (next == '\n' && previous != '\r') ? 1 : 0;
                previous = next;
            }
        }
        return evidence.verdict();
    }

    private void weigh(Word word) {
        try {
            UTF_8.newDecoder().decode(word.bytes().duplicate());
            firstUtf8 = requireNonNullElse(firstUtf8, word);
        } catch (CharacterCodingException notUtf8) {
            firstOther = requireNonNullElse(firstOther, word);
            if (firstUnsure == null
                    && PLAINLY_WESTERN
                            .matcher(word.in(WESTERN))
                            .replaceAll("")
                            .chars()
                            .anyMatch(c -> c >= 0x80)) {
                firstUnsure = word;
            }
        }
    }

    private Charset verdict() {
        if (firstOther == null) {
            return UTF_8;
        }
        if (firstUtf8 != null && firstUnsure == null) {
            throw firstOther
                    .line()
                    .problem(
                            "data_encoding",
                            "has " + Words.quote(firstOther.in(WESTERN)) + " in a Windows code page, but line "
                                    + firstUtf8.line().number() + " is UTF-8",
                            "The file mixes two encodings. Type that value again in an editor, and save the file as UTF-8.");
        }
        if (firstUnsure != null) {
            throw firstUnsure
                    .line()
                    .problem(
                            "data_encoding",
                            "is not UTF-8, and could say " + readings(firstUnsure),
                            "Name the one that is right, as in --encoding windows-1252, or save the file as CSV UTF-8.");
        }
        return WESTERN;
    }

    private static String readings(Word word) {
        Map<String, String> pages = new LinkedHashMap<>();
        CANDIDATES.stream()
                .filter(Charset::isSupported)
                .forEach(name -> pages.putIfAbsent(word.in(Charset.forName(name)), name));
        return pages.entrySet().stream()
                .filter(page ->
                        page.getValue().equals(WESTERN.name()) || page.getKey().indexOf('\uFFFD') < 0)
                .map(page -> Words.quote(page.getKey()) + " (" + page.getValue() + ")")
                .collect(joining(" or "));
    }
}
