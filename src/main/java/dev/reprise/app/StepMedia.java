package dev.reprise.app;

import dev.reprise.media.Ffmpeg;
import dev.reprise.recording.Accompaniment;
import dev.reprise.recording.Clip;
import dev.reprise.recording.Recording;
import dev.reprise.store.Home;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Workflow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What was said and filmed at each step of a workflow. It is read from the recording, so no workflow or skill holds it. */
public final class StepMedia {
    private final FindWorkflow workflows;

    /**
     * One step's. Paths are within the recording, as {@link ReviewPrivacy#file} takes them.
     *
     * @param step its number, from 1
     */
    public record AtStep(
            int step, List<Saying> narration, @Nullable Video video) {}

    /**
     * One thing that was said.
     *
     * @param text redacted; none until it has been transcribed
     * @param clip none once its sound has been dropped
     */
    public record Saying(@Nullable String text, @Nullable String clip) {}

    public record Video(String path, double seconds) {}

    public StepMedia(Home home) {
        workflows = new FindWorkflow(home);
    }

    /** Only the steps that have any. There are none once the recording is gone, or has been recorded again. */
    public List<AtStep> of(Workflow workflow) {
        return workflows
                .recordingOf(workflow)
                .map(recording -> of(workflow.steps(), recording))
                .orElse(List.of());
    }

    private static List<AtStep> of(List<Step> steps, Recording recording) {
        Accompaniment media = new Accompaniment(
                recording, steps.stream().map(Step::at).filter(Objects::nonNull).toList());
        Set<Long> seen = new HashSet<>();
        List<AtStep> all = new ArrayList<>();
        for (int number = 1; number <= steps.size(); number++) {
            Long time = steps.get(number - 1).at();
            if (time != null) {
                List<Saying> said = (seen.add(time) ? media.narrationOf(time) : List.<Clip>of())
                        .stream()
                                .map(clip -> new Saying(clip.text().orElse(null), clip.exists() ? clip.path() : null))
                                .filter(saying -> !"".equals(saying.text()))
                                .toList();
                Video video = media.momentOf(time)
                        .map(moment -> new Video(moment.video().path(), moment.seconds()))
                        .orElse(null);
                if (video != null || !said.isEmpty()) {
                    all.add(new AtStep(number, said, video));
                }
            }
        }
        return all;
    }

    /** The screen at that moment, as a JPEG. Unlike a step's picture, it is not masked. */
    public Optional<byte[]> frame(Workflow workflow, Video video) {
        return workflows
                .recordingOf(workflow)
                .flatMap(recording -> new Ffmpeg().frame(recording.folder().resolve(video.path()), video.seconds()));
    }
}
