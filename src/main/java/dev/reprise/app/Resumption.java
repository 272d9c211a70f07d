package dev.reprise.app;

import dev.reprise.event.Event;
import dev.reprise.problem.Problem;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Joins what a stopped run or batch kept with what is given to resume it. */
final class Resumption {
    private Resumption() {}

    /** A value that looked like a secret was not kept, and neither its mask nor a default may stand in for it. */
    static Map<String, String> inputs(Map<String, String> kept, Map<String, String> given) {
        Map<String, String> inputs = new LinkedHashMap<>(kept);
        inputs.putAll(given);
        kept.forEach((name, value) -> {
            if (value.contains(Event.MASK) && !given.containsKey(name)) {
                throw Problem.badInput(
                        "missing_input",
                        "The value of " + name + " looked like a secret, so the run did not keep it.",
                        "Add --set " + name + "=VALUE");
            }
        });
        return inputs;
    }

    /** {@code written} says whether the run has changed anything at the address that it had. */
    static @Nullable String baseUrl(@Nullable String kept, @Nullable String given, boolean written) {
        if (kept != null && kept.contains(Event.MASK)) {
            if (given == null) {
                throw Problem.badInput(
                        "bad_usage", "The run's --base-url held a secret, so it was not kept.", "Give it again.");
            }
        } else if (written && given != null && !given.equals(kept)) {
            throw Problem.badInput(
                    "cannot_resume",
                    "The run has already written to " + (kept == null ? "the recorded site" : kept)
                            + ", and cannot go on at another.",
                    "Leave out --base-url, or start a new run.");
        }
        return given == null ? kept : given;
    }
}
