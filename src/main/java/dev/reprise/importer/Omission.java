package dev.reprise.importer;

import dev.reprise.workflow.Action;

/**
 * Something in the source that has no step like it. It never quotes a value or a script, which may hold a secret.
 *
 * @param position where in the source, such as "command 7"
 * @param stopsRun whether a manual step stands in its place; otherwise a run goes on without it
 */
public record Omission(String position, String command, boolean stopsRun, String reason) {
    public String describe() {
        return command + " (" + position + ") " + (stopsRun ? "stops a run" : "is left out") + ": " + reason + ".";
    }

    Action asStop() {
        return new Action.Manual("The imported " + describe());
    }
}
