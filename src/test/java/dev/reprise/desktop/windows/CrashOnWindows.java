package dev.reprise.desktop.windows;

import dev.reprise.desktop.CrashWatch;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Runs under Wine. It ends a process with each of three exit codes, and prints what the watch made of it. */
public final class CrashOnWindows {
    private static final int ACCESS_VIOLATION = 0xC0000005;

    private CrashOnWindows() {}

    public static void main(String[] arguments) throws IOException {
        try (CrashWatch watch = new ExitCodeWatch()) {
            for (int code : List.of(ACCESS_VIOLATION, -1, 0)) {
                Process app = new ProcessBuilder("cmd", "/c", "set /p line= & exit " + code).start();
                watch.follow(app.pid());
                app.getOutputStream().close();
                System.out.println(watch.crash(Duration.ofSeconds(60)).orElse("quit"));
            }
        }
    }
}
