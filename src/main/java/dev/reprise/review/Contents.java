package dev.reprise.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.store.Json;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A file's bytes as text, as lines or as JSON. */
final class Contents {
    private Contents() {}

    /** None for a picture, a font or anything else that is not UTF-8. */
    static Optional<String> text(byte[] bytes) {
        try {
            return Optional.of(UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException binary) {
            return Optional.empty();
        }
    }

    /** A missing node for a line that is damaged. */
    static JsonNode json(String text) {
        try {
            return Json.forgiving().readTree(text);
        } catch (JsonProcessingException damaged) {
            return Json.MAPPER.missingNode();
        }
    }

    /** Keeps the line ends as they are. */
    static String mapLines(String text, UnaryOperator<String> change) {
        return Arrays.stream(text.split("\n", -1)).map(change).collect(Collectors.joining("\n"));
    }
}
