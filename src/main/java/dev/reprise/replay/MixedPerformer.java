package dev.reprise.replay;

import dev.reprise.element.Target;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Step;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives each step to the performer of its side, for a workflow that uses both the browser and the desktop. */
public final class MixedPerformer implements Performer {
    private final Performer browser;
    private final Performer desktop;
    private final Runnable requireNotAborted;
    private Performer asked;

    /** The run asks what a step wrote just as the next begins to act, which may be on the other side. */
    private Performer acted;

    /** {@code requireNotAborted} throws once the person has aborted, which must stop the browser's steps too. */
    public MixedPerformer(Performer browser, Performer desktop, Runnable requireNotAborted) {
        this.browser = browser;
        this.desktop = desktop;
        this.requireNotAborted = requireNotAborted;
        asked = desktop;
        acted = desktop;
    }

    @Override
    public Done perform(Task task) {
        return turnTo(task).perform(new Watched(task, this));
    }

    private Performer turnTo(Task task) {
        Performer side = sideOf(task);
        if (!side.equals(asked)) {
            // The other side may be about to use what this one is still saving.
            asked.finish();
            asked = side;
        }
        return side;
    }

    @Override
    public Optional<View> view(Task task) {
        return turnTo(task).view(new Watched(task, this));
    }

    @Override
    public boolean fits(Step step, Task task) {
        return sideOf(task).fits(step, new Watched(task, this));
    }

    @Override
    public List<Effect.Request> sentWrites() {
        return acted.sentWrites();
    }

    @Override
    public List<Choice> choices(Task task) {
        return sideOf(task).choices(new Watched(task, this));
    }

    @Override
    public Done performPointed(Task task, Runnable onReady) {
        return sideOf(task).performPointed(new Watched(task, this), onReady);
    }

    @Override
    public void confirmEffects(Task task) {
        acted = sideOf(task);
        acted.confirmEffects(new Watched(task, this));
    }

    @Override
    public boolean hasWritten() {
        return acted.hasWritten();
    }

    @Override
    public Optional<Map<String, String>> places() {
        return browser.places();
    }

    @Override
    public void restore(Map<String, String> places) {
        browser.restore(places);
    }

    @Override
    public void finish() {
        asked.finish();
    }

    @Override
    public Optional<byte[]> picture() {
        return asked.picture();
    }

    private Performer sideOf(Task task) {
        return task.step().onDesktop() ? desktop : browser;
    }

    /** A task that notes which side acts. Two of one step are equal, as performers expect. */
    private record Watched(Task task, MixedPerformer mixed) implements Task {
        @Override
        public List<Step> remaining() {
            return task.remaining();
        }

        @Override
        public Bindings values() {
            return task.values();
        }

        @Override
        public boolean isUnrecorded() {
            return task.isUnrecorded();
        }

        @Override
        public boolean isTrial() {
            return task.isTrial();
        }

        @Override
        public void acting() {
            mixed.requireNotAborted.run();
            task.acting();
            mixed.acted = mixed.sideOf(task);
        }

        @Override
        public void requireWanted() {
            mixed.requireNotAborted.run();
            task.requireWanted();
        }

        @Override
        public void repaired(String why, Target found) {
            task.repaired(why, found);
        }

        @Override
        public void noted(String note) {
            task.noted(note);
        }

        @Override
        public void extracted(String name, String value, boolean secret) {
            task.extracted(name, value, secret);
        }

        @Override
        public void downloaded(Path file) {
            task.downloaded(file);
        }
    }
}
