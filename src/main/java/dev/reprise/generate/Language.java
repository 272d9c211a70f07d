package dev.reprise.generate;

import static java.util.stream.Collectors.joining;

import dev.reprise.element.Words;
import dev.reprise.generate.java.JavaFile;
import dev.reprise.generate.plan.Plan;
import dev.reprise.problem.Problem;
import dev.reprise.workflow.Workflow;
import java.util.Arrays;
import java.util.Locale;

/** The languages that a workflow can be written in. */
public enum Language {
    JAVA;

    /** The language that {@code --lang} names, in any case. */
    public static Language named(String name) {
        return Arrays.stream(values())
                .filter(language -> language.toString().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> Problem.badInput(
                        "unknown_language",
                        "Scripts cannot be written in " + Words.quote(name) + ".",
                        "Choose one of: "
                                + Arrays.stream(values())
                                        .map(Language::toString)
                                        .collect(joining(", ")) + "."));
    }

    /** Throws a {@link Problem} that names the step, if there is one that no script can do. */
    public Script generate(Workflow workflow) {
        Plan plan = new Plan(workflow);
        return switch (this) {
            case JAVA -> {
                JavaFile file = new JavaFile(plan);
                yield new Script(file.name(), file.source());
            }
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
