package dev.reprise.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;

/** How a command ended. */
public record Result(int exitCode, String out, String err) {
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** Asserts that standard output is exactly one line, a JSON object, and returns it. */
    public JsonNode json() {
        assertThat(out.lines()).as("standard output of %s", this).hasSize(1);
        return parseObject(out);
    }

    /** Asserts exit code 0. */
    public Result succeeded() {
        assertThat(exitCode).as("exit code of %s", this).isZero();
        return this;
    }

    static JsonNode parseObject(String text) {
        try {
            JsonNode node = JSON.readTree(text);
            assertThat(node.isObject()).as("is a JSON object: %s", text).isTrue();
            return node;
        } catch (JsonProcessingException e) {
            throw new AssertionError("Not JSON: " + text, e);
        }
    }
}
