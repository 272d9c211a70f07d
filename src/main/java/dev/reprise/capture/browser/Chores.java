package dev.reprise.capture.browser;

import com.microsoft.playwright.PlaywrightException;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Work for the browser thread. Playwright's callbacks run inside its own calls, so they only queue things here. */
final class Chores {
    private final Queue<Runnable> waiting = new ConcurrentLinkedQueue<>();

    /** From any thread. The future completes when the chore has been tried. */
    CompletableFuture<Boolean> request(Runnable chore) {
        CompletableFuture<Boolean> tried = new CompletableFuture<>();
        waiting.add(() -> tried.complete(attempt(chore)));
        return tried;
    }

    void add(Runnable chore) {
        waiting.add(() -> attempt(chore));
    }

    /** A page may navigate or close under any call, and then there is nothing left to do for it. */
    static boolean attempt(Runnable work) {
        try {
            work.run();
            return true;
        } catch (PlaywrightException pageMovedOn) {
            return false;
        }
    }

    boolean any() {
        return !waiting.isEmpty();
    }

    void runAll() {
        for (Runnable chore = waiting.poll(); chore != null; chore = waiting.poll()) {
            chore.run();
        }
    }
}
