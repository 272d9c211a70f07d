package dev.reprise.app;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.reprise.problem.Problem;
import dev.reprise.recording.Recording;
import dev.reprise.recording.Recordings;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import dev.reprise.workflow.Draft;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import dev.reprise.workflow.Workflows;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Recordings, workflows and skills side by side, each with a picture and how it last ran. */
public final class Catalogue {
    private final Home home;
    private final Library library;
    private final Recordings recordings;
    private final Workflows workflows;
    private final FindWorkflow finder;
    private final RunHistory history;

    /** Each list has the newest first, apart from the skills, which are in alphabetical order. */
    public record Overview(
            List<WorkflowEntry> workflows,
            List<RecordingEntry> recordings,
            List<SkillEntry> skills,
            List<Name> unreadable) {}

    public record Cover(Name recording, String path) {}

    /** {@code damage} says why its file cannot be read. */
    public record WorkflowEntry(
            Name name,
            String description,
            int steps,
            String changedAt,
            @Nullable Name recording,
            @Nullable Cover cover,
            RunHistory.@Nullable Summary lastRun,
            @Nullable String damage) {}

    /** {@code workflow} is the one that was made of it, if there is one. */
    public record RecordingEntry(
            @JsonUnwrapped RecordingState state,
            @Nullable Name workflow,
            @Nullable Cover cover,
            RunHistory.@Nullable Summary lastRun) {}

    public record SkillEntry(
            @JsonUnwrapped SkillLibrary.Summary skill,
            @Nullable Cover cover,
            RunHistory.@Nullable Summary lastRun) {}

    public Catalogue(Home home) {
        this.home = home;
        library = new Library(home);
        recordings = new Recordings(home);
        workflows = new Workflows(home);
        finder = new FindWorkflow(home);
        history = new RunHistory(home);
    }

    public Overview overview() {
        Library.Listing listing = library.list();
        List<WorkflowEntry> made = listing.workflows().stream()
                .sorted(Comparator.comparing(workflows::changedAt).reversed())
                .map(this::entry)
                .toList();
        return new Overview(
                made,
                listing.recordings().stream().map(state -> entry(state, made)).toList(),
                new SkillLibrary(home, line -> {})
                        .list().skills().stream()
                                .map(skill -> entry(skill, made))
                                .toList(),
                listing.unreadable());
    }

    /** Its earlier versions go with it. Its recording, skill and runs stay. */
    public void deleteWorkflow(Name name) {
        workflows.delete(name);
    }

    private WorkflowEntry entry(Name name) {
        String changedAt = workflows.changedAt(name).toInstant().toString();
        RunHistory.Summary lastRun = history.last(name).orElse(null);
        try {
            // Holding every workflow to the schema would make a large library slow to list.
            Workflow workflow = WorkflowFile.unchecked(
                            Draft.of(workflows.file(name)).tree())
                    .orElseGet(() -> WorkflowFile.read(workflows.file(name)));
            Optional<Recording> source = finder.recordingOf(workflow);
            return new WorkflowEntry(
                    name,
                    requireNonNullElse(workflow.description(), ""),
                    workflow.steps().size(),
                    changedAt,
                    source.map(Recording::name).orElse(null),
                    source.flatMap(Catalogue::cover).orElse(null),
                    lastRun,
                    null);
        } catch (Problem damaged) {
            return new WorkflowEntry(name, "", 0, changedAt, null, null, lastRun, damaged.getMessage());
        }
    }

    private RecordingEntry entry(RecordingState state, List<WorkflowEntry> made) {
        Name name = new Name(state.name());
        Optional<WorkflowEntry> workflow = made.stream()
                .filter(entry -> name.equals(entry.recording()))
                .min(Comparator.comparing(entry -> !entry.name().equals(name)));
        return new RecordingEntry(
                state,
                workflow.map(WorkflowEntry::name).orElse(null),
                recordings.find(name).flatMap(Catalogue::cover).orElse(null),
                workflow.map(WorkflowEntry::lastRun).orElse(null));
    }

    private SkillEntry entry(SkillLibrary.Summary skill, List<WorkflowEntry> made) {
        Name name = new Name(skill.name());
        Optional<WorkflowEntry> workflow =
                made.stream().filter(entry -> entry.name().equals(name)).findFirst();
        return new SkillEntry(
                skill,
                workflow.map(WorkflowEntry::cover).orElse(null),
                history.last(name).orElse(null));
    }

    private static Optional<Cover> cover(Recording recording) {
        return Illustrations.cover(recording).map(path -> new Cover(recording.name(), path));
    }
}
