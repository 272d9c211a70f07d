package dev.reprise.compile.desktop;

import dev.reprise.element.Entry;
import dev.reprise.element.Locator;
import dev.reprise.element.Stakes;
import dev.reprise.element.Target;
import dev.reprise.element.Widget;
import dev.reprise.element.WidgetRole;
import dev.reprise.event.Event;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Surface;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The third pass: makes steps of deeds, in turns with the browser's pass, so that a value can cross between them. */
public final class DesktopSteps {
    private static final String MOVING_KEYS =
            "(Control\\+|Meta\\+)?(Shift\\+)?(Tab|Arrow(Left|Right|Up|Down)|Page(Up|Down)|Home|End)|(Control|Meta)\\+[ac]";

    /** What the passes of both sides share. */
    public interface Draft {
        /** The number that the next step will have. */
        int nextNumber();

        void add(Step step);

        void warn(String sentence);

        String intentOf(Action action, @Nullable Target target);

        Optional<String> pictureOf(Event event);
    }

    private final Deque<Deed> deeds;
    private final Draft draft;
    private final Titles titles;
    private final Actions actions;
    private final Effects effects;
    private String latestApp = "";

    public DesktopSteps(DesktopDeeds found, Naming naming, Draft draft) {
        this.draft = draft;
        deeds = new ArrayDeque<>(Merging.of(found));
        titles = new Titles(naming);
        actions = new Actions(naming, new Targets(naming, titles));
        effects = new Effects(naming, titles);
    }

    /** Adds the steps for what the person did before this time. */
    public void addUpTo(long time) {
        while (!deeds.isEmpty() && deeds.getFirst().event.t() < time) {
            add(deeds.removeFirst());
        }
    }

    private void add(Deed deed) {
        if (deed.app().isEmpty() && !(deed.doing instanceof Doing.Missed)) {
            draft.warn("Something was done outside any app's window, and has no step.");
            return;
        }
        latestApp = deed.app().isEmpty() ? latestApp : deed.app();
        // Before the action names its value, which the title that the window already had cannot depend on.
        Surface surface = Surface.ofWindow(latestApp.isEmpty() ? "desktop" : latestApp, titles.of(deed.title()));
        Actions.Aimed aimed = actions.of(deed);
        Action action = aimed.action();
        List<Effect> expected = effects.of(deed, aimed.target(), deeds.isEmpty());
        Step step = new Step(
                        Intents.of(deed, action, aimed.target())
                                .orElseGet(() -> draft.intentOf(action, aimed.target())),
                        action,
                        surface,
                        aimed.target(),
                        expected,
                        action instanceof Action.Scroll && deed.role().isItem(),
                        false,
                        isHarmless(deed, aimed, expected),
                        deed.notes.isEmpty() ? null : String.join("\n", deed.notes),
                        draft.pictureOf(deed.event).orElse(null))
                .doneAt(deed.event.t());
        warnAbout(step, deed);
        draft.add(step);
    }

    /** An app keeps what is typed into a document, so typing there is no more harmless than saving it. */
    private static boolean isHarmless(Deed deed, Actions.Aimed aimed, List<Effect> expected) {
        Action action = aimed.action();
        if (expected.stream()
                .anyMatch(effect ->
                        effect instanceof Effect.Gone || (effect instanceof Effect.Window window && !window.open()))) {
            return false;
        }
        if (action instanceof Action.Fill fill) {
            return fill.entry() == Entry.WHOLE;
        }
        if (!(action instanceof Action.Click click) || aimed.target() == null) {
            return action.onlyLooks() || action instanceof Action.Select || deed.pressed(MOVING_KEYS);
        }
        WidgetRole role = deed.role();
        if (deed.opensMenu() || role.isField() || role == WidgetRole.COMBOBOX || role == WidgetRole.TAB) {
            return true;
        }
        if (role.isItem()) {
            return click.count() == 1
                    && deed.widget().filter(item -> !item.name().isEmpty()).isPresent();
        }
        boolean asksFirst = deed.widget()
                        .filter(widget -> widget.name().matches(".*(…|\\.{3})"))
                        .isPresent()
                && deed.windows.stream().anyMatch(change -> change.before() == null);
        return asksFirst
                || (role.isControl() && !Stakes.mayChangeState(aimed.target().fingerprint()));
    }

    private void warnAbout(Step step, Deed deed) {
        String which = "Step " + draft.nextNumber() + " (" + step.intent() + ")";
        Target target = step.target();
        if (step.action() instanceof Action.Manual manual) {
            draft.warn("Step " + draft.nextNumber() + " will stop a run. " + manual.reason());
        } else if (target != null
                && target.locators().stream().anyMatch(locator -> locator.by() == Locator.By.PICTURE)) {
            draft.warn(deed.withHint(which + " is known only by its picture, so the window must look the same there."));
        } else if (deed.doing instanceof Doing.Entered entered && entered.text() == null) {
            draft.warn(which
                    + " pasted something that was copied before the recording, so each run must be given its value.");
        } else if (deed.doing instanceof Doing.Entered entered
                && entered.masked()
                && deed.role() != WidgetRole.PASSWORD
                && deed.widget().filter(Widget::secretKey).isEmpty()) {
            draft.warn(which
                    + " was masked, so its value is a secret input. If it is none, change that input's type to text.");
        }
        if (deeds.isEmpty()
                && step.effects().isEmpty()
                && step.mayWrite()
                && !step.action().enters()
                && !(step.action() instanceof Action.Manual)) {
            draft.warn(which + " showed no effect that a run can check. Add a check step.");
        }
    }
}
