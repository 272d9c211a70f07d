package dev.reprise.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.reprise.problem.Problem;
import dev.reprise.store.Home;
import dev.reprise.store.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A sound input, and the way to give the product another in its place.
 *
 * @param name with the ending of a file of its kind
 */
record Sample(String name, String sound, Delivery delivery) {
    interface Delivery {
        /** A refusal is a {@link Problem}. */
        void accept(byte[] input) throws IOException;
    }

    /** Passes over one error, which is expected of that use. */
    static void endingIn(String code, Runnable use) {
        try {
            use.run();
        } catch (Problem refusal) {
            if (!refusal.code().equals(code)) {
                throw refusal;
            }
        }
    }

    static Sample ofFile(String kind, Home home, Path file, Runnable read) {
        String sound = TextFile.read(file);
        String root = home.root().toString();
        // Where the home is differs from run to run, and must not steer the damage.
        return new Sample(kind + "-" + file.getFileName(), sound.replace(root, Fixtures.HOME), input -> {
            Files.writeString(file, new String(input, ISO_8859_1).replace(Fixtures.HOME, root), ISO_8859_1);
            try {
                read.run();
            } finally {
                Files.writeString(file, sound);
            }
        });
    }
}
