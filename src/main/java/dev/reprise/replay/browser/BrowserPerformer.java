package dev.reprise.replay.browser;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import dev.reprise.browser.BrowserError;
import dev.reprise.element.Fingerprint;
import dev.reprise.element.Target;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Performer;
import dev.reprise.replay.Reason;
import dev.reprise.replay.Task;
import dev.reprise.replay.View;
import dev.reprise.store.Json;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Workflow;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Does a run's steps in one browser context, beginning in the given tab. */
public final class BrowserPerformer implements Performer, AutoCloseable {
    private static final Duration POINTING = Duration.ofMinutes(2);
    private static final Duration TRIAL = Duration.ofSeconds(1);
    private static final Duration LAST_WRITES = Duration.ofSeconds(10);

    /** How soon a request follows from a step, or from the answer to a write. */
    private static final Duration FOLLOW_UP = Duration.ofMillis(150);

    /**
     * How a run behaves in the browser.
     *
     * @param timeout how long each step may wait
     * @param baseUrl the origin to use in place of the workflow's own
     */
    public record Settings(
            Duration timeout, @Nullable String baseUrl, Path downloads, PrivacyRules rules, Redactor redactor) {}

    private final Settings settings;
    private final Activity activity;
    private final Tabs tabs;
    private final Patience patience;
    private final Entries entries;
    private final WriteWatch writes;
    private final Sites sites;
    private final MaskedTexts masked;
    private final Workflow.@Nullable Viewport viewport;
    private @Nullable Task begun;
    private @Nullable NextTab nextTab;

    /** Must be given the Playwright instance before it launches anything, or just after it connects. */
    public static void prepare(Playwright playwright) {
        Document.registerEngine(playwright);
    }

    public BrowserPerformer(Page first, Workflow workflow, Settings settings) {
        this.settings = settings;
        BrowserContext context = first.context();
        context.setDefaultTimeout((double) settings.timeout().toMillis());
        activity = new Activity(first);
        viewport = workflow.viewport();
        tabs = new Tabs(first, activity, viewport);
        patience = new Patience(context, settings.timeout());
        entries = new Entries(patience);
        writes = new WriteWatch(context, tabs, activity);
        sites = new Sites(workflow, settings.baseUrl());
        masked = new MaskedTexts(settings.rules(), settings.redactor());
    }

    /** Has the run prepare this tab while it waits at its end. */
    public BrowserPerformer preparing(@Nullable NextTab next) {
        nextTab = next;
        return this;
    }

    @Override
    public Done perform(Task task) {
        return guarded(() -> task.isUnrecorded()
                ? sites.keepingTo(
                        tabs.show(task.step().surface().page()), activity, () -> guarded(() -> perform(task, null)))
                : perform(task, null));
    }

    private Done perform(Task task, @Nullable Control pointedAt) {
        Step step = task.step();
        String tab = step.surface().page();
        if ((step.optional() || step.action() instanceof Action.CloseTab)
                && begun != null
                && tabs.find(tab).isEmpty()) {
            return new Done(1, "Its tab is not open.");
        }
        if (!(step.action() instanceof Action.Fill)) {
            entries.awaitDebounce();
        }
        // What the last step set loading is likely to change what this one is about to use.
        patience.until(() -> !activity.isBusy());
        if (leavesThePage(step)) {
            patience.until(LAST_WRITES, () -> !activity.isBusy() && !activity.mayWriteOn(FOLLOW_UP));
        }
        if (step.action() instanceof Action.OpenTab) {
            tabs.open(tab);
        }
        Page page = tabs.show(tab);
        Finder finder = finder(page, task);
        int signedIn = step.target() == null || !step.action().enters() ? 0 : SignIn.stepsAlreadyDone(page, task);
        if (signedIn > 0 && !finder.shows(step)) {
            return new Done(signedIn, "The browser is already signed in.");
        }
        try {
            Done done = step.action()
                    .accept(new Moves(
                            task,
                            page,
                            finder,
                            new Moves.Stagecraft(
                                    tabs,
                                    patience,
                                    entries,
                                    sites,
                                    masked,
                                    () -> beginActing(task, page, finder),
                                    pointedAt)));
            if (done.skipped() == 0) {
                if (step.mayWrite() && !step.action().enters()) {
                    activity.expectFollowUp();
                }
                if (task.isUnrecorded() && step.effects().isEmpty()) {
                    // Nothing says what such a move leads to, and it must have led there while it is still watched.
                    finder.awaitQuiet(new Document(page.mainFrame()));
                }
                checkEffects(task, page);
            }
            return done;
        } catch (Doubt doubt) {
            activity.requireNoSurprise();
            if (step.optional()
                    && !task.equals(begun)
                    && (doubt.reason().isAboutTarget() || doubt.reason() == Reason.CHECK_FAILED)) {
                return new Done(1, "It is optional, and its target does not show.");
            }
            // A page that still has the fields which the run filled is the task's own, whatever else it asks for.
            throw doubt.reason().isAboutTarget() && entries.areStillThere() ? doubt : SignIn.explain(doubt, page, task);
        } catch (PlaywrightException e) {
            // A step may close its own tab, as the last button of a popup does.
            if (!task.equals(begun) || !page.isClosed() || tabs.addresses().isEmpty()) {
                throw e;
            }
            checkEffects(task, page);
            return Done.PERFORMED;
        }
    }

    /** What the page had still to send would be lost. */
    private static boolean leavesThePage(Step step) {
        return step.action() instanceof Action.Navigate
                || step.action() instanceof Action.History
                || step.action() instanceof Action.CloseTab
                || !step.effects(Effect.Navigation.class).isEmpty();
    }

    private Finder finder(Page page, Task task) {
        return new Finder(page, task, patience, activity, masked);
    }

    private void checkEffects(Task task, Page page) {
        if (task.isTrial()) {
            patience.pause(FOLLOW_UP);
            patience.until(() -> !activity.isBusy());
        }
        boolean mayNeverCome = task.isTrial() && writes.sent().isEmpty();
        new EffectCheck(task, page, tabs, activity, settings.downloads())
                .await(mayNeverCome ? new Patience(page.context(), TRIAL) : patience);
        if (!task.isUnrecorded()
                && !task.step().effects(Effect.Navigation.class).isEmpty()) {
            sites.add(page.url());
        }
    }

    private void beginActing(Task task, Page page, Finder finder) {
        Step step = task.step();
        activity.requireNoSurprise();
        if (!step.action().enters() && step.mayWrite()) {
            entries.requireStillEntered();
        } else if (!step.action().enters() && !(step.action() instanceof Action.Hover)) {
            entries.forget();
        }
        EffectCheck.prepare(task, finder::document);
        task.acting();
        writes.begin(task, page);
        activity.begin(step, task.values());
        begun = task;
        if (!task.isUnrecorded() && step.target() != null) {
            sites.add(page.url());
        }
    }

    private <T> T guarded(Supplier<T> work) {
        try {
            return work.get();
        } catch (PlaywrightException e) {
            activity.requireNoSurprise();
            boolean closed = tabs.front().isEmpty() || BrowserError.summary(e).contains("closed");
            throw closed
                    ? new Doubt(Reason.PAGE_CLOSED, "The tab or the browser was closed.")
                    : new Doubt(Reason.NOT_ACTIONABLE, "The browser could not do the step: " + BrowserError.summary(e));
        } finally {
            tabs.front().ifPresent(masked::learnFrom);
        }
    }

    @Override
    public Done performPointed(Task task, Runnable onReady) {
        return guarded(() -> {
            Page page = tabs.show(task.step().surface().page());
            Finder finder = finder(page, task);
            Document document = finder.document();
            document.ask("awaitPointing", true);
            onReady.run();
            Optional<JsonNode> pointed = new Patience(page.context(), POINTING)
                    .poll(() ->
                            Optional.of(document.tryAsk("awaitPointing", true)).filter(JsonNode::isInt));
            document.tryAsk("awaitPointing", false);
            int id = pointed.orElseThrow(() -> new Doubt(Reason.TARGET_NOT_FOUND, "Nothing was pointed at."))
                    .asInt();
            Control control = new Control(
                    document,
                    id,
                    Json.MAPPER.convertValue(
                            document.ask("describeHeld", id, false).path("fingerprint"), Fingerprint.class),
                    null);
            finder.propose(control, "A person pointed at " + Search.words(control.fingerprint()) + ".");
            return perform(task, control);
        });
    }

    @Override
    public List<Choice> choices(Task task) {
        Step step = task.step();
        Target target = step.target();
        Optional<Page> page = tabs.find(step.surface().page());
        if (target == null || page.isEmpty()) {
            return List.of();
        }
        Function<Control, Done> onChosen = control -> guarded(() -> {
            finder(page.get(), task)
                    .propose(control, "It was done on " + Search.words(control.fingerprint()) + ", as chosen.");
            return perform(task, control);
        });
        try {
            return Frames.follow(page.get(), step.surface().frames())
                    .map(way -> new Shortlist(way.document(), settings, onChosen).choices(target, task.values()))
                    .orElse(List.of());
        } catch (PlaywrightException | Doubt nothingToSearch) {
            return List.of();
        }
    }

    /** What the person did is still waiting to be delivered as events, so it counts as the step's own doing. */
    @Override
    public void confirmEffects(Task task) {
        guarded(() -> {
            if (!task.equals(begun)) {
                writes.begin(task, null);
                activity.begin(task.step(), task.values());
                begun = task;
            }
            entries.forget();
            activity.leaveDialogsToPerson();
            patience.pause(FOLLOW_UP);
            checkEffects(
                    task,
                    tabs.find(task.step().surface().page())
                            .or(tabs::front)
                            .orElseThrow(() -> new Doubt(Reason.PAGE_CLOSED, "The step's tab has been closed.")));
            return true;
        });
    }

    @Override
    public Optional<View> view(Task task) {
        return guarded(() -> {
            Page page = tabs.show(task.step().surface().page());
            finder(page, task).awaitQuiet(new Document(page.mainFrame()));
            return new Outline(page, sites, settings.rules()).of(task);
        });
    }

    @Override
    public boolean fits(Step step, Task task) {
        return guarded(() -> tabs.find(step.surface().page())
                .filter(page -> finder(page, task).couldDo(step))
                .isPresent());
    }

    @Override
    public List<Effect.Request> sentWrites() {
        return writes.sent();
    }

    @Override
    public boolean hasWritten() {
        return writes.hasWritten();
    }

    @Override
    public Optional<Map<String, String>> places() {
        return writes.places();
    }

    @Override
    public void restore(Map<String, String> places) {
        try {
            entries.forget();
            places.forEach(
                    (tab, url) -> tabs.find(tab).orElseGet(() -> tabs.open(tab)).navigate(url));
        } catch (PlaywrightException e) {
            throw new Doubt(
                    Reason.NAVIGATION_FAILED, "The page to go on from did not load: " + BrowserError.summary(e));
        }
    }

    /** Closing the browser on a request that is still under way could lose the very write that the run was for. */
    @Override
    public void finish() {
        awaitLastWrites(null);
    }

    @Override
    public void end() {
        awaitLastWrites(nextTab);
    }

    private void awaitLastWrites(@Nullable NextTab meanwhile) {
        guarded(() -> {
            if (begun != null && tabs.front().isPresent()) {
                long start = System.nanoTime();
                if (meanwhile != null) {
                    meanwhile.prepare(viewport);
                    activity.popups.removeIf(meanwhile::is);
                }
                patience.pause(FOLLOW_UP.minusNanos(System.nanoTime() - start));
                patience.until(LAST_WRITES, () -> !activity.mayWriteOn(FOLLOW_UP));
            }
            activity.requireNoSurprise();
            return true;
        });
    }

    @Override
    public Optional<byte[]> picture() {
        return tabs.front().flatMap(new Pictures(settings.rules(), settings.redactor())::of);
    }

    /** Closes every tab that the run opened, so that the next can begin afresh in the same context. */
    public void closeTabs() {
        try {
            tabs.addresses().keySet().forEach(name -> tabs.find(name).ifPresent(Page::close));
            List.copyOf(activity.popups).forEach(Page::close);
        } catch (PlaywrightException browserGone) {
            // The run's result stands, and whoever asks for the next tab finds that out.
        }
    }

    @Override
    public void close() {
        try {
            writes.close();
            activity.close();
        } catch (PlaywrightException browserGone) {
            // There is nothing left to stop listening to, and the run's result stands.
        }
    }
}
