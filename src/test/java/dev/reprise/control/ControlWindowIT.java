package dev.reprise.control;

import static dev.reprise.testing.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.store.Machine;
import dev.reprise.testing.Display;
import dev.reprise.testing.Display.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real window under real X11 input. The recorder behind it is a stand-in, and xev stands in for the browser. */
final class ControlWindowIT {
    private static final int LEFT = 1;
    private static final int MIDDLE = 3;
    private static final int RIGHT = 5;
    private static final int TOOLS = 66;
    private static final int BOTTOM = 28;

    private final Display display = Display.shared();
    private final List<Process> started = new ArrayList<>();

    @TempDir
    Path folder;

    private Process recording;
    private Window window;

    @AfterEach
    void endProcesses() {
        started.forEach(process -> process.destroyForcibly().onExit().join());
        await("the window to go").until(() -> display.findWindow("Reprise").isEmpty());
    }

    @Test
    void eachButtonReachesTheRecording() throws IOException {
        open();

        click(MIDDLE, TOOLS);
        awaitCalls("pick CHECK");
        click(RIGHT, TOOLS);
        awaitCalls("pick CHECK", "pick EXTRACT");
        click(RIGHT, TOOLS);
        click(LEFT, BOTTOM);
        awaitCalls("pick CHECK", "pick EXTRACT", "pick null", "pause");
        click(MIDDLE, TOOLS);
        click(LEFT, BOTTOM);
        click(MIDDLE, BOTTOM);

        awaitCalls("pick CHECK", "pick EXTRACT", "pick null", "pause", "resume", "stop");
    }

    @Test
    void discardTakesASecondTapAndADoubleClickIsOne() throws IOException {
        open();

        display.xdotool("mousemove", window.x() + 266, window.y() + window.height() - BOTTOM);
        display.xdotool("click", "--repeat", 2, "--delay", 60, 1);
        click(MIDDLE, TOOLS);
        awaitCalls("pick CHECK");

        display.xdotool("mousemove", window.x() + 266, window.y() + window.height() - BOTTOM);
        display.xdotool("click", "--repeat", 2, "--delay", 1500, 1);
        awaitCalls("pick CHECK", "discard");
    }

    @Test
    void itSitsBottomRightAndMovesWhenDragged() throws IOException {
        open();
        assertThat(window.x() + window.width()).isEqualTo(Display.WIDTH - 16);
        assertThat(window.y() + window.height()).isEqualTo(Display.HEIGHT - 16);

        display.xdotool("mousemove", window.x() + 160, window.y() + 20, "mousedown", 1);
        display.xdotool("mousemove", 460, 220, "mouseup", 1);

        await("the move")
                .untilAsserted(() -> assertThat(display.window("Reprise"))
                        .isEqualTo(new Window(window.id(), 300, 200, window.width(), window.height())));
    }

    @Test
    void itStillWorksAfterBeingClosedOrMinimised() throws IOException {
        open();

        display.wmctrl("-i", "-c", window.id());
        click(MIDDLE, TOOLS);
        awaitCalls("pick CHECK");

        display.xdotool("windowminimize", window.id());
        display.wmctrl("-i", "-r", window.id(), "-b", "add,hidden");
        await("a click to stop the recording").until(() -> {
            click(MIDDLE, BOTTOM);
            return lines("calls").contains("stop");
        });
    }

    @Test
    void theKeyboardStaysWithAnotherWindow() throws IOException {
        openOtherWindow();
        open();
        display.xdotool("key", "a");

        click(LEFT, BOTTOM);
        awaitCalls("pause");
        display.xdotool("key", "b");

        awaitKeysInOtherWindow("a", "b");
    }

    @Test
    void aNoteBorrowsTheKeyboardAndGivesItBack() throws IOException {
        Window other = openOtherWindow();
        open();

        typeNote("never mind");
        display.xdotool("key", "Escape");
        awaitFocus(other);
        typeNote("<b>Use the cost centre");
        display.xdotool("key", "Return");
        awaitFocus(other);
        display.xdotool("key", "z");

        awaitCalls("note <b>Use the cost centre");
        awaitKeysInOtherWindow("z");
    }

    @Test
    void stopKeepsANoteThatWasBeingTyped() throws IOException {
        open();

        typeNote("last words");
        click(MIDDLE, BOTTOM);

        awaitCalls("note last words", "stop");
    }

    @Test
    void closingLetsTheProgramEnd() throws Exception {
        open();

        recording.getOutputStream().close();

        assertThat(recording.waitFor(45, SECONDS)).isTrue();
        assertThat(lines("calls")).containsExactly("shown true");
    }

    @Test
    void withNoDisplayItSaysSoAndPrintsNothingElse() throws Exception {
        ProcessBuilder command = standIn();
        command.environment().remove("DISPLAY");
        recording = start(command, "calls");
        recording.getOutputStream().close();

        assertThat(recording.waitFor(45, SECONDS)).isTrue();
        assertThat(recording.exitValue()).isZero();
        assertThat(lines("calls")).containsExactly("shown false");
    }

    private void open() throws IOException {
        recording = start(standIn(), "calls");
        awaitCalls();
        window = display.window("Reprise");
    }

    private Window openOtherWindow() throws IOException {
        start(onDisplay("xev", "-name", "Other", "-event", "keyboard"), "keys");
        Window other = display.window("Other");
        awaitFocus(other);
        return other;
    }

    private void typeNote(String text) {
        click(LEFT, TOOLS);
        awaitFocus(display.window("Add a note"));
        display.xdotool("type", "--delay", 40, text);
    }

    private void click(int sixthsFromLeft, int aboveBottom) {
        display.click(window, window.width() * sixthsFromLeft / 6, window.height() - aboveBottom);
    }

    private void awaitFocus(Window focused) {
        await("the keyboard in " + focused)
                .ignoreExceptionsInstanceOf(AssertionError.class)
                .until(() -> Long.decode(display.xdotool("getactivewindow")).equals(Long.decode(focused.id())));
    }

    private void awaitCalls(String... calls) {
        List<String> expected =
                Stream.concat(Stream.of("shown true"), Stream.of(calls)).toList();
        await("the calls").untilAsserted(() -> assertThat(lines("calls")).isEqualTo(expected));
    }

    // xev prints an XmbLookupString line for each press of a key, and none for a release.
    private void awaitKeysInOtherWindow(String... keys) {
        await("the keys")
                .untilAsserted(() -> assertThat(lines("keys").stream()
                                .filter(line -> line.contains("XmbLookupString"))
                                .map(line -> line.replaceAll(".*\"(.*)\"", "$1")))
                        .containsExactly(keys));
    }

    private List<String> lines(String file) throws IOException {
        return Files.readAllLines(folder.resolve(file), UTF_8);
    }

    private ProcessBuilder standIn() {
        ProcessBuilder command = onDisplay(
                Machine.java().toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                StandInRecording.class.getName());
        command.environment().put("REPRISE_THEME", "light");
        // The JVM announces this variable on standard error.
        command.environment().remove("JAVA_TOOL_OPTIONS");
        return command;
    }

    private ProcessBuilder onDisplay(String... words) {
        ProcessBuilder command = new ProcessBuilder(words);
        display.applyTo(command.environment());
        return command;
    }

    private Process start(ProcessBuilder command, String outputFile) throws IOException {
        Process process = command.redirectErrorStream(true)
                .redirectOutput(folder.resolve(outputFile).toFile())
                .start();
        started.add(process);
        return process;
    }
}
