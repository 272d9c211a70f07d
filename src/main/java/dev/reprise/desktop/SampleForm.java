package dev.reprise.desktop;

import dev.reprise.store.Machine;
import java.util.List;

/** The small native form that {@code doctor} records. Each system shows it in its own toolkit. */
public final class SampleForm {
    public static final String TITLE = "Reprise self-test";
    public static final String NOTICE = "Reprise is testing itself. Hands off for a moment.";
    public static final String USER = "User";
    public static final String PASSWORD = "Password";
    public static final String BUTTON = "Done";

    private SampleForm() {}

    /** The command for a form that a main class of ours shows. */
    public static List<String> commandFor(Class<?> main) {
        return List.of(
                Machine.java().toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName());
    }
}
