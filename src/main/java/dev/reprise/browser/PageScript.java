package dev.reprise.browser;

import dev.reprise.store.TextFile;
import java.net.URI;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Joins an ES module and all that it imports into one expression, since an isolated world can load no modules. This
 * keeps Node out of the build. ESLint holds the modules to the few forms of import and export that are understood here.
 */
public final class PageScript {
    private static final Pattern IMPORT = Pattern.compile("^import (\\{[^}]*}) from '([^']+)';$", Pattern.MULTILINE);
    private static final Pattern EXPORT =
            Pattern.compile("^export ((?:function\\*?|const|class) (\\w+))", Pattern.MULTILINE);

    private final Map<String, String> variables = new HashMap<>();
    private final Set<String> loading = new HashSet<>();
    private final StringBuilder script = new StringBuilder();

    private PageScript() {}

    /** An expression whose value holds the exports of the module at this path under {@code dev/reprise/}. */
    public static String exportsOf(String module) {
        PageScript joined = new PageScript();
        String exports = joined.load(module);
        return "(() => {\n'use strict';\n" + inAscii(joined.script) + "return " + exports + ";\n})()";
    }

    /** One other character doubles the script's size on its way into every document, which costs 15 ms each time. */
    private static String inAscii(CharSequence script) {
        StringBuilder ascii = new StringBuilder(script.length());
        for (int at = 0; at < script.length(); at++) {
            char unit = script.charAt(at);
            if (unit < 0x80) {
                ascii.append(unit);
            } else {
                ascii.append("\\u").append(HexFormat.of().toHexDigits(unit));
            }
        }
        return ascii.toString();
    }

    private String load(String module) {
        String known = variables.get(module);
        if (known != null) {
            return known;
        }
        if (!loading.add(module)) {
            throw new IllegalStateException(module + " imports itself, by way of other modules");
        }
        String source = module.equals(PlaywrightAria.MODULE) ? PlaywrightAria.source() : TextFile.resource(module);
        String linked = IMPORT.matcher(source)
                .replaceAll(line -> "const " + line.group(1) + " = "
                        + load(URI.create(module).resolve(line.group(2)).toString()) + ";");
        String exports =
                EXPORT.matcher(linked).results().map(export -> export.group(2)).collect(Collectors.joining(", "));
        String variable = "module" + variables.size();
        variables.put(module, variable);
        script.append("const ")
                .append(variable)
                .append(" = (() => {\n")
                .append(EXPORT.matcher(linked).replaceAll("$1"))
                .append("\nreturn { ")
                .append(exports)
                .append(" };\n})();\n");
        return variable;
    }
}
