package dev.reprise.control;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Font;
import javax.swing.JLabel;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.Test;

final class LookTest {
    @Test
    void aLabelShowsMarkupAsText() {
        String markup = "<html><b>Clicked</b>";
        JLabel label = Look.label(Font.PLAIN, 12, Color.BLACK);
        label.setText(markup);

        assertThat(new JLabel(markup).getClientProperty(BasicHTML.propertyKey)).isNotNull();
        assertThat(label.getClientProperty(BasicHTML.propertyKey)).isNull();
    }
}
