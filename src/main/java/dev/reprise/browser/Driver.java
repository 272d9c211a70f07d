package dev.reprise.browser;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.impl.driver.jar.DriverJar;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Machine;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Playwright's driver, unpacked once for each user. Left to itself, Playwright unpacks 130 MB at every start. */
public final class Driver {
    /** How many requests a recording's driver remembers. It forgets the oldest, answered or not. */
    public static final int KEPT_WHILE_RECORDING = 2000;

    private static final String BUNDLE = "package/lib/coreBundle.js";

    /**
     * A signal to the whole process group would end the driver with the last keys still on their way. It ends when
     * this process closes its input.
     */
    private static final String OUTLIVE_SIGNALS = "process.on('SIGHUP',Object).on('SIGTERM',Object)";

    /**
     * Playwright keeps the last 10,000 objects of each kind, and each request that a page has made takes 10 KB in this
     * process. Only a private function lowers that number.
     */
    private static final String FOR_RECORDING = OUTLIVE_SIGNALS
            + ";process.getBuiltinModule('module').createRequire(process.argv[1])('./lib/coreBundle.js')"
            + ".server.setMaxDispatchersForTest(" + KEPT_WHILE_RECORDING + ")";

    private static final AtomicReference<@Nullable CompletableFuture<Running>> AHEAD = new AtomicReference<>();

    /** A driver that has started, and its process. */
    record Running(Playwright playwright, List<ProcessHandle> processes) {}

    private Driver() {}

    /** Starts the next recording's driver now, beside whatever else the caller has to prepare. */
    public static void startAhead() {
        AHEAD.set(CompletableFuture.supplyAsync(
                () -> startAndFind(FOR_RECORDING), task -> new Thread(task, "driver-start").start()));
    }

    /** The one that was started ahead, or a new one. If the first failed, the second says why. */
    static Running forRecording() {
        CompletableFuture<Running> ahead = AHEAD.getAndSet(null);
        try {
            return ahead == null ? startAndFind(FOR_RECORDING) : ahead.join();
        } catch (CompletionException failedAhead) {
            return startAndFind(FOR_RECORDING);
        }
    }

    static Running forReplay() {
        return startAndFind(OUTLIVE_SIGNALS);
    }

    private static Running startAndFind(String preload) {
        synchronized (AHEAD) {
            List<ProcessHandle> earlier = ProcessHandle.current().children().toList();
            Playwright playwright = start(preload);
            return new Running(
                    playwright,
                    ProcessHandle.current()
                            .children()
                            .filter(child -> !earlier.contains(child))
                            .toList());
        }
    }

    public static Playwright start() {
        return start(OUTLIVE_SIGNALS);
    }

    /** {@code preload} is JavaScript with no space in it. */
    private static Playwright start(String preload) {
        System.setProperty("playwright.cli.dir", folder().toString());
        String usersOptions = Machine.variable("NODE_OPTIONS").orElse("");
        // The browser inherits the driver's variables, and may be a wrapper that runs on Node itself.
        String restore = "process.env.NODE_OPTIONS=process.env.NODE_OPTIONS.slice(0," + usersOptions.length() + ")";
        return Playwright.create(new Playwright.CreateOptions()
                .setEnv(Map.of(
                        "PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD",
                        "1",
                        "NODE_COMPILE_CACHE",
                        folder().resolve("compiled").toString(),
                        "NODE_OPTIONS",
                        usersOptions + " --import=data:text/javascript," + preload + ";" + restore)));
    }

    /** Unpacks the driver first if it is missing or a cleaner has taken part of it. */
    public static synchronized Path folder() {
        String platform = System.getProperty("os.name").split(" ", -1)[0] + "-" + System.getProperty("os.arch");
        Path folder =
                Machine.cacheFolder().resolve("playwright-" + version() + "-" + platform.toLowerCase(Locale.ROOT));
        if (!isWhole(folder)) {
            unpack(folder);
        }
        return folder;
    }

    public static String version() {
        return requireNonNull(Playwright.class.getPackage().getImplementationVersion());
    }

    /** The command that runs Playwright's own command line. */
    public static List<String> commandLine() {
        Path folder = folder();
        return List.of(node(folder).toString(), folder.resolve("package/cli.js").toString());
    }

    /** The Node that comes with the driver. */
    public static Path node() {
        return node(folder());
    }

    /** Playwright for JavaScript, as an ES module. */
    public static Path module() {
        return folder().resolve("package/index.mjs");
    }

    static Path bundle() {
        return folder().resolve(BUNDLE);
    }

    private static Path node(Path folder) {
        return folder.resolve(Machine.isWindows() ? "node.exe" : "node");
    }

    private static boolean isWhole(Path folder) {
        return Files.isExecutable(node(folder))
                && Files.exists(folder.resolve("package/cli.js"))
                && Files.exists(folder.resolve(BUNDLE));
    }

    private static void unpack(Path folder) {
        Path cache = Disk.createFolder(Disk.parent(folder));
        try (FileChannel lock =
                FileChannel.open(cache.resolve("unpack.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            if (isWhole(folder)) {
                return;
            }
            Path draft = cache.resolve("unpacking");
            Disk.delete(draft);
            DriverJar.installDriverTo(draft);
            Disk.delete(folder);
            Disk.move(draft, folder);
        } catch (IOException e) {
            throw Problem.io("unpack the Playwright driver into " + folder, e);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
