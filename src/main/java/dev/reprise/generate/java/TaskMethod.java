package dev.reprise.generate.java;

import static dev.reprise.generate.java.Code.call;
import static java.util.stream.Collectors.joining;

import dev.reprise.generate.plan.Names;
import dev.reprise.generate.plan.PlannedStep;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The body of a method that does some of the steps, a paragraph for each. */
final class TaskMethod {
    static final int INDENT = 2 * Code.INDENT;

    private final Values values;
    private final Names locals;
    private final Map<Code, Code> locators = new HashMap<>();

    private TaskMethod(Values values, Names locals) {
        this.values = values;
        this.locals = locals;
    }

    static String body(List<PlannedStep> steps, Values values, Names fields) {
        TaskMethod method = new TaskMethod(values, fields.inner());
        return steps.stream().map(method::paragraph).collect(joining("\n\n"));
    }

    private String paragraph(PlannedStep planned) {
        String comment = JavaText.comment(planned.step().intent()).stream()
                .map(line -> " ".repeat(INDENT) + line + "\n")
                .collect(joining());
        try {
            return comment + Code.block(statements(planned), INDENT);
        } catch (Unscriptable e) {
            throw planned.refuse(e.reason()).causedBy(e);
        }
    }

    private List<Code> statements(PlannedStep planned) {
        Step step = planned.step();
        StepContext context = new StepContext(planned, values, locals, locators);
        List<Code> body = EffectCode.around(step.action().accept(new ActionCode(context)), context);
        if (step.optional() && step.target() != null) {
            body = List.of(new Code.If(call("showsSoon", context.target()), body));
        }
        List<Code> statements = new ArrayList<>(List.of(call("step", Code.of(planned.number()))));
        statements.addAll(context.declarations());
        statements.addAll(body);
        if (outdatesLocators(context)) {
            locators.clear();
        }
        return statements;
    }

    /** A locator holds on to the tab, the frame object and the values that it was made from. */
    private static boolean outdatesLocators(StepContext context) {
        Step step = context.step();
        return step.action() instanceof Action.Extract
                || step.action() instanceof Action.OpenTab
                || context.has(Effect.Popup.class)
                || step.surface().frames().stream()
                        .anyMatch(frame -> frame.selectors().isEmpty());
    }
}
