package dev.reprise.desktop.x11;

import dev.reprise.desktop.Accessibility;
import dev.reprise.desktop.Deadline;
import dev.reprise.desktop.NoAnswer;
import dev.reprise.desktop.Notice;
import dev.reprise.desktop.Tree;
import dev.reprise.desktop.Window;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds a window's app on the accessibility bus by its process, so that no other app, frozen or not, is ever asked. */
final class Atspi implements Accessibility, AutoCloseable {
    private static final AtspiRef DESKTOP = new AtspiRef("org.a11y.atspi.Registry", AtspiRef.ROOT);

    private static final AtspiRef LAUNCHER = new AtspiRef("org.a11y.Bus", "/org/a11y/bus");
    private static final Duration START = Duration.ofSeconds(10);
    private static final int MOST_REMEMBERED = 500;

    private record Link(AtspiBus bus, AtspiAnnouncements announced) {}

    /** An id is used again once its window has gone, but hardly by the same process for a window of the same size. */
    private record Known(long id, long pid, int width, int height) {}

    private final @Nullable Link link;
    private final AtspiMemory memory = new AtspiMemory();
    private final Map<String, Long> pidByBus = new ConcurrentHashMap<>();
    private final Map<Known, AtspiWindow> windows = new ConcurrentHashMap<>();

    private Atspi(@Nullable Link link) {
        this.link = link;
    }

    /** Without a bus, no window has a tree. */
    static Atspi connect(Map<String, String> environment, XConnection x) {
        return new Atspi(Optional.ofNullable(environment.get("AT_SPI_BUS_ADDRESS"))
                .or(() -> x.text(x.root(), "AT_SPI_BUS"))
                .flatMap(Atspi::linkTo)
                .or(() -> addressFromSession(environment).flatMap(Atspi::linkTo))
                .orElse(null));
    }

    private static Optional<Link> linkTo(String address) {
        return AtspiBus.open(address).flatMap(bus -> {
            try {
                return Optional.of(new Link(bus, new AtspiAnnouncements(bus)));
            } catch (NoAnswer e) {
                bus.close();
                return Optional.empty();
            }
        });
    }

    private static Optional<String> addressFromSession(Map<String, String> environment) {
        return Optional.ofNullable(environment.get("DBUS_SESSION_BUS_ADDRESS"))
                .or(() ->
                        Optional.ofNullable(environment.get("XDG_RUNTIME_DIR")).map(run -> "unix:path=" + run + "/bus"))
                .flatMap(AtspiBus::open)
                .flatMap(session -> {
                    try (session) {
                        return session.call(LAUNCHER, LAUNCHER.bus(), "GetAddress")
                                .text(Deadline.after(START));
                    } catch (NoAnswer e) {
                        return Optional.empty();
                    }
                });
    }

    private Optional<Link> link() {
        return Optional.ofNullable(link).filter(open -> open.bus().isOpen());
    }

    Optional<AtspiBus> bus() {
        return link().map(Link::bus);
    }

    @Override
    public Optional<Tree> treeOf(Window window, Duration patience) {
        Deadline deadline = Deadline.after(patience);
        return link().flatMap(open -> objectOf(open, window, deadline)
                .map(found -> new AtspiTree(open.bus(), found, window, open.announced(), memory, deadline)));
    }

    private Optional<AtspiWindow> objectOf(Link open, Window window, Deadline deadline) {
        Known key = new Known(
                window.id(), window.pid(), window.box().width(), window.box().height());
        AtspiWindow known = windows.get(key);
        if (known != null) {
            return Optional.of(known);
        }
        AtspiSearch search = new AtspiSearch(open.bus(), open.announced(), window, deadline);
        for (AtspiRef app : appsOf(open.bus(), window.pid(), deadline)) {
            Optional<AtspiWindow> found = window.kind() == Window.Kind.POPUP
                    ? search.menuOf(app).or(() -> search.listedBy(app))
                    : search.listedBy(app);
            if (found.isPresent()) {
                if (windows.size() > MOST_REMEMBERED) {
                    windows.clear();
                }
                windows.put(key, found.get());
                return found;
            }
        }
        return Optional.empty();
    }

    private List<AtspiRef> appsOf(AtspiBus bus, long pid, Deadline deadline) {
        List<AtspiRef> apps = bus.call(DESKTOP, "Accessible", "GetChildren").refs(deadline);
        for (AtspiRef app : apps) {
            if (!pidByBus.containsKey(app.bus())) {
                bus.call(AtspiBus.DAEMON, AtspiBus.DAEMON.bus(), "GetConnectionUnixProcessID", "s", app.bus())
                        .number(deadline)
                        .ifPresent(found -> pidByBus.put(app.bus(), (long) found));
            }
        }
        return apps.stream()
                .filter(app -> pidByBus.getOrDefault(app.bus(), -1L) == pid)
                .toList();
    }

    @Override
    public String hintFor(Window window) {
        return link().isEmpty()
                ? "The accessibility bus cannot be reached. See why with: reprise permissions"
                : Programs.hintFor(window.pid());
    }

    @Override
    public void watch(Consumer<Notice> listener) {
        link().ifPresent(open -> open.announced().passOnTo(listener));
    }

    @Override
    public void close() {
        if (link != null) {
            link.bus().close();
        }
    }
}
