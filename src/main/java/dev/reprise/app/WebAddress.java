package dev.reprise.app;

import dev.reprise.element.Words;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.problem.Problem;
import dev.reprise.store.Machine;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.util.regex.Pattern;

/** A web address as a person types it. */
final class WebAddress {
    private static final Pattern LOCAL = Pattern.compile(
            "(?i)(localhost|[\\w.-]+\\.(localhost|local|test)|\\d+(\\.\\d+){3}|\\[[\\da-f:]+]|[\\w-]+(?=:\\d))(:\\d+)?([/?#].*)?");
    private static final Pattern PUBLIC = Pattern.compile("[\\p{L}\\p{N}-]+(\\.[\\p{L}\\p{N}-]+)+(:\\d+)?([/?#].*)?");

    private WebAddress() {}

    /** With no scheme it is a file if there is one, http for this machine or a bare IP address, and otherwise https. */
    static String of(String typed) {
        String text = typed.strip();
        if (text.matches("(?i)https?://[^\\s/?#]+([/?#].*)?|file:.+|about:blank")) {
            return text;
        }
        if (isFile(text)) {
            return Machine.path(text).toUri().toString();
        }
        if (LOCAL.matcher(text).matches()) {
            return "http://" + text;
        }
        if (PUBLIC.matcher(text).matches()) {
            return "https://" + text;
        }
        throw Problem.badInput(
                "invalid_url",
                Words.quote(new Redactor(PrivacyRules.defaults()).redact(text)) + " is not a web address.",
                "Give one such as https://example.com/orders or localhost:3000.");
    }

    private static boolean isFile(String text) {
        try {
            return Files.isRegularFile(Machine.path(text));
        } catch (InvalidPathException e) {
            return false;
        }
    }

    /** The endpoint of a running browser; a bare port is on this machine. */
    static String ofEndpoint(String typed) {
        if (typed.matches("\\d+")) {
            return "http://127.0.0.1:" + typed;
        }
        return typed.matches("(?i)wss?://.+") ? typed : of(typed);
    }
}
