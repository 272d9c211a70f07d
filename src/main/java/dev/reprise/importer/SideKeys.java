package dev.reprise.importer;

import dev.reprise.element.Entry;
import dev.reprise.event.Keys;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Template;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The {@code sendKeys} command: text, with {@code ${KEY_NAME}} for other keys. A modifier stays down to the end. */
final class SideKeys {
    private static final Pattern KEY = Pattern.compile("\\$\\{KEY_(\\w+)}");
    private static final Map<String, String> MODIFIERS = Map.of(
            "CTRL", "Control", "CONTROL", "Control", "ALT", "Alt", "SHIFT", "Shift", "META", "Meta", "COMMAND", "Meta");
    private static final Map<String, String> NAMES = names(
            "ENTER=Enter RETURN=Enter TAB=Tab ESC=Escape ESCAPE=Escape SPACE=Space BACKSPACE=Backspace BACK_SPACE=Backspace BKSP=Backspace"
                    + " DELETE=Delete DEL=Delete INSERT=Insert HOME=Home END=End PAGE_UP=PageUp PGUP=PageUp PAGE_DOWN=PageDown PGDN=PageDown"
                    + " UP=ArrowUp DOWN=ArrowDown LEFT=ArrowLeft RIGHT=ArrowRight");

    private final Draft draft;
    private final Element field;
    private final Set<String> held = new TreeSet<>();
    private boolean tabbed;

    private SideKeys(Draft draft, Element field) {
        this.draft = draft;
        this.field = field;
    }

    private static Map<String, String> names(String pairs) {
        return Arrays.stream(pairs.split(" "))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }

    /** Where the first key stands, or else the end. */
    static int start(String written) {
        Matcher key = KEY.matcher(written);
        return key.find() ? key.start() : written.length();
    }

    static String withoutKeys(String written) {
        return KEY.matcher(written).replaceAll("");
    }

    static void send(Draft draft, Element field, String written, SideVariables variables) {
        SideKeys keys = new SideKeys(draft, field);
        int done = 0;
        for (Matcher key = KEY.matcher(written); key.find(); done = key.end()) {
            keys.type(written.substring(done, key.start()), variables);
            keys.press(key.group(1).replaceFirst("^ARROW_", ""));
        }
        keys.type(written.substring(done), variables);
    }

    private void press(String name) {
        if (MODIFIERS.containsKey(name)) {
            held.add(MODIFIERS.get(name));
        } else if (NAMES.containsKey(name) || name.matches("F[1-9]|F1[0-2]")) {
            chord(NAMES.getOrDefault(name, name));
        } else {
            throw new Unsupported("it has a key that Reprise does not know");
        }
    }

    private void chord(String key) {

        draft.add(new Action.Press(Keys.chord(held, key)), receiver());
        tabbed |= key.equals("Tab");
    }

    /** After a Tab the keys go to a field that nothing describes, and that may be a password's. */
    private Element receiver() {
        return tabbed ? Element.focused("secret") : field;
    }

    private void type(String written, SideVariables variables) {
        if (written.isEmpty()) {
            return;
        }
        if (!held.isEmpty()) {
            if (!written.matches("[!-~]")) {
                throw new Unsupported("it types a text while a modifier is down");
            }
            chord(written);
            return;
        }
        Optional<Move> last = draft.last().filter(move -> move.onlyTouches(field, draft.surface));
        String text = variables.template(written);
        Move typing;
        if (last.map(move -> move.action).orElse(null) instanceof Action.Fill before && before.entry() != Entry.CARET) {
            typing = draft.enter(new Action.Fill(before.value() + text, Entry.KEYS), field);
        } else {
            if (!tabbed
                    && last.filter(move -> move.action instanceof Action.Press).isEmpty()) {
                chord("End");
            }
            typing = draft.add(new Action.Fill(text, Entry.CARET), receiver().asField());
        }
        typing.valueName = SideVariables.only(written).map(Template::literal).orElse(null);
    }
}
