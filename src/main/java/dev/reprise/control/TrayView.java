package dev.reprise.control;

import dev.reprise.control.TrayState.Entry;
import dev.reprise.store.Machine;
import java.awt.AWTError;
import java.awt.AWTException;
import java.awt.EventQueue;
import java.awt.Menu;
import java.awt.MenuItem;
import java.awt.PopupMenu;
import java.awt.SystemTray;
import java.awt.TrayIcon;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The icon, its menu and its notices. Any thread may call it. */
final class TrayView {
    private final TrayIcon icon = new TrayIcon(
            TrayMarks.image(TrayState.Mark.IDLE, SystemTray.getSystemTray().getTrayIconSize()), "Reprise");
    private final Toast toast;

    /** On X11 the toolkit's own menu is Motif's. */
    private final @Nullable DrawnMenu drawnMenu;

    private volatile Instant menuOpenedAt = Instant.now();
    private List<Entry> entries = List.of();
    private String shown = "";

    private TrayView(Palette palette) {
        Look.install(palette);
        toast = new Toast(palette);
        drawnMenu = Machine.isMac() || Machine.isWindows() ? null : new DrawnMenu();
        icon.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                menuOpenedAt = Instant.ofEpochMilli(event.getWhen());
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                if (drawnMenu != null) {
                    drawnMenu.show(entries, event.getLocationOnScreen());
                }
            }
        });
    }

    /** None where there is no tray. */
    static Optional<TrayView> create(Palette palette) {
        try {
            return !SystemTray.isSupported()
                    ? Optional.empty()
                    : Optional.of(CompletableFuture.supplyAsync(() -> new TrayView(palette), EventQueue::invokeLater)
                            .join());
        } catch (AWTError | LinkageError noDisplay) {
            return Optional.empty();
        }
    }

    /** Puts the icon in the tray with its menu already filled, and says whether the tray was still there. */
    boolean add(TrayState first) {
        show(first);
        return CompletableFuture.supplyAsync(this::addIcon, EventQueue::invokeLater)
                .join();
    }

    private boolean addIcon() {
        try {
            SystemTray.getSystemTray().add(icon);
            return true;
        } catch (AWTException trayHasGone) {
            return false;
        }
    }

    Instant menuOpenedAt() {
        return menuOpenedAt;
    }

    void show(TrayState state) {
        EventQueue.invokeLater(() -> {
            if (!state.outline().equals(shown)) {
                shown = state.outline();
                entries = state.menu();
                icon.setImage(
                        TrayMarks.image(state.mark(), SystemTray.getSystemTray().getTrayIconSize()));
                icon.setToolTip(state.summary());
                if (drawnMenu == null) {
                    icon.setPopupMenu(filled(new PopupMenu(), entries));
                }
            }
        });
    }

    private static <M extends Menu> M filled(M menu, List<Entry> entries) {
        for (Entry entry : entries) {
            if (entry.equals(Entry.SEPARATOR)) {
                menu.addSeparator();
            } else {
                MenuItem item = entry.entries().isEmpty()
                        ? new MenuItem(entry.label())
                        : filled(new Menu(entry.label()), entry.entries());
                item.setEnabled(entry.enabled());
                item.addActionListener(event -> entry.choose());
                menu.add(item);
            }
        }
        return menu;
    }

    void announce(TrayState.Notice notice) {
        EventQueue.invokeLater(() -> toast.show(notice));
    }

    void remove() {
        EventQueue.invokeLater(() -> SystemTray.getSystemTray().remove(icon));
    }
}
