package dev.reprise.assist.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reprise.element.Words;
import dev.reprise.store.Disk;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.UUID;

/** A {@code multipart/form-data} body, which the JDK's client cannot write. */
final class Form {
    private final String boundary = UUID.randomUUID().toString();
    private final ByteArrayOutputStream body = new ByteArrayOutputStream();

    String contentType() {
        return "multipart/form-data; boundary=" + boundary;
    }

    void field(String name, String value) {
        part("name=" + Words.quoteWhole(name), value.getBytes(UTF_8));
    }

    /** Servers tell the audio's format by the ending of its file name. */
    byte[] endingWith(Path file) {
        part(
                "name=\"file\"; filename=" + Words.quoteWhole(String.valueOf(file.getFileName()))
                        + "\r\nContent-Type: application/octet-stream",
                Disk.read(file));
        write("--" + boundary + "--\r\n");
        return body.toByteArray();
    }

    private void part(String disposition, byte[] content) {
        write("--" + boundary + "\r\nContent-Disposition: form-data; " + disposition + "\r\n\r\n");
        body.writeBytes(content);
        write("\r\n");
    }

    private void write(String text) {
        body.writeBytes(text.getBytes(UTF_8));
    }
}
