package dev.reprise.workflow;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import dev.reprise.store.Checksum;
import dev.reprise.store.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A workflow file as it was at one moment, valid or not. */
public record Draft(Path file, String text) {
    private static final int REVISION_DIGITS = 16;

    public static Draft of(Path file) {
        return new Draft(file, TextFile.read(file));
    }

    /** It changes whenever the text does. */
    public String revision() {
        return Checksum.of(text).substring(0, REVISION_DIGITS);
    }

    public JsonNode tree() {
        return WorkflowFile.parse(text, Words.oneLine(file.toString()));
    }

    /** What keeps it from being a valid workflow. */
    public List<Problem.Field> flaws() {
        try {
            new Edit(null, List.of(), Map.of(), List.of()).applyTo(this);
            return List.of();
        } catch (Problem invalid) {
            if (invalid.fields().isEmpty()) {
                throw invalid;
            }
            return invalid.fields();
        }
    }

    /** The JSON Pointer of each step, in order. */
    public List<String> stepPointers() {
        List<String> pointers = new ArrayList<>();
        JsonNode stages = tree().path("stages");
        for (int stage = 0; stage < stages.size(); stage++) {
            for (int step = 0; step < stages.path(stage).path("steps").size(); step++) {
                pointers.add("/stages/" + stage + "/steps/" + step);
            }
        }
        return pointers;
    }
}
