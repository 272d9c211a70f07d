package dev.reprise.replay.batch;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;

/** The characters of a data file, with no byte order mark. It refuses undecodable bytes and a row without end. */
final class DataText extends Reader {
    private static final int MAX_ROW = 4 << 20;
    /** A noncharacter: unlike a decoding exception, it tells where the bad bytes are. */
    private static final char UNDECODABLE = '\uFFFF';

    private final Path file;
    private final Charset charset;
    private final BufferedReader in;
    private long line = 1;
    private char previous;
    private int sinceLastRow;
    private long rowLine = 1;

    DataText(Path file, Charset charset) throws IOException {
        this.file = file;
        this.charset = charset;
        this.in = new BufferedReader(new InputStreamReader(
                Files.newInputStream(file),
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(UNDECODABLE))));
        in.mark(1);
        if (in.read() != '\uFEFF') {
            in.reset();
        }
    }

    Line startRow(long number) {
        sinceLastRow = 0;
        rowLine = number;
        return new Line(file, number);
    }

    /** Moves to the start of that line. */
    void skipTo(long number) throws IOException {
        while (line < number && in.readLine() != null) {
            line++;
        }
    }

    /** The beginning of the text, which is still to be read afterwards. */
    String peek(int length) throws IOException {
        char[] start = new char[length];
        in.mark(length + 1);
        int count = 0;
        for (int read = 0; read >= 0 && count < length; count += Math.max(read, 0)) {
            read = in.read(start, count, length - count);
        }
        in.reset();
        return new String(start, 0, count);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = in.read(buffer, offset, length);
        for (int i = offset; i < offset + count; i++) {
            char next = buffer[i];
            if (next == UNDECODABLE) {
                throw new Line(file, line)
                        .problem(
                                "data_encoding",
                                "has bytes that are not " + charset.name() + " text",
                                "Save the file again as CSV UTF-8, or name the right encoding with --encoding.");
            }
            if (next == '\r' || (next == '\n' && previous != '\r')) {
                line++;
            }
            previous = next;
        }
        sinceLastRow += count;
        if (sinceLastRow > MAX_ROW) {
            throw new Line(file, rowLine)
                    .problem(
                            "invalid_data",
                            "begins a row of more than 4 MB",
                            "Look there for a quotation mark that is never closed.");
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
