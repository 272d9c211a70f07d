package dev.reprise.replay.desktop;

import dev.reprise.desktop.Window;
import dev.reprise.element.WindowTitle;
import dev.reprise.element.Words;
import dev.reprise.replay.Bindings;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import dev.reprise.replay.Task;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Step;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Waits for what a step brought about in the demonstration, against how things stood before it acted. */
final class EffectCheck {
    /** How long a process gets to end, once its last window has gone. */
    private static final Duration ENDING = Duration.ofSeconds(1);

    private final Workbench bench;
    private final String app;

    /** The window that the step acted in, if that is known. */
    private final @Nullable Window window;

    private final List<Window> before;
    private final List<String> textsBefore;
    private final Messages messages;

    private EffectCheck(
            Workbench bench,
            String app,
            @Nullable Window window,
            List<Window> before,
            List<String> textsBefore,
            Messages messages) {
        this.messages = messages;
        this.bench = bench;
        this.app = app;
        this.window = window;
        this.before = before;
        this.textsBefore = textsBefore;
    }

    /** Must be made just before the step acts. Texts cost a survey, so they are read only for an effect that needs them. */
    static EffectCheck before(Workbench bench, Window window, Task task, Map<String, Set<Messages.Shown>> spentByApp) {
        bench.crashWatch().follow(window.pid());
        Step step = task.step();
        boolean anyEffect = task.isToldEffectsLater() && isCommand(step.action());
        boolean withMessages = anyEffect || restsOnAMessage(step);
        boolean withTexts = anyEffect
                || step.effects().stream()
                        .anyMatch(effect -> effect instanceof Effect.Gone || effect instanceof Effect.Change);
        List<Window> open = bench.windows().of(window.app());
        boolean firstLook = !spentByApp.containsKey(window.app())
                && (anyEffect || task.remaining().stream().anyMatch(EffectCheck::restsOnAMessage));
        List<Messages.Shown> shown = firstLook || withMessages ? shownBy(bench, open, window) : List.of();
        if (firstLook) {
            spentByApp.put(window.app(), new HashSet<>(shown));
        }
        return new EffectCheck(
                bench,
                window.app(),
                window,
                open,
                withTexts ? texts(bench, window).toList() : List.of(),
                new Messages(withMessages ? shown : List.of(), spentByApp.getOrDefault(window.app(), new HashSet<>())));
    }

    /** Whether a text is all that shows that a write was taken. */
    private static boolean restsOnAMessage(Step step) {
        return step.mayWrite()
                && isCommand(step.action())
                && !step.effects(Effect.Text.class).isEmpty();
    }

    /** What is entered or chosen is read back instead. */
    private static boolean isCommand(Action action) {
        return !(action.onlyLooks()
                || action instanceof Action.Fill
                || action instanceof Action.Toggle
                || action instanceof Action.Select);
    }

    private static List<Messages.Shown> shownBy(Workbench bench, List<Window> open, @Nullable Window ofProcess) {
        return open.stream()
                .filter(window -> ofProcess == null || window.pid() == ofProcess.pid())
                .flatMap(window -> showing(bench, window))
                .map(seen -> new Messages.Shown(seen.surface().id(), seen.node().role(), seen.text()))
                .filter(shown -> !shown.text().isBlank())
                .toList();
    }

    /** For a step that someone else did: only how things stand now can be checked. */
    static EffectCheck afterwards(Workbench bench, String app) {
        return new EffectCheck(bench, app, null, List.of(), List.of(), new Messages(List.of(), new HashSet<>()));
    }

    /** What the window and its menus show, with the rows that are scrolled away. */
    static Stream<String> texts(Workbench bench, Window window) {
        return showing(bench, window).map(Seen::text).filter(text -> !text.isBlank());
    }

    private static Stream<Seen> showing(Workbench bench, Window window) {
        return bench.survey(window, Survey.Reach.ITEMS).stream().filter(Seen::showsOrIsScrolledAway);
    }

    void await(Step step, Bindings values) {
        for (Effect effect : step.effects()) {
            try {
                bench.patience()
                        .insistOn(() -> missing(effect, step, values).ifPresent(what -> {
                            throw new Doubt(Reason.EFFECT_MISSING, "The step was done, but " + what + ".");
                        }));
            } catch (Doubt doubt) {
                if (doubt.reason() == Reason.EFFECT_MISSING) {
                    bench.windows().requireNoSurprise(app);
                }
                throw doubt;
            }
        }
    }

    /** An app that crashes closes every window, and that would pass for a dialog that closed or a row that went. */
    void requireNoCrash(Step step, Bindings values) {
        Window own = window;
        if (own == null || bench.windows().of(app).stream().anyMatch(open -> open.pid() == own.pid())) {
            return;
        }
        Optional<String> crash = bench.crashWatch().crash(ENDING);
        if (crash.isPresent()) {
            throw new Doubt(
                    Reason.EFFECT_MISSING,
                    "The step was done, but " + Words.quote(app) + " then crashed, with " + crash.get() + ".");
        }
        Wording wording = new Wording(values);
        Predicate<Window> wasToClose = closed -> step.effects(Effect.Window.class).stream()
                .anyMatch(effect ->
                        !effect.open() && wording.title(effect.title()).test(closed.title()));
        boolean quits =
                step.action() instanceof Action.CloseTab || (own.kind() == Window.Kind.NORMAL && wasToClose.test(own));
        if (!quits && !before.stream().filter(then -> then.pid() == own.pid()).allMatch(wasToClose)) {
            throw new Doubt(
                    Reason.EFFECT_MISSING,
                    "The step was done, but every window of " + Words.quote(app)
                            + " went, which they did not in the demonstration. It may have crashed.");
        }
    }

    private Optional<String> missing(Effect effect, Step step, Bindings values) {
        Wording wording = new Wording(values);
        if (effect instanceof Effect.Window change) {
            String title = values.quote(change.title());
            return change.open()
                    ? unless(hasArrived(change.title(), step, wording), "no window became " + title)
                    : unless(hasClosed(wording.title(change.title())), "the window " + title + " did not close");
        }
        if (effect instanceof Effect.Text text) {
            return messages.doubtAbout(
                            wording.within(text.text()),
                            shownBy(bench, bench.windows().of(app), window),
                            values.all())
                    .map(doubt -> values.quote(text.text()) + " " + doubt);
        }
        if (effect instanceof Effect.Change) {
            return unless(!textsNow().toList().equals(textsBefore), "the window shows just what it did before");
        }
        String gone = ((Effect.Gone) effect).text();
        Predicate<String> isIt = wording.whole(gone);
        long left = textsNow().filter(isIt).count();
        return unless(
                left == 0 || left < textsBefore.stream().filter(isIt).count(), values.quote(gone) + " did not go");
    }

    private Stream<String> textsNow() {
        return bench.windows().of(app).stream()
                .filter(open -> window == null || open.id() == window.id())
                .flatMap(open -> texts(bench, open));
    }

    private static Optional<String> unless(boolean seen, String complaint) {
        return seen ? Optional.empty() : Optional.of(complaint);
    }

    /**
     * A window that had the title all along does not count, or a second "Untitled" would never be waited for. The step's
     * own does, if the title is not just the one that it was known by.
     */
    private boolean hasArrived(String title, Step step, Wording wording) {
        boolean renames =
                !WindowTitle.bare(title).equals(WindowTitle.bare(step.surface().window()));
        Optional<Window> arrived = AppWindows.titled(bench.windows().of(app), wording.title(title)).stream()
                .filter(now -> WindowTitle.saysUnsaved(title) || !WindowTitle.saysUnsaved(now.title()))
                .filter(now -> (renames && window != null && now.id() == window.id())
                        || before.stream()
                                .noneMatch(then ->
                                        then.id() == now.id() && then.title().equals(now.title())))
                .findFirst();
        arrived.ifPresent(bench.windows()::use);
        return arrived.isPresent();
    }

    private boolean hasClosed(Predicate<String> title) {
        List<Window> now = bench.windows().of(app);
        List<Window> titled = AppWindows.titled(before, title);
        return titled.isEmpty()
                ? AppWindows.titled(now, title).isEmpty()
                : titled.stream().anyMatch(then -> now.stream().noneMatch(open -> open.id() == then.id()));
    }
}
