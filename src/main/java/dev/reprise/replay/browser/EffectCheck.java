package dev.reprise.replay.browser;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Response;
import dev.reprise.element.Payload;
import dev.reprise.element.Reaction;
import dev.reprise.element.Words;
import dev.reprise.replay.Bindings;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import dev.reprise.replay.Task;
import dev.reprise.store.Disk;
import dev.reprise.store.Json;
import dev.reprise.workflow.Address;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Template;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Waits for each effect of a step that has acted. A visit gives what is missing, or nothing once the effect has been seen. */
final class EffectCheck implements Effect.Visitor<Optional<String>> {
    /** The recorded effect gets this long before anything may stand in for it. */
    private static final Duration GRACE = Duration.ofMillis(1_500);

    /** How long a page takes to draw its answer to a response. */
    private static final Duration REACTION = Duration.ofMillis(100);

    private static final Duration LONGEST_REACTION = Duration.ofSeconds(1);

    private final Task task;
    private final Bindings values;
    private final Page page;
    private final Tabs tabs;
    private final Activity activity;
    private final Path downloads;
    private @Nullable String uncarried;

    EffectCheck(Task task, Page page, Tabs tabs, Activity activity, Path downloads) {
        this.task = task;
        this.values = task.values();
        this.page = page;
        this.tabs = tabs;
        this.activity = activity;
        this.downloads = downloads;
    }

    /** Text that is on the page before the step is no sign that the step worked. */
    static void prepare(Task task, Supplier<Document> document) {
        Step step = task.step();
        if (step.effects().isEmpty()) {
            return;
        }
        document.get()
                .tryAsk(
                        "noteBefore",
                        step.effects(Effect.Text.class).stream()
                                .map(text -> Queries.pattern(text.text(), task.values()))
                                .toList(),
                        step.effects(Effect.Gone.class).stream()
                                .map(gone -> Queries.pattern(gone.text(), task.values()))
                                .toList());
    }

    /** Whether the step is known to write, which the page may answer with a message. */
    private static boolean isWatched(Step step) {
        return step.mayWrite()
                && !(step.effects(Effect.Request.class).isEmpty()
                        && step.effects(Effect.Change.class).isEmpty());
    }

    void await(Patience patience) {
        Map<Effect, String> absences = new LinkedHashMap<>();
        List<Effect> unseen = new ArrayList<>(task.step().effects());
        long start = System.nanoTime();
        long grace = Math.min(GRACE.toNanos(), patience.timeout().toNanos() / 2);
        boolean seen = patience.until(() -> {
            activity.requireNoSurprise();
            absences.clear();
            for (Iterator<Effect> effects = unseen.iterator(); effects.hasNext(); ) {
                Effect effect = effects.next();
                effect.accept(this).ifPresentOrElse(absence -> absences.put(effect, absence), effects::remove);
            }
            return unseen.isEmpty()
                    || (unseen.size() == 1 && System.nanoTime() - start >= grace && hasStandIn(unseen.get(0)));
        });
        if (!seen || !task.step().effects(Effect.Change.class).isEmpty()) {
            requireNoQuestion();
        }
        if (!seen && uncarried != null) {
            throw new Doubt(
                    Reason.VALUE_DID_NOT_STICK,
                    "The step was done, but the page sent its request without " + values.quote(uncarried)
                            + ". Look at what the app has saved.");
        }
        if (!seen) {
            throw missing("The step was done, but " + absences.get(unseen.get(0)) + " " + patience.inWords() + ".");
        }
        if (isWatched(task.step()) || !task.step().effects(Effect.Gone.class).isEmpty()) {
            requireNoRetraction(patience);
        }
        activity.requireNoSurprise();
    }

    /** A dialog that the step opened in place of its effect, such as a new "Are you sure?". */
    private void requireNoQuestion() {
        if (ask("reaction").asText().equals("dialog")
                && !task.step().effects().contains(new Effect.Change(Reaction.DIALOG))) {
            throw new Doubt(
                    Reason.UNEXPECTED_DIALOG,
                    "The step opened a dialog that was not in the demonstration: "
                            + Words.quote(ask("dialogText").asText()) + ".");
        }
    }

    /**
     * Of a request and what the page showed for it, one may have changed if the other was seen exactly as recorded. The
     * one that changed must still have a counterpart.
     */
    private boolean hasStandIn(Effect unseen) {
        Step step = task.step();
        if (!isWatched(step) || activity.isWriting() || uncarried != null) {
            return false;
        }
        Optional<String> standIn = Optional.empty();
        if (unseen instanceof Effect.Text) {
            standIn = newNotice(Notice.SUCCESS).map(text -> "The page now says " + Words.quote(text) + ".");
        } else if (unseen instanceof Effect.Request request
                && step.effects().stream()
                        .anyMatch(shown -> shown instanceof Effect.Text || shown instanceof Effect.Gone)) {
            standIn = activity.acceptedWrite(page.url())
                    .map(sent -> "The page now sends " + sent + " in place of " + request.method() + " "
                            + values.quote(request.path()) + ".");
        }
        standIn.ifPresent(task::noted);
        return standIn.isPresent();
    }

    /** An app may answer 200 and then show an error, or take a row away at once and put it back when the write fails. */
    private void requireNoRetraction(Patience patience) {
        patience.until(LONGEST_REACTION, () -> !activity.isBusy());
        patience.pause(REACTION);
        patience.until(LONGEST_REACTION, () -> ask("quietFor").asLong(Long.MAX_VALUE) >= REACTION.toMillis());
        // On a page that has only just come, there is no telling a new message from one that is always there.
        Optional<String> failure = isWatched(task.step())
                        && task.step().effects(Effect.Navigation.class).isEmpty()
                ? newNotice(Notice.FAILURE)
                : Optional.empty();
        if (failure.isPresent()) {
            throw new Doubt(
                    Reason.EFFECT_MISSING, "The step was done, but the page says " + Words.quote(failure.get()) + ".");
        }
        for (Effect.Gone effect : task.step().effects(Effect.Gone.class)) {
            if (!patience.until(() -> gone(effect).isEmpty())) {
                throw missing("The step was done, but " + values.quote(effect.text()) + " came back.");
            }
        }
    }

    /** What the demonstration showed too is no failure, whatever it says. */
    private Optional<String> newNotice(Notice kind) {
        return ask("newNotices")
                .valueStream()
                .filter(notice -> kind
                        == Notice.of(
                                notice.path("text").asText(),
                                notice.path("styledAsError").asBoolean(),
                                values.all()))
                .map(notice -> notice.path("text").asText())
                .filter(text -> task.step().effects(Effect.Text.class).stream()
                        .noneMatch(expected ->
                                Queries.matches(Template.ANYTHING + expected.text() + Template.ANYTHING, values, text)
                                        && !isOnlyValues(expected.text())
                                        && !Notice.addsFailure(text, expected.text(), values.all())))
                .findFirst();
    }

    private static boolean isOnlyValues(String template) {
        return Template.parse(template).parts().stream().noneMatch(Template.Literal.class::isInstance);
    }

    /** Asks the step's document. There is no answer while that is being replaced, or once it has gone. */
    private JsonNode ask(String question, Object... arguments) {
        try {
            return Frames.follow(page, task.step().surface().frames())
                    .map(way -> way.document().ask(question, arguments))
                    .orElseGet(Json.MAPPER::missingNode);
        } catch (PlaywrightException betweenDocuments) {
            return Json.MAPPER.missingNode();
        }
    }

    private Doubt missing(String message) {
        String announced = page.isClosed()
                ? ""
                : new Document(page.mainFrame())
                        .tryAsk("announcements")
                        .valueStream()
                        .limit(2)
                        .map(text -> Words.quote(text.asText()))
                        .collect(Collectors.joining(" and "));
        return new Doubt(
                Reason.EFFECT_MISSING, message + (announced.isEmpty() ? "" : " The page says " + announced + "."));
    }

    private static Optional<String> unless(boolean seen, String missing) {
        return seen ? Optional.empty() : Optional.of(missing);
    }

    @Override
    public Optional<String> navigation(Effect.Navigation effect) {
        boolean arrived = activity.arrivals.stream()
                .anyMatch(arrival -> arrival.page().equals(page)
                        && Queries.matches(
                                effect.route(),
                                values,
                                Address.of(arrival.url()).route()));
        for (Response response : activity.responses) {
            if (arrived
                    && response.status() >= 400
                    && response.request().isNavigationRequest()
                    && response.frame().equals(page.mainFrame())) {
                throw missing("The step led to a page that answered " + response.status() + ".");
            }
        }
        return unless(
                arrived,
                "the page, which is at " + Words.quote(Address.of(page.url()).route()) + ", did not go to "
                        + values.quote(effect.route()));
    }

    @Override
    public Optional<String> popup(Effect.Popup effect) {
        Page opened = activity.popups.poll();
        if (opened != null) {
            tabs.adopt(effect.page(), opened);
        }
        return unless(opened != null, "no new tab opened");
    }

    @Override
    public Optional<String> dialog(Effect.Dialog effect) {
        return unless(
                !activity.awaitsDialog(),
                "the " + effect.kind() + " dialog " + values.quote(effect.message()) + " did not open");
    }

    @Override
    public Optional<String> download(Effect.Download effect) {
        Download download = activity.downloads.poll();
        if (download != null) {
            if (download.failure() != null) {
                throw missing("The download failed: " + download.failure() + ".");
            }
            String name = download.suggestedFilename().replaceAll("[/\\\\]|^\\.+$", "_");
            Path file = Disk.createFolder(downloads).resolve(name);
            for (int copy = 2; Files.exists(file); copy++) {
                file = downloads.resolve(name.replaceFirst("(\\.[^.]*)?$", " (" + copy + ")$1"));
            }
            download.saveAs(file);
            task.downloaded(file);
        }
        return unless(download != null, "no download began");
    }

    @Override
    public Optional<String> request(Effect.Request effect) {
        String request = effect.method() + " " + values.quote(effect.path());
        List<Response> answers = activity.responses.stream()
                .filter(response -> response.request().method().equals(effect.method())
                        && Queries.matches(
                                effect.path(),
                                values,
                                Address.of(response.url()).plainPath()))
                .toList();
        if (!answers.isEmpty() && answers.get(answers.size() - 1).status() >= 400 && !activity.isWriting()) {
            throw missing("The app refused " + request + " with the status "
                    + answers.get(answers.size() - 1).status() + ".");
        }
        List<Response> accepted =
                answers.stream().filter(response -> response.status() < 400).toList();
        uncarried = accepted.isEmpty() || effect.carries().isEmpty() ? null : firstUncarried(effect, accepted);
        return unless(!accepted.isEmpty() && uncarried == null, "the request " + request + " was not answered");
    }

    private @Nullable String firstUncarried(Effect.Request effect, List<Response> accepted) {
        List<Payload> payloads = accepted.stream()
                .map(response -> new Payload(response.url(), response.request().postData()))
                .toList();
        return effect.carries().stream()
                .filter(value -> payloads.stream().allMatch(sent -> sent.lacks(values.fill(value))))
                .findFirst()
                .orElse(null);
    }

    @Override
    public Optional<String> text(Effect.Text effect) {
        return unless(
                ask("says", Queries.pattern(effect.text(), values), true).asBoolean(),
                "the text " + values.quote(effect.text()) + " did not appear");
    }

    @Override
    public Optional<String> gone(Effect.Gone effect) {
        return unless(
                ask("isGone", Queries.pattern(effect.text(), values)).asBoolean(),
                effect.text().equals(Template.ANYTHING)
                        ? "no list got shorter"
                        : values.quote(effect.text()) + " did not go away");
    }

    @Override
    public Optional<String> change(Effect.Change effect) {
        String origin = Address.of(page.url()).origin();
        for (Response response : activity.responses) {
            if (response.status() >= 400 && Address.of(response.url()).origin().equals(origin)) {
                throw missing("The step was done, but the app answered " + response.status() + ".");
            }
        }
        if (activity.isBusy()) {
            return Optional.of("the page was still waiting for its server");
        }
        if (effect.reaction() == Reaction.DIALOG) {
            return unless(ask("reaction").asText().equals("dialog"), "no dialog opened");
        }
        if (effect.reaction() == Reaction.REQUEST) {
            return unless(
                    activity.responses.stream().anyMatch(response -> response.status() < 400),
                    "the page sent no request");
        }
        return unless(page.isClosed() || ask("reaction").isTextual(), "the page did not react");
    }
}
