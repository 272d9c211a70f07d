package dev.reprise.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Memory as every benchmark gives it, in millions of bytes. */
final class Megabytes {
    private Megabytes() {}

    static long of(long bytes) {
        return bytes / 1_000_000;
    }

    static long resident(ProcessHandle process) {
        return inStatus(process, "VmRSS:");
    }

    static long peakResident(ProcessHandle process) {
        return inStatus(process, "VmHWM:");
    }

    /** The kernel's "kB" are 1,024 bytes each. */
    private static long inStatus(ProcessHandle process, String field) {
        Path status = Path.of("/proc", Long.toString(process.pid()), "status");
        try {
            String line = Files.readAllLines(status).stream()
                    .filter(each -> each.startsWith(field))
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException(status + " has no " + field));
            return of(Long.parseLong(line.replaceAll("\\D", "")) * 1024);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
