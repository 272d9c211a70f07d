package dev.reprise.desktop;

import java.time.Duration;
import java.util.Optional;

/** Tells an app that crashed from one that quit. Its windows cannot, since they go either way. */
public interface CrashWatch extends AutoCloseable {
    /** For a system that tells only a process's parent how it ended. */
    CrashWatch BLIND = new CrashWatch() {
        @Override
        public void follow(long pid) {}

        @Override
        public Optional<String> crash(Duration patience) {
            return Optional.empty();
        }

        @Override
        public void close() {}
    };

    /** Watches this process in place of any earlier one. It must still be running. */
    void follow(long pid);

    /** Waits for the process to end, and gives what it died of, such as SIGSEGV. Empty if it quit or runs on. */
    Optional<String> crash(Duration patience);

    @Override
    void close();
}
