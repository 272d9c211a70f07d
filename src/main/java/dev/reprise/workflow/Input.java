package dev.reprise.workflow;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A value that each run may choose.
 *
 * @param label the field that it was named after
 * @param example the recorded value; a secret has none
 * @param defaultValue what a skill or a batch uses when it is not given
 */
public record Input(
        String name,
        Type type,
        @Nullable String label,
        @Nullable String example,
        @JsonProperty("default") @Nullable String defaultValue) {

    public enum Type {
        TEXT,
        NUMBER,
        /** In ISO form, such as 2026-03-31. */
        DATE,
        /** The label of an option. */
        CHOICE,
        /** The path of a file to upload. */
        FILE,
        SECRET
    }

    public boolean secret() {
        return type == Type.SECRET;
    }

    /** The environment variable that holds it when it is a secret. */
    public String secretVariable() {
        return "REPRISE_SECRET_" + name.toUpperCase(Locale.ROOT);
    }

    public @Nullable String defaultOrExample() {
        return defaultValue == null ? example : defaultValue;
    }

    public Input withDefault(String value) {
        return new Input(name, type, label, example, value);
    }

    /** A secret keeps no example or default. */
    public Input asSecret() {
        return new Input(name, Type.SECRET, label, null, null);
    }
}
