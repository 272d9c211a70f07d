package dev.reprise.control;

import dev.reprise.control.TrayState.Entry;
import java.awt.Point;
import java.awt.Window;
import java.awt.event.ComponentEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import javax.swing.JDialog;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.event.PopupMenuEvent;
import javax.swing.event.PopupMenuListener;

/** The tray's menu in Swing. Lives on the event thread. */
final class DrawnMenu {
    private final JDialog anchor = new Anchor();
    private final JPopupMenu popup = new JPopupMenu();

    /** A popup gets keys, and closes at a click elsewhere, only while a window of ours has the focus. */
    private static final class Anchor extends JDialog {
        private static final long serialVersionUID = 1;

        Anchor() {
            super((Window) null, "Reprise menu");
        }

        /** Swing closes a popup whose window moves, and a window manager may place a new one after it has the focus. */
        @Override
        protected void processComponentEvent(ComponentEvent event) {}
    }

    DrawnMenu() {
        anchor.setUndecorated(true);
        anchor.setType(Window.Type.UTILITY);
        anchor.setAlwaysOnTop(true);
        anchor.setSize(1, 1);
        anchor.addWindowFocusListener(new WindowAdapter() {
            @Override
            public void windowGainedFocus(WindowEvent event) {
                if (anchor.isShowing()) {
                    popup.show(anchor, 0, 0);
                }
            }
        });
        popup.addPopupMenuListener(new PopupMenuListener() {
            @Override
            public void popupMenuWillBecomeVisible(PopupMenuEvent event) {}

            @Override
            public void popupMenuWillBecomeInvisible(PopupMenuEvent event) {
                anchor.setVisible(false);
            }

            @Override
            public void popupMenuCanceled(PopupMenuEvent event) {}
        });
    }

    void show(List<Entry> entries, Point at) {
        popup.setVisible(false);
        popup.removeAll();
        fill(popup, entries);
        anchor.setVisible(false);
        anchor.setLocation(at);
        anchor.setVisible(true);
    }

    private static void fill(JPopupMenu menu, List<Entry> entries) {
        for (Entry entry : entries) {
            if (entry.equals(Entry.SEPARATOR)) {
                menu.addSeparator();
            } else {
                menu.add(itemOf(entry));
            }
        }
    }

    private static JMenuItem itemOf(Entry entry) {
        JMenuItem item = entry.entries().isEmpty() ? new JMenuItem() : new JMenu();
        item.putClientProperty("html.disable", true);
        item.setText(entry.label());
        item.setEnabled(entry.enabled());
        item.addActionListener(event -> entry.choose());
        if (item instanceof JMenu submenu) {
            fill(submenu.getPopupMenu(), entry.entries());
        }
        return item;
    }
}
