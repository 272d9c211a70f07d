package dev.reprise.assist.model;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.reprise.store.Json;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the JSON in what a model wrote, among its reasoning, fences and courtesies, and checks it. */
final class AnswerText {
    private static final Pattern OBJECT_START = Pattern.compile("\\{\\s*[\"}]");
    private static final Pattern END_OF_REASONING = Pattern.compile("</(think|thinking|thought|reasoning)>");
    private static final int MOST_FLAWS = 5;

    private AnswerText() {}

    static JsonNode read(String text, JsonNode schema) {
        JsonNode answer = lastObject(afterReasoning(text));
        Schema rules = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(schema);
        if (rules.validate(answer).isEmpty()) {
            return answer;
        }
        // Models write null for what they mean to leave out.
        Json.dropNulls(answer);
        String flaws = rules.validate(answer).stream()
                .limit(MOST_FLAWS)
                .map(flaw -> (flaw.getInstanceLocation() + " " + flaw.getMessage()).strip())
                .collect(Collectors.joining("; "));
        if (!flaws.isEmpty()) {
            throw new UnfitAnswer("It does not fit the schema: " + flaws + ".");
        }
        return answer;
    }

    private static String afterReasoning(String text) {
        Matcher end = END_OF_REASONING.matcher(text);
        return !text.stripLeading().startsWith("{") && end.find() ? text.substring(end.end()) : text;
    }

    /** What comes before the last object is a draft or a quotation. A broken one never gives way to its parts. */
    private static JsonNode lastObject(String text) {
        char[] letters = text.toCharArray();
        JsonNode last = null;
        Matcher start = OBJECT_START.matcher(text);
        for (int from = 0; start.find(from); ) {
            try (JsonParser json =
                    Json.forgiving().createParser(letters, start.start(), letters.length - start.start())) {
                JsonNode found = Json.MAPPER
                        .reader()
                        .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                        .readTree(json);
                last = last == null || !found.isEmpty() ? found : last;
                from = start.start() + (int) json.currentLocation().getCharOffset();
            } catch (IOException e) {
                throw new UnfitAnswer("Its JSON is not valid"
                        + (e instanceof JsonProcessingException mistake ? ": " + Json.describe(mistake) : "") + ".");
            }
        }
        if (last == null) {
            throw new UnfitAnswer("It holds no JSON object.");
        }
        return last;
    }
}
