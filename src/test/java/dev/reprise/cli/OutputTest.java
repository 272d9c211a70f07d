package dev.reprise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import dev.reprise.problem.Problem;
import dev.reprise.store.Json;
import java.io.ByteArrayOutputStream;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class OutputTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3})
    void aListThatFailsIsStillOneObjectWithTheError(int itemsRead) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        Output output = new Output(true, printed);
        Problem problem = Problem.failed("io_error", "The disk went away.", "Put it back.");

        assertThatThrownBy(() -> output.answerWithList("order", "events", each -> {
                    IntStream.range(0, itemsRead).mapToObj(IntNode::new).forEach(each);
                    throw problem;
                }))
                .isSameAs(problem);
        output.fail(problem);

        assertThat(printed.toString(UTF_8)).hasLineCount(1);
        JsonNode answer = Json.parse(printed.toString(UTF_8), JsonNode.class);
        assertThat(answer.path("error").asText()).isEqualTo("io_error");
        assertThat(answer.path("events").size()).isEqualTo(itemsRead);
    }
}
