package dev.reprise.replay;

import static java.util.Objects.requireNonNullElse;

import com.samskivert.mustache.Mustache;
import dev.reprise.element.Words;
import dev.reprise.store.Disk;
import dev.reprise.store.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A run as one HTML file that needs nothing else, not even a script. */
public final class Report {
    private Report() {}

    /**
     * Writes it into the run's folder.
     *
     * @param then the stopped step's picture from the demonstration
     * @param batch the batch that the run is a row of, which is what commands then name
     */
    public static void write(Run run, RunFolder folder, int stepCount, @Nullable Path then, @Nullable String batch) {
        Map<String, Object> page = new HashMap<>();
        page.put("run", run);
        page.put("id", batch == null ? run.run() : batch);
        page.put("status", run.status().name().toLowerCase(Locale.ROOT));
        page.put("headline", headline(run, stepCount));
        page.put("inputs", rows(run.inputs()));
        page.put("outputs", rows(run.outputs()));
        page.put("hasInputs", !run.inputs().isEmpty());
        page.put("hasOutputs", !run.outputs().isEmpty());
        page.put("hasRepairs", !run.repairs().isEmpty());
        page.put(
                "steps",
                run.steps().stream()
                        .map(step -> Map.of(
                                "number",
                                step.step(),
                                "intent",
                                step.intent(),
                                "notes",
                                step.notes(),
                                "outcome",
                                step.outcome().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                                "seconds",
                                String.format(Locale.ROOT, "%.1f", step.ms() / 1000.0)))
                        .toList());
        page.put("assistance", run.assistance().stream().map(Report::assisted).toList());
        Run.Halt halt = run.halt();
        if (halt != null) {
            page.put(
                    "halt",
                    Map.of(
                            "intent",
                            halt.intent(),
                            "reason",
                            halt.reason().code(),
                            "message",
                            halt.message(),
                            "nearMisses",
                            halt.nearMisses(),
                            "hasNearMisses",
                            !halt.nearMisses().isEmpty(),
                            "pictures",
                            List.of(
                                    picture("Then: the demonstration", then),
                                    picture("Now: this run", folder.haltPicture())),
                            "resumable",
                            batch == null
                                    ? run.writes().allowResuming()
                                    : run.writes().equals(Run.Writes.NONE)));
        }
        Disk.write(
                folder.report(),
                Mustache.compiler()
                        .emptyStringIsFalse(true)
                        .compile(TextFile.resource("templates/report/run.html"))
                        .execute(page));
    }

    public static String headline(Run run, int stepCount) {
        int reached = run.steps().size();
        return switch (run.status()) {
            case SUCCEEDED ->
                "Succeeded: " + Words.count(stepCount, "step")
                        + run.unverifiedSteps().stream()
                                .map(step -> ", but nothing showed that step " + step + " worked")
                                .collect(Collectors.joining());
            case DRY_RUN ->
                "Dry run: stopped before step " + (reached + 1) + " of " + stepCount + ", which may change something";
            case HALTED, RUNNING ->
                "Stopped at step " + (run.halt() == null ? reached : run.halt().step()) + " of " + stepCount;
        };
    }

    private static Map<String, Object> assisted(Run.Assisted work) {
        return Map.of(
                "number",
                work.step(),
                "stoppedFor",
                work.stoppedFor() == null ? "" : work.stoppedFor().code(),
                "ending",
                work.ending() == null ? "" : work.ending().sentence,
                "moves",
                work.moves().stream()
                        .map(move -> Map.of(
                                "action", move.action(),
                                "outcome", move.outcome().words(),
                                "style", move.outcome() == Run.Assisted.Fate.DONE ? "done" : "note",
                                "why", move.why(),
                                "note", requireNonNullElse(move.note(), "")))
                        .toList());
    }

    private static List<Map<String, String>> rows(Map<String, ?> values) {
        return values.entrySet().stream()
                .map(entry -> Map.of("name", entry.getKey(), "value", Run.outputText(entry.getValue())))
                .toList();
    }

    private static Map<String, String> picture(String caption, @Nullable Path file) {
        return Map.of(
                "caption",
                caption,
                "jpeg",
                file == null || !Files.exists(file) ? "" : Base64.getEncoder().encodeToString(Disk.read(file)));
    }
}
