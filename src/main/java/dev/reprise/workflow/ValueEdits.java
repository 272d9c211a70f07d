package dev.reprise.workflow;

import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Changes to one input or extract of a workflow that is being edited, and that need not be valid yet. */
public final class ValueEdits {
    private final Workflow workflow;

    public ValueEdits(Workflow workflow) {
        this.workflow = workflow;
    }

    /** Every use follows. A bad name is refused here, since its uses could not be found again. */
    public Workflow renamed(String name, String newName) {
        if (!Validation.isValueName(newName)) {
            throw refusal(
                    "The name " + Words.quote(newName) + " must be snake_case and start with a letter, like due_date.");
        }
        if (!newName.equals(name) && workflow.valueNames().contains(newName)) {
            throw refusal("The name " + Words.quote(newName) + " is already taken by an input or an extract.");
        }
        return new InputEdits(workflow, Map.of(name, newName), List.of()).applied();
    }

    /** A secret keeps no example or default. Any other type must suit those that the input has. */
    public Workflow retyped(String name, Input.Type type) {
        Input old = input(name);
        Input changed = type == Input.Type.SECRET
                ? old.asSecret()
                : new Input(name, type, old.label(), old.example(), old.defaultValue());
        if (type != Input.Type.FILE) {
            Stream.of(changed.example(), changed.defaultValue())
                    .filter(Objects::nonNull)
                    .forEach(value -> InputValues.checked(changed, value));
        }
        return workflow.mapInputs(input -> input.equals(old) ? changed : input);
    }

    /** Its example stays wherever it was used. */
    public Workflow without(String name) {
        Input input = input(name);
        boolean used =
                workflow.steps().stream().anyMatch(step -> step.references().contains(name));
        if (used && input.defaultOrExample() == null) {
            throw refusal(
                    input.secret()
                            ? "A secret is never kept in a workflow. Delete or change the steps that use it first."
                            : "It has no example to put in its place. Give it one first.");
        }
        // An unused input may still be mentioned in words, where its name can stand for it.
        Workflow withExample = used
                ? workflow
                : workflow.mapInputs(
                        other -> other.equals(input) ? new Input(name, Input.Type.TEXT, null, name, null) : other);
        return new InputEdits(withExample, Map.of(), List.of(name)).applied();
    }

    private Input input(String name) {
        return workflow.inputs().stream()
                .filter(input -> input.name().equals(name))
                .findFirst()
                .orElseThrow(() -> refusal("There is no input " + Words.quote(name) + "."));
    }

    private static Problem refusal(String message) {
        return Problem.badInput("invalid_edit", message, "Nothing was changed.");
    }
}
