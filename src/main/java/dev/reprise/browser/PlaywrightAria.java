package dev.reprise.browser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import dev.reprise.problem.Problem;
import dev.reprise.store.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Playwright's own code for roles, names and texts, read from its driver. Locators that we record must mean what
 * {@code getByRole} takes them to mean, and no other implementation agrees with it on awkward markup.
 */
final class PlaywrightAria {
    static final String MODULE = "browser/page/playwright-aria.js";

    /** As it stands in the literal, after a line break that is escaped. */
    private static final String SECTION = "\\n// packages/";

    private static final List<String> SECTIONS = List.of(
            "isomorphic/stringUtils.ts",
            "isomorphic/cssTokenizer.ts",
            "injected/src/domUtils.ts",
            "injected/src/roleUtils.ts",
            "injected/src/selectorUtils.ts");
    /** This takes a search of the whole document, and a name can need it many times. */
    private static final String LABELS = "element.labels";

    private static final Pattern DECLARED = Pattern.compile("export function (\\w+)");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:x(\\p{XDigit}{2})|u(\\p{XDigit}{4})|(.))");

    private PlaywrightAria() {}

    /** An ES module that exports what {@code playwright-aria.d.ts} declares. */
    static String source() {
        String injected = injectedLiteral();
        String source = SECTIONS.stream().map(name -> section(injected, name)).collect(Collectors.joining());
        for (MatchResult declared : DECLARED.matcher(TextFile.resource(MODULE.replace(".js", ".d.ts")))
                .results()
                .toList()) {
            String definition = "\nfunction " + declared.group(1) + "(";
            find(source, definition);
            source = source.replace(definition, "\nexport " + definition.strip());
        }
        find(source, LABELS);
        return "import { labelsOf } from './labels.js';\n" + source.replace(LABELS, "labelsOf(element)");
    }

    /** The driver holds its injected script as a string literal on one line. */
    private static String injectedLiteral() {
        String bundle;
        try {
            // The literal is ASCII, and decoding the megabytes around it would hold up every start.
            bundle = Files.readString(Driver.bundle(), ISO_8859_1);
        } catch (IOException e) {
            throw Problem.io("read the Playwright driver", e);
        }
        int inside = find(bundle, SECTION + "injected/src/roleUtils.ts");
        return bundle.substring(bundle.lastIndexOf('\n', inside), bundle.indexOf('\n', inside));
    }

    private static String unescape(MatchResult escape) {
        String plain = escape.group(3);
        if (plain == null) {
            return Character.toString(Integer.parseInt(requireNonNullElse(escape.group(1), escape.group(2)), 16));
        }
        return plain.equals("n") ? "\n" : plain;
    }

    private static String section(String literal, String name) {
        int start = find(literal, SECTION + name);
        return ESCAPE.matcher(literal.substring(start, literal.indexOf(SECTION, start + 1)))
                        .replaceAll(escape -> Matcher.quoteReplacement(unescape(escape)))
                + "\n";
    }

    private static int find(String source, String part) {
        int at = source.indexOf(part);
        if (at < 0) {
            throw Problem.failed(
                    "driver_damaged",
                    "The Playwright driver lacks " + part.strip() + ".",
                    "Delete " + Driver.folder() + " and it will be unpacked again.");
        }
        return at;
    }
}
