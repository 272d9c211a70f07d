package dev.reprise.workflow;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import dev.reprise.element.Words;
import dev.reprise.store.Json;

/** Words for text that is not JSON, where the parser's own would speak of Java. */
final class JsonMistake {
    private JsonMistake() {}

    static String describe(JsonProcessingException mistake) {
        JsonLocation at = mistake.getLocation();
        String line = at == null ? "" : "line " + at.getLineNr() + ": ";
        if (mistake instanceof JsonEOFException || mistake.getOriginalMessage().contains("end-of-input")) {
            return line + "it ends before every quote and bracket is closed";
        }
        if (mistake instanceof MismatchedInputException) {
            return line + "more text follows the closing bracket";
        }
        return Words.oneLine(Json.describe(mistake)).replaceFirst(": enable `.*| \\(not recognized as one since.*", "");
    }
}
