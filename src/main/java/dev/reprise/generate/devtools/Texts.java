package dev.reprise.generate.devtools;

import dev.reprise.generate.plan.Unscriptable;
import dev.reprise.workflow.Address;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Template;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A workflow's templates, with each input's default or example in its place. */
final class Texts {
    private final Map<String, Input> inputs;

    Texts(List<Input> inputs) {
        this.inputs = inputs.stream().collect(Collectors.toMap(Input::name, input -> input));
    }

    static boolean isExact(String template) {
        return !Template.parse(template).hasWildcard();
    }

    String text(String template) {
        return encoded(template, UnaryOperator.identity());
    }

    String url(String template) {
        return Template.parse(template).parts().size() == 1 ? text(template) : encoded(template, Address::encode);
    }

    String encoded(String template, UnaryOperator<String> encode) {
        if (!isExact(template)) {
            throw Unscriptable.wildcard();
        }
        return Template.parse(template).fill(name -> encode.apply(valueOf(name)));
    }

    /** The source of a JavaScript pattern, to stand between slashes. */
    String pattern(String template) {
        return Template.parse(template).join(Texts::quote, name -> quote(valueOf(name)), "[\\s\\S]*");
    }

    private static String quote(String text) {
        return text.replaceAll("[\\\\^$.*+?()\\[\\]{}|/]", "\\\\$0").replaceAll("(?U)\\s+", "\\\\s+");
    }

    private String valueOf(String name) {
        Input input = inputs.get(name);
        if (input == null || input.secret()) {
            throw UserFlow.lacks(input == null ? "variables" : "way to keep a secret out of the file");
        }
        String value = input.defaultOrExample();
        if (value == null) {
            throw new Unscriptable(
                    "DevTools JSON has no inputs, and " + name + " has no value", "Add --set " + name + "=VALUE");
        }
        return value;
    }
}
