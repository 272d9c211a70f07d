package dev.reprise.importer;

import dev.reprise.element.Entry;
import dev.reprise.event.Keys;
import dev.reprise.privacy.SecretWords;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Surface;
import dev.reprise.workflow.Template;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes chords and typed text of a DevTools flow's keys. Letters never become steps one by one, which could spell a password. */
final class DevToolsKeys {
    private static final Pattern MODIFIER = Pattern.compile("(Alt|Control|Meta|Shift)(Left|Right)?");
    private static final Pattern SILENT = Pattern.compile("CapsLock|NumLock|AltGraph|Dead|Process|Unidentified");
    /** More letters in a row than an app's shortcut has. */
    private static final int SHORTEST_TEXT = 3;

    private final Draft draft;
    private final Set<String> held = new TreeSet<>();
    private final StringBuilder typed = new StringBuilder();
    private Surface typedOn;
    private @Nullable Element focus;

    DevToolsKeys(Draft draft) {
        this.draft = draft;
        typedOn = draft.surface;
    }

    List<String> held() {
        return List.copyOf(held);
    }

    void focusIsIn(Element element) {
        focus = element;
    }

    void down(String written) {
        String key = written.matches("[\r\n]|NumpadEnter") ? "Enter" : written.replaceFirst("^Digit(?=\\d$)", "");
        key = key.matches("Key[A-Z]")
                ? held.contains("Shift") ? key.substring(3) : key.substring(3).toLowerCase(Locale.ROOT)
                : key;
        Matcher modifier = MODIFIER.matcher(key);
        boolean character = key.codePointCount(0, key.length()) == 1 && !Character.isISOControl(key.charAt(0));
        if (modifier.matches()) {
            held.add(modifier.group(1));
        } else if (character && held.stream().allMatch("Shift"::equals)) {
            typed.append(key);
            typedOn = draft.surface;
        } else if (!character && !key.matches("[A-Z][A-Za-z]{0,20}\\d{0,2}")) {
            throw new Unsupported("its key is not one that Reprise knows");
        } else if (!SILENT.matcher(key).matches()) {
            finishTyping();
            press(held, key);
            focus = key.equals("Tab") ? null : focus;
        }
    }

    /** The recorder also logs the release of a letter whose press it left out, which does nothing. */
    void up(String key) {
        Matcher modifier = MODIFIER.matcher(key);
        if (modifier.matches()) {
            held.remove(modifier.group(1));
        }
    }

    /** The letters so far are in the field's value. */
    void endedInChange() {
        typed.setLength(0);
    }

    void finishTyping() {
        String text = typed.toString();
        typed.setLength(0);
        Surface now = draft.surface;
        draft.surface = typedOn;
        String clues = focus == null ? "" : focus.clues();
        if (text.length() >= SHORTEST_TEXT || (!text.isBlank() && SecretWords.namesSecret(clues))) {
            // With no telling which field has the keyboard, it may be a password's.
            draft.add(
                    new Action.Fill(Template.literal(text), Entry.CARET),
                    Element.focused(focus == null ? "secret" : clues));
        } else {
            text.codePoints().mapToObj(Character::toString).forEach(letter -> press(List.of(), letter));
        }
        draft.surface = now;
    }

    private void press(Collection<String> modifiers, String key) {
        draft.add(new Action.Press(Keys.chord(modifiers, key)), null);
    }
}
