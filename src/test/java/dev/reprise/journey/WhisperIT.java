package dev.reprise.journey;

import static dev.reprise.testing.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.recording.Clip;
import dev.reprise.recording.Medium;
import dev.reprise.recording.Recording;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Json;
import dev.reprise.store.Name;
import dev.reprise.store.TextFile;
import dev.reprise.testing.Person;
import dev.reprise.testing.Reprise;
import dev.reprise.testing.Room;
import dev.reprise.testing.Server;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The real openai/whisper-tiny in whisper.cpp, as a server and as a program, on espeak-ng's voice through a null sink. */
@Tag("models")
final class WhisperIT extends RecorderFixture {
    /** Ten seconds in place of thirty, since conda-forge builds whisper.cpp without AVX. */
    private static final String WINDOW = "512";

    private static final List<String> SENTENCES = List.of(
            "First I enter the name of the customer.",
            "Now I press the second button to send the order.",
            "My password is yellow submarine.");

    @Test
    void spokenWordsReachTheirStepsAndASpokenPasswordDoesNot() {
        Path whisper = Path.of(Reprise.runScript("fetch-test-whisper"));
        String weights = whisper.resolve("whisper-tiny.bin").toString();
        try (Server server = serve(whisper, weights);
                Room room = new Room()) {
            setSpeech(Map.of("url", server.url("/v1"), "model", "whisper-tiny"));
            room.applyTo(reprise);
            demonstrate(room);
            reprise.ok("stop");
            await("the text")
                    .atMost(Duration.ofMinutes(5))
                    .pollInterval(Duration.ofSeconds(5))
                    .until(() -> !reprise.ok("status").has("warning"));
        }

        String timeline = reprise.run("show", NAME).succeeded().out();
        System.out.println(timeline + TextFile.read(file("model-calls.jsonl")));
        assertThat(timeline)
                .containsPattern("(?i)Customer.*\n  - said .*name of the")
                .containsPattern("(?i)Two.*\n  - said .*the order");
        assertThat(timeline).containsPattern("One.*\n  - said .*MASKED").doesNotContainIgnoringCase("submarine");
        assertThat(clips()).extracting(Clip::exists).containsExactly(true, true, false);

        Clip first = clips().get(0);
        Disk.delete(file(first.path().replace(".wav", ".txt")));
        setSpeech(Map.of(
                "command",
                List.of(
                        whisper.resolve("bin/whisper-cli").toString(),
                        "-m",
                        weights,
                        "-t",
                        "1",
                        "-ac",
                        WINDOW,
                        "-nt",
                        "-f",
                        "{file}")));
        assertThat(reprise.ok("transcribe", NAME).path("transcribed").asInt()).isEqualTo(1);
        assertThat(first.text().orElseThrow()).containsIgnoringCase("name of the");
    }

    private Server serve(Path whisper, String weights) {
        return new Server(
                folder,
                port -> new ProcessBuilder(
                        whisper.resolve("bin/whisper-server").toString(),
                        "--model",
                        weights,
                        "--threads",
                        "1",
                        "--audio-ctx",
                        WINDOW,
                        "--host",
                        "127.0.0.1",
                        "--port",
                        String.valueOf(port),
                        "--inference-path",
                        "/v1/audio/transcriptions"));
    }

    private void demonstrate(Room room) {
        Person person = record("--narrate", "--fresh-profile");
        await("the microphone").until(room::isListenedTo);
        for (int said = 0; said < SENTENCES.size(); said++) {
            int before = said;
            room.say(SENTENCES.get(said));
            await("a voice clip").until(() -> clips().size() > before);
            person.click(List.of("#customer", "#two", "#one").get(said));
        }
        awaitClick("one");
    }

    private List<Clip> clips() {
        return Clip.allIn(new Recording(new Name(NAME), reprise.recording(NAME)), Medium.NARRATION);
    }

    private void setSpeech(Map<String, Object> entry) {
        Disk.write(new Home(reprise.home()).modelsFile(), Json.line(Map.of("speech", entry)));
    }
}
