package dev.reprise.control;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import com.formdev.flatlaf.ui.FlatUIUtils;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.RoundRectangle2D;
import javax.swing.Icon;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** Icons as vectors on a 14-pixel grid: sharp at any scale, and needing no font. */
enum Glyph {
    DOT,
    PAUSE,
    RESUME,
    STOP,
    DISCARD,
    NOTE,
    CHECK,
    EXTRACT,
    CANCEL,
    WARNING;

    private static final int SIZE = 14;

    /** In the given colour, or with none in that of the component's text. */
    Icon icon(@Nullable Color tint) {
        return new FlatAbstractIcon(SIZE, SIZE, tint) {
            @Override
            protected void paintIcon(Component owner, Graphics2D g) {
                if (tint == null) {
                    g.setColor(owner.isEnabled() ? owner.getForeground() : UIManager.getColor("Button.disabledText"));
                }
                g.setStroke(new BasicStroke(1.3f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
                draw(g);
            }
        };
    }

    private void draw(Graphics2D g) {
        switch (this) {
            case DOT -> g.fill(new Ellipse2D.Float(1, 1, 12, 12));
            case PAUSE -> {
                g.fill(new RoundRectangle2D.Float(3, 2, 3, 10, 2, 2));
                g.fill(new RoundRectangle2D.Float(8, 2, 3, 10, 2, 2));
            }
            case RESUME -> g.fill(FlatUIUtils.createPath(3, 1.8, 12, 7, 3, 12.2));
            case STOP -> g.fill(new RoundRectangle2D.Float(2, 2, 10, 10, 3, 3));
            case DISCARD -> {
                line(g, 1.5, 3.5, 12.5, 3.5);
                line(g, 5, 3.5, 5.3, 1.5, 8.7, 1.5, 9, 3.5);
                line(g, 3, 3.5, 3.7, 12.5, 10.3, 12.5, 11, 3.5);
            }
            case NOTE -> {
                line(g, 1.5, 12.5, 2.2, 9.3, 10, 1.5, 12.5, 4, 4.7, 11.8, 1.5, 12.5);
                line(g, 8.3, 3.2, 10.8, 5.7);
            }
            case CHECK -> {
                g.draw(new Ellipse2D.Float(1.2f, 1.2f, 11.6f, 11.6f));
                line(g, 4.5, 7.2, 6.3, 9, 9.5, 5.3);
            }
            case EXTRACT -> {
                line(g, 5.5, 2.5, 1.5, 2.5, 1.5, 12.5, 11.5, 12.5, 11.5, 8.5);
                line(g, 6.5, 7.5, 12.5, 1.5);
                line(g, 8.5, 1.5, 12.5, 1.5, 12.5, 5.5);
            }
            case CANCEL -> {
                line(g, 3, 3, 11, 11);
                line(g, 11, 3, 3, 11);
            }
            case WARNING -> {
                line(g, 7, 1.5, 13, 12.5, 1, 12.5, 7, 1.5);
                line(g, 7, 5.7, 7, 8.2);
                line(g, 7, 10.3, 7, 10.4);
            }
        }
    }

    private static void line(Graphics2D g, double... points) {
        g.draw(FlatUIUtils.createPath(false, points));
    }
}
