package dev.reprise.journey;

import static dev.reprise.testing.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.app.FindWorkflow;
import dev.reprise.app.StepMedia;
import dev.reprise.recording.Clip;
import dev.reprise.recording.Medium;
import dev.reprise.recording.Recording;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import dev.reprise.testing.Display;
import dev.reprise.testing.Leaks;
import dev.reprise.testing.Person;
import dev.reprise.testing.Reprise;
import dev.reprise.testing.Result;
import dev.reprise.testing.Room;
import dev.reprise.testing.StandInModel;
import dev.reprise.testing.Workstation;
import dev.reprise.workflow.Workflow;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The real ffmpeg, on a real X server and a PulseAudio null sink. The speech model is a stand-in. */
final class NarrationIT extends RecorderFixture {
    private static final String PAGE = """
            <body style="background: lime; height: 100vh">
            <input id=pin type=password oninput="report(value)">
            <button id=blue onclick="document.body.style.background = 'blue'; report('blue')">Blue</button>""";

    private final Room room = new Room();
    private final StandInModel model = new StandInModel();

    @BeforeEach
    void plugIn() {
        room.applyTo(reprise);
        model.setUpIn(reprise.home());
    }

    @AfterEach
    void unplug() {
        room.close();
        model.close();
    }

    private List<Clip> clips(Medium medium) {
        return Clip.allIn(new Recording(new Name(NAME), reprise.recording(NAME)), medium);
    }

    private void sayAndAwaitClip(String words) {
        int before = clips(Medium.NARRATION).size();
        room.say(words);
        await("a voice clip").until(() -> clips(Medium.NARRATION).size() > before);
    }

    private long timeOf(String type) {
        return events(type).get(0).path("t").asLong();
    }

    @Test
    void voiceAndVideoAreKeptOutsidePausesAndJoinedToTheSteps() throws IOException {
        site.page("/", PAGE);
        JsonNode live = reprise.ok(
                "record", NAME, "--url", site.url("/"), "--detach", "--narrate", "--video", "--fresh-profile");
        assertThat(live.path("warning").asText()).contains("microphone is on", "not masked");
        assertThat(reprise.run("status").out()).contains("The microphone is on.", "Video, which is not masked, is on.");
        Person person = reprise.person();
        await("the microphone").until(room::isListenedTo);
        await("the video").until(() -> clips(Medium.VIDEO).size() == 1);
        sayAndAwaitClip("Hello");
        person.click("#pin");
        person.type("marmalade");
        awaitEvent("input", "MASKED");
        Display.shared().screenshot(Path.of("target/screenshots/narration.png"));

        press(Control.PAUSE);
        awaitPaused(true);
        person.page().evaluate("document.body.style.background = 'magenta'");
        await("the microphone to close").until(() -> !room.isListenedTo());
        room.say("Private");
        person.page().evaluate("document.body.style.background = 'lime'");
        await("the page to be drawn").until(() -> isShowing(Color.GREEN));
        press(Control.PAUSE);
        awaitPaused(false);
        await("the microphone").until(room::isListenedTo);
        await("the second video")
                .until(() -> clips(Medium.VIDEO).stream().anyMatch(video -> video.from() >= timeOf("resumed")));
        person.click("#blue");
        awaitClick("blue");
        sayAndAwaitClip("Marmalade");
        Instant keep = Instant.now();
        sayAndAwaitClip("Bye");

        long resumed = timeOf("resumed");
        assertThat(model.requests()).as("nothing is sent before the end").isEmpty();
        model.always(request -> StandInModel.sends(
                        Long.parseLong(request.body().replaceFirst("(?s).*filename=\"(\\d+).*", "$1"))
                                        < timeOf("paused")
                                ? "{\"text\": \" Hello <b>there</b>.\"}"
                                : "{\"text\": \"Marmalade is what I typed.\"}")
                .to(request));
        long trim = Duration.between(keep, Instant.now()).toMillis();
        JsonNode ended = reprise.ok("stop", "--trim-end", String.valueOf(trim / 1000.0));

        assertThat(ended.has("warning")).as("%s", ended).isFalse();
        assertThat(reprise.session(NAME).toString()).contains("\"narration\":true", "\"video\":true");
        long end = Duration.between(
                                Instant.parse(ended.path("startedAt").asText()),
                                Instant.parse(ended.path("endedAt").asText()))
                        .toMillis()
                - trim;
        long paused = timeOf("paused");
        for (Medium medium : Medium.values()) {
            assertThat(clips(medium))
                    .allMatch(clip ->
                            clip.until() <= paused + 500 || (clip.from() >= resumed && clip.until() <= end + 1));
        }
        assertThat(clips(Medium.NARRATION))
                .as("sound is kept unless a secret was heard")
                .allMatch(clip -> clip.exists() == clip.from() < paused);
        assertThat(file("model-calls.jsonl"))
                .content()
                .hasLineCount(clips(Medium.NARRATION).size());
        Leaks.assertAbsent(reprise.home(), "marmalade", "Marmalade");
        assertThat(reprise.run("show", NAME).out())
                .contains("said \"Hello \\<b>there\\</b>.\"", "said \"***MASKED*** is what I typed.\"", ".webm#t=");
        assertVideoShowsEachStepAndNoPause();
        assertThat(reprise.ok("pack", NAME).path("files").toString()).doesNotContain("video", "voice");
    }

    private void assertVideoShowsEachStepAndNoPause() throws IOException {
        Home home = new Home(reprise.home());
        Workflow workflow = new FindWorkflow(home).locate(NAME, line -> {}).workflow();
        StepMedia media = new StepMedia(home);
        List<StepMedia.AtStep> steps = media.of(workflow);
        StepMedia.Video click = steps.get(steps.size() - 1).video();

        assertThat(steps)
                .flatMap(StepMedia.AtStep::narration)
                .extracting(StepMedia.Saying::text)
                .contains("Hello <b>there</b>.");
        assertThat(media.frame(workflow, click)).isPresent();
        assertThat(clips(Medium.VIDEO)).hasSize(2);
        assertThat(colours(clips(Medium.VIDEO).get(0))).contains(Color.GREEN).doesNotContain(Color.MAGENTA, Color.BLUE);
        List<Color> afterPause = colours(clips(Medium.VIDEO).get(1));
        assertThat(afterPause).contains(Color.BLUE).doesNotContain(Color.MAGENTA);
        assertThat(afterPause.indexOf(Color.BLUE) / 2.0)
                .as("the page turns blue only after the click")
                .isGreaterThan(click.seconds() - 1);
    }

    /** Of the middle of the screen, for each half second. */
    private List<Color> colours(Clip video) throws IOException {
        Path pixels = folder.resolve("pixels");
        reprise.runProgram(
                        "ffmpeg",
                        "-y",
                        "-i",
                        video.file().toString(),
                        "-vf",
                        "crop=2:2,fps=2,scale=1:1",
                        "-f",
                        "rawvideo",
                        "-pix_fmt",
                        "rgb24",
                        pixels.toString())
                .succeeded();
        byte[] rgb = Files.readAllBytes(pixels);
        return IntStream.range(0, rgb.length / 3)
                .mapToObj(frame -> new Color(pure(rgb[3 * frame]), pure(rgb[3 * frame + 1]), pure(rgb[3 * frame + 2])))
                .toList();
    }

    private static int pure(byte channel) {
        return Byte.toUnsignedInt(channel) < 128 ? 0 : 255;
    }

    private boolean isShowing(Color colour) throws IOException {
        Display.shared().screenshot(folder.resolve("screen.png"));
        BufferedImage screen = ImageIO.read(folder.resolve("screen.png").toFile());
        return screen.getRGB(Display.WIDTH / 2, Display.HEIGHT / 2) == colour.getRGB();
    }

    @Test
    void aMissingMicrophoneOrFfmpegRefusesTheStart() {
        room.unplugMicrophone();
        assertThat(reprise.run("record", NAME, "--narrate", "--detach", "--json")
                        .json()
                        .path("error")
                        .asText())
                .isEqualTo("no_microphone");

        reprise.withEnv("REPRISE_FFMPEG", folder.resolve("none").toString());
        Result refused = reprise.run("desktop", NAME, "--video");
        assertThat(refused.exitCode()).isEqualTo(1);
        assertThat(refused.err()).contains("need ffmpeg", "REPRISE_FFMPEG");
        assertThat(reprise.recording(NAME)).doesNotExist();
    }

    @Test
    @Tag("desktop")
    void nothingOfALeadInIsKeptALostMicrophoneIsAGapAndADiscardLeavesNothing() {
        try (Workstation desk = new Workstation(folder)) {
            Reprise user = desk.reprise();
            room.applyTo(user);
            user.ok("desktop", NAME, "--detach", "--narrate", "--video", "--lead-in", "2");
            await("the microphone").until(room::isListenedTo);
            sayAndAwaitClip("Hello");
            await("the video").until(() -> !clips(Medium.VIDEO).isEmpty());
            assertThat(List.of(Medium.values())).flatMap(this::clips).allMatch(clip -> clip.from() >= 2000);

            room.cutPower();
            await("a gap").until(() -> desk.events(NAME).toString().contains("narration_stopped"));
            user.ok("discard");

            assertThat(Disk.list(user.recording(NAME))).containsExactly(file("session.json"));
            assertThat(model.requests()).isEmpty();
        }
    }

    @Test
    @Tag("slow")
    void ffmpegEndsWithAKilledRecorderAndItsVideoStillPlays() throws IOException {
        site.page("/", PAGE);
        record("--narrate", "--video", "--fresh-profile");
        sayAndAwaitClip("One, two, three, four, five");
        ProcessHandle recorder =
                ProcessHandle.of(reprise.session(NAME).path("pid").asLong()).orElseThrow();
        List<ProcessHandle> ffmpegs = recorder.children()
                .filter(child -> child.info().command().orElse("").endsWith("ffmpeg"))
                .toList();

        recorder.destroyForcibly();

        assertThat(ffmpegs).hasSize(2);
        await("ffmpeg to end")
                .until(() -> ffmpegs.stream()
                        .noneMatch(child -> child.info().command().isPresent()));
        assertThat(reprise.ok("status").path("warning").asText()).contains("reprise transcribe");
        assertThat(colours(clips(Medium.VIDEO).get(0))).contains(Color.GREEN);
    }
}
