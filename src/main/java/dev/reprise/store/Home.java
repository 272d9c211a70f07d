package dev.reprise.store;

import java.nio.file.Path;

/** The folder that holds everything a user makes. Naming a place here does not create it. */
public record Home(Path root) {
    public Home {
        root = root.toAbsolutePath().normalize();
    }

    public static Home fromEnvironment() {
        return new Home(Machine.variable("REPRISE_HOME")
                .map(Machine::path)
                .orElseGet(() -> Machine.userHome().resolve(".agents")));
    }

    public Path recordings() {
        return root.resolve("recordings");
    }

    public Path browserProfile() {
        return recordings().resolve(".browser-profile");
    }

    public Path privacyFile() {
        return recordings().resolve("privacy.json");
    }

    public Path modelsFile() {
        return root.resolve("models.json");
    }

    public Path workflows() {
        return root.resolve("workflows");
    }

    public Path runs() {
        return root.resolve("runs");
    }

    public Path skills() {
        return root.resolve("skills");
    }

    public Path exports() {
        return root.resolve("exports");
    }

    /** For the skills that were replaced. Anywhere under {@link #skills}, an agent would load them too. */
    public Path skillArchive() {
        return exports().resolve("skill-archive");
    }
}
