package dev.reprise.control;

import dev.reprise.app.Shortcuts;
import dev.reprise.store.Name;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** An icon in the tray or the menu bar, which shows what Reprise is doing and has a menu to start and stop it. */
public final class Tray implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(400);

    /** The local page. Each call shows one of its views in the person's browser, or throws a {@code Problem}. */
    public interface Pages {
        void library();

        void editor(Name workflow);

        void runForm(Name workflow);

        void run(Name workflow, String id);
    }

    private final TrayView view;
    private volatile boolean closed;

    private Tray(TrayView view) {
        this.view = view;
    }

    /** None where there is no tray. {@code tell} gets each notice too. */
    public static Optional<Tray> open(Shortcuts shortcuts, Pages pages, Consumer<String> tell, Runnable quit) {
        return TrayView.create(SystemTheme.isDark() ? Palette.DARK : Palette.LIGHT)
                .flatMap(view -> {
                    Tray tray = new Tray(view);
                    TrayMenu menu = new TrayMenu(shortcuts, pages, view::menuOpenedAt, quit, notice -> {
                        tell.accept(notice.line());
                        view.announce(notice);
                    });
                    if (!view.add(menu.look())) {
                        return Optional.empty();
                    }
                    new Thread(() -> tray.follow(menu, quit), "tray").start();
                    return Optional.of(tray);
                });
    }

    /** An icon that had stopped following could say that nothing is being recorded, so a fault ends the tray. */
    private void follow(TrayMenu menu, Runnable quit) {
        try {
            while (!closed) {
                view.show(menu.look());
                LockSupport.parkNanos(POLL.toNanos());
            }
        } finally {
            if (!closed) {
                quit.run();
            }
        }
    }

    @Override
    public void close() {
        closed = true;
        view.remove();
    }
}
