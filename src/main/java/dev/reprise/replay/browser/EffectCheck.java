package dev.reprise.replay.browser;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Response;
import dev.reprise.element.Words;
import dev.reprise.replay.Bindings;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import dev.reprise.replay.Task;
import dev.reprise.store.Disk;
import dev.reprise.workflow.Address;
import dev.reprise.workflow.Effect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Waits for each effect of a step that has acted. A visit gives what is missing, or nothing once the effect has been seen. */
final class EffectCheck implements Effect.Visitor<Optional<String>> {
    private final Task task;
    private final Bindings values;
    private final Page page;
    private final Tabs tabs;
    private final Activity activity;
    private final Path downloads;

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
        List<String> patterns = task.step().effects(Effect.Text.class).stream()
                .map(text -> Queries.pattern(text.text(), task.values()))
                .toList();
        if (!patterns.isEmpty()) {
            document.get().tryAsk("noteAlreadySaid", patterns);
        }
    }

    void await(Patience patience) {
        for (Effect effect : task.step().effects()) {
            String[] missing = {""};
            boolean seen = patience.until(() -> {
                activity.requireNoSurprise();
                Optional<String> absence = effect.accept(this);
                absence.ifPresent(words -> missing[0] = words);
                return absence.isEmpty();
            });
            if (!seen) {
                throw missing("The step was done, but " + missing[0] + " " + patience.inWords() + ".");
            }
        }
        activity.requireNoSurprise();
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
        return unless(
                answers.stream().anyMatch(response -> response.status() < 400),
                "the request " + request + " was not answered");
    }

    @Override
    public Optional<String> text(Effect.Text effect) {
        boolean shown;
        try {
            shown = Frames.follow(page, task.step().surface().frames())
                    .filter(way -> way.document()
                            .ask("says", Queries.pattern(effect.text(), values), true)
                            .asBoolean())
                    .isPresent();
        } catch (PlaywrightException betweenDocuments) {
            shown = false;
        }
        return unless(shown, "the text " + values.quote(effect.text()) + " did not appear");
    }
}
