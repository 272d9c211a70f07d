package dev.reprise.app;

import static java.util.Objects.requireNonNullElse;

import dev.reprise.assist.model.Endpoint;
import dev.reprise.assist.refine.Moment;
import dev.reprise.event.Event;
import dev.reprise.event.Fact;
import dev.reprise.event.PageFact;
import dev.reprise.event.Place;
import dev.reprise.event.SessionFact;
import dev.reprise.event.WindowFact;
import dev.reprise.recording.Recording;
import dev.reprise.recording.Timeline;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Surface;
import dev.reprise.workflow.Workflow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Divides a recording among the steps of its workflow, by their times. */
final class Moments {
    private final Workflow workflow;
    private final Recording recording;
    private final Endpoint endpoint;
    private final StepMedia media;
    private final Map<Integer, StepMedia.AtStep> mediaByStep;
    private final TreeMap<Long, List<Event>> events = new TreeMap<>();

    private Moments(Home home, Workflow workflow, Recording recording, Endpoint endpoint) {
        this.workflow = workflow;
        this.recording = recording;
        this.endpoint = endpoint;
        media = new StepMedia(home);
        mediaByStep = media.of(workflow).stream().collect(Collectors.toMap(StepMedia.AtStep::step, found -> found));
        recording.readEvents(event ->
                events.computeIfAbsent(event.t(), t -> new ArrayList<>()).add(event));
    }

    /** One for each step, with only those pictures that the endpoint may see. */
    static List<Moment> of(Home home, Workflow workflow, Endpoint endpoint, Consumer<String> progress) {
        Optional<Recording> source = new FindWorkflow(home).recordingOf(workflow);
        if (source.isEmpty()) {
            return Collections.nCopies(workflow.steps().size(), Moment.UNRECORDED);
        }
        Moments moments = new Moments(home, workflow, source.get(), endpoint);
        if (moments.mediaByStep.keySet().stream().flatMap(moments::narration).anyMatch(said -> said.text() == null)) {
            progress.accept("Some narration is left out, since it has no text yet. Make that with: reprise transcribe "
                    + source.get().name());
        }
        return moments.divide(workflow.steps());
    }

    private List<Moment> divide(List<Step> steps) {
        TreeSet<Long> starts =
                steps.stream().map(Step::at).filter(Objects::nonNull).collect(Collectors.toCollection(TreeSet::new));
        List<Moment> moments = new ArrayList<>();
        for (Step step : steps) {
            Long at = step.at();
            moments.add(
                    at == null
                            ? Moment.UNRECORDED
                            : moment(
                                    moments.size() + 1,
                                    step,
                                    at.equals(starts.first()) ? 0 : at,
                                    requireNonNullElse(starts.higher(at), Long.MAX_VALUE)));
        }
        return moments;
    }

    private Moment moment(int number, Step step, long from, long to) {
        List<Event> during =
                events.subMap(from, to).values().stream().flatMap(List::stream).toList();
        return new Moment(
                addressBefore(step, from),
                during.stream().filter(Moments::tellsMore).map(Timeline::words).toList(),
                during.stream()
                        .filter(event -> isOn(step.surface(), event.place()))
                        .flatMap(event -> appeared(event.fact()))
                        .filter(text -> !text.isBlank())
                        .distinct()
                        .toList(),
                Stream.concat(
                                during.stream().flatMap(event -> noted(event.fact())),
                                narration(number).flatMap(said -> Stream.ofNullable(said.text())))
                        .toList(),
                Stream.concat(picture(number, step).stream(), frame(number).stream())
                        .toList());
    }

    private static Stream<String> noted(Fact fact) {
        return fact instanceof SessionFact.Note note ? note.text().lines() : Stream.of();
    }

    private Stream<StepMedia.Saying> narration(int number) {
        return Stream.ofNullable(mediaByStep.get(number)).flatMap(found -> found.narration().stream());
    }

    private String addressBefore(Step step, long time) {
        return events.headMap(time, false).descendingMap().values().stream()
                .flatMap(atOnce -> atOnce.stream()
                        .filter(event ->
                                step.surface().page().equals(event.place().page()))
                        .reduce((earlier, later) -> later)
                        .stream())
                .findFirst()
                .map(event -> event.place().url())
                .orElse("");
    }

    /** Notes and texts that appeared have lists of their own. */
    private static boolean tellsMore(Event event) {
        Fact fact = event.fact();
        return !(fact instanceof SessionFact.Note
                || fact instanceof SessionFact.Started
                || fact instanceof PageFact.Appeared
                || fact instanceof PageFact.Resized
                || fact instanceof WindowFact.Changed
                || fact instanceof WindowFact.Outline);
    }

    private static boolean isOn(Surface surface, Place place) {
        return surface.onDesktop()
                ? surface.app().equals(place.app())
                : surface.page().equals(place.page())
                        && surface.frames().size() == place.frames().size();
    }

    private static Stream<String> appeared(Fact fact) {
        if (fact instanceof PageFact.Appeared appeared) {
            return Stream.concat(appeared.announced().stream(), appeared.texts().stream());
        }
        return fact instanceof WindowFact.Changed changed
                ? changed.added().stream().map(WindowFact.Line::name)
                : Stream.of();
    }

    private Optional<Moment.Sight> picture(int number, Step step) {
        return Optional.ofNullable(step.picture())
                .filter(path -> endpoint.pictures())
                .flatMap(path -> Illustrations.fileIn(recording, path))
                .map(file -> new Moment.Sight("The screen at step " + number, () -> Optional.of(Disk.read(file))));
    }

    private Optional<Moment.Sight> frame(int number) {
        return Optional.ofNullable(mediaByStep.get(number))
                .filter(found -> endpoint.videoFrames())
                .map(StepMedia.AtStep::video)
                .map(video -> new Moment.Sight("The video at step " + number, () -> media.frame(workflow, video)));
    }
}
