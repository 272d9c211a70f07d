package dev.reprise.control;

import static com.formdev.flatlaf.util.UIScale.scale;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.FlatSystemProperties;
import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.ui.FlatLineBorder;
import com.formdev.flatlaf.util.ColorFunctions;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GraphicsDevice.WindowTranslucency;
import java.awt.Insets;
import java.awt.LayoutManager;
import java.awt.Point;
import java.awt.Window;
import java.awt.event.ActionListener;
import java.awt.event.MouseEvent;
import java.awt.geom.RoundRectangle2D;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.UIManager;
import javax.swing.WindowConstants;

/** The parts that the control window and the note box are made of. Sizes are in pixels, before scaling. */
final class Look {
    static final int GAP = 8;

    private static final int WIDTH = 320;
    private static final int PADDING = 12;
    private static final int CORNER = 12;

    private Look() {}

    static void install(Palette palette) {
        // FlatLaf's native library serves only title bars, and would be unpacked on every start.
        System.setProperty(FlatSystemProperties.USE_NATIVE_LIBRARY, "false");
        FlatLaf.setup(palette.dark() ? new FlatDarkLaf() : new FlatLightLaf());
        // By default only the focused application shows tooltips, and this one never is.
        UIManager.put("ToolTipManager.enableToolTipMode", "allWindows");
        UIManager.put("ToolTip.font", font(Font.PLAIN, 12));
        UIManager.put("ToolTip.background", palette.text());
        UIManager.put("ToolTip.foreground", palette.surface());
        UIManager.put("ToolTip.border", new FlatEmptyBorder(4, 8, 4, 8));
        UIManager.put("TextField.background", palette.surface());
        UIManager.put("TextField.foreground", palette.text());
        UIManager.put("Component.focusedBorderColor", palette.blue());
        UIManager.put("Button.arc", 10);
        UIManager.put("TextComponent.arc", 10);
        UIManager.put("Button.disabledText", ColorFunctions.mix(palette.muted(), palette.surface(), 0.55f));
    }

    /** A rounded card above other windows, which ignores the window manager's request to close. */
    static JFrame floatingFrame(String title, Palette palette) {
        JFrame frame = new JFrame(title);
        frame.setUndecorated(true);
        frame.setType(Window.Type.UTILITY);
        frame.setAlwaysOnTop(true);
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        JPanel card = new JPanel(new BorderLayout(0, scale(GAP)));
        card.setBackground(palette.surface());
        card.setBorder(new FlatLineBorder(new Insets(PADDING, PADDING, PADDING, PADDING), palette.edge(), 1, CORNER));
        frame.setContentPane(card);
        frame.setBackground(palette.surface());
        return frame;
    }

    /** Gives a floating frame its content and its final size. */
    static void fill(JFrame frame, JComponent top, JComponent bottom) {
        frame.add(top, BorderLayout.CENTER);
        frame.add(bottom, BorderLayout.SOUTH);
        frame.setSize(scale(WIDTH), frame.getContentPane().getPreferredSize().height);
        if (frame.getGraphicsConfiguration()
                .getDevice()
                .isWindowTranslucencySupported(WindowTranslucency.PERPIXEL_TRANSPARENT)) {
            int corner = scale(CORNER);
            frame.setShape(new RoundRectangle2D.Float(0, 0, frame.getWidth(), frame.getHeight(), corner, corner));
        }
    }

    static JPanel panel(LayoutManager layout) {
        JPanel panel = new JPanel(layout);
        panel.setOpaque(false);
        return panel;
    }

    /** Sets a row's height, so that the window keeps its size whatever the row says. */
    static JPanel row(JPanel panel, int height) {
        panel.setPreferredSize(new Dimension(0, scale(height)));
        return panel;
    }

    static JLabel label(int style, int size, Color color) {
        JLabel label = new JLabel();
        // Swing would render a page's "<html>" text, and fetch its images.
        label.putClientProperty("html.disable", true);
        label.setFont(font(style, size));
        label.setForeground(color);
        label.setIconTextGap(scale(6));
        return label;
    }

    static JButton button(ActionListener action) {
        JButton button = new JButton() {
            // Above the button: a tool's tip would otherwise cover Stop.
            @Override
            public Point getToolTipLocation(MouseEvent event) {
                return new Point(0, -scale(28));
            }
        };
        button.setFont(font(Font.PLAIN, 12));
        button.setMargin(new Insets(0, 0, 0, 0));
        button.setIconTextGap(scale(5));
        button.setFocusable(false);
        button.addActionListener(action);
        return button;
    }

    static void paint(JButton button, Color fill, Color text, Color disabledFill) {
        button.putClientProperty(
                FlatClientProperties.STYLE,
                Map.of(
                        "background",
                        fill,
                        "foreground",
                        text,
                        "hoverBackground",
                        ColorFunctions.mix(text, fill, 0.12f),
                        "pressedBackground",
                        ColorFunctions.mix(text, fill, 0.22f),
                        "disabledBackground",
                        disabledFill,
                        "borderWidth",
                        0));
    }

    static Font font(int style, int size) {
        return UIManager.getFont("Label.font").deriveFont(style, scale((float) size));
    }
}
