package dev.reprise.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import dev.reprise.browser.Driver;
import dev.reprise.problem.Problem;
import dev.reprise.store.Json;
import dev.reprise.store.Machine;
import dev.reprise.store.Name;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A recorder in a process of its own, which outlives the shell that asked for it. */
public final class DetachedRecorder {
    /** Tells the new process that it is the detached one. */
    public static final String MARK = "--detached-process";

    private static final int EXIT_ON_BAD_INPUT = 2;

    /** Where there is this program, it stands between the two processes, and saves loading JNA for one call. */
    private static final Path SETSID = Path.of("/usr/bin/setsid");

    private final Class<?> main;

    public enum Surface {
        BROWSER,
        DESKTOP,
        BOTH
    }

    /** What to record, for a caller that has no command line to pass on. */
    public record Request(
            Name name,
            Surface surface,
            @Nullable String url,
            @Nullable BigDecimal minutes,
            Duration leadIn,
            boolean freshProfile,
            boolean narrate,
            boolean video) {
        public Request {
            if (surface == Surface.DESKTOP && (url != null || freshProfile)) {
                throw Problem.badInput(
                        "bad_usage",
                        "A desktop recording opens no browser.",
                        "Record both, or leave out the address and the profile.");
            }
        }

        /** With neither narration nor video. */
        public Request(
                Name name,
                Surface surface,
                @Nullable String url,
                @Nullable BigDecimal minutes,
                Duration leadIn,
                boolean freshProfile) {
            this(name, surface, url, minutes, leadIn, freshProfile, false, false);
        }

        List<String> options() {
            return Stream.of(
                            name.value(),
                            "--lead-in=" + BigDecimal.valueOf(leadIn.toMillis(), 3),
                            url == null ? "" : "--url=" + url,
                            minutes == null ? "" : "--minutes=" + minutes,
                            freshProfile ? "--fresh-profile" : "",
                            narrate ? "--narrate" : "",
                            video ? "--video" : "",
                            surface == Surface.BOTH ? "--with-desktop" : "")
                    .filter(option -> !option.isEmpty())
                    .toList();
        }
    }

    /** {@code main} is the command line's entry point. */
    public DetachedRecorder(Class<?> main) {
        this.main = main;
    }

    public RecordingState start(Request request) {
        return start(request.surface() == Surface.DESKTOP ? "desktop" : "record", request.options());
    }

    List<String> command(String subcommand, List<String> options) {
        List<String> command = new ArrayList<>();
        if (hasSetsid()) {
            command.addAll(List.of(SETSID.toString(), "--fork", "--wait"));
        }
        command.add(Machine.java().toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", Installation.classPath(), main.getName(), "--json", subcommand, MARK));
        // Given both before and after the command's name, picocli would switch --json off again.
        options.stream().filter(option -> !option.equals("--json")).forEach(command::add);
        return command;
    }

    /** Runs a recording command with these options, and waits for its one line: it is live, or it says why not. */
    public RecordingState start(String subcommand, List<String> options) {
        try {
            // It must hold none of the caller's streams, or whoever reads those would wait for the recording to end.
            Process recorder = new ProcessBuilder(command(subcommand, options))
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            // Jackson makes its reader while the answer is on its way.
            Json.MAPPER.readerFor(RecordingState.class);
            try (BufferedReader answer = new BufferedReader(new InputStreamReader(recorder.getInputStream(), UTF_8))) {
                return read(
                        answer.lines()
                                .filter(line -> line.startsWith("{"))
                                .findFirst()
                                .orElse("{}"),
                        recorder);
            }
        } catch (IOException e) {
            throw Problem.io("start the recorder", e);
        }
    }

    private static RecordingState read(String line, Process recorder) {
        JsonNode answer = Json.parse(line, JsonNode.class);
        if (answer.has("status")) {
            if (hasSetsid()) {
                // This ends only the go-between. A JVM that still has a child takes 0.3 s longer to exit.
                recorder.destroyForcibly().onExit().join();
            }
            return Json.parse(line, RecordingState.class);
        }
        int exit = recorder.onExit().join().exitValue();
        String code = answer.path("error").asText("recorder_died");
        String message =
                answer.path("message").asText("The recorder ended with status " + exit + " before capture was live.");
        String hint = answer.path("hint").asText("Run it without --detach to see why.");
        throw exit == EXIT_ON_BAD_INPUT ? Problem.badInput(code, message, hint) : Problem.failed(code, message, hint);
    }

    /** The first thing that a process does with its arguments. Only one that {@link #command} started has anything to do. */
    public static void arrive(List<String> arguments) {
        if (arguments.indexOf(MARK) != 2) {
            return;
        }
        // Before the driver starts, or that would stay behind in the caller's group.
        leaveCallersSession();
        if (arguments.get(1).equals("record")) {
            Driver.startAhead();
        }
    }

    /**
     * In a session of its own, a process gets neither the terminal's hang-up nor a signal to its caller's group. On
     * Windows it has that already: Java gives a child whose streams are pipes a hidden console of its own.
     */
    private static void leaveCallersSession() {
        if (!Machine.isWindows() && !hasSetsid()) {
            NativeLibrary.getInstance(Platform.C_LIBRARY_NAME)
                    .getFunction("setsid")
                    .invokeInt(new Object[0]);
        }
    }

    /** BusyBox's is a link, and has no options. */
    private static boolean hasSetsid() {
        return !Machine.isWindows() && Files.isRegularFile(SETSID, LinkOption.NOFOLLOW_LINKS);
    }
}
