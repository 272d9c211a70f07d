package dev.reprise.replay.browser;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.reprise.element.Entry;
import dev.reprise.element.Point;
import dev.reprise.element.Section;
import dev.reprise.element.Target;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import dev.reprise.replay.Task;
import dev.reprise.store.Json;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Surface;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Waits until a target is there, is the right one, and can be reached. */
final class Finder {

    /** Longer than the usual debounce of a search field. */
    private static final Duration QUIET = Duration.ofMillis(400);
    /** A page with a clock or a ticker never stops changing. */
    private static final Duration LONGEST_UNREST = Duration.ofSeconds(3);

    /** How a step is going to use its target. */
    enum Need {
        /** With the mouse: some spot of it must be free. */
        POINTER,
        /** With the keyboard: a label may lie over it, but no dialog. */
        KEYBOARD,
        /** It is only read, or is a hidden file field. */
        PRESENCE
    }

    private final Page page;
    private final Task task;
    private final Patience patience;
    private final Activity activity;
    private final MaskedTexts masked;
    private final Layers layers;
    private @Nullable Doubt obstacle;

    Finder(Page page, Task task, Patience patience, Activity activity, MaskedTexts masked) {
        this.page = page;
        this.task = task;
        this.patience = patience;
        this.activity = activity;
        this.masked = masked;
        layers = new Layers(task);
    }

    /** The step's own target. If it was not found as recorded, the run is told. */
    Control stepTarget(Need need, @Nullable Point position, Duration limit) {
        Target target = requireNonNull(task.step().target());
        Search.Found found = find(target, task.step().surface(), need, position, limit);
        masked.learnFrom(page);
        if (found.repair() != null) {
            propose(found.control(), found.repair());
        }
        return found.control();
    }

    void propose(Control control, String why) {
        Action action = task.step().action();
        boolean contentVaries = action instanceof Action.Extract
                || action instanceof Action.Scroll
                || (action instanceof Action.Fill fill && fill.entry() == Entry.CARET);
        JsonNode described = control.document().tryAsk("describeHeld", control.id(), contentVaries);
        if (described.isObject()) {
            Target found = Json.MAPPER.convertValue(described, Target.class);
            Target recorded = task.step().target();
            Section section = recorded == null ? null : recorded.fingerprint().section();
            // Headings that are data would tie the workflow to this run.
            task.repaired(why, section != null && section.mayVary() ? found.in(section) : found);
        } else {
            task.noted(why);
        }
    }

    Search.Found find(Target target, Surface surface, Need need, @Nullable Point position, Duration limit) {
        Search search = new Search(target, task.values(), limit);
        Optional<Search.Found> found;
        int dismissed;
        // The time that an overlay took is not held against the target.
        do {
            dismissed = layers.dismissals();
            found = patience.poll(limit, () -> attempt(search, surface, need, position));
        } while (found.isEmpty() && layers.dismissals() > dismissed);
        return found.orElseThrow(() -> requireNonNullElse(obstacle, search.doubt()));
    }

    /** Whether a later step's target is there at this moment, just as it was recorded. */
    boolean shows(Step step) {
        return showing(step).isPresent();
    }

    /** Whether a step's target is there and within reach at this moment, by all the ways that a run would find it. */
    boolean couldDo(Step step) {
        Target target = step.target();
        Action action = step.action();
        return quietly(() -> Frames.follow(page, step.surface().frames()).filter(way -> {
                    if (target == null) {
                        return action instanceof Action.Check check
                                ? way.document()
                                        .ask("says", Queries.pattern(check.text(), task.values()), false)
                                        .asBoolean()
                                : !way.top()
                                        .ask("blockingLayer", way.outermost())
                                        .isObject();
                    }
                    return new Search(target, task.values(), Duration.ZERO)
                            .look(way.document(), false)
                            .filter(found -> action instanceof Action.Check
                                    || action instanceof Action.Extract
                                    || action instanceof Action.Upload
                                    || isWithinReach(found.control(), action))
                            .isPresent();
                }))
                .isPresent();
    }

    private static boolean isWithinReach(Control control, Action action) {
        JsonNode answer = control.document().ask("reach", control.id(), null);
        String state = answer.path("state").asText();
        return state.equals("free") || (state.equals("covered") && action.enters() && !answer.has("layer"));
    }

    Optional<Control> showing(Step step) {
        Target target = step.target();
        if (target == null
                || !step.surface().page().equals(task.step().surface().page())) {
            return Optional.empty();
        }
        try {
            return Frames.follow(page, step.surface().frames())
                    .flatMap(way -> new Search(target, task.values(), patience.timeout()).look(way.document(), true))
                    .map(Search.Found::control);
        } catch (PlaywrightException betweenDocuments) {
            return Optional.empty();
        }
    }

    Document document() {
        return patience.poll(() -> quietly(() ->
                        Frames.follow(page, task.step().surface().frames()).map(Frames.Way::document)))
                .orElseThrow(() -> new Doubt(Reason.TARGET_NOT_FOUND, "The step's frame is not there."));
    }

    /** Whether a cookie notice or a promotion was over the page, and has now been dismissed. */
    boolean dismissesOverlay() {
        int before = layers.dismissals();
        return quietly(() -> Optional.of(isBlocked(new Document(page.mainFrame()), null)))
                        .orElse(false)
                && layers.dismissals() > before;
    }

    /** For a key that goes wherever the focus is, and so might answer a dialog. */
    void requireNothingInTheWay() {
        Document top = new Document(page.mainFrame());
        if (!patience.until(() -> quietly(() -> isBlocked(top, null) ? Optional.empty() : Optional.of(true))
                .isPresent())) {
            throw requireNonNullElse(obstacle, new Doubt(Reason.NOT_ACTIONABLE, "The page does not answer."));
        }
    }

    private Optional<Search.Found> attempt(Search search, Surface surface, Need need, @Nullable Point position) {
        task.requireWanted();
        activity.requireNoSurprise();
        return quietly(() -> {
            obstacle = null;
            Optional<Frames.Way> way = Frames.follow(page, surface.frames());
            boolean toUse = need != Need.PRESENCE && position == null;
            Optional<Search.Found> found =
                    way.flatMap(present -> search.look(present.document(), activity.isBusy(), toUse));
            if (found.isEmpty()) {
                clearNuisance(new Document(page.mainFrame()), search);
                return found;
            }
            boolean framed = !surface.frames().isEmpty() && way.get().outermost() != null;
            if (need != Need.PRESENCE
                    && framed
                    && isBlocked(way.get().top(), way.get().outermost())) {
                return Optional.empty();
            }
            return need == Need.PRESENCE || found.get().control().arrival() != null
                    ? found
                    : reach(found.get().control(), need, position)
                            .map(control ->
                                    new Search.Found(control, found.get().repair()));
        });
    }

    /** A modal dialog hides the rest of the page from roles and names. It may also be the one that the target belongs in. */
    private void clearNuisance(Document top, Search search) {
        if (task.step().optional() || !search.isOverdue()) {
            return;
        }
        JsonNode layer = top.ask("blockingLayer", (Object) null);
        if (layer.isObject() && !search.mayBelongIn(layer)) {
            Doubt inTheWay = layers.clear(top, layer);
            obstacle = top.ask("hidesThePage").asBoolean() && inTheWay.reason() == Reason.UNEXPECTED_DIALOG
                    ? inTheWay
                    : null;
        }
    }

    private boolean isBlocked(Document top, @Nullable Integer exceptAround) {
        JsonNode layer = top.ask("blockingLayer", exceptAround);
        obstacle = layer.isObject() ? layers.clear(top, layer) : null;
        return obstacle != null;
    }

    private Optional<Control> reach(Control control, Need need, @Nullable Point position) {
        JsonNode answer = control.document().ask("reach", control.id(), position);
        String state = answer.path("state").asText();
        if (state.equals("free")) {
            return Optional.of(control.reached(
                    answer.path("central").asBoolean()
                            ? null
                            : Json.MAPPER.convertValue(answer.path("point"), Point.class),
                    answer.path("control")));
        }
        if (answer.has("layer")) {
            obstacle = layers.clear(control.document(), answer.path("layer"));
        } else if (state.equals("covered") && need == Need.KEYBOARD) {
            return Optional.of(control);
        } else {
            obstacle = new Doubt(
                    Reason.NOT_ACTIONABLE,
                    "Found " + Search.words(control.fingerprint()) + ", but it "
                            + (state.equals("gone") ? "keeps being replaced." : "stays " + state + "."));
        }
        return Optional.empty();
    }

    /** A document that goes away under a question is asked again; a tab that has gone is not. */
    private <T> Optional<T> quietly(Supplier<Optional<T>> question) {
        try {
            return question.get();
        } catch (PlaywrightException e) {
            if (page.isClosed()) {
                throw new Doubt(Reason.PAGE_CLOSED, "The step's tab has been closed.");
            }
            return Optional.empty();
        }
    }

    /** Waits until the page has had time to react, has nothing loading, and has stopped changing. */
    void awaitQuiet(Document document) {
        patience.pause(QUIET);
        patience.until(
                LONGEST_UNREST,
                () -> !activity.isBusy() && document.tryAsk("quietFor").asLong() >= QUIET.toMillis());
    }

    boolean hasSettled() {
        return !activity.isBusy()
                && new Document(page.mainFrame()).tryAsk("quietFor").asLong() >= QUIET.toMillis();
    }
}
