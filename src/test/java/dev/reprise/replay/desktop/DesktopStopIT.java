package dev.reprise.replay.desktop;

import static dev.reprise.element.WidgetRole.*;
import static dev.reprise.replay.desktop.Handwritten.*;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.element.Entry;
import dev.reprise.store.TextFile;
import dev.reprise.testing.AtAWorkstation;
import dev.reprise.testing.Fingers;
import dev.reprise.testing.Patience;
import dev.reprise.testing.Workstation;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Right or stop, in real apps. Each is judged by what the app printed or shows. */
final class DesktopStopIT extends AtAWorkstation {
    private static final int ESCAPE = 9;

    @Test
    void aRunWaitsForALateScreenAndFindsRowsAndMenusThatDoNotShow() {
        Workstation.App stock = launchStock(Workstation.QT_SWITCH, "Bolts", "Nuts");

        JsonNode run = replay(inStock()
                .click(inRow(BUTTON, "Remove", "Nuts"))
                .click(inRow(LIST_ITEM, "", "Shelf 47"))
                .click(named(MENU_ITEM, "Count", "Tools", "Reports"))
                .click(named(BUTTON, "Next"))
                .fill("Late", "x1")
                .then(new Action.Press("Enter"), labelled(TEXTBOX, "Late")));

        assertThat(run.path("status").asText()).as("%s", run).isEqualTo("succeeded");
        assertThat(stock.output()).isEqualTo("removed Nuts\npicked Shelf 47\ncounted\nlate x1\n");
    }

    @Test
    void aRunStopsRatherThanActOnAnotherRowOrTypeIntoAnotherField() {
        Workstation.App stock = launchStock(Workstation.QT_SWITCH, "Bolts");

        assertHalts(inStock().click(inRow(BUTTON, "Remove", "Nuts")), "record_not_found");
        assertHalts(inStock().fill("Jumpy", "abcd"), "focus_lost");
        assertHalts(inStock().fill("Code", "123456"), "value_did_not_stick");
        assertHalts(inStock().click(named(BUTTON, "Book")), "unexpected_dialog");

        assertThat(stock.output()).isEmpty();
    }

    @ParameterizedTest
    @Tag("slow")
    @CsvSource({"Quit, succeeded, ''", "Crash, halted, 'crashed, with SIGKILL'"})
    void anAppThatDiesAtTheStepThatShouldEndItHasNotQuit(String button, String status, String message) {
        desk.launch(
                Workstation.QT_SWITCH,
                "Ending",
                "/usr/bin/python3",
                "-c",
                TextFile.resource("replay/desktop/ending.py"));

        JsonNode run = replay(
                new Handwritten("ending", "Ending").click(named(BUTTON, button), new Effect.Window("Ending", false)));

        assertThat(run.path("status").asText()).as("%s", run).isEqualTo(status);
        assertThat(run.at("/halt/message").asText()).contains(message);
    }

    @Test
    void aRunSaysWhichAppToOpenAndGoesOnFromThereOnceItIsOpen() {
        Workstation.App stock = launchStock(Workstation.QT_SWITCH, "Bolts");
        String workflow = inStock()
                .click(inRow(BUTTON, "Remove", "Bolts"))
                .in("zenity", "Reason")
                .then(new Action.Fill("rusty", Entry.WHOLE), the(TEXTBOX))
                .click(named(BUTTON, "OK"), new Effect.Window("Reason", false))
                .saveIn(desk.home());

        assertThat(reprise.ok("replay", workflow, "--dry-run")
                        .path("stoppedBefore")
                        .asInt())
                .isEqualTo(1);
        JsonNode stopped =
                reprise.run("replay", workflow, "--timeout", "3", "--json").json();
        assertThat(stopped.at("/halt/reason").asText()).isEqualTo("app_not_open");
        assertThat(stopped.at("/halt/message").asText()).contains("\"zenity\"");
        Workstation.App question = desk.launch("Reason", "zenity", "--entry", "--title=Reason");
        reprise.ok("replay", "--resume", "latest");

        assertThat(question.result()).isEqualTo("rusty\n");
        assertThat(stock.output()).isEqualTo("removed Bolts\n");
    }

    @Test
    void aHeldShiftAltersNoTextAndEscAbortsWithNothingLeftDown() throws InterruptedException, IOException {
        desk.launch("Mousepad", "mousepad", "--disable-server");
        String text = "the quick brown fox ".repeat(200);
        String workflow = new Handwritten("mousepad", "")
                .then(new Action.Fill(text, Entry.CARET), the(TEXTBOX))
                .saveIn(desk.home());
        person.fingers().key(Fingers.SHIFT, true);

        Process replay = reprise.start("replay", workflow, "--json");
        Patience.await("some typing").until(() -> person.read(TEXTBOX, "").length() > 20 || !replay.isAlive());
        person.fingers().tap(ESCAPE);

        assertThat(replay.waitFor()).isEqualTo(3);
        assertThat(new String(replay.getInputStream().readAllBytes(), UTF_8)).contains("\"reason\":\"aborted\"");
        person.press("ctrl+End");
        person.fingers().strike("z");
        String typed = Patience.await("the z").until(() -> person.read(TEXTBOX, ""), shown -> shown.endsWith("z"));
        assertThat(text).startsWith(typed.substring(0, typed.length() - 1)).hasSizeGreaterThan(typed.length());
    }

    private Workstation.App launchStock(Map<String, String> variables, String... items) {
        List<String> command =
                new ArrayList<>(List.of("/usr/bin/python3", "-c", TextFile.resource("replay/desktop/stock.py")));
        command.addAll(List.of(items));
        return desk.launch(variables, "Stock", command.toArray(String[]::new));
    }

    private static Handwritten inStock() {
        return new Handwritten("stock", "Stock");
    }

    private JsonNode replay(Handwritten workflow, String... options) {
        return reprise.run(
                        Stream.concat(Stream.of("replay", workflow.saveIn(desk.home()), "--json"), Stream.of(options))
                                .toArray(String[]::new))
                .json();
    }

    private void assertHalts(Handwritten workflow, String reason) {
        JsonNode run = replay(workflow, "--timeout", "2");
        assertThat(run.at("/halt/reason").asText()).as("%s", run).isEqualTo(reason);
    }
}
