package dev.reprise.desktop.windows;

import static dev.reprise.desktop.windows.api.Advapi32.ADVAPI32;
import static dev.reprise.desktop.windows.api.Kernel32.KERNEL32;
import static dev.reprise.desktop.windows.api.Win32.ERROR_ACCESS_DENIED;
import static dev.reprise.desktop.windows.api.Win32.PROCESS_QUERY_LIMITED_INFORMATION;
import static dev.reprise.desktop.windows.api.Win32.TOKEN_QUERY;
import static dev.reprise.desktop.windows.api.Win32.TokenElevation;

import com.sun.jna.Native;

/** What the system tells about the program behind a window. */
final class Programs {
    private static final int LONGEST_PATH = 1024;

    private static final class Own {
        static final boolean ELEVATED = isElevated(ProcessHandle.current().pid());
    }

    private Programs() {}

    /** The name of its file, or nothing if that cannot be read. */
    static String fileName(long pid) {
        long process = KERNEL32.OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, false, (int) pid);
        if (process == 0) {
            return "";
        }
        char[] path = new char[LONGEST_PATH];
        int[] length = {path.length};
        boolean named = KERNEL32.QueryFullProcessImageNameW(process, 0, path, length);
        KERNEL32.CloseHandle(process);
        String whole = named ? new String(path, 0, length[0]) : "";
        return whole.substring(whole.lastIndexOf('\\') + 1);
    }

    static boolean areWeElevated() {
        return Own.ELEVATED;
    }

    /** Windows keeps the input of such a process from our hooks, and ours from it. */
    static boolean isAboveUs(long pid) {
        return !areWeElevated() && isElevated(pid);
    }

    static boolean isForegroundAboveUs() {
        return Hwnd.foreground().filter(window -> isAboveUs(window.pid())).isPresent();
    }

    /** A process that may not even be asked counts as elevated. */
    private static boolean isElevated(long pid) {
        long process = KERNEL32.OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, false, (int) pid);
        if (process == 0) {
            return Native.getLastError() == ERROR_ACCESS_DENIED;
        }
        try {
            long[] token = new long[1];
            if (!ADVAPI32.OpenProcessToken(process, TOKEN_QUERY, token)) {
                return Native.getLastError() == ERROR_ACCESS_DENIED;
            }
            int[] elevated = new int[1];
            ADVAPI32.GetTokenInformation(token[0], TokenElevation, elevated, Integer.BYTES, new int[1]);
            KERNEL32.CloseHandle(token[0]);
            return elevated[0] != 0;
        } finally {
            KERNEL32.CloseHandle(process);
        }
    }
}
