package dev.reprise.generate.plan;

import static dev.reprise.generate.plan.Expr.routine;
import static java.util.Objects.requireNonNullElse;

import dev.reprise.generate.plan.Statement.Assign;
import dev.reprise.workflow.Address;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Template;
import dev.reprise.workflow.Workflow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The workflow's inputs as variables, and its templates as expressions over them. */
final class Values {
    private static final Expr.Variable BASE_URL = new Expr.Variable("baseUrl", Expr.Variable.Type.TEXT);

    /** In a text that is matched, the place of whatever may stand there. */
    private static final Expr ANY = new Expr.Constant("ANY");

    private final Workflow workflow;
    private final Variables variables;
    private final Set<String> used = new HashSet<>();

    /** What {@code --base-url} replaces. There is none when the inputs decide where the task starts. */
    private final Optional<String> origin;

    Values(Workflow workflow, Variables variables) {
        this.workflow = workflow;
        this.variables = variables;
        workflow.steps().forEach(step -> used.addAll(step.references()));
        origin = workflow.startUrl()
                .map(url -> Address.of(url).origin())
                .filter(start -> start.contains("//") && !start.contains("$"));
    }

    List<Assign> setup() {
        List<Assign> setup = new ArrayList<>();
        origin.ifPresent(recorded -> setup.add(new Assign(BASE_URL, routine("readBaseUrl", Expr.of(recorded)))));
        workflow.inputs().stream()
                .filter(input -> !input.secret() || isUsed(input.name()))
                .forEach(input -> setup.add(new Assign(variables.newInput(input.name()), read(input))));
        return setup;
    }

    private Expr read(Input input) {
        Expr name = Expr.of(input.name());
        if (input.secret()) {
            return routine("readSecret", Expr.of(input.secretVariable()));
        }
        String unset = input.defaultOrExample();
        if (!isUsed(input.name())) {
            return routine("readInput", name, Expr.of(requireNonNullElse(unset, "")));
        }
        Expr value = unset == null ? routine("requireInput", name) : routine("readInput", name, Expr.of(unset));
        return input.type() == Input.Type.FILE ? routine("existingFile", value) : value;
    }

    boolean isUsed(String name) {
        return used.contains(name);
    }

    boolean holdsSecret(String template) {
        List<String> names = Template.parse(template).references();
        return workflow.inputs().stream().anyMatch(input -> input.secret() && names.contains(input.name()));
    }

    Expr text(String template) {
        return join(null, exact(template), UnaryOperator.identity());
    }

    /** A CSS selector, in which a value stays text. */
    Expr selector(String template) {
        return join(null, exact(template), value -> routine("cssEscape", value));
    }

    Expr url(String template) {
        String start = Address.of(template).origin();
        boolean rebased = origin.filter(start::equalsIgnoreCase).isPresent();
        Template rest = exact(rebased ? template.substring(start.length()) : template);
        return !rebased && rest.parts().size() == 1
                ? text(template)
                : join(rebased ? BASE_URL : null, rest, value -> routine("urlEncode", value));
    }

    /** Text to match, with {@code ANY} for each wildcard. */
    Expr wording(String template) {
        return join(null, Template.parse(template), UnaryOperator.identity());
    }

    /** A window's title, which may show a path with other folders than were typed. */
    Expr title(String template) {
        return join(null, Template.parse(template), value -> routine("inTitle", value));
    }

    /** A pattern for the whole of a text. */
    Expr whole(String template) {
        return routine("whole", wording(template));
    }

    /** A pattern for a text that may stand within a longer one. */
    Expr containing(String template) {
        return routine("containing", wording(template));
    }

    private static Template exact(String source) {
        Template template = Template.parse(source);
        if (template.hasWildcard()) {
            throw Unscriptable.wildcard();
        }
        return template;
    }

    private Expr join(@Nullable Expr first, Template template, UnaryOperator<Expr> encode) {
        List<Expr.Text.Part> parts = new ArrayList<>();
        if (first != null) {
            parts.add(new Expr.Text.Part("", first));
        }
        String text = "";
        for (Template.Part part : template.parts()) {
            if (part instanceof Template.Literal literal) {
                text = literal.text();
            } else {
                Expr value = part instanceof Template.Reference reference
                        ? encode.apply(variables.value(reference.name()))
                        : ANY;
                parts.add(new Expr.Text.Part(text, value));
                text = "";
            }
        }
        if (!text.isEmpty() || parts.isEmpty()) {
            parts.add(new Expr.Text.Part(text, null));
        }
        Expr.Text.Part only = parts.get(0);
        return parts.size() == 1 && only.text().isEmpty() && only.value() != null ? only.value() : new Expr.Text(parts);
    }
}
