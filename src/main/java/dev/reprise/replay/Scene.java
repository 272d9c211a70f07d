package dev.reprise.replay;

import dev.reprise.element.Box;
import dev.reprise.privacy.Redactor;
import dev.reprise.problem.Problem;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/**
 * What an attendant who cannot see the screen is shown of a step in doubt. It has been redacted.
 *
 * @param picture a JPEG, in which each candidate that is in view has its number
 */
public record Scene(List<Candidate> candidates, Optional<byte[]> picture) {
    private static final Color MARK = new Color(0xD6006F);
    private static final int TAG = 18;

    /** Something that the step could be done on, and why the run did not take it by itself. */
    public record Candidate(int number, String element, String whyNot) {}

    static Scene of(List<Performer.Choice> choices, Optional<byte[]> picture, Redactor redactor) {
        List<Candidate> candidates = new ArrayList<>();
        for (Performer.Choice choice : choices) {
            candidates.add(new Candidate(
                    candidates.size() + 1,
                    redactor.redactQuoting(choice.element()),
                    redactor.redactQuoting(choice.whyNot())));
        }
        return new Scene(
                candidates,
                choices.isEmpty()
                        ? picture
                        : picture.map(jpeg -> marked(
                                jpeg,
                                choices.stream().map(Performer.Choice::box).toList())));
    }

    /** With each box drawn in, under its place in the list. */
    static byte[] marked(byte[] jpeg, List<@Nullable Box> boxes) {
        try {
            BufferedImage image = ImageIO.read(new ByteArrayInputStream(jpeg));
            Graphics2D pen = image.createGraphics();
            pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            pen.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 14));
            pen.setStroke(new BasicStroke(2));
            for (int index = 0; index < boxes.size(); index++) {
                Box box = boxes.get(index);
                if (box != null) {
                    mark(pen, box, index + 1);
                }
            }
            pen.dispose();
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            ImageIO.write(image, "jpeg", out);
            return out.toByteArray();
        } catch (IOException e) {
            throw Problem.io("number the candidates in the picture", e);
        }
    }

    /** The number goes outside the box, so that it hides no caption. */
    private static void mark(Graphics2D pen, Box box, int number) {
        int top = box.y() >= TAG ? box.y() - TAG : box.y() + box.height();
        pen.setColor(MARK);
        pen.drawRect(box.x(), box.y(), box.width(), box.height());
        pen.fillRect(box.x() - 1, top, pen.getFontMetrics().stringWidth(String.valueOf(number)) + 8, TAG);
        pen.setColor(Color.WHITE);
        pen.drawString(String.valueOf(number), box.x() + 3, top + 14);
    }
}
