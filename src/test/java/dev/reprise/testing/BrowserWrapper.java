package dev.reprise.testing;

import static dev.reprise.testing.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** A script that starts the real browser with a debugging port, through which a {@link Person} can look. */
final class BrowserWrapper {
    static final String EXTRA_FLAG = "TEST_BROWSER_FLAG";

    /** Chrome loads two pages of its own at every start, which is an eighth of a test's work. */
    static final String SPARE_OWN_PAGES = """
            for argument; do
              case $argument in --disable-features=*) argument=$argument,WebUIOmniboxPopup,WebUIOmniboxAimPopup ;; esac
              shift
              set -- "$@" "$argument"
            done""";

    private final Path script;
    private final Path lastProfile;

    BrowserWrapper(Path folder) throws IOException {
        script = folder.resolve("browser");
        lastProfile = folder.resolve("browser-last-profile");
        String flags = Chromium.QUIET_FLAGS.stream().map(BrowserWrapper::quote).collect(joining(" "));
        Files.writeString(script, """
                #!/bin/sh
                for argument; do
                  case $argument in --user-data-dir=*) printf %%s "${argument#*=}" >%s ;; esac
                done
                %s
                exec %s --remote-debugging-port=0 %s $%s "$@"
                """.formatted(
                        quote(lastProfile), SPARE_OWN_PAGES, quote(Chromium.executable()), flags, EXTRA_FLAG));
        Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
    }

    Path script() {
        return script;
    }

    /** Attaches to the browser that started last. Chrome picks a free port and writes it into its profile. */
    Person attach() {
        List<String> lines = await("the browser's debugging port")
                .ignoreExceptionsInstanceOf(IOException.class)
                .until(
                        () -> Files.readAllLines(Path.of(Files.readString(lastProfile), "DevToolsActivePort")),
                        found -> found.size() == 2);
        int port = Integer.parseInt(lines.get(0));
        letFramesLoad(port);
        return new Person(port);
    }

    /** A cross-site frame that is just starting when a second debugger connects may never load. */
    private static void letFramesLoad(int port) {
        String before = "";
        for (int look = 0; look < 12; look++) {
            String targets = targetsAt(port);
            if (targets.equals(before) && !targets.contains("\"url\": \"\"")) {
                return;
            }
            before = targets;
            LockSupport.parkNanos(Duration.ofMillis(250).toNanos());
        }
    }

    private static String targetsAt(int port) {
        try (InputStream list =
                URI.create("http://127.0.0.1:" + port + "/json/list").toURL().openStream()) {
            return new String(list.readAllBytes(), UTF_8);
        } catch (IOException notListeningYet) {
            return "";
        }
    }

    private static String quote(Object word) {
        return "'" + word.toString().replace("'", "'\\''") + "'";
    }
}
