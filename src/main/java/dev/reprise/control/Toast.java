package dev.reprise.control;

import static com.formdev.flatlaf.util.UIScale.scale;

import dev.reprise.element.Words;
import java.awt.BorderLayout;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** A notice in the screen's top corner, which leaves the keyboard where it is. Lives on the event thread. */
final class Toast {
    private static final int GOOD_MILLIS = 5000;
    private static final int BAD_MILLIS = 15_000;
    private static final int LONGEST_DETAIL = 400;
    private static final int MARGIN = 16;
    private static final int TEXT_WIDTH = 296;

    private final Palette palette;
    private @Nullable JFrame shown;

    Toast(Palette palette) {
        this.palette = palette;
    }

    /** In place of the last one. It goes by itself, or at a click. */
    void show(TrayState.Notice notice) {
        if (shown != null) {
            shown.dispose();
        }
        JFrame frame = Look.floatingFrame("Reprise notice", palette);
        shown = frame;
        frame.setFocusableWindowState(false);
        frame.setAutoRequestFocus(false);
        JLabel title = Look.label(Font.BOLD, 13, palette.text());
        title.setText(notice.title());
        title.setIcon(notice.good() ? Glyph.CHECK.icon(palette.blue()) : Glyph.WARNING.icon(palette.amber()));
        JTextArea detail = wrapped(notice.detail());
        ((BorderLayout) frame.getContentPane().getLayout()).setVgap(scale(4));
        Look.fill(frame, title, detail);

        MouseAdapter dismiss = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                frame.dispose();
            }
        };
        frame.addMouseListener(dismiss);
        detail.addMouseListener(dismiss);
        Timer timer = new Timer(notice.good() ? GOOD_MILLIS : BAD_MILLIS, event -> frame.dispose());
        timer.setRepeats(false);
        timer.start();

        Rectangle usable = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        frame.setLocation(usable.x + usable.width - frame.getWidth() - scale(MARGIN), usable.y + scale(MARGIN));
        frame.setVisible(true);
    }

    private JTextArea wrapped(String text) {
        JTextArea area = new JTextArea(Words.cut(Words.oneLine(text), LONGEST_DETAIL));
        area.setFont(Look.font(Font.PLAIN, 12));
        area.setForeground(palette.muted());
        area.setOpaque(false);
        area.setEditable(false);
        area.setBorder(null);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setVisible(!text.isEmpty());
        // It knows its height only once it has a width.
        area.setSize(scale(TEXT_WIDTH), Short.MAX_VALUE);
        return area;
    }
}
