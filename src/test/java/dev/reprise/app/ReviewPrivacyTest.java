package dev.reprise.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reprise.problem.Problem;
import dev.reprise.replay.Runs;
import dev.reprise.review.Captured;
import dev.reprise.review.Removal;
import dev.reprise.skill.Skills;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import dev.reprise.store.TextFile;
import dev.reprise.testing.Leaks;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ReviewPrivacyTest {
    private static final Name NAME = new Name("pay");
    private static final String FIELD =
            "'target':{'locators':[{'by':'label','value':'To'}],'fingerprint':{'tag':'input','name':'To'}}";
    private static final String CLICK = "'kind':'dom','type':'click','button':'left'," + FIELD;

    @TempDir
    Path folder;

    private Home home;
    private ReviewPrivacy review;
    private Path recording;

    @BeforeEach
    void recordInBothLogs() {
        home = new Home(folder);
        review = new ReviewPrivacy(home);
        recording = home.recordings().resolve("pay");
        write(recording);
    }

    private static void write(Path recording) {
        Disk.write(recording.resolve("session.json"), """
                {"schema": "reprise-recording/1", "name": "pay", "status": "failed", "startedAt": "2026-01-01T00:00:00Z",
                 "timeLimitMinutes": 30, "eventsPath": "events.jsonl", "error": "Could not save Bo Chen.pdf."}""");
        log(
                recording.resolve("events.jsonl"),
                "'page':'p1','url':'https://a.test/'",
                "'kind':'page','type':'navigated','cause':'start','title':'Bank'",
                CLICK,
                "'kind':'dom','type':'input','value':'Bo Chen','entry':'whole'," + FIELD,
                CLICK,
                "'kind':'page','type':'navigated','cause':'page','title':'Done'",
                CLICK,
                "'kind':'session','type':'note','text':'ask bo chen first'");
        log(
                recording.resolve("desktop-events.jsonl"),
                "'app':'mousepad','window':'Notes'",
                "'kind':'window','type':'changed','windowId':'w1','added':[{'role':'button','name':'Call BO CHEN','depth':0}]");
        for (int seq : List.of(2, 4, 6)) {
            Disk.write(recording.resolve("screens/00000" + seq + ".jpg"), "picture " + seq);
        }
    }

    private static void log(Path file, String place, String... facts) {
        Disk.write(
                file,
                IntStream.rangeClosed(1, facts.length)
                        .mapToObj(seq -> "{'seq':%d,'t':%d,%s,%s}\n"
                                .formatted(seq, seq * 2000, place, facts[seq - 1])
                                .replace('\'', '"'))
                        .collect(Collectors.joining()));
    }

    @Test
    void everyTextIsListedOnceWithTheMostPersonalFirst() {
        Captured captured = review.captured(NAME);

        assertThat(captured.texts())
                .extracting(text -> text.kind() + " " + text.text())
                .startsWith("ENTERED Bo Chen", "NOTE ask bo chen first", "ADDRESS https://a.test/")
                .contains("SHOWN Bank", "SHOWN Notes", "SHOWN To")
                .doesNotHaveDuplicates();
        assertThat(captured.pictures())
                .extracting(Captured.Item::path)
                .containsExactly("screens/000002.jpg", "screens/000004.jpg", "screens/000006.jpg");
    }

    @Test
    void aValueGoesFromBothLogsArchivesWorkflowsVersionsAndPacks() {
        write(home.recordings().resolve(".archive/pay-20260101-000000"));
        Path workflow = new CompileRecording(home).compile(NAME).workflowPath();
        Disk.write(workflow, "// for Bo Chen\n" + TextFile.read(workflow));
        new CompileRecording(home).compile(NAME);
        Disk.write(
                home.workflows().resolve("renamed/workflow.json"),
                TextFile.read(workflow).replaceFirst("\"pay\"", "\"renamed\""));
        new PackRecording(home, line -> {}).pack(NAME, null);

        Removal removal = review.remove(NAME, "Bo Chen");

        Leaks.assertAbsent(folder, "Bo Chen", "bo chen", "BO CHEN");
        assertThat(removal.left()).isEmpty();
        assertThat(removal.secretInputs())
                .extracting(secret -> secret.workflow() + " " + secret.variable())
                .containsExactly("pay REPRISE_SECRET_TO", "renamed REPRISE_SECRET_TO");
        assertThat(new Library(home).state(NAME).maskedTexts()).isEqualTo(1);
        assertThat(WorkflowFile.read(workflow).inputs()).extracting(Input::type).containsExactly(Input.Type.SECRET);
        assertThat(new CompileRecording(home).compile(NAME).inputs())
                .singleElement()
                .matches(CompileRecording.InputSummary::secret);
    }

    @Test
    void picturesGoFromTheTypingUntilTheNextPage() {
        review.remove(NAME, "Bo Chen");
        assertThat(review.captured(NAME).pictures())
                .extracting(Captured.Item::path)
                .containsExactly("screens/000002.jpg", "screens/000006.jpg");
    }

    @Test
    void thePictureOfTheClickThatLedToAPageGoesWithThatPage() {
        review.remove(NAME, "Done");

        assertThat(review.captured(NAME).pictures())
                .extracting(Captured.Item::path)
                .containsExactly("screens/000002.jpg");
    }

    @Test
    void aPartThatStaysFromRouteToRouteIsStillShown() {
        String lines = """
   {'type': 'context-options', 'wallTime': 1767225600000, 'monotonicTime': 0}
   {'snapshot': {'frameId': 'f', 'timestamp': 4100, 'html': ['BODY', {}, 'Inbox', ['H1', {}, 'Ann Lee']]}}
   {'snapshot': {'frameId': 'f', 'timestamp': 12100, 'html': ['BODY', {}, 'Orders', [[1, 2]]]}}
   """.replace('\'', '"');
        Disk.write(recording.resolve("trace-001.zip"), out -> {
            try (ZipOutputStream zip = new ZipOutputStream(out)) {
                zip.putNextEntry(new ZipEntry("trace.trace"));
                zip.write(lines.getBytes(UTF_8));
            }
        });

        review.remove(NAME, "Ann Lee");

        assertThat(review.captured(NAME).pictures()).isEmpty();
        Leaks.assertAbsent(folder, "Ann Lee");
    }

    @Test
    void runsSkillsAndExportsThatHoldItAreNamed() {
        Workflow workflow = new FindWorkflow(home).locate("pay", line -> {}).workflow();
        Path run = new Runs(home).create(workflow).path();
        Path archived = new Skills(home).create(workflow).skillPath();
        Path earlier = new Skills(home).create(workflow).archived();
        new ShareSkill(home).export(NAME, false);
        Path script = new Export(home, line -> {})
                .script("pay", "python", Map.of(), null)
                .scriptPath();

        Path underOldName = home.exports().resolve("old-name/script.py");
        Disk.write(underOldName, TextFile.read(script));

        assertThat(review.remove(NAME, "Bo Chen").left())
                .extracting(Removal.Leftover::path)
                .containsExactlyInAnyOrder(
                        run,
                        archived,
                        earlier,
                        script,
                        underOldName,
                        home.exports().resolve("pay.zip"));
    }

    @Test
    void aPreviewSaysTheSameAndChangesNothing() {
        new CompileRecording(home).compile(NAME);
        Captured before = review.captured(NAME);
        Removal preview = review.preview(NAME, "Bo Chen");

        assertThat(review.captured(NAME)).isEqualTo(before);
        assertThat(review.remove(NAME, "Bo Chen")).isEqualTo(preview);
        assertThat(review.remove(NAME, "Bo Chen").cleaned()).isEmpty();
    }

    @Test
    void whatIsDamagedStaysDamagedAndIsCleanedOrNamed() {
        Path log = recording.resolve("events.jsonl");
        Disk.write(log, "{\"value\":\"Bo Chen\n" + TextFile.read(log));
        Path workflow = home.workflows().resolve("pay/workflow.json");
        Disk.write(workflow, "{\"description\": \"Bo Chen\"");
        Disk.write(recording.resolve("trace-001.zip"), "cut off");

        Removal removal = review.remove(NAME, "Bo Chen");

        Leaks.assertAbsent(recording, "Bo Chen");
        assertThat(new Library(home).validate(NAME).usable()).isFalse();
        assertThat(removal.left())
                .extracting(Removal.Leftover::path)
                .containsExactly(workflow, recording.resolve("trace-001.zip"));
    }

    @Test
    void aDroppedPictureGoesFromEveryCopy() {
        Path pack = new PackRecording(home, line -> {}).pack(NAME, null).packPath();
        Path beside = home.workflows().resolve("pay/pictures/step-2.jpg");
        Disk.write(beside, "picture 4");
        Path report = new Runs(home)
                .create(new FindWorkflow(home).locate("pay", line -> {}).workflow())
                .report();
        Disk.write(
                report,
                "<img alt=\"Then\" src=\"data:image/jpeg;base64,cGljdHVyZSA0\"><img alt=\"Now\" src=\"data:image/jpeg;base64,AAAA\">");

        Removal removal = review.drop(NAME, "screens/000004.jpg");

        assertThat(removal.dropped())
                .containsExactlyInAnyOrder(
                        recording.resolve("screens/000004.jpg"), pack.resolve("screens/000004.jpg"), beside);
        Leaks.assertAbsent(folder, "picture 4");
        assertThat(report).content().contains("No picture.", "AAAA");
    }

    @ParameterizedTest
    @ValueSource(strings = {"session.json", "screens/../session.json", "screens/000003.jpg", ""})
    void onlyAListedFileCanBeDropped(String path) {
        assertThatThrownBy(() -> review.drop(NAME, path))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("has no");
    }
}
