package dev.reprise.assist.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class ModelSettingsTest {
    private static final String FILE = """
            // Each purpose has its own.
            {
              "refine": {"protocol": "Anthropic", "url": "https://a.invalid/v1", "model": "big",
                         "keyVariable": "A_KEY", "pictures": true},
              "speech": {"command": ["hear", "--in={file}"]},
            }""";

    @TempDir
    Path folder;

    private ModelSettings settings(String file, Map<String, String> environment) {
        Home home = new Home(folder);
        Disk.write(home.modelsFile(), file);
        return ModelSettings.read(home, environment);
    }

    @Test
    void aPurposeWithNoModelSaysHowToSetOneUp() {
        assertThatThrownBy(() -> settings(FILE, Map.of()).chat(Purpose.ASSIST))
                .isInstanceOfSatisfying(Problem.class, problem -> {
                    assertThat(problem.code()).isEqualTo("no_model");
                    assertThat(problem.hint()).contains("REPRISE_MODEL_URL", "models.json");
                });
    }

    @Test
    void eachModelThatIsSetIsDescribedWithoutItsKey() {
        assertThat(settings(FILE, Map.of("A_KEY", "k")).describe())
                .containsExactly("refine: big at a.invalid, with pictures", "speech: the program hear");
    }

    @Test
    void speechMayBeALocalCommand() {
        Speech.Program program = (Speech.Program) settings(FILE, Map.of()).speech();

        assertThat(program.commandFor(Path.of("a b.wav"))).containsExactly("hear", "--in=a b.wav");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A_KEY=k#1",
                "\uFEFFexport A_KEY = \"k#1\" # work\r\n",
                "# A_KEY=old\nPEM=\"one\nA_KEY=inside\"\nA_KEY='k#1'",
                "A_KEY=old\rA_KEY=k#1  # new\r"
            })
    void aKeyIsReadFromTheEnvFileUnlessTheEnvironmentHasIt(String env) {
        Disk.write(folder.resolve(".env"), env);

        assertThat(settings(FILE, Map.of()).chat(Purpose.REFINE).key().value()).contains("k#1");
        Endpoint endpoint = settings(FILE, Map.of("A_KEY", "own-key")).chat(Purpose.REFINE);
        assertThat(endpoint.key().value()).contains("own-key");
        assertThat(endpoint.toString()).doesNotContain("own-key");
    }

    @Test
    void aMissingOrGarbledKeyIsNamedAndNotShown() {
        assertThatThrownBy(settings(FILE, Map.of()).chat(Purpose.REFINE).key()::require)
                .hasMessage("A_KEY is not set.");
        assertThatThrownBy(settings(FILE, Map.of("A_KEY", "“abc”"))
                        .chat(Purpose.REFINE)
                        .key()::require)
                .hasMessageNotContaining("abc");
    }

    @Test
    void aServerFromTheEnvironmentGetsNeitherTheFilesKeyNorPictures() {
        Endpoint endpoint = settings(
                        FILE, Map.of("A_KEY", "k", "REPRISE_MODEL", "small", "REPRISE_MODEL_URL", "http://b.invalid"))
                .chat(Purpose.REFINE);

        assertThat(endpoint.describe()).isEqualTo("small at b.invalid");
        assertThat(endpoint.key().value()).isEmpty();
        assertThat(endpoint.pictures()).isFalse();
    }

    @Test
    void aModelsNameAloneNeverChoosesAServer() {
        assertThatThrownBy(() -> settings("", Map.of("REPRISE_MODEL", "big")).chat(Purpose.REFINE))
                .hasMessageContaining("REPRISE_MODEL_URL is not");
    }

    @ParameterizedTest
    @CsvSource({
        "http://localhost:11434, http://localhost:11434/v1/op, true",
        "http://[::1]:1/v1/, http://[::1]:1/v1/op, true",
        "http://127.0.0.1/v1/chat/completions, http://127.0.0.1/v1/op, true",
        "https://127.0.0.1.invalid/openai?api-version=1, https://127.0.0.1.invalid/openai/op?api-version=1, false"
    })
    void anAddressIsUnderstoodAsPeoplePasteIt(String written, URI resolved, boolean local) {
        Endpoint endpoint = settings("", Map.of("REPRISE_MODEL", "m", "REPRISE_MODEL_URL", written))
                .chat(Purpose.ASSIST);

        assertThat(endpoint.resolve("op")).isEqualTo(resolved);
        assertThat(Endpoint.isLocal(endpoint.url())).isEqualTo(local);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"apiKey": "hunter2"}                                               | the key itself belongs in
            {"url": "http://a.invalid", "model": "m", "keyVariable": "hunter2"} | not the key itself
            {"url": "http://me:hunter2@a.invalid", "model": "m"}                | no password
            {"url": "a.invalid:80", "model": "m"}                               | "refine.url" must be an address
            {"url": "http://a.invalid"}                                         | "refine.model" must name
            {"protocol": "hunter2"}                                             | "openai" or "anthropic"
            {"pictures": "hunter2"}                                             | true or false
            {"command": "hunter2 {file}"}                                       | a list of words
            {"model": hunter2}                                                  | line 1
            {"url": "http://a.invalid", "model": "m", "options": {"stream": 1}} | cannot set stream
            "hunter2"                                                           | "refine" must be one object
            """)
    void aMistakeIsNamedWithoutItsValue(String entry, String complaint) {
        assertThatThrownBy(
                        () -> settings("{\"refine\": " + entry + "}", Map.of()).chat(Purpose.REFINE))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(complaint)
                .hasMessageNotContaining("hunter2");
    }
}
