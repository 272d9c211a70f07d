package dev.reprise.desktop.mac;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.desktop.Content;
import dev.reprise.desktop.Input;
import dev.reprise.desktop.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

final class MacDecodingTest {
    private static final Node.Handle FIELD = new Node.Handle() {};

    @Property(seed = "6", tries = 300)
    void noSelectionThatAnAppReportsBreaksTheReading(
            @ForAll @StringLength(max = 8) String text, @ForAll long start, @ForAll long length) {
        Content content = AxNodes.contentOf(text, 0, true, Optional.of(new Attributes.Range(start, length)));

        assertThat(content.caret()).isBetween(-1, text.length());
        assertThat(text).contains(content.selected());
    }

    @Test
    void anEventIsDatedWhetherItsStampIsInNanosecondsOrInTicks() {
        EventClock clock = new EventClock(125.0 / 3);
        long now = 24_000_000L * 3600;

        assertThat(clock.age(now - 24_000 * 40 - 1, now)).isEqualTo(40);
        assertThat(clock.age(3_600_000_000_000L - 40_500_000, now)).isEqualTo(40);
        assertThat(clock.age(0, now)).isZero();
    }

    @Test
    void aGrantGoesToTheOutermostAppAndAWindowToTheInnermost() {
        Program simulator = new Program(
                "/Applications/Xcode.app/Contents/Developer/Applications/Simulator.app/Contents/MacOS/Simulator");

        assertThat(simulator.bundle()).contains("Xcode");
        assertThat(simulator.app()).isEqualTo("simulator");
        assertThat(new Program("/usr/bin/osascript").app()).isEqualTo("osascript");
    }

    @Test
    void secureInputIsMarkedAgainInEachAppAndEachPasswordField() {
        List<Input> heard = new ArrayList<>();
        SecureInput secure = new SecureInput(heard::add);

        secure.passwordEdited(FIELD, 0);
        secure.is(true, 1, 0);
        secure.passwordEdited(FIELD, 1);
        secure.passwordEdited(new Node.Handle() {}, 2);
        secure.is(true, 2, 10);
        secure.is(true, 2, 600);
        secure.is(true, 3, 700);
        secure.is(false, 3, 740);

        assertThat(heard)
                .extracting(input -> input.getClass().getSimpleName() + input.time())
                .containsExactly("Blind0", "Key1", "Blind2", "Key2", "Blind600");
    }
}
