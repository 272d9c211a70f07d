package dev.reprise.replay;

import dev.reprise.element.Target;
import dev.reprise.workflow.Step;
import java.nio.file.Path;
import java.util.List;

/** One step, as a performer is given it, and the way to tell the run what happens. */
public interface Task {

    /** This step and all that follow it. */
    List<Step> remaining();

    default Step step() {
        return remaining().get(0);
    }

    Bindings values();

    /** Whether an assistant proposed it. It must then not leave the workflow's sites. */
    default boolean isUnrecorded() {
        return false;
    }

    /** Whether its effects may well not come, so that they get only a moment. */
    default boolean isTrial() {
        return false;
    }

    /** Whether it is a script's call, whose effects are named one by one after it has acted. */
    default boolean isToldEffectsLater() {
        return false;
    }

    /** Must be called just before the step first touches anything. */
    void acting();

    /** For a long wait to call now and then: it throws once the run has been cancelled. */
    void requireWanted();

    /** The target was found some other way than by its first locator; {@code found} is how it is now. */
    void repaired(String why, Target found);

    /** Something worth reporting, such as an overlay that was dismissed. */
    void noted(String note);

    /** A {@code secret} value serves later steps, and is kept nowhere, however short it is. */
    void extracted(String name, String value, boolean secret);

    void downloaded(Path file);
}
