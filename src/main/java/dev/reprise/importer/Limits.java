package dev.reprise.importer;

import dev.reprise.problem.Problem;
import dev.reprise.store.TextFile;

/** How much an import may grow to. A few commands can call each other, or double a variable, without end. */
final class Limits {
    private static final int MOST_COMMANDS = 100_000;
    private static final int MOST_VALUE_CHARACTERS = 1 << 20;

    /** A value is counted where it is put together, and again where it is entered. */
    private static final int MOST_CHARACTERS = 2 * TextFile.MAX_BYTES;

    private int commands;
    private long characters;

    void countCommand() {
        if (++commands > MOST_COMMANDS) {
            throw exceeded("It comes to more than 100,000 commands or events.");
        }
    }

    String value(String text) {
        characters += text.length();
        if (text.length() > MOST_VALUE_CHARACTERS) {
            throw exceeded("One of its values is larger than 1 MB.");
        }
        if (characters > MOST_CHARACTERS) {
            throw exceeded("Its workflow would be larger than " + TextFile.MAX_MEGABYTES + " MB.");
        }
        return text;
    }

    private static Problem exceeded(String how) {
        return Problem.badInput(
                "file_too_large", "The recording is too large to import. " + how, "Split it in the tool that made it.");
    }
}
