package dev.reprise.journey;

import static dev.reprise.desktop.windows.api.Uia.CLSID_CUIAutomation8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.browser.ProfileOnWindows;
import dev.reprise.desktop.windows.CrashOnWindows;
import dev.reprise.desktop.windows.StoreOnWindows;
import dev.reprise.element.Point;
import dev.reprise.store.Disk;
import dev.reprise.store.Json;
import dev.reprise.store.TextFile;
import dev.reprise.testing.Display;
import dev.reprise.testing.Leaks;
import dev.reprise.testing.Patience;
import dev.reprise.testing.Result;
import dev.reprise.testing.WindowsKit;
import dev.reprise.testing.Wine;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Our jar on a Windows JDK under Wine, with real X11 input into a Win32 app, judged by what that app prints. */
@Tag("windows")
final class WineIT {
    private static final String CANARY = "kx7canary";
    private static final String OFF_THE_RECORD = "zq9paused";
    private static final Point NAME = new Point(300, 22);
    private static final Point SAVE = new Point(150, 102);

    @TempDir
    Path folder;

    private final Display display = Display.shared();
    private Wine wine;

    @BeforeEach
    void open() throws IOException {
        wine = new Wine(folder);
    }

    @AfterEach
    void close() {
        wine.close();
    }

    @Test
    void aFormIsRecordedWithAPauseAndReplayedWithNewValuesAndThePasswordIsInNoFile() {
        Wine.Program app = openForm();
        wine.reprise("desktop", "task", "--detach").succeeded();

        fillIn();
        wine.reprise("pause").succeeded();
        type(OFF_THE_RECORD);
        wine.reprise("resume").succeeded();
        save(app, "Ada|" + CANARY + OFF_THE_RECORD);
        assertThat(wine.reprise("stop").succeeded().json().path("cleanStop").asBoolean())
                .isTrue();

        assertThat(deeds())
                .containsExactly("click textbox Name", "type Ada", "press Tab", "type <password>", "click button Save");
        assertThat(Disk.list(recording().resolve("screens"))).isNotEmpty();
        replayInAMovedWindow(app);
        Leaks.assertAbsent(wine.home(), CANARY, OFF_THE_RECORD, "n3wsecret");
    }

    @Test
    @Tag("slow")
    void aStandInForUiAutomationIsAskedFirstAndAStalledRecorderMarksAGapAndGoesOn() {
        String server = "HKCR\\CLSID\\{" + CLSID_CUIAutomation8 + "}\\InprocServer32";
        wine.start("reg", "add", server, "/f", "/d", build("uia-stand-in", ".dll", "-shared", "-loleaut32"))
                .result()
                .succeeded();
        wine.start("reg", "add", server, "/f", "/v", "ThreadingModel", "/d", "Both")
                .result()
                .succeeded();
        Wine.Program app = openForm();
        Wine.Program recorder = wine.java("-jar", Wine.jar(), "desktop", "task");
        // Under Wine the control window takes the foreground as it opens, and this line comes after that.
        Patience.await("the recorder")
                .atMost(Duration.ofMinutes(2))
                .until(() -> TextFile.read(recorder.errFile()).contains("Recording task"));
        fillIn();
        save(app, "Ada|" + CANARY);
        assertThat(deeds())
                .containsExactly("click textbox Name", "type Ada", "press Tab", "type <password>", "click button Save");
        assertThat(log()).contains("from-uia");

        recorder.setFrozen(true);
        // The app gets this click only once Wine has given up on the hook.
        click(SAVE);
        Patience.await("the second line").until(() -> app.output().lines().count() == 2);
        recorder.setFrozen(false);
        awaitInLog("input_lost");
        display.xdotool("key", "ctrl+F5");
        awaitInLog("\"F5\"");
        Disk.write(recording().resolve("STOP"), "");
        recorder.result().succeeded();
        Leaks.assertAbsent(wine.home(), CANARY);
    }

    @Test
    @Tag("slow")
    void doctorProvesHooksTargetsAndMasking() {
        JsonNode checks = wine.reprise("doctor").json().path("checks");

        assertThat(checks.valueStream()
                        .filter(check -> check.path("name").asText().startsWith("desktop")))
                .allSatisfy(check ->
                        assertThat(check.path("ok").asBoolean()).as("%s", check).isTrue())
                .anySatisfy(check -> assertThat(check.path("detail").asText()).contains("password masked"));
    }

    @Test
    void aFileIsReplacedOnceItsReaderLetsGoAndIsTheOwnersAlone() throws IOException, URISyntaxException {
        Result result = runOnWindows(StoreOnWindows.class);

        assertThat(result.out().lines()).containsExactly("waited for the reader: true", "then wrote: new");
        // Wine keeps an access list as a mode, and counts the owner's group with the owner.
        for (Path made : List.of(wine.home(), wine.home().resolve("inner/state.json"))) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(made)))
                    .endsWith("---");
        }
    }

    @Test
    void aProfileIsInUseWhileItsLockFileIsHeldAsChromeHoldsIt() throws URISyntaxException {
        assertThat(runOnWindows(ProfileOnWindows.class).out().lines())
                .containsExactly("held: true", "left behind: false");
    }

    @Test
    @Tag("slow")
    void anUnhandledExceptionIsACrashAndAnotherExitCodeIsNot() throws URISyntaxException {
        assertThat(runOnWindows(CrashOnWindows.class).out().lines())
                .containsExactly("exception 0xC0000005", "quit", "quit");
    }

    private Result runOnWindows(Class<?> main) throws URISyntaxException {
        Path tests =
                Path.of(main.getProtectionDomain().getCodeSource().getLocation().toURI());
        return wine.java(
                        "-cp",
                        Wine.jar() + ";" + Wine.windowsPath(tests),
                        main.getName(),
                        Wine.windowsPath(wine.home()))
                .result()
                .succeeded();
    }

    private String build(String name, String suffix, String... options) {
        Path source = folder.resolve(name + ".c");
        Path built = folder.resolve(name + suffix);
        Disk.write(source, TextFile.resource("desktop/windows/" + name + ".c"));
        WindowsKit.compile(
                        source,
                        Stream.concat(
                                        Stream.of("-D__MSVCRT_VERSION__=0x700", "-o", built.toString()),
                                        Stream.of(options))
                                .toArray(String[]::new))
                .succeeded();
        return Wine.windowsPath(built);
    }

    private Wine.Program openForm() {
        Wine.Program app = wine.start(build("sign-up", ".exe", "-mwindows"));
        display.window("Sign up");
        return app;
    }

    private void fillIn() {
        click(NAME);
        awaitDeed("click textbox Name");
        type("Adz");
        awaitDeed("type Adz");
        type("\ba");
        awaitDeed("type Ada");
        type("\t" + CANARY);
        awaitDeed("type <password>");
    }

    private void save(Wine.Program app, String expected) {
        click(SAVE);
        Patience.await("the app's line").until(app::output, printed -> printed.contains(expected));
        awaitDeed("click button Save");
    }

    private void replayInAMovedWindow(Wine.Program app) {
        wine.reprise("compile", "task").succeeded();
        display.wmctrl("-r", "Sign up", "-e", "0,600,500,-1,-1");
        wine.withEnv("REPRISE_SECRET_WORD", "n3wsecret")
                .reprise("replay", "task", "--set", "name=Łucja 日本")
                .succeeded();
        Patience.await("the new values").until(app::output, printed -> printed.contains("Łucja 日本|n3wsecret"));
    }

    private void click(Point point) {
        display.click(display.window("Sign up"), point.x(), point.y());
    }

    private void type(String text) {
        display.xdotool("type", "--delay", 60, text);
    }

    private Path recording() {
        return wine.home().resolve("recordings/task");
    }

    private String log() {
        Path file = recording().resolve("desktop-events.jsonl");
        String text = Files.exists(file) ? TextFile.read(file) : "";
        return text.substring(0, text.lastIndexOf('\n') + 1);
    }

    private void awaitDeed(String deed) {
        Patience.await(deed).until(this::deeds, deeds -> deeds.contains(deed));
    }

    private void awaitInLog(String text) {
        Patience.await(text + " in the log").until(this::log, log -> log.contains(text));
    }

    private List<String> deeds() {
        return new DesktopLog(
                        recording(),
                        log().lines()
                                .map(line -> Json.parse(line, JsonNode.class))
                                .toList())
                .deeds();
    }
}
