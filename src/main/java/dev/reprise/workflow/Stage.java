package dev.reprise.workflow;

import java.util.List;

/**
 * A subtask.
 *
 * @param uses the values that it takes from the extracts of earlier stages
 */
public record Stage(String name, List<String> uses, List<Step> steps) {}
