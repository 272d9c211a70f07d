package dev.reprise.assist.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.problem.Problem;
import dev.reprise.store.Home;
import dev.reprise.store.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** With a stand-in proxy on loopback, which passes nothing on. */
final class HttpsProxyTest {
    private static final String KEY = "key-0f3a9c7e51b2";

    @TempDir
    Path folder;

    private Endpoint endpoint(String url, String proxy, String exempt) {
        Map<String, String> environment = Map.of(
                "REPRISE_MODEL",
                "big",
                "REPRISE_MODEL_URL",
                url,
                "REPRISE_MODEL_KEY",
                KEY,
                "HTTPS_PROXY",
                proxy,
                "no_proxy",
                exempt);
        return ModelSettings.read(new Home(folder), environment).chat(Purpose.REFINE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://api.model.invalid      | ''                          | true
            https://api.model.invalid      | del.invalid,other.invalid   | true
            https://api.model.invalid      | model.invalid:8443          | true
            https://api.model.invalid      | a.invalid, MODEL.invalid    | false
            https://api.model.invalid      | .model.invalid              | false
            https://api.model.invalid      | *.model.invalid             | false
            https://api.model.invalid      | api.model.invalid:443       | false
            https://api.model.invalid      | *                           | false
            https://localhost:8443         | ''                          | false
            http://api.model.invalid       | ''                          | false
            """)
    void onlyEncryptedRequestsToOtherHostsThatAreNotExemptUseIt(String url, String exempt, boolean proxied) {
        assertThat(endpoint(url, "proxy.invalid:3128", exempt).proxy())
                .isEqualTo(proxied ? new HttpsProxy("proxy.invalid", 3128) : null);
    }

    @ParameterizedTest
    @ValueSource(strings = {"socks5://proxy.invalid:1080", "http://me:pass word@proxy.invalid", "proxy.invalid:99999"})
    void oneThatCannotBeUsedIsNeitherPassedOverNorQuoted(String proxy) {
        assertThatThrownBy(() -> endpoint("https://model.invalid", proxy, ""))
                .hasMessageContaining("HTTPS_PROXY must be")
                .hasMessageNotContaining(proxy);
    }

    @ParameterizedTest
    @CsvSource({"403, through the proxy", "407, asks for a password"})
    void theProxyIsAskedForATunnelAndItsRefusalIsExplained(int status, String explanation) throws IOException {
        Queue<String> heard = new ConcurrentLinkedQueue<>();
        try (ServerSocket proxy = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            new Thread(() -> refuseAll(proxy, status, heard)).start();
            Chat chat = new ModelCalls(new Redactor(PrivacyRules.defaults()), folder, line -> {})
                    .chat(endpoint("https://model.invalid", "http://127.0.0.1:" + proxy.getLocalPort(), ""), "a test");

            Problem failure = catchThrowableOfType(
                    Problem.class,
                    () -> chat.ask(Prompt.of("Hello.", Json.MAPPER.createObjectNode()), answer -> answer));

            assertThat(failure.code()).isEqualTo("model_unreachable");
            assertThat(failure.getMessage()).contains(explanation, "127.0.0.1:" + proxy.getLocalPort());
            assertThat(heard).contains("CONNECT model.invalid:443 HTTP/1.1").noneMatch(line -> line.contains(KEY));
        }
    }

    private static void refuseAll(ServerSocket proxy, int status, Queue<String> heard) {
        while (!proxy.isClosed()) {
            try (Socket client = proxy.accept()) {
                new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8))
                        .lines()
                        .takeWhile(line -> !line.isEmpty())
                        .forEach(heard::add);
                client.getOutputStream()
                        .write(("HTTP/1.1 " + status
                                        + " No\r\nProxy-Authenticate: Basic realm=\"office\"\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
                                .getBytes(UTF_8));
            } catch (IOException closed) {
                // The test is over, or the client has hung up.
            }
        }
    }
}
