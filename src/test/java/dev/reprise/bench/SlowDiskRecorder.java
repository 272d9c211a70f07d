package dev.reprise.bench;

import dev.reprise.browser.Launch;
import dev.reprise.capture.browser.BrowserCapture;
import dev.reprise.capture.browser.CaptureOptions;
import dev.reprise.capture.browser.Remote;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.recording.Claim;
import dev.reprise.recording.LiveSession;
import dev.reprise.recording.Log;
import dev.reprise.recording.PictureWriter;
import dev.reprise.recording.Recordings;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** The product's recorder as a process of its own, with nothing changed but how long a picture takes to write. */
final class SlowDiskRecorder {
    private static final long HEAP_INTERVAL_SECONDS = 2;

    private SlowDiskRecorder() {}

    /** Takes the home, the name, the address, milliseconds a picture, and a file for the most heap that was in use. */
    public static void main(String[] arguments) {
        long delay = TimeUnit.MILLISECONDS.toNanos(Long.parseLong(arguments[3]));
        PictureWriter slow = new PictureWriter((file, jpeg) -> {
            for (long until = System.nanoTime() + delay; System.nanoTime() < until; ) {
                LockSupport.parkNanos(until - System.nanoTime());
            }
            Disk.write(file, out -> out.write(jpeg));
        });
        Claim claim = new Recordings(new Home(Path.of(arguments[0])))
                .claim(new Name(arguments[1]), null, List.of(Log.BROWSER));
        PrivacyRules rules = PrivacyRules.defaults();
        Redactor redactor = new Redactor(rules);
        CaptureOptions options = new CaptureOptions(
                new Launch(null, false, null), arguments[2], CaptureOptions.Trace.LIGHT, true, false, List.of());
        BrowserCapture capture = new BrowserCapture(options, claim.scratch(), rules, redactor, new NoBadge());
        LiveSession.Limits limits = new LiveSession.Limits(BigDecimal.valueOf(240), Duration.ZERO);

        AtomicLong heap = new AtomicLong();
        ScheduledExecutorService gauge = Executors.newSingleThreadScheduledExecutor();
        Future<?> unused = gauge.scheduleWithFixedDelay(
                () -> {
                    ManagementFactory.getMemoryMXBean().gc();
                    heap.accumulateAndGet(
                            ManagementFactory.getMemoryMXBean()
                                    .getHeapMemoryUsage()
                                    .getUsed(),
                            Math::max);
                },
                HEAP_INTERVAL_SECONDS,
                HEAP_INTERVAL_SECONDS,
                TimeUnit.SECONDS);
        try {
            new LiveSession(claim, limits, redactor, List.of(capture), slow).run(live -> {});
            Disk.write(Path.of(arguments[4]), heap.toString());
        } finally {
            gauge.shutdownNow();
        }
    }

    private static final class NoBadge implements Remote {
        @Override
        public Map<String, Object> badge() {
            return Map.of();
        }

        @Override
        public void command(String name) {}

        @Override
        public void note(String text) {}
    }
}
