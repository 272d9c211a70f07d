package dev.reprise.importer;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.element.Locator;
import dev.reprise.element.WidgetRole;
import dev.reprise.element.WidgetTarget;
import dev.reprise.event.Keys;
import dev.reprise.workflow.Template;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The controls and keys of the record-and-replay skill's desktop log, in Reprise's words. */
final class SkillDesktopNames {
    /** By the names of UI Automation and of macOS. Dragging one of these changes no data that a click would not. */
    private static final Map<String, WidgetRole> ROLES = Map.ofEntries(
            Map.entry("button", WidgetRole.BUTTON),
            Map.entry("checkbox", WidgetRole.CHECKBOX),
            Map.entry("radiobutton", WidgetRole.RADIO),
            Map.entry("hyperlink", WidgetRole.LINK),
            Map.entry("link", WidgetRole.LINK),
            Map.entry("menuitem", WidgetRole.MENU_ITEM),
            Map.entry("menubaritem", WidgetRole.MENU),
            Map.entry("tabitem", WidgetRole.TAB),
            Map.entry("edit", WidgetRole.TEXTBOX),
            Map.entry("textfield", WidgetRole.TEXTBOX),
            Map.entry("textarea", WidgetRole.TEXTBOX),
            Map.entry("securetextfield", WidgetRole.PASSWORD));

    private static final Map<String, String> MODIFIERS = Map.of("ctrl", "Control", "alt", "Alt", "cmd", "Meta");
    private static final Map<String, String> KEYS = Map.ofEntries(
            Map.entry("enter", "Enter"),
            Map.entry("tab", "Tab"),
            Map.entry("esc", "Escape"),
            Map.entry("backspace", "Backspace"),
            Map.entry("delete", "Delete"),
            Map.entry("home", "Home"),
            Map.entry("end", "End"),
            Map.entry("page_up", "PageUp"),
            Map.entry("page_down", "PageDown"),
            Map.entry("up", "ArrowUp"),
            Map.entry("down", "ArrowDown"),
            Map.entry("left", "ArrowLeft"),
            Map.entry("right", "ArrowRight"));

    private SkillDesktopNames() {}

    static Element control(JsonNode target) {
        WidgetRole role = target.path("isPassword").asBoolean()
                ? WidgetRole.PASSWORD
                : ROLES.get(target.path("role")
                        .asText()
                        .replaceAll("^AX|Control$", "")
                        .toLowerCase(Locale.ROOT));
        String name = target.path("name").asText(target.path("title").asText());
        String id = target.path("automationId").asText(target.path("identifier").asText());
        if (name.isBlank() && id.isBlank()) {
            throw new Unsupported("the log does not name what was clicked");
        }
        if (role == null) {
            throw new Unsupported("on this kind of control it may have been a drag, or meant for one row");
        }
        if (role == WidgetRole.CHECKBOX) {
            throw new Unsupported("the log does not say whether it ticked the box or cleared it");
        }
        String word = WidgetTarget.word(role);
        List<Locator> locators = Stream.of(
                        new Locator(Locator.By.ROLE, word, Template.literal(name), false),
                        new Locator(Locator.By.TEST_ID, null, Template.literal(id), false))
                .filter(locator -> !locator.value().isBlank())
                .toList();
        String caption = name.isBlank() ? null : Template.literal(name);
        return new Element(locators, word, caption, true, caption, String.join(" ", word, name, id));
    }

    /** Of a chord such as ctrl+s. */
    static String chord(String logged) {
        List<String> keys = List.of(logged.split("\\+", -1));
        String last = keys.get(keys.size() - 1);
        List<String> held = keys.subList(0, keys.size() - 1);
        String key = last.matches("f\\d\\d?")
                ? last.toUpperCase(Locale.ROOT)
                : last.matches("[a-z0-9]") && !held.isEmpty() ? last : KEYS.get(last);
        if (key == null || !MODIFIERS.keySet().containsAll(held)) {
            throw new Unsupported("a replay has no such key");
        }
        return Keys.chord(held.stream().map(MODIFIERS::get).toList(), key);
    }
}
