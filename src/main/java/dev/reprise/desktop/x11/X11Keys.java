package dev.reprise.desktop.x11;

import dev.reprise.desktop.Input;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns a key code and the state of that moment into typing, or into a named key. */
final class X11Keys {
    private static final int CONTROL = 4;
    private static final int ALT = 8;
    private static final int META = 64;
    private static final int LAYOUTS = 4;
    private static final Pattern MODIFIER = Pattern.compile(
            "(Shift|Control|Alt|Meta|Super|Hyper)_[LR]|.*_Lock|ISO_(?!Left_Tab|Enter).*|Mode_switch|NoSymbol");

    /** Where X's name for a key is not the web's. */
    private static final Map<String, String> NAMES = Map.ofEntries(
            Map.entry("Return", "Enter"),
            Map.entry("ISO_Enter", "Enter"),
            Map.entry("BackSpace", "Backspace"),
            Map.entry("ISO_Left_Tab", "Tab"),
            Map.entry("Left", "ArrowLeft"),
            Map.entry("Right", "ArrowRight"),
            Map.entry("Up", "ArrowUp"),
            Map.entry("Down", "ArrowDown"),
            Map.entry("Prior", "PageUp"),
            Map.entry("Next", "PageDown"),
            Map.entry("Menu", "ContextMenu"),
            Map.entry("Print", "PrintScreen"));

    /** The letter rows of a US keyboard, by the key code of each row's first key. */
    private static final Map<Integer, String> US_ROWS = Map.of(24, "qwertyuiop[]", 38, "asdfghjkl;'", 52, "zxcvbnm,./");

    private final XkbKeymap keymap;

    X11Keys(XkbKeymap keymap) {
        this.keymap = keymap;
    }

    /** Empty for a modifier. */
    Optional<Input> pressed(long time, int keycode, int state) {
        int keysym = keymap.keysym(keycode, state);
        int codePoint = XkbKeymap.codePoint(keysym);
        String name = XkbKeymap.name(keysym);
        if (MODIFIER.matcher(name).matches()) {
            return Optional.empty();
        }
        boolean enters = codePoint != 0 || name.startsWith("dead_") || name.equals("Multi_key");
        if (enters && (state & (CONTROL | ALT | META)) == 0) {
            String alone = codePoint == 0 ? "" : Character.toString(codePoint);
            return Optional.of(new Input.Key(
                    time,
                    alone.isEmpty() ? "Dead" : alone,
                    keymap.compose(keysym).orElse(alone),
                    modifiers(state)));
        }
        keymap.abandonComposing();
        String plain = name.replaceFirst("^KP_", "");
        String key = enters ? shortcutKey(keycode, state, codePoint) : webName(plain);
        return Optional.of(new Input.Key(time, key, null, modifiers(state)));
    }

    static String webName(String keysymName) {
        return NAMES.getOrDefault(keysymName, keysymName);
    }

    /** Apps match a shortcut by its Latin letter, from another layout or else by where the key is. */
    private String shortcutKey(int keycode, int state, int codePoint) {
        int unshifted = XkbKeymap.codePoint(keymap.keysym(keycode, state & ~XkbKeymap.SHIFT));
        IntStream otherLayouts = IntStream.range(0, LAYOUTS)
                .map(layout -> XkbKeymap.codePoint(keymap.keysym(keycode, layout << XkbKeymap.LAYOUT_SHIFT)));
        int latin = IntStream.concat(IntStream.of(unshifted), otherLayouts)
                .filter(candidate -> candidate > 0 && candidate < 0x100)
                .findFirst()
                .orElseGet(() -> usKey(keycode).orElse(codePoint));
        return latin == 0 ? "Dead" : Character.toString(Character.toLowerCase(latin));
    }

    private static OptionalInt usKey(int keycode) {
        return US_ROWS.entrySet().stream()
                .filter(row -> keycode >= row.getKey()
                        && keycode < row.getKey() + row.getValue().length())
                .mapToInt(row -> row.getValue().charAt(keycode - row.getKey()))
                .findFirst();
    }

    static List<String> modifiers(int state) {
        return Input.modifiers(
                (state & ALT) != 0, (state & CONTROL) != 0, (state & META) != 0, (state & XkbKeymap.SHIFT) != 0);
    }
}
