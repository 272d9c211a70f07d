package dev.reprise.replay.desktop;

import dev.reprise.desktop.Node;
import dev.reprise.desktop.Window;
import dev.reprise.element.Target;
import dev.reprise.element.WidgetTarget;
import dev.reprise.element.Words;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import dev.reprise.replay.Task;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One look for a step's window and controls. What a menu or a list hides is set coming into view for the next. */
final class Finder {

    private final Task task;
    private final Workbench bench;
    private final AppWindows windows;
    private final Menus menus;
    private final Search.@Nullable Found chosen;
    private boolean repaired;

    /** {@code chosen} is what an attendant picked in place of the step's target. */
    Finder(Task task, Workbench bench, Search.@Nullable Found chosen) {
        this.task = task;
        this.bench = bench;
        this.chosen = chosen;
        windows = bench.windows();
        menus = new Menus(bench);
    }

    /** The step's window, whose app answers and is showing nothing unexpected. */
    Window window() {
        Window window = windows.find(task.step(), task.values());
        windows.requireAnswering(window);
        windows.requireNoSurprise(window.app());
        return window;
    }

    Window frontWindow() {
        Window window = window();
        windows.bringToFront(window);
        return window;
    }

    /** Whether a step's window and control are there at this moment. It may also say no with a doubt. */
    boolean couldDo(Step step) {
        Window window = windows.find(step, task.values());
        windows.requireAnswering(window);
        boolean isUnderADialog = windows.of(window.app()).stream()
                .takeWhile(other -> other.id() != window.id())
                .anyMatch(other -> other.kind() == Window.Kind.DIALOG && other.pid() == window.pid());
        Target target = step.target();
        if (isUnderADialog) {
            return false;
        }
        if (step.action() instanceof Action.Check check) {
            return EffectCheck.texts(bench, window).anyMatch(new Wording(task.values()).within(check.text()));
        }
        if (target == null || wanted(target).isOnlyAPicture()) {
            return target == null;
        }
        Node node = new Search(wanted(target), window, bench.survey(window, Survey.Reach.ITEMS))
                .pick(Seen::showsOrIsScrolledAway)
                .node();
        return node.is(Node.State.ENABLED) || !node.role().isControl();
    }

    Menus menus() {
        return menus;
    }

    Wanted wanted(Target target) {
        return new Wanted(target, task.values());
    }

    /** The control, to be read. */
    Search.Found find(Window window, Wanted wanted) {
        List<Seen> all = bench.survey(window, wanted.isInAList() ? Survey.Reach.ITEMS : Survey.Reach.CONTROLS);
        if (all.isEmpty()) {
            throw new Doubt(
                    Reason.TARGET_NOT_FOUND,
                    Words.quote(window.app()) + " shows no controls. "
                            + bench.desktop().accessibility().hintFor(window));
        }
        if (chosen != null && wanted.target().equals(task.step().target())) {
            return stillThere(chosen, window, all);
        }
        Search.Found found =
                new Search(wanted, window, all).pick(wanted.isInAList() ? Seen::showsOrIsScrolledAway : Seen::shows);
        if (!wanted.hasName(found.node()) && wanted.target().equals(task.step().target())) {
            propose("It is now " + found.widget().describe() + ", with the same id.", found);
        }
        return found;
    }

    private Search.Found stillThere(Search.Found picked, Window window, List<Seen> all) {
        Search.Found found = all.stream()
                .filter(seen -> seen.node().handle().equals(picked.node().handle()))
                .map(seen -> Search.Found.of(window, seen))
                .filter(now -> now.widget().describe().equals(picked.widget().describe()))
                .findFirst()
                .orElseThrow(() -> new Doubt(Reason.TARGET_CHANGED, "The chosen control has changed since."));
        propose("An attendant chose " + found.widget().describe() + ".", found);
        return found;
    }

    private void propose(String why, Search.Found found) {
        if (!repaired) {
            repaired = true;
            task.repaired(why, WidgetTarget.of(found.widget()));
        }
    }

    /** The control, in view and enabled, in the step's window, which is brought to the front. */
    Search.Found reach(Target target) {
        return reach(frontWindow(), wanted(target));
    }

    /** The same in a window that is in front already. */
    Search.Found reach(Window window, Wanted wanted) {
        Search.Found found;
        try {
            found = find(window, wanted);
        } catch (Doubt doubt) {
            if (doubt.reason() == Reason.TARGET_NOT_FOUND) {
                menus.missed(window, wanted);
            }
            throw doubt;
        }
        return inView(found);
    }

    /** If it is scrolled away, this sets the list scrolling and raises a doubt, so that the caller looks again. */
    Search.Found inView(Search.Found found) {
        if (!Scrolling.isInView(found.seen())) {
            new Scrolling(bench).to(found);
            throw new Doubt(
                    Reason.NOT_ACTIONABLE, "Could not bring " + found.widget().describe() + " into view.");
        }
        if (!found.node().is(Node.State.ENABLED) && found.node().role().isControl()) {
            throw new Doubt(Reason.NOT_ACTIONABLE, "Found " + found.widget().describe() + ", but it is disabled.");
        }
        return found;
    }
}
