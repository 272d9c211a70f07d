package dev.reprise.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;

final class WorkflowFilePropertiesTest {
    private static final JsonNode EVERYTHING = Json.sparseTree(SampleWorkflows.everything("text"));

    private Path file;

    @BeforeProperty
    void createFile() throws IOException {
        file = Files.createTempFile("workflow", ".json");
    }

    @AfterProperty
    void deleteFile() {
        Disk.delete(file);
    }

    @Property(seed = "1", tries = 100)
    void anyTextIsReadBackAsWritten(@ForAll("awkward") String text) {
        Workflow workflow = SampleWorkflows.everything(text);
        Disk.write(file, WorkflowFile.text(workflow));

        assertThat(WorkflowFile.read(file)).isEqualTo(workflow);
    }

    @Property(seed = "2")
    void mangledTextIsUsableOrRefusedInOneLine(
            @ForAll @IntRange(max = 900) int at,
            @ForAll @IntRange(max = 20) int lost,
            @ForAll("awkward") String added) {
        assertUsableOrRefused(new StringBuilder(SampleWorkflows.BY_HAND)
                .replace(at, at + lost, added)
                .toString());
    }

    @Property(seed = "3")
    void anyValueInAnyPlaceIsUsableOrRefusedInOneLine(
            @ForAll("places") JsonPointer place, @ForAll("values") JsonNode value) {
        JsonNode tree = EVERYTHING.deepCopy();
        JsonNode parent = tree.at(place.head());
        if (parent instanceof ArrayNode list) {
            list.set(place.last().getMatchingIndex(), value);
        } else {
            ((ObjectNode) parent).set(place.last().getMatchingProperty(), value);
        }
        assertUsableOrRefused(Json.line(tree));
    }

    private void assertUsableOrRefused(String text) {
        Disk.write(file, text);
        Workflow workflow;
        try {
            workflow = WorkflowFile.read(file);
        } catch (Problem problem) {
            assertThat(problem.code()).isIn("invalid_workflow", "newer_format");
            assertThat(problem.getMessage()).hasLineCount(1).doesNotContain("Feature", "jackson", "Exception");
            return;
        }
        assertThat(WorkflowFile.validText(workflow)).contains("\"stages\"");
    }

    @Provide
    Arbitrary<String> awkward() {
        return SampleWorkflows.awkwardText();
    }

    @Provide
    Arbitrary<JsonNode> values() {
        return Arbitraries.of(
                        "null", "0", "-1", "1.5", "2.0", "99999999999", "true", "\"\"", "\"x\"", "[]", "[null]", "{}")
                .map(json -> Json.parse(json, JsonNode.class));
    }

    @Provide
    Arbitrary<JsonPointer> places() {
        List<JsonPointer> places = new ArrayList<>();
        collect(JsonPointer.empty(), places);
        return Arbitraries.of(places);
    }

    private static void collect(JsonPointer at, List<JsonPointer> places) {
        JsonNode node = EVERYTHING.at(at);
        List<JsonPointer> children = new ArrayList<>();
        node.fieldNames().forEachRemaining(key -> children.add(at.appendProperty(key)));
        for (int i = 0; node.isArray() && i < node.size(); i++) {
            children.add(at.appendIndex(i));
        }
        places.addAll(children);
        children.forEach(child -> collect(child, places));
    }
}
