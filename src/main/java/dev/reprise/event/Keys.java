package dev.reprise.event;

import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keys in writing, by the names that {@code KeyboardEvent.key} gives them. */
public final class Keys {
    private Keys() {}

    /** Such as Control+k or Shift+Space. */
    public static String chord(Collection<String> modifiers, String key) {
        return Stream.concat(modifiers.stream(), Stream.of(key.equals(" ") ? "Space" : key))
                .collect(Collectors.joining("+"));
    }

    /** The end of a sentence about a click. */
    static String holding(List<String> modifiers) {
        return modifiers.isEmpty() ? "" : " holding " + String.join("+", modifiers);
    }
}
