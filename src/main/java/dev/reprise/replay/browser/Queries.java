package dev.reprise.replay.browser;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reprise.element.Locator;
import dev.reprise.element.RecordKey;
import dev.reprise.element.Target;
import dev.reprise.element.Words;
import dev.reprise.replay.Bindings;
import dev.reprise.store.Json;
import dev.reprise.workflow.Template;
import java.util.regex.Pattern;

/** Templates as the page matches them; {@code query.d.ts} has the shapes. */
final class Queries {
    private Queries() {}

    static ObjectNode of(Target target, Bindings values) {
        ObjectNode query = Json.MAPPER
                .createObjectNode()
                .put("hiddenToo", "file".equals(target.fingerprint().inputType()));
        ArrayNode locators = query.putArray("locators");
        for (Locator locator : target.locators()) {
            ObjectNode node = Json.MAPPER.valueToTree(locator);
            locators.add(
                    locator.by().isSelector()
                            ? node.put("value", values.fill(locator.value()))
                            : node.setAll(wording(locator.value(), values)));
        }
        RecordKey record = target.record();
        if (record != null) {
            ObjectNode node = wording(record.text(), values).put("container", record.container());
            record.otherTexts().stream().map(values::fill).forEach(node.putArray("otherTexts")::add);
            query.set("record", node);
        }
        return query;
    }

    /** With its wildcards and what separates them left out, a template is the text that would match it best. */
    private static ObjectNode wording(String source, Bindings values) {
        Template template = Template.parse(source);
        boolean varies = template.hasWildcard() || !template.references().isEmpty();
        String core = source.replaceAll("^\\$\\{\\*}[^\\p{L}\\p{N}$]*|[^\\p{L}\\p{N}}]*\\$\\{\\*}$", "");
        ObjectNode wording = Json.MAPPER.createObjectNode().put("value", Words.collapse(values.fill(core)));
        // An empty value would leave a pattern that fits every record.
        boolean blank =
                template.references().stream().anyMatch(name -> values.of(name).isBlank());
        return varies
                ? wording.put("pattern", blank && template.hasWildcard() ? "(?!)" : pattern(source, values))
                : wording;
    }

    /** A regular expression that Java and JavaScript read alike. White space in values is collapsed, as it is in a page. */
    static String pattern(String template, Bindings values) {
        return Template.parse(template).join(Queries::escape, name -> escape(Words.collapse(values.of(name))), ".*?");
    }

    static boolean matches(String template, Bindings values, String text) {
        return Pattern.compile(
                        pattern(template, values), Pattern.DOTALL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
                .matcher(Words.collapse(text))
                .matches();
    }

    private static String escape(String text) {
        return text.replaceAll("[\\\\^$.*+?()\\[\\]{}|/]", "\\\\$0");
    }
}
