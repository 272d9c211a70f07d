package dev.reprise.workflow;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import dev.reprise.store.Completeness;
import dev.reprise.store.Json;
import dev.reprise.store.TextFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads and writes workflow.json. Whatever it reads is valid; anything else is refused with its line and step. */
public final class WorkflowFile {
    private static final String FIRST_TAB = "main";
    private static final String HINT = "Correct the file, or compile its recording again. The format is described in"
            + " references/workflows.md.";

    private WorkflowFile() {}

    public static Workflow read(Path file) {
        if (Files.notExists(file) || Files.isDirectory(file)) {
            throw Problem.badInput(
                    "workflow_not_found",
                    "There is no workflow file at " + Words.oneLine(file.toString()) + ".",
                    "Give the path of a workflow.json, or make one with: reprise compile NAME");
        }
        String origin = Words.oneLine(file.toString());
        String text = TextFile.read(file);
        return bind(
                parse(text, origin),
                origin,
                flaws -> invalid(origin + ", line " + lineOf(flaws.get(0).at(), text), flaws.get(0)));
    }

    /** A workflow that is being edited, and may break any rule. None if a part of it is missing or of the wrong kind. */
    public static Optional<Workflow> unchecked(JsonNode original) {
        JsonNode tree = original.deepCopy();
        try {
            Json.dropNulls(tree);
            fillSurfaces(tree);
            return Optional.ofNullable(Json.MAPPER.convertValue(tree, Workflow.class))
                    .filter(Completeness::holdsFor);
        } catch (IllegalArgumentException | UnsupportedOperationException misshapen) {
            return Optional.empty();
        }
    }

    public static String text(Workflow workflow) {
        return WorkflowLayout.text(workflow);
    }

    /** The text of a workflow that is about to be kept. It is refused unless it could be read back. */
    public static String validText(Workflow workflow) {
        String origin = "The workflow " + Words.quote(workflow.name());
        String text = text(workflow);
        bind(parse(text, origin), origin, flaws -> invalid(origin, flaws.get(0)));
        return text;
    }

    /** Refuses now what could not be saved later. */
    public static void requireValid(Workflow workflow) {
        validText(workflow);
    }

    static JsonNode parse(String text, String origin) {
        try {
            JsonNode tree = Json.forgiving().readTree(text);
            if (tree.isMissingNode()) {
                throw invalid(origin + " is empty");
            }
            return tree;
        } catch (StreamConstraintsException e) {
            throw invalid(origin + " is nested too deeply, or holds a key or number that is too long");
        } catch (JsonProcessingException e) {
            throw invalid(origin + " is not valid JSON: " + JsonMistake.describe(e));
        }
    }

    static Workflow bind(JsonNode tree, String origin, Function<List<Flaw>, Problem> refusal) {
        refuseNewer(tree.path("formatVersion"), origin);
        Json.dropNulls(tree);
        List<Flaw> misshapen = WorkflowSchema.flaws(tree);
        if (!misshapen.isEmpty()) {
            throw refusal.apply(misshapen);
        }
        fillSurfaces(tree);
        Workflow workflow = Json.MAPPER.convertValue(tree, Workflow.class);
        List<Flaw> flaws = Validation.flaws(workflow);
        if (!flaws.isEmpty()) {
            throw refusal.apply(flaws);
        }
        return workflow;
    }

    private static void refuseNewer(JsonNode version, String origin) {
        if (version.isIntegralNumber() && version.doubleValue() > Workflow.FORMAT_VERSION) {
            throw Problem.badInput(
                    "newer_format",
                    origin + " has format version " + version + ", and this Reprise reads version "
                            + Workflow.FORMAT_VERSION + ".",
                    "Update Reprise, or compile the recording again with this one.");
        }
    }

    /** A step with no surface stays in the tab or the window of the step before it. */
    private static void fillSurfaces(JsonNode tree) {
        String tab = FIRST_TAB;
        JsonNode before = MissingNode.getInstance();
        for (JsonNode stage : tree.path("stages")) {
            for (JsonNode step : stage.path("steps")) {
                ObjectNode surface = step.withObjectProperty("surface");
                if (surface.isEmpty() && before.has("app")) {
                    surface.setAll((ObjectNode) before);
                } else if (!surface.has("app")) {
                    tab = surface.path("page").asText(tab);
                    surface.put("page", tab);
                }
                before = surface;
            }
        }
    }

    /** The line of the place, or of the nearest thing around it that the file does have. */
    private static int lineOf(JsonPointer place, String text) {
        try (JsonParser parser = Json.forgiving().createParser(text)) {
            while (parser.nextToken() != null) {
                if (parser.getParsingContext().pathAsPointer().equals(place)) {
                    return parser.currentTokenLocation().getLineNr();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return place.matches() ? 1 : lineOf(place.head(), text);
    }

    private static Problem invalid(String where, Flaw flaw) {
        return invalid(where + (flaw.step() == 0 ? ": " : ", ") + flaw.describe());
    }

    private static Problem invalid(String sentence) {
        return Problem.badInput("invalid_workflow", sentence + ".", HINT);
    }
}
