package dev.reprise.desktop.windows;

import static dev.reprise.desktop.windows.api.Ole32.OLE32;
import static dev.reprise.desktop.windows.api.Win32.COINIT_MULTITHREADED;

import dev.reprise.desktop.Deadline;
import dev.reprise.desktop.NoAnswer;
import dev.reprise.desktop.windows.api.Com;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;

/** The layers of one process, best first. Each has a thread of its own, so a call that hangs holds up nothing else. */
final class App implements AutoCloseable {
    private static final long IDLE_SECONDS = 30;

    /** A layer with its thread. */
    record Source(Layer layer, ExecutorService thread) {
        /** A question that has not begun by the deadline is never asked. */
        <T> T ask(Deadline deadline, Function<Layer, T> question) {
            if (deadline.hasPassed() || thread.isShutdown()) {
                throw new NoAnswer();
            }
            Future<T> answer = thread.submit(() -> question.apply(layer));
            try {
                return deadline.await(answer);
            } catch (ExecutionException e) {
                throw e.getCause() instanceof RuntimeException own ? own : new IllegalStateException(e.getCause());
            } finally {
                answer.cancel(false);
            }
        }
    }

    private final List<Source> sources;

    App(List<Source> sources) {
        this.sources = sources;
    }

    static App of(long pid) {
        ClassLayer windows = new ClassLayer(pid);
        Stream<Layer> uia = UiaClient.shared().stream().map(client -> new UiaLayer(pid, client, windows));
        return new App(Stream.concat(uia, Stream.of(new MsaaLayer(pid, windows), windows))
                .map(layer -> new Source(layer, comThread()))
                .toList());
    }

    private static ExecutorService comThread() {
        return new ThreadPoolExecutor(0, 1, IDLE_SECONDS, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
            Thread thread = new Thread(
                    () -> {
                        boolean joined = Com.succeeded(OLE32.CoInitializeEx(null, COINIT_MULTITHREADED));
                        try {
                            work.run();
                        } finally {
                            if (joined) {
                                OLE32.CoUninitialize();
                            }
                        }
                    },
                    "accessibility");
            thread.setDaemon(true);
            return thread;
        });
    }

    List<Source> sources() {
        return sources;
    }

    /** The layer that made the id, or for a native window the given one. */
    Source sourceOf(ControlId id, Source usual) {
        if (id instanceof ControlId.OfWindow) {
            return usual;
        }
        Class<?> maker = id instanceof ControlId.InUia ? UiaLayer.class : MsaaLayer.class;
        return sources.stream()
                .filter(source -> maker.isInstance(source.layer()))
                .findFirst()
                .orElse(usual);
    }

    @Override
    public void close() {
        for (Source source : sources) {
            source.thread().execute(source.layer()::release);
            source.thread().shutdown();
        }
    }
}
