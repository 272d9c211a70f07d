package dev.reprise.compile.desktop;

import dev.reprise.event.Event;
import java.util.Optional;

/** The words around a copied value, by which a replay finds the next one without selecting anything. */
final class Surroundings {
    private Surroundings() {}

    /** Empty where nothing lasting marks the start or the end. Numbers and other lines are likely to be other values. */
    static Optional<Doing.Copied> of(Doing.Copied copied) {
        String before =
                unmasked(copied.before()).replaceFirst("(?s)^.*[\\d\\n]", "").strip();
        String rest = unmasked(copied.after()).replaceFirst("(?s)(?<=\\n).*|\\d.*", "");
        String after = rest.isBlank() ? rest : rest.strip();
        boolean starts = !before.isEmpty() || copied.before().isBlank();
        boolean ends =
                copied.after().isEmpty() || (!after.isEmpty() && !copied.text().contains(after));
        return starts && ends ? Optional.of(new Doing.Copied(copied.text(), before, after)) : Optional.empty();
    }

    private static String unmasked(String text) {
        return text.replace(Event.MASK, "0");
    }
}
