package dev.reprise.browser;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType.LaunchPersistentContextOptions;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import dev.reprise.problem.Problem;
import dev.reprise.store.Waiting;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A browser under Playwright's control. Only the thread that opened it may use it, {@link #abort} aside. */
public final class Chrome implements AutoCloseable {
    /** Playwright launches with these, so a browser that is to share a profile's cookies needs them too. */
    private static final List<String> COOKIE_FLAGS = List.of("--password-store=basic", "--use-mock-keychain");

    private static final String NO_RESTORE_BUBBLE = "--hide-crash-restore-bubble";
    private static final Duration EXIT = Duration.ofSeconds(5);

    private final Playwright playwright;
    private final BrowserContext context;
    private final List<ProcessHandle> driver;
    private final @Nullable Profile profile;

    private Chrome(
            Playwright playwright, BrowserContext context, List<ProcessHandle> driver, @Nullable Profile profile) {
        this.playwright = playwright;
        this.context = context;
        this.driver = driver;
        this.profile = profile;
    }

    /**
     * Launches a browser or connects to one.
     *
     * @param scratch an owner-only folder that the caller deletes, for raw traces, downloads and a fresh profile
     * @param prepare runs before any page is used
     */
    public static Chrome open(Launch launch, Path scratch, Consumer<Playwright> prepare) {
        return open(launch, scratch, prepare, Driver::forReplay);
    }

    /** The same, with a driver whose memory stays flat for hours. */
    public static Chrome openToRecord(Launch launch, Path scratch) {
        return open(launch, scratch, playwright -> {}, Driver::forRecording);
    }

    private static Chrome open(
            Launch launch, Path scratch, Consumer<Playwright> prepare, Supplier<Driver.Running> startDriver) {
        launch.check();
        Profile profile = launch.connectUrl() != null
                ? null
                : requireNonNullElse(launch.profile(), new Profile(scratch.resolve("profile")));
        if (profile != null) {
            profile.prepare();
        }
        Driver.Running driver = startDriver.get();
        Playwright playwright = driver.playwright();
        try {
            BrowserContext context;
            if (profile == null) {
                // A context that is there already gets only the selector engines that are registered after connecting.
                context = Endpoint.connect(playwright, requireNonNull(launch.connectUrl()), tracesIn(scratch));
                prepare.accept(playwright);
            } else {
                prepare.accept(playwright);
                context = launch(playwright, profile, launch.headless(), scratch);
            }
            return new Chrome(playwright, context, driver.processes(), profile);
        } catch (RuntimeException e) {
            playwright.close();
            throw e;
        }
    }

    /** Where Playwright writes raw traces, given the scratch folder. */
    public static Path tracesIn(Path scratch) {
        return scratch.resolve("artifacts");
    }

    private static BrowserContext launch(Playwright playwright, Profile profile, boolean headless, Path scratch) {
        LaunchPersistentContextOptions options = new LaunchPersistentContextOptions()
                .setExecutablePath(Executable.find())
                .setHeadless(headless)
                .setChromiumSandbox(!isRoot())
                .setArgs(List.of(NO_RESTORE_BUBBLE))
                .setArtifactsDir(tracesIn(scratch))
                .setTracesDir(tracesIn(scratch))
                // Pages get the real window and the person's real preferences.
                .setViewportSize(null)
                .setColorScheme(null)
                .setReducedMotion(null)
                .setForcedColors(null)
                .setContrast(null)
                // Reprise saves its work before the browser goes.
                .setHandleSIGINT(false)
                .setHandleSIGTERM(false)
                .setHandleSIGHUP(false)
                .setTimeout(60_000);
        try {
            return playwright.chromium().launchPersistentContext(profile.folder(), options);
        } catch (PlaywrightException e) {
            throw launchProblem(e, profile).causedBy(e);
        }
    }

    private static Problem launchProblem(PlaywrightException failure, Profile profile) {
        String log = String.valueOf(failure.getMessage());
        if (log.contains("ProcessSingleton")
                || log.contains("existing browser session")
                || log.contains("profile appears to be in use")) {
            return profile.inUse();
        }
        if (log.contains("Missing X server") || log.contains("without having a XServer")) {
            return Screen.missing();
        }
        if (log.contains("No usable sandbox") || log.contains("sandboxing failed")) {
            return Problem.failed(
                    "no_sandbox",
                    "The browser cannot start its sandbox on this system.",
                    "Install your system's Chrome or Chromium package, with its sandbox (Debian: chromium-sandbox).");
        }
        return Problem.failed(
                "browser_failed",
                Executable.find() + " did not start: " + BrowserError.summary(failure),
                "Check that it runs by itself, or name another browser in REPRISE_BROWSER.");
    }

    /** Starts an ordinary browser on the profile, with nothing driving it. */
    public static Process openUndriven(Profile profile, String url) {
        new Launch(profile, false, null).check();
        profile.prepare();
        List<String> command = new ArrayList<>(List.of(
                Executable.find().toString(),
                "--user-data-dir=" + profile.folder(),
                "--no-first-run",
                "--no-default-browser-check",
                NO_RESTORE_BUBBLE));
        command.addAll(COOKIE_FLAGS);
        if (isRoot()) {
            command.add("--no-sandbox");
        }
        command.add(url);
        try {
            return new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw Problem.io("start " + command.get(0), e);
        }
    }

    /** Chrome's sandbox refuses to run for root, and everyone else keeps it. */
    private static boolean isRoot() {
        return "root".equals(System.getProperty("user.name"));
    }

    public BrowserContext context() {
        return context;
    }

    /** A context that shares nothing with the others, and begins with this storage state if there is one. */
    public BrowserContext isolatedContext(@Nullable String storageState) {
        return Endpoint.newContext(requireNonNull(context.browser()), storageState);
    }

    /** The process that owns its windows, which a wrapper script or a connection hides from us. */
    public OptionalLong pid() {
        try {
            CDPSession session = requireNonNull(context.browser()).newBrowserCDPSession();
            JsonArray processes = session.send("SystemInfo.getProcessInfo").getAsJsonArray("processInfo");
            session.detach();
            return processes.asList().stream()
                    .map(JsonElement::getAsJsonObject)
                    .filter(process -> process.get("type").getAsString().equals("browser"))
                    .mapToLong(process -> process.get("id").getAsLong())
                    .findFirst();
        } catch (PlaywrightException notTold) {
            return OptionalLong.empty();
        }
    }

    /** Whether the browser was running before, and goes on afterwards. */
    public boolean isBorrowed() {
        return profile == null;
    }

    /** Once the browser has gone by itself: whether that was a crash. */
    public boolean crashed() {
        return profile != null && Waiting.until(() -> !profile.isInUse(), EXIT) && profile.isLocked();
    }

    /** Ends the driver, from any thread. Every waiting call then fails, and a browser that it launched exits. */
    public void abort() {
        List<ProcessHandle> browser =
                driver.stream().flatMap(ProcessHandle::children).toList();
        browser.forEach(ProcessHandle::destroy);
        if (profile != null && !Waiting.until(() -> !profile.isInUse(), EXIT)) {
            browser.forEach(ProcessHandle::destroyForcibly);
        }
        driver.forEach(ProcessHandle::destroyForcibly);
    }

    @Override
    public void close() {
        try (playwright) {
            if (!isBorrowed()) {
                context.close();
            }
        } catch (PlaywrightException alreadyGone) {
            abort();
        }
    }
}
