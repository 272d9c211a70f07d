package dev.reprise.generate.java;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;

/** A piece of Java that stays on one line if it fits, and otherwise breaks where a person would break it. */
sealed interface Code {
    /** Leaves room for closing brackets within 120 columns. */
    int WIDTH = 117;

    int INDENT = 4;
    int CONTINUATION = 8;

    String flat();

    /** Laid out from this column of a line that has this indent. */
    String broken(int column, int indent);

    default String print(int column, int indent) {
        String flat = flat();
        return column + flat.length() <= WIDTH && !flat.contains("\n") ? flat : broken(column, indent);
    }

    /** A call of a method on this value. */
    default Code dot(String method, Code... arguments) {
        List<Code> links = new ArrayList<>(this instanceof Chain chain ? chain.links() : List.of(this));
        links.add(call("." + method, arguments));
        return this instanceof Atom atom ? call(atom.flat() + "." + method, arguments) : new Chain(links);
    }

    static Code of(Object source) {
        return new Atom(source.toString());
    }

    static Code call(String method, Code... arguments) {
        return new Call(method, List.of(arguments));
    }

    static Code sum(List<Code> terms) {
        List<Code> all = terms.stream()
                .flatMap(term -> (term instanceof Sum sum ? sum.terms() : List.of(term)).stream())
                .toList();
        return all.size() == 1 ? all.get(0) : new Sum(all);
    }

    /** One value, or an array of any other number of them. */
    static Code oneOrArray(String type, List<Code> values) {
        return values.size() == 1 ? values.get(0) : new Array(type, values);
    }

    /** The statements, each on lines of its own. */
    static String block(List<Code> statements, int indent) {
        return statements.stream()
                .map(code -> " ".repeat(indent) + code.print(indent, indent) + (code instanceof If ? "" : ";"))
                .collect(joining("\n"));
    }

    private static String newLine(int indent) {
        return "\n" + " ".repeat(indent);
    }

    private static String join(List<Code> parts, String separator) {
        return parts.stream().map(Code::flat).collect(joining(separator));
    }

    record Atom(String flat) implements Code {
        @Override
        public String broken(int column, int indent) {
            return flat;
        }
    }

    record Call(String method, List<Code> arguments) implements Code {
        @Override
        public String flat() {
            return method + "(" + join(arguments, ", ") + ")";
        }

        @Override
        public String broken(int column, int indent) {
            if (arguments.isEmpty()) {
                return flat();
            }
            int last = arguments.size() - 1;
            if (arguments.get(last) instanceof Lambda lambda) {
                String head = method + "(" + join(arguments.subList(0, last), ", ") + (last > 0 ? ", " : "");
                if (column + head.length() + "() -> {".length() <= WIDTH) {
                    return head + lambda.broken(column, indent) + ")";
                }
            }
            int inner = indent + CONTINUATION;
            String together = join(arguments, ", ");
            if (inner + together.length() > WIDTH || together.contains("\n")) {
                together = arguments.stream()
                        .map(argument -> argument.print(inner, inner))
                        .collect(joining("," + newLine(inner)));
            }
            return method + "(" + newLine(inner) + together + ")";
        }
    }

    record Array(String type, List<Code> values) implements Code {
        @Override
        public String flat() {
            return "new " + type + "[] {" + join(values, ", ") + "}";
        }

        @Override
        public String broken(int column, int indent) {
            int inner = indent + INDENT;
            return values.stream()
                    .map(value -> newLine(inner) + value.print(inner, inner))
                    .collect(joining(",", "new " + type + "[] {", newLine(indent) + "}"));
        }
    }

    record Chain(List<Code> links) implements Code {
        @Override
        public String flat() {
            return join(links, "");
        }

        @Override
        public String broken(int column, int indent) {
            int inner = indent + CONTINUATION;
            return links.get(0).print(column, inner)
                    + links.stream()
                            .skip(1)
                            .map(link -> newLine(inner) + link.print(inner, inner))
                            .collect(joining());
        }
    }

    record Sum(List<Code> terms) implements Code {
        @Override
        public String flat() {
            return join(terms, " + ");
        }

        @Override
        public String broken(int column, int indent) {
            int inner = indent + CONTINUATION;
            return terms.get(0).print(column, indent)
                    + terms.stream()
                            .skip(1)
                            .map(term -> newLine(inner) + "+ " + term.print(inner + 2, inner))
                            .collect(joining());
        }
    }

    /** The variable comes with its type where this declares it. */
    record Assignment(String variable, Code value) implements Code {
        @Override
        public String flat() {
            return variable + " = " + value.flat();
        }

        @Override
        public String broken(int column, int indent) {
            return variable + " = " + value.print(column + variable.length() + 3, indent);
        }
    }

    record Lambda(List<Code> body) implements Code {
        @Override
        public String flat() {
            return body.size() == 1 && !(body.get(0) instanceof Assignment)
                    ? "() -> " + body.get(0).flat()
                    : broken(0, 0);
        }

        @Override
        public String broken(int column, int indent) {
            return "() -> {\n" + block(body, indent + INDENT) + newLine(indent) + "}";
        }
    }

    record If(Code condition, List<Code> body) implements Code {
        @Override
        public String flat() {
            return broken(0, 0);
        }

        @Override
        public String broken(int column, int indent) {
            return "if (" + condition.flat() + ") {\n" + block(body, indent + INDENT) + newLine(indent) + "}";
        }
    }
}
