package dev.reprise.generate.java;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.reprise.store.TextFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the private methods and the imports that a piece of source needs, by the names that it mentions. */
final class Plumbing {
    /** Each is a file of templates/script/java/methods. They stand in a script in this order. */
    static final List<String> METHODS = List.of("""
            withText assertShows showsSoon drag assertSelected extracted between save waitForSeveral expectDialog
            answering frameNamed frameAt onlyFrame accepted route pathOf urlDecode urlEncode cssEscape whole containing
            mask""".split("\\s+"));

    private static final Pattern TEXT_OR_COMMENT =
            Pattern.compile("\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|//.*+|/\\*(?s:.*?)\\*/");
    private static final Pattern CALL = Pattern.compile("(?<![.\\w])\\w++(?=\\()|(?<=this::)\\w++");
    private static final Pattern UNQUALIFIED_NAME = Pattern.compile("(?<![.\\w])\\w++");

    private Plumbing() {}

    static String template(String name) {
        return TextFile.resource("templates/script/java/" + name).replace("\r\n", "\n");
    }

    /** The methods that the source calls, and those that they call. */
    static String methodsFor(String source) {
        Map<String, String> needed = new LinkedHashMap<>();
        collect(source, needed);
        return METHODS.stream()
                .filter(needed::containsKey)
                .map(name -> "\n" + needed.get(name))
                .collect(joining());
    }

    private static void collect(String source, Map<String, String> needed) {
        for (String name : mentions(CALL, source)) {
            if (METHODS.contains(name) && !needed.containsKey(name)) {
                String method = template("methods/" + name + ".txt");
                needed.put(name, method);
                collect(method, needed);
            }
        }
    }

    static String importsFor(String source) {
        Set<String> names = mentions(UNQUALIFIED_NAME, source);
        return Stream.of(template("imports.txt").split("\n\n", -1))
                .map(group -> group.lines()
                        .filter(line -> names.contains(line.substring(line.lastIndexOf('.') + 1, line.length() - 1)))
                        .collect(joining("\n")))
                .filter(group -> !group.isEmpty())
                .collect(joining("\n\n"));
    }

    /** Every name that the source uses without a qualifier. */
    static Set<String> namesIn(String source) {
        return mentions(UNQUALIFIED_NAME, source);
    }

    private static Set<String> mentions(Pattern name, String source) {
        return name.matcher(TEXT_OR_COMMENT.matcher(source).replaceAll(" "))
                .results()
                .map(MatchResult::group)
                .collect(toSet());
    }
}
