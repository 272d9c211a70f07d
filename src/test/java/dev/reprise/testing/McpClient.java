package dev.reprise.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Base64;
import java.util.List;

/** The official TypeScript MCP client, connected to {@code reprise mcp}. */
public final class McpClient implements AutoCloseable {
    private static final String SCRIPT = "src/test/resources/dev/reprise/testing/mcp-client.mjs";

    private final Process bridge;

    /** What came of a request: its {@code result} or the client's {@code rejection}, and its {@code progress}. */
    public record Reply(JsonNode whole) {
        /** Asserts success, and that the text says what the structured result does. */
        public JsonNode ok() {
            JsonNode structured = whole.at("/result/structuredContent");
            assertThat(structured.isObject()).as("%s", whole).isTrue();
            assertThat(text()).isEqualTo(structured);
            return structured;
        }

        /** Asserts a tool's error, and gives its code. */
        public String error() {
            assertThat(whole.at("/result/isError").asBoolean()).as("%s", whole).isTrue();
            return text().path("error").asText();
        }

        public JsonNode text() {
            return Result.parseObject(whole.at("/result/content/0/text").asText());
        }

        public byte[] picture() {
            return Base64.getDecoder()
                    .decode(whole.at("/result/content").findPath("data").asText());
        }
    }

    /** The server gets only {@code environment}, and the few variables that the client passes on by itself. */
    public McpClient(Reprise reprise, JsonNode environment, String... arguments) {
        String sdk = Server.fetch("@modelcontextprotocol/sdk", "1.32.3").toString();
        bridge = reprise.startThrough(
                List.of("node", Reprise.CHECKOUT.resolve(SCRIPT).toString(), sdk, environment.toString()), arguments);
    }

    /** Calls a tool, with arguments in JSON with single quotes. */
    public Reply call(String tool, String arguments) {
        return cancelAfter(0, tool, arguments);
    }

    /** Cancels the call once it reports this much progress. */
    public Reply cancelAfter(int progress, String tool, String arguments) {
        return send("callTool", "{'name':'" + tool + "','arguments':" + arguments + "}", progress);
    }

    /** Calls any other method of the client, such as readResource. */
    public JsonNode request(String method, String params) {
        return send(method, params, 0).whole();
    }

    private Reply send(String method, String params, int cancelAfter) {
        try {
            Writer in = bridge.outputWriter(UTF_8);
            in.write("{'method':'%s','params':%s,'cancelAfter':%d}"
                            .formatted(method, params, cancelAfter)
                            .replace('\'', '"')
                            .replace("\n", "")
                    + "\n");
            in.flush();
            String line = bridge.inputReader(UTF_8).readLine();
            if (line == null) {
                throw new AssertionError("The client ended: "
                        + new String(bridge.getErrorStream().readAllBytes(), UTF_8));
            }
            JsonNode reply = Result.parseObject(line);
            assertThat(reply.path("faults")).isEmpty();
            return new Reply(reply);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The client ends the server as it would for any host. */
    @Override
    public void close() {
        try {
            bridge.getOutputStream().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        bridge.onExit().join();
    }
}
