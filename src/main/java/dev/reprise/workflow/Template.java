package dev.reprise.workflow;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Text with places for values. {@code ${name}} is an input or an extract, {@code ${*}} is any text at all, and {@code $$}
 * is a dollar sign. Every other character, a lone dollar sign included, stands for itself.
 */
public record Template(List<Part> parts) {
    public static final String ANYTHING = "${*}";
    private static final Pattern SYNTAX = Pattern.compile("\\$\\$|\\$\\{(\\*|\\w+)}");
    private static final Pattern AMBIGUOUS_DOLLAR = Pattern.compile("\\$(?=[${]|\\z)");

    public sealed interface Part {}

    public record Literal(String text) implements Part {}

    public record Reference(String name) implements Part {}

    public record Wildcard() implements Part {}

    public static Template parse(String source) {
        List<Part> parts = new ArrayList<>();
        StringBuilder literal = new StringBuilder();
        Matcher syntax = SYNTAX.matcher(source);
        int done = 0;
        while (syntax.find()) {
            literal.append(source, done, syntax.start());
            done = syntax.end();
            String name = syntax.group(1);
            if (name == null) {
                literal.append('$');
            } else {
                moveLiteral(literal, parts);
                parts.add(name.equals("*") ? new Wildcard() : new Reference(name));
            }
        }
        moveLiteral(literal.append(source, done, source.length()), parts);
        return new Template(List.copyOf(parts));
    }

    private static void moveLiteral(StringBuilder literal, List<Part> parts) {
        if (!literal.isEmpty()) {
            parts.add(new Literal(literal.toString()));
            literal.setLength(0);
        }
    }

    /** The source of a template that stands for exactly this text, whatever is appended to it. */
    public static String literal(String text) {
        return AMBIGUOUS_DOLLAR.matcher(text).replaceAll("\\$\\$");
    }

    public static String reference(String name) {
        return "${" + name + "}";
    }

    public List<String> references() {
        return parts.stream()
                .filter(Reference.class::isInstance)
                .map(part -> ((Reference) part).name())
                .toList();
    }

    public boolean hasWildcard() {
        return parts.contains(new Wildcard());
    }

    /** The text with its values in place. A wildcard becomes an ellipsis, which is good only for showing. */
    public String fill(UnaryOperator<String> valueOf) {
        return join(text -> text, valueOf, "…");
    }

    /** A regular expression for the texts that it stands for. */
    public String regex(UnaryOperator<String> valueOf) {
        return join(Pattern::quote, name -> Pattern.quote(valueOf.apply(name)), "(?s:.*?)");
    }

    /** Joins the parts, each kind turned into text in its own way. */
    public String join(UnaryOperator<String> literal, UnaryOperator<String> reference, String wildcard) {
        StringBuilder joined = new StringBuilder();
        for (Part part : parts) {
            if (part instanceof Literal text) {
                joined.append(literal.apply(text.text()));
            } else if (part instanceof Reference value) {
                joined.append(reference.apply(value.name()));
            } else {
                joined.append(wildcard);
            }
        }
        return joined.toString();
    }
}
