package dev.reprise.desktop.windows;

import static dev.reprise.desktop.windows.api.Kernel32.KERNEL32;
import static dev.reprise.desktop.windows.api.Win32.PROCESS_QUERY_LIMITED_INFORMATION;
import static dev.reprise.desktop.windows.api.Win32.SYNCHRONIZE;

import dev.reprise.desktop.CrashWatch;
import java.time.Duration;
import java.util.Optional;

/** Windows keeps a process's exit code for whoever holds a handle to it. */
final class ExitCodeWatch implements CrashWatch {
    private long process;

    @Override
    public void follow(long pid) {
        close();
        process = KERNEL32.OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | SYNCHRONIZE, false, (int) pid);
    }

    @Override
    public Optional<String> crash(Duration patience) {
        if (process == 0) {
            return Optional.empty();
        }
        KERNEL32.WaitForSingleObject(process, (int) patience.toMillis());
        int[] code = new int[1];
        return KERNEL32.GetExitCodeProcess(process, code) ? crashOf(code[0]) : Optional.empty();
    }

    /** An exception that nothing handled becomes the exit code. The system's begin with C, and a runtime's with E. */
    private static Optional<String> crashOf(int exitCode) {
        return Optional.of("%08X".formatted(exitCode))
                .filter(code -> code.matches("[CE].*"))
                .map(code -> "exception 0x" + code);
    }

    @Override
    public void close() {
        if (process != 0) {
            KERNEL32.CloseHandle(process);
            process = 0;
        }
    }
}
