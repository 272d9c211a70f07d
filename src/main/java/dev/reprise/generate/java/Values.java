package dev.reprise.generate.java;

import static dev.reprise.generate.java.Code.call;
import static dev.reprise.generate.java.JavaText.literal;
import static java.util.Objects.requireNonNull;

import dev.reprise.generate.plan.Names;
import dev.reprise.generate.plan.Plan;
import dev.reprise.workflow.Address;
import dev.reprise.workflow.Template;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The script's fields, and the workflow's templates as expressions over them. */
final class Values {
    private final Plan plan;
    private final Map<String, String> inputs = new HashMap<>();
    private final Map<String, String> tabs = new HashMap<>();

    Values(Plan plan, Names names) {
        this.plan = plan;
        plan.usedInputs().forEach(input -> inputs.put(input.name(), names.claim(input.name(), "input")));
        plan.tabs().forEach(tab -> tabs.put(tab, tabs.isEmpty() ? "page" : names.claim(tab, "tab")));
    }

    Code tab(String name) {
        return Code.of(requireNonNull(tabs.get(name)));
    }

    /** An input's field, or else what an earlier step extracted. */
    Code value(String name) {
        String field = inputs.get(name);
        return field == null ? call("extracted", literal(name)) : Code.of(field);
    }

    boolean holdsSecret(String template) {
        return plan.holdsSecret(template);
    }

    Code text(String template) {
        return join(Template.parse(template).parts(), value -> value);
    }

    /** A CSS selector, in which a value stays text. */
    Code selector(String template) {
        return join(Template.parse(template).parts(), value -> call("cssEscape", value));
    }

    Code url(String template) {
        String origin = Address.of(template).origin();
        boolean rebased = plan.origin().filter(origin::equalsIgnoreCase).isPresent();
        List<Template.Part> parts = Template.parse(rebased ? template.substring(origin.length()) : template)
                .parts();
        if (!rebased && parts.size() == 1) {
            return text(template);
        }
        Code rest = join(parts, value -> call("urlEncode", value));
        if (!rebased) {
            return rest;
        }
        return parts.isEmpty() ? Code.of("baseUrl") : Code.sum(List.of(Code.of("baseUrl"), rest));
    }

    /** A pattern for the whole of a text. */
    Code whole(String template) {
        return pattern("whole", template);
    }

    /** A pattern for a text that may stand within a longer one. */
    Code containing(String template) {
        return pattern("containing", template);
    }

    private Code pattern(String method, String template) {
        List<Code> pieces = new ArrayList<>();
        List<Template.Part> piece = new ArrayList<>();
        for (Template.Part part : Template.parse(template).parts()) {
            if (part instanceof Template.Wildcard) {
                pieces.add(join(piece, value -> value));
                piece.clear();
            } else {
                piece.add(part);
            }
        }
        pieces.add(join(piece, value -> value));
        return new Code.Call(method, pieces);
    }

    private Code join(List<Template.Part> parts, UnaryOperator<Code> encode) {
        List<Code> terms = new ArrayList<>();
        for (Template.Part part : parts) {
            if (part instanceof Template.Literal text) {
                terms.add(literal(text.text()));
            } else if (part instanceof Template.Reference reference) {
                terms.add(encode.apply(value(reference.name())));
            } else {
                throw new Unscriptable(Template.ANYTHING + " stands where an exact value is needed");
            }
        }
        return terms.isEmpty() ? literal("") : Code.sum(terms);
    }
}
