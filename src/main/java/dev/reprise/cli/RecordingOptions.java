package dev.reprise.cli;

import dev.reprise.app.DetachedRecorder;
import dev.reprise.app.ProposalAfterStop;
import dev.reprise.app.RecordTask;
import dev.reprise.app.RecordingState;
import dev.reprise.control.ControlWindow;
import dev.reprise.recording.Medium;
import dev.reprise.store.Json;
import dev.reprise.store.Name;
import dev.reprise.store.Waiting;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the commands that record have in common: their options, detaching, the control window and Ctrl-C. */
final class RecordingOptions {
    private static final Duration WINDOW_PATIENCE = Duration.ofSeconds(8);
    private static final String NO_WINDOW = "The control window has not appeared. End the recording with: reprise stop";
    private static final Duration SAVING = Duration.ofSeconds(60);
    private static final Duration GIVING_UP = Duration.ofSeconds(2);

    @Parameters(paramLabel = "NAME", description = "In kebab-case, such as file-expense.")
    Name name;

    @Option(names = "--detach", description = "Return once capture is live, and go on recording in the background.")
    boolean detach;

    @Option(names = "--minutes", paramLabel = "N", description = "Stop after this long: 30 by default, 240 at most.")
    BigDecimal minutes = RecordTask.DEFAULT_MINUTES;

    @Option(names = "--lead-in", paramLabel = "S", description = "Keep nothing of the first S seconds.")
    Duration leadIn = Duration.ZERO;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The recording's folder: new, empty or an earlier recording.")
    @Nullable
    Path out;

    @Option(names = "--no-screenshots", description = "Take no pictures.")
    boolean noScreenshots;

    @Option(names = "--narrate", description = "Keep what you say, and attach its text to the steps.")
    boolean narrate;

    @Option(names = "--video", description = "Film the whole screen at a low rate. Video is not masked.")
    boolean video;

    @Option(names = "--privacy", paramLabel = "FILE", description = "Rules to use in place of recordings/privacy.json.")
    @Nullable
    Path privacy;

    @Option(names = DetachedRecorder.MARK, hidden = true)
    boolean detached;

    int record(
            Invocation call,
            String subcommand,
            RecordTask.@Nullable InBrowser browser,
            RecordTask.@Nullable OnDesktop desktop) {
        RecordTask.Request request =
                new RecordTask.Request(name, out, minutes, leadIn, privacy, !noScreenshots, media(), browser, desktop);
        if (detach && !detached) {
            return detach(call, subcommand);
        }
        RecordTask recorder = new RecordTask(call.home(), request);
        endOnSignal(recorder);
        ProposalAfterStop proposal = new ProposalAfterStop(call.home(), new DetachedRecorder(Main.class));
        try (ControlWindow window = ControlWindow.open(recorder)) {
            RecordingState ended = recorder.run(
                    begun -> {
                        RecordingState live = proposal.announce(begun);
                        boolean shown = window.awaitShown(WINDOW_PATIENCE);
                        if (detached) {
                            call.output().line(Json.line(shown ? live : live.warnedThat(NO_WINDOW)));
                        } else {
                            call.output()
                                    .progress(started(live) + " End it " + (shown ? "in the control window, or " : "")
                                            + "with Ctrl-C." + (live.warning() == null ? "" : " " + live.warning()));
                        }
                    },
                    call.output()::progress);
            proposal.start(ended);
            if (!detached) {
                call.output().answer(ended, () -> ControlCommands.words(ended));
            }
            return Boolean.TRUE.equals(ended.cleanStop()) ? Exit.DONE : Exit.FAILED;
        }
    }

    static int detach(Invocation call, String subcommand) {
        RecordingState live = call.detach(subcommand);
        return call.done(
                live,
                () -> started(live) + " " + (live.warning() == null ? "" : live.warning() + " ")
                        + (String.valueOf(live.warning()).endsWith(NO_WINDOW)
                                ? ""
                                : "End it in the control window, or with: reprise stop"));
    }

    private Set<Medium> media() {
        return Stream.of(Medium.values())
                .filter(medium -> medium == Medium.NARRATION ? narrate : video)
                .collect(Collectors.toSet());
    }

    private static String started(RecordingState live) {
        return "Recording " + live.name() + " into " + live.outDir() + ", for at most "
                + live.timeLimitMinutes().toPlainString() + " minutes.";
    }

    /** The hook only keeps the JVM alive. The main thread saves the recording, answers, and then ends the process. */
    private static void endOnSignal(RecordTask recorder) {
        Thread main = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            recorder.interrupt();
            if (!Waiting.until(() -> !main.isAlive(), SAVING)) {
                main.interrupt();
                Waiting.until(() -> !main.isAlive(), GIVING_UP);
            }
        }));
    }
}
