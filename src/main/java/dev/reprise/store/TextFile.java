package dev.reprise.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.reprise.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads text that a person may have saved from any editor, and text that ships in the jar. */
public final class TextFile {
    public static final int MAX_MEGABYTES = 20;
    public static final int MAX_BYTES = MAX_MEGABYTES << 20;

    private TextFile() {}

    /** Understands UTF-8 and UTF-16, with or without a byte order mark, and otherwise Windows-1252. */
    public static String read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw Problem.badInput(
                        "file_too_large",
                        file + " is larger than " + MAX_MEGABYTES + " MB.",
                        "Check that this is the right file, or split it.");
            }
            String text = decode(bytes);
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (IOException e) {
            throw Problem.io("read " + file, e);
        }
    }

    private static String decode(byte[] bytes) {
        if (bytes.length >= 2) {
            if (bytes[1] == 0 || (bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE)) {
                return new String(bytes, StandardCharsets.UTF_16LE);
            }
            if (bytes[0] == 0 || (bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF)) {
                return new String(bytes, StandardCharsets.UTF_16BE);
            }
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }

    /** A resource by its path under {@code dev/reprise/}; the {@code templates/} folder is there too. */
    public static String resource(String path) {
        try (InputStream in = TextFile.class.getResourceAsStream("/dev/reprise/" + path)) {
            return new String(requireNonNull(in, path).readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
