package dev.reprise.app;

import com.microsoft.playwright.Page;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Lets tests in other packages record a scripted demonstration with the real recorder, headless. */
public final class Rehearsals {
    private Rehearsals() {}

    /** Gives the compiled workflow's file. */
    public static Path compiled(Home home, Name name, String url, List<Consumer<Page>> deeds) {
        Rehearsal.record(home, name, url, true, deeds);
        return new CompileRecording(home).compile(name).workflowPath();
    }
}
