package dev.reprise.control;

import dev.reprise.app.Controls;
import java.awt.AWTError;
import java.awt.EventQueue;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** The always-on-top window of a running recording. Safe to use from any thread, and on a machine with no display. */
public final class ControlWindow implements AutoCloseable {
    private final CompletableFuture<Boolean> shown = new CompletableFuture<>();
    private volatile boolean closed;
    private volatile @Nullable ControlFrame frame;

    private ControlWindow() {}

    /** Returns at once: the toolkit loads and the window is built while the caller starts the browser. */
    public static ControlWindow open(Controls controls) {
        ControlWindow window = new ControlWindow();
        Thread opener = new Thread(() -> window.attempt(() -> window.prepare(controls)), "control-window");
        opener.setDaemon(true);
        opener.start();
        return window;
    }

    /** False when there is no usable display or toolkit, or the window did not appear in time. */
    public boolean awaitShown(Duration limit) {
        try {
            return shown.get(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        } catch (ExecutionException | TimeoutException e) {
            return false;
        }
    }

    /** Removes the window without waiting, so a shutdown hook may call it. */
    @Override
    public void close() {
        closed = true;
        shown.complete(false);
        ControlFrame built = frame;
        if (built != null) {
            EventQueue.invokeLater(built::dispose);
        }
    }

    private void prepare(Controls controls) {
        Palette palette = SystemTheme.isDark() ? Palette.DARK : Palette.LIGHT;
        EventQueue.invokeLater(() -> attempt(() -> build(controls, palette)));
    }

    private void build(Controls controls, Palette palette) {
        Look.install(palette);
        ControlFrame built = new ControlFrame(controls, palette);
        frame = built;
        if (closed) {
            built.dispose();
        } else {
            built.show(() -> shown.complete(true));
        }
    }

    // AWT reports a missing display, native library or font in all of these ways.
    private void attempt(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | LinkageError | AWTError | InternalError e) {
            shown.completeExceptionally(e);
        }
    }
}
