package dev.reprise.store;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.reprise.problem.Problem;
import java.text.Normalizer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The name of a recording, workflow or skill. It is always safe as a folder name. */
public record Name(@JsonValue String value) {
    public static final Name LATEST = new Name("latest");
    private static final int MAX_LENGTH = 64;

    public Name {
        if (!isValid(value)) {
            String suggestion = kebabCase(value);
            throw Problem.badInput(
                    "invalid_name",
                    Json.line(value) + " is not a valid name.",
                    "Use up to 64 lower-case letters, digits and single hyphens, such as "
                            + (isValid(suggestion) ? suggestion : "file-expense") + ".");
        }
    }

    public static boolean isValid(String text) {
        return text.length() <= MAX_LENGTH && text.matches("[a-z0-9]+(-[a-z0-9]+)*");
    }

    /** It may be empty or too long. */
    public static String kebabCase(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
    }

    // A record's own equals takes a tenth of a short command's time to set itself up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Name name && value.equals(name.value);
    }

    @Override
    public int hashCode() {
        return value.hashCode();
    }

    @Override
    public String toString() {
        return value;
    }
}
