package dev.reprise.replay.batch;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.reprise.store.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The objects of a JSON Lines file, or of a JSON array. */
final class JsonTable implements Table {
    private static final Pattern START = Pattern.compile("\\s*+(//.*+\\s*+){0,20}(\\[\\s*+)?(\\{\\s*+[\"'}]|])");
    private static final String EXAMPLE =
            "Write one object for each row, such as {\"customer\": \"Ann Lee\", \"amount\": 12.5}.";

    private final DataText text;
    private final JsonParser parser;

    JsonTable(DataText text) throws IOException {
        this.text = text;
        this.parser = Json.MAPPER
                .reader()
                .with(JsonReadFeature.ALLOW_JAVA_COMMENTS)
                .with(JsonReadFeature.ALLOW_TRAILING_COMMA)
                .createParser(text);
    }

    static boolean fits(Path file, String head) {
        return START.matcher(head).lookingAt() || file.toString().matches("(?is).*\\.(json|jsonl|ndjson)");
    }

    @Override
    public List<Cell> next() throws IOException {
        try {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                Line line = text.startRow(parser.currentTokenLocation().getLineNr());
                if (token == JsonToken.START_OBJECT) {
                    List<Cell> cells = cells(line);
                    if (!cells.stream().allMatch(Cell::isBlank)) {
                        return cells;
                    }
                } else if (token.isScalarValue() || parser.getParsingContext().getNestingDepth() > 1) {
                    throw line.problem("invalid_data", "has a row that is not a JSON object", EXAMPLE);
                }
            }
            return List.of();
        } catch (JsonProcessingException e) {
            // Jackson's own message quotes the text, which may be a secret.
            throw text.startRow(parser.currentLocation().getLineNr())
                    .problem(
                            "invalid_data",
                            "is not valid JSON near character "
                                    + parser.currentLocation().getColumnNr(),
                            EXAMPLE);
        }
    }

    private List<Cell> cells(Line line) throws IOException {
        List<Cell> cells = new ArrayList<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            JsonToken value = parser.nextToken();
            Cell.Kind kind = value.isStructStart()
                    ? Cell.Kind.NESTED
                    : value.isNumeric() ? Cell.Kind.JSON_NUMBER : Cell.Kind.TEXT;
            cells.add(new Cell(line, key, 0, value == JsonToken.VALUE_NULL ? "" : parser.getText(), kind));
            parser.skipChildren();
        }
        return cells;
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
