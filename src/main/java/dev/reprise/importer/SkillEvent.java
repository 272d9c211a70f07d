package dev.reprise.importer;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.reprise.event.Keys;
import dev.reprise.workflow.Template;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One line of a browser log of the record-and-replay skill. A line that could not be read is a missing node. */
record SkillEvent(JsonNode json) {
    static final SkillEvent NONE = new SkillEvent(MissingNode.getInstance());

    JsonNode path(String key) {
        return json.path(key);
    }

    String text(String key) {
        return json.path(key).asText();
    }

    /** {@code types} is a pattern, such as {@code key|paste}. */
    boolean is(String types) {
        return text("type").matches(types);
    }

    long time() {
        return json.path("t").asLong();
    }

    String tag() {
        return json.at("/target/tag").asText();
    }

    String inputType() {
        return json.at("/target/inputType").asText();
    }

    boolean isOnTextField() {
        return !inputType().matches("checkbox|radio|file|select-.*");
    }

    boolean isOnSameElementAs(SkillEvent other) {
        return json.at("/target/selectors/css").equals(other.json.at("/target/selectors/css"));
    }

    String chord() {
        return Keys.chord(
                json.path("modifiers").valueStream().map(JsonNode::asText).toList(), text("key"));
    }

    /** Whether it is a key whose work is in the value that its field ends with. */
    boolean isTyping() {
        return Draft.EDITING_KEY.matcher(chord()).matches() || chord().matches("(Control\\+)?Alt\\+(Shift\\+)?.");
    }

    Element element() {
        JsonNode target = json.path("target");
        JsonNode known = target.path("selectors");
        Function<JsonNode, Optional<String>> text = node ->
                Optional.of(node.asText("")).filter(value -> !value.isBlank()).map(Template::literal);
        String path = text.apply(known.path("css")).orElse("");
        Optional<String> name = text.apply(known.at("/role/name")).filter(words -> !words.endsWith("…"));
        Selectors selectors = new Selectors();
        selectors.tag(tag());
        Stream.of(
                        known.path("id"),
                        known.path("nameAttr"),
                        known.at("/role/name"),
                        target.path("placeholder"),
                        target.path("inputType"))
                .forEach(clue -> selectors.clue(clue.asText("")));
        // The log never says that a selector fits only one element, and only the path comes near to it.
        selectors.css(path);
        text.apply(known.path("id")).map(Selectors::id).ifPresent(selectors::css);
        boolean amongOthers = path.contains(":nth-");
        if (!amongOthers
                || inputType().matches("text|email|password|search|tel|url|textarea|select-one")
                || path.isEmpty()) {
            text.apply(known.path("nameAttr"))
                    .filter(one -> !inputType().equals("radio") && !path.matches(".*\\b(tr|li):nth-.*"))
                    .ifPresent(one -> selectors.css(Selectors.attribute("name", one)));
        }
        if (!amongOthers) {
            text.apply(known.path("testId")).ifPresent(one -> selectors.css(Selectors.attribute("data-testid", one)));
        }
        if (tag().matches("a|button")) {
            name.ifPresent(words -> {
                selectors.caption(words, !amongOthers);
                if (!amongOthers) {
                    selectors.role(tag().equals("a") ? "link" : "button", words);
                }
            });
        } else if (!tag().matches("input|select|textarea") && is("click|dblclick|contextmenu")) {
            text.apply(known.path("text"))
                    .filter(words -> !words.endsWith("…") && !tag().equals("div"))
                    .ifPresent(words -> selectors.caption(words, false));
        }
        name.filter(words -> !tag().equals("select") || !known.has("nameAttr")).ifPresent(selectors::callIt);
        return selectors.element();
    }
}
