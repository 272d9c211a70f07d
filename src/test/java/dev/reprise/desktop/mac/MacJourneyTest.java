package dev.reprise.desktop.mac;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.app.FindWorkflow;
import dev.reprise.capture.desktop.DesktopCapture;
import dev.reprise.capture.desktop.RecordedBrowser;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.recording.Claim;
import dev.reprise.recording.EndReason;
import dev.reprise.recording.Ending;
import dev.reprise.recording.LiveSession;
import dev.reprise.recording.Log;
import dev.reprise.recording.Recordings;
import dev.reprise.recording.Session;
import dev.reprise.replay.Attendant;
import dev.reprise.replay.Plan;
import dev.reprise.replay.Replay;
import dev.reprise.replay.Run;
import dev.reprise.replay.Runs;
import dev.reprise.replay.desktop.DesktopPerformer;
import dev.reprise.replay.desktop.Takeover;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import dev.reprise.testing.Leaks;
import dev.reprise.testing.Patience;
import dev.reprise.workflow.InputValues;
import dev.reprise.workflow.Workflow;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The shared recorder, compiler and performer over the stand-in, which is built for Linux. */
@EnabledOnOs(OS.LINUX)
@Tag("tools")
final class MacJourneyTest {
    private static final Name NAME = new Name("entry");
    private static final String PASSWORD = "planted-Pa55";

    @AutoClose
    private final StandInMac mac = new StandInMac();

    private final Ledger ledger = new Ledger(mac);

    @TempDir
    Path folder;

    @Test
    void aFormWithAPasswordAndAMenuIsRecordedAndReplayedWithNewValuesInAMovedWindow() {
        Home home = new Home(folder);
        record(home);
        Workflow workflow =
                new FindWorkflow(home).locate(NAME.value(), progress -> {}).workflow();

        Leaks.assertAbsent(folder, PASSWORD);
        assertThat(Disk.list(home.recordings().resolve("entry/screens"))).isNotEmpty();
        assertThat(workflow.inputs())
                .extracting(input -> input.name() + "=" + input.example())
                .containsExactly("customer=Zoë Chen", "password=null");

        ledger.saved.clear();
        ledger.window.move(150, 120);
        mac.show(mac.app(4_200_002, "Notes").add("AXWindow", "Ideas", 200, 200, 500, 300), 0);
        Run run = replay(home, workflow, Map.of("customer", "Åsa 李", "password", "another one"));

        assertThat(run.halt()).isNull();
        assertThat(ledger.saved).containsExactly("Åsa 李/another one", "exported");
        assertThat(mac.happened).as("no Escape, which would cancel a dialog").doesNotContain("key 53");
    }

    private void record(Home home) {
        PrivacyRules rules = PrivacyRules.defaults();
        Redactor redactor = new Redactor(rules);
        Claim claim = new Recordings(home).claim(NAME, null, List.of(Log.DESKTOP));
        LiveSession session = new LiveSession(
                claim,
                new LiveSession.Limits(BigDecimal.TEN, Duration.ZERO),
                redactor,
                List.of(new DesktopCapture(mac.platform, rules, redactor, true, RecordedBrowser.NONE)));
        CompletableFuture<Session> ended =
                CompletableFuture.supplyAsync(() -> session.run(live -> {}), job -> new Thread(job).start());
        try {
            Patience.await("the app to be listened to").until(() -> mac.happened.contains("subscribe " + Ledger.PID));
            awaitLogged(claim, "\"outline\"");
            mac.click(ledger.customer);
            awaitLogged(claim, "\"click\"");
            mac.type("Zoë Chen");
            awaitLogged(claim, "Zoë Chen");
            mac.click(ledger.password);
            awaitLogged(claim, "secure_input");
            mac.type(PASSWORD);
            awaitLogged(claim, "\"reason\":\"password\"");
            clickAndAwait(session, ledger.save, "Save");
            clickAndAwait(session, ledger.file, "File");
            mac.pointer(5, ledger.export.box.centre());
            // A person reads a menu before choosing, and the recorder does so meanwhile.
            Patience.await("the item to be described").until(() -> mac.described.contains(ledger.export));
            clickAndAwait(session, ledger.export, "Export");
        } finally {
            session.end(Ending.of(EndReason.USER_STOPPED));
            ended.join();
        }
    }

    private void clickAndAwait(LiveSession session, Part part, String name) {
        mac.click(part);
        Patience.await(name).until(() -> session.progress().lastAction(), action -> action.contains(name));
    }

    private static void awaitLogged(Claim claim, String text) {
        Path log = claim.recording().fileOf(Log.DESKTOP);
        Patience.await(text)
                .until(
                        () -> Files.exists(log) ? new String(Files.readAllBytes(log), UTF_8) : "",
                        events -> events.contains(text));
    }

    private Run replay(Home home, Workflow workflow, Map<String, String> values) {
        PrivacyRules rules = PrivacyRules.defaults();
        Redactor redactor = new Redactor(rules);
        try (Takeover takeover = Takeover.of(mac.platform.connect());
                DesktopPerformer performer = new DesktopPerformer(takeover, Duration.ofSeconds(20), rules, redactor)) {
            Plan plan = new Plan(
                    workflow,
                    folder.resolve("workflow.json"),
                    new InputValues(values, List.of()),
                    null,
                    false,
                    true,
                    null);
            return new Replay(
                            plan,
                            performer,
                            new Runs(home).create(workflow),
                            redactor,
                            Attendant.NOBODY,
                            new Replay.Listener() {})
                    .run();
        }
    }
}
