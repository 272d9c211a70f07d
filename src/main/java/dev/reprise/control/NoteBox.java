package dev.reprise.control;

import static com.formdev.flatlaf.util.UIScale.scale;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Font;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;

/**
 * Where a note is typed: the one part of the controls that takes the keyboard. The control window does not own it, so
 * when it goes the system gives the keyboard back to the window that had it before.
 */
final class NoteBox {
    private final Window anchor;
    private final Consumer<String> notes;
    private final JFrame frame;
    private final JTextField field = new JTextField();

    NoteBox(Window anchor, Palette palette, Consumer<String> notes) {
        this.anchor = anchor;
        this.notes = notes;
        frame = Look.floatingFrame("Add a note", palette);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                cancel();
            }
        });

        field.setFont(Look.font(Font.PLAIN, 13));
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "What matters about this step?");
        field.getAccessibleContext().setAccessibleName("Note");
        field.addActionListener(event -> save());
        field.registerKeyboardAction(
                event -> cancel(), KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0), JComponent.WHEN_FOCUSED);
        JPanel entry = Look.row(Look.panel(new BorderLayout()), 32);
        entry.add(field);

        JLabel hint = Look.label(Font.PLAIN, 11, palette.muted());
        hint.setText("Enter saves · Esc cancels");
        JPanel choices = Look.panel(new GridLayout(1, 0, scale(Look.GAP), 0));
        choices.add(button("Cancel", palette.button(), palette.text(), this::cancel));
        choices.add(button("Save", Palette.BLUE_FILL, Color.WHITE, this::save));
        JPanel footer = Look.row(Look.panel(new BorderLayout()), 28);
        footer.add(hint, BorderLayout.CENTER);
        footer.add(choices, BorderLayout.EAST);
        Look.fill(frame, entry, footer);
    }

    /** Opens above the control window, or below it when there is no room. */
    void open() {
        Rectangle screen = anchor.getGraphicsConfiguration().getBounds();
        int above = anchor.getY() - frame.getHeight() - scale(Look.GAP);
        int below = anchor.getY() + anchor.getHeight() + scale(Look.GAP);
        frame.setLocation(anchor.getX(), above >= screen.y ? above : below);
        frame.setVisible(true);
        frame.toFront();
        field.requestFocus();
    }

    /** Hands over what was typed, if anything was, and closes. */
    void save() {
        String text = field.getText().strip();
        cancel();
        if (!text.isEmpty()) {
            notes.accept(text);
        }
    }

    void cancel() {
        frame.setVisible(false);
        field.setText("");
    }

    void dispose() {
        frame.dispose();
    }

    private static JButton button(String text, Color fill, Color textColor, Runnable action) {
        JButton button = Look.button(event -> action.run());
        button.setText(text);
        button.setMargin(new Insets(0, 8, 0, 8));
        Look.paint(button, fill, textColor, fill);
        return button;
    }
}
