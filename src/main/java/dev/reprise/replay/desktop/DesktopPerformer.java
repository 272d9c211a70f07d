package dev.reprise.replay.desktop;

import static java.util.Objects.requireNonNull;

import dev.reprise.desktop.NoAnswer;
import dev.reprise.desktop.Window;
import dev.reprise.element.Entry;
import dev.reprise.element.Target;
import dev.reprise.element.WidgetTarget;
import dev.reprise.element.Words;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Performer;
import dev.reprise.replay.Reason;
import dev.reprise.replay.Task;
import dev.reprise.replay.View;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Step;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Does a run's steps in the apps that are open on the desktop. It starts none. */
public final class DesktopPerformer implements Performer, AutoCloseable {
    /** An app that refuses the last step says so within this time. */
    private static final Duration FOLLOW_UP = Duration.ofMillis(300);

    private static final int MOST_CHOICES = 9;

    private final Takeover takeover;
    private final Workbench bench;
    private final Snapshot snapshot;
    private final Map<String, Set<Messages.Shown>> spentMessages = new HashMap<>();
    private @Nullable Task current;
    private @Nullable Task begun;
    private @Nullable EffectCheck effects;
    private boolean written;
    private @Nullable Task justFilled;

    /** A secret that was typed in part cannot be recognised in a picture. */
    private boolean secretUnfinished;

    /** {@code timeout} is how long each step may wait. */
    public DesktopPerformer(Takeover takeover, Duration timeout, PrivacyRules rules, Redactor redactor) {
        this.takeover = takeover;
        bench = Workbench.of(
                takeover, new Patience(timeout, this::requireWanted, () -> mayBeSkipped() || isOnTrial()), rules);
        snapshot = new Snapshot(bench, redactor);
    }

    private boolean mayBeSkipped() {
        return current != null && current.step().optional() && !current.equals(begun);
    }

    private boolean isOnTrial() {
        return current != null && current.isTrial() && current.equals(begun);
    }

    private void requireWanted() {
        takeover.requireNotAborted();
        if (current != null) {
            current.requireWanted();
        }
    }

    @Override
    public Done perform(Task task) {
        return perform(task, null);
    }

    private Done perform(Task task, Search.@Nullable Found chosen) {
        if (task.isToldEffectsLater()) {
            requireNoCrash();
        }
        current = task;
        Step step = task.step();
        try {
            Done done = answered(step, () -> {
                closeSuggestions(step);
                step.action()
                        .accept(new Moves(task, bench, new Finder(task, bench, chosen), window -> begin(task, window)));
                awaitEffects(task);
                return Done.PERFORMED;
            });
            written |= task.equals(begun);
            secretUnfinished = false;
            justFilled = step.action() instanceof Action.Fill fill && fill.entry() == Entry.WHOLE ? task : null;
            return done;
        } catch (Doubt doubt) {
            if (mayBeSkipped() && isAboutAbsence(doubt.reason())) {
                return new Done(1, "It is optional, and its target does not show.");
            }
            if (!isOnTrial()) {
                closeMenus();
            }
            throw doubt;
        }
    }

    private static boolean isAboutAbsence(Reason reason) {
        return reason.isAboutTarget() || reason == Reason.WINDOW_NOT_FOUND || reason == Reason.CHECK_FAILED;
    }

    /**
     * Whether a field suggests anything depends on the value, and its list would swallow a click elsewhere. A click in
     * the field closes it. Esc would close the dialog, if the list had just gone by itself.
     */
    private void closeSuggestions(Step next) {
        Task filled = justFilled;
        justFilled = null;
        boolean picksOne = next.target() != null
                && WidgetTarget.roleOf(next.target())
                        .filter(role -> role.isItem() || role.isMenuItem())
                        .isPresent();
        Optional<Window> window = bench.windows().latest();
        if (filled == null
                || picksOne
                || next.action() instanceof Action.Press
                || window.map(bench.windows()::popupsOf).orElse(List.of()).isEmpty()) {
            return;
        }
        Aiming aiming = new Aiming(bench, new Finder(filled, bench, null));
        Target field = requireNonNull(filled.step().target());
        Aiming.Aim aim = bench.patience().insist(() -> aiming.at(field, null).requireReachable());
        bench.gestures().click(aim.point());
        bench.windows().catchUp(aim.window());
    }

    private void closeMenus() {
        if (!takeover.isAborted()) {
            bench.windows().latest().ifPresent(bench.windows()::closePopups);
        }
    }

    private void begin(Task task, Window window) {
        if (task.equals(begun)) {
            return;
        }
        requireWanted();
        Step step = task.step();
        effects = EffectCheck.before(bench, window, task, spentMessages);
        task.acting();
        begun = task;
        written = step.mayWrite();
        secretUnfinished = step.action() instanceof Action.Fill fill
                && task.values().isSecret(fill.value())
                && !"password"
                        .equals(requireNonNull(step.target()).fingerprint().inputType());
    }

    private void awaitEffects(Task task) {
        Step step = task.step();
        if (step.effects().isEmpty()) {
            return;
        }
        if (effects == null || !task.equals(begun)) {

            effects = EffectCheck.afterwards(bench, step.surface().app());
        }
        effects.await(step, task.values());
        if (!task.isToldEffectsLater()) {
            requireNoCrash();
        }
    }

    private void requireNoCrash() {
        if (begun != null && effects != null) {
            effects.requireNoCrash(begun.step(), begun.values());
        }
    }

    private static <T> T answered(Step step, Supplier<T> work) {
        try {
            return work.get();
        } catch (NoAnswer frozen) {
            throw new Doubt(
                    Reason.APP_NOT_RESPONDING,
                    "The app " + Words.quote(step.surface().app()) + " is not responding.");
        }
    }

    @Override
    public List<Choice> choices(Task task) {
        Target target = task.step().target();
        Optional<Window> window = bench.windows().latest();
        if (target == null || window.isEmpty() || task.step().action() instanceof Action.Select) {
            return List.of();
        }
        try {
            Search search = new Search(
                    new Wanted(target, task.values()), window.get(), bench.survey(window.get(), Survey.Reach.ITEMS));
            return search.alternatives(MOST_CHOICES).stream()
                    .map(found -> new Choice(
                            found.widget().describe(),
                            search.whyNot(found),
                            snapshot.inPicture(found.seen().visiblePart().orElseThrow()),
                            () -> perform(task, found)))
                    .toList();
        } catch (NoAnswer frozen) {
            return List.of();
        }
    }

    /** A click cannot be kept from an app without grabbing the pointer. */
    @Override
    public Done performPointed(Task task, Runnable onReady) {
        throw new Doubt(Reason.TARGET_NOT_FOUND, "Pointing at a target works only in the browser.");
    }

    @Override
    public void confirmEffects(Task task) {
        current = task;
        answered(task.step(), () -> {
            awaitEffects(task);
            return true;
        });
        written = true;
    }

    @Override
    public Optional<View> view(Task task) {
        current = task;
        return secretUnfinished ? Optional.empty() : answered(task.step(), () -> new Outline(bench, snapshot).of(task));
    }

    @Override
    public boolean fits(Step step, Task task) {
        try {
            return answered(step, () -> new Finder(task, bench, null).couldDo(step));
        } catch (Doubt notNow) {
            requireWanted();
            return false;
        }
    }

    /** An app's writes cannot be watched. */
    @Override
    public List<Effect.Request> sentWrites() {
        return List.of();
    }

    /** An app stays as a step left it, so each finished step counts: a run that is resumed goes on after it. */
    @Override
    public boolean hasWritten() {
        return written;
    }

    @Override
    public Optional<Map<String, String>> places() {
        return Optional.of(Map.of());
    }

    @Override
    public void restore(Map<String, String> places) {
        // The apps are still where the earlier run left them.
    }

    @Override
    public void finish() {
        if (begun == null || takeover.isAborted()) {
            return;
        }
        String app = begun.step().surface().app();
        bench.patience().pause(FOLLOW_UP);
        requireNoCrash();
        // A dialog that only shows progress goes by itself.
        bench.patience().insistOn(() -> bench.windows().requireNoSurprise(app));
    }

    @Override
    public Optional<byte[]> picture() {
        try {
            Optional<Window> window = bench.windows()
                    .latest()
                    .filter(latest -> !secretUnfinished
                            && current != null
                            && latest.app()
                                    .equalsIgnoreCase(current.step().surface().app()));
            window.ifPresent(bench.windows()::requireAnswering);
            return window.flatMap(snapshot::of);
        } catch (NoAnswer | Doubt noSafePicture) {
            return Optional.empty();
        }
    }

    /** A dry run may end with a menu open. */
    @Override
    public void close() {
        closeMenus();
    }
}
