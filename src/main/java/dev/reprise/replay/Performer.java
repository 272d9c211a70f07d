package dev.reprise.replay;

import dev.reprise.element.Box;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Step;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Does steps on one kind of surface. Whatever it cannot do for certain, it throws a {@link Doubt} about. */
public interface Performer {

    /**
     * What came of a task.
     *
     * @param skipped how many steps, from this one on, were not needed; 0 if the step was done
     */
    record Done(int skipped, String why) {
        public static final Done PERFORMED = new Done(0, "");
    }

    /**
     * An element that an attendant may choose in place of a target that is in doubt.
     *
     * @param box where it is in the {@link #picture}
     * @param perform does the step on it and proposes that as a repair, unless it has changed meanwhile
     */
    record Choice(String element, String whyNot, @Nullable Box box, Supplier<Done> perform) {}

    Done perform(Task task);

    /** At most nine, the likeliest first, and none from another record than the step's. */
    List<Choice> choices(Task task);

    /** Has the person point at the target, and then does the step. */
    Done performPointed(Task task, Runnable onReady);

    /** The person has done the step by hand: waits for its effects. */
    void confirmEffects(Task task);

    /** What the step's surface shows once it has settled. Nothing if it is excluded, or outside the workflow's sites and apps. */
    Optional<View> view(Task task);

    /** Whether a step, this task's or another, could be done at this moment. */
    boolean fits(Step step, Task task);

    /** The writes that have been sent since the latest step began to act, where a surface can tell. */
    List<Effect.Request> sentWrites();

    /** Whether anything that outlasts the page has been, or may have been, changed since the latest step began to act. */
    boolean hasWritten();

    /** The address of each open tab; none if opening them again could repeat the write, or would lose an entry. */
    Optional<Map<String, String>> places();

    void restore(Map<String, String> places);

    /** Waits for what the last step set going. */
    void finish();

    /** As {@link #finish}, when no step follows. */
    default void end() {
        finish();
    }

    /** How the latest step's surface looks, as a JPEG with its secrets painted over. */
    Optional<byte[]> picture();
}
