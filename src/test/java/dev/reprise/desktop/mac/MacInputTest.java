package dev.reprise.desktop.mac;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reprise.desktop.Desktop;
import dev.reprise.desktop.Hands;
import dev.reprise.desktop.Input;
import dev.reprise.desktop.InputFeed;
import dev.reprise.desktop.mac.StandIn.Switch;
import dev.reprise.element.Point;
import dev.reprise.problem.Problem;
import dev.reprise.testing.Patience;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Observing and posting input on the stand-in, which is built for Linux. */
@EnabledOnOs(OS.LINUX)
@Tag("tools")
final class MacInputTest {
    private static final int FRENCH = 1;
    private static final int RUSSIAN = 2;
    private static final long SHIFT = 1 << 17;
    private static final long OPTION = 1 << 19;

    private final StandInMac mac = new StandInMac();
    private final Ledger ledger = new Ledger(mac);
    private final Desktop desktop = mac.platform.connect();
    private final InputFeed feed = desktop.observeInput();
    private final Hands hands = desktop.takeOver();

    @AfterEach
    void everythingIsReleased() {
        try (mac;
                desktop) {
            hands.close();
        }
    }

    private <T extends Input> T next(Class<T> kind) throws InterruptedException {
        Input input;
        do {
            input = feed.next(Duration.ofSeconds(30)).orElseThrow();
        } while (!kind.isInstance(input));
        return kind.cast(input);
    }

    private String typed(int code, long flags) throws InterruptedException {
        mac.key(code, flags);
        Input.Key key = next(Input.Key.class);
        return key.modifiers() + key.key() + "=" + key.text();
    }

    @Test
    void keysFollowTheLayoutOfTheMomentWhichOnlyTheMainThreadIsAskedFor() throws InterruptedException {
        assertThat(typed(0, SHIFT)).isEqualTo("[Shift]A=A");
        assertThat(typed(0, OPTION)).isEqualTo("[]a=a");
        assertThat(typed(0x7B, OPTION)).isEqualTo("[Alt]ArrowLeft=null");
        Switch.LAYOUT.set(FRENCH);
        assertThat(typed(0, StandInMac.COMMAND | SHIFT)).isEqualTo("[Meta, Shift]q=null");
        assertThat(typed(33, 0)).isEqualTo("[]Dead=");
        assertThat(typed(14, 0)).isEqualTo("[]ê=ê");
        assertThat(typed(14, 0)).isEqualTo("[]e=e");
        Switch.LAYOUT.set(RUSSIAN);
        assertThat(typed(8, 0)).isEqualTo("[]с=с");
        assertThat(typed(8, StandInMac.COMMAND)).isEqualTo("[Meta]c=null");
    }

    @Test
    void thePointerIsReportedInPointsAndDatedByItsEvent() throws InterruptedException {
        long before = System.currentTimeMillis();
        hands.mouse().moveTo(new Point(-120, 40));
        hands.mouse().hold("middle", true);
        hands.mouse().hold("middle", false);
        hands.mouse().turnWheel("down");
        hands.mouse().turnWheel("left");

        Input.Button press = next(Input.Button.class);
        assertThat(press).isEqualTo(new Input.Button(press.time(), new Point(-120, 40), "middle", true, List.of()));
        assertThat(press.time()).isBetween(before - 2, System.currentTimeMillis());
        assertThat(next(Input.Wheel.class).direction()).isEqualTo("down");
        assertThat(next(Input.Wheel.class).direction()).isEqualTo("left");
    }

    @ParameterizedTest
    @ValueSource(ints = {0xFFFFFFFE, 0xFFFFFFFF, 0})
    void aDisabledTapIsEnabledAgainAndTheGapIsMarked(int announcedAs) throws InterruptedException {
        StandIn.HOOKS.standin_disable_tap(announcedAs);

        Input.Blind gap = next(Input.Blind.class);

        assertThat(gap.reason()).isEqualTo("tap_disabled");
        assertThat(gap.forGood()).isFalse();
        assertThat(typed(0, 0)).isEqualTo("[]a=a");
    }

    @Test
    void aTapThatStaysOffEndsTheRecording() throws InterruptedException {
        Switch.TAP_STAYS_OFF.set(true);
        StandIn.HOOKS.standin_disable_tap(0xFFFFFFFF);

        assertThat(next(Input.Blind.class).forGood()).isFalse();
        assertThat(next(Input.Blind.class).forGood()).isTrue();
    }

    @Test
    void secureInputIsAMarkedGapAndNoKeyOfItIsSeen() throws InterruptedException {
        Switch.SECURE_INPUT.set(true);
        assertThat(next(Input.Blind.class).reason()).isEqualTo("secure_input");
        mac.type("hidden");
        Switch.SECURE_INPUT.set(false);

        assertThat(typed(0, 0)).isEqualTo("[]a=a");
    }

    @Test
    void aNewWindowAndANewClipboardAreNoticed() throws InterruptedException {
        long before = System.currentTimeMillis() - 1000;
        mac.show(ledger.app.add("AXWindow", "Other", 0, 30, 100, 100), 0);
        assertThat(next(Input.WindowsChanged.class).time()).isGreaterThan(before);
        Switch.CLIPBOARD.set(1);
        assertThat(next(Input.Copied.class).time()).isGreaterThan(before);
    }

    @Test
    void noKeyOfABurstIsLost() throws InterruptedException {
        String burst = "aé日😀".repeat(250);
        mac.type(burst);

        StringBuilder seen = new StringBuilder();
        while (seen.length() < burst.length()) {
            seen.append(next(Input.Key.class).text());
        }
        assertThat(seen.toString()).isEqualTo(burst);
    }

    @Test
    void selectAllOnAFrenchKeyboardIsNotQuit() {
        Switch.LAYOUT.set(FRENCH);

        hands.keyboard().hold(hands.keyboard().shortcutModifier(), true);
        hands.keyboard().tap("a");

        assertThat(mac.happened).containsExactly("Command+a");
    }

    @Test
    void withNoLayoutToBeHadNoKeyIsGuessed() {
        Switch.MAIN_THREAD_STUCK.set(true);
        assertThat(hands.keyboard().knows("a")).isFalse();
        assertThatThrownBy(() -> hands.keyboard().tap("a")).isInstanceOf(Problem.class);
        assertThat(hands.keyboard().knows("Enter")).isTrue();

        Switch.MAIN_THREAD_STUCK.set(false);
        Patience.await("the layout").until(() -> hands.keyboard().knows("a"));
    }

    @Test
    void aSecondClickSaysSoAndAMoveWithTheButtonDownIsADrag() {
        hands.mouse().moveTo(new Point(700, 500));
        IntStream.range(0, 3).forEach(press -> hands.mouse().hold("left", press % 2 == 0));
        hands.mouse().moveTo(new Point(710, 500));
        hands.close();

        assertThat(mac.events).containsExactly("5x0", "1x1", "2x1", "1x2", "6x1", "2x2");
    }

    @Test
    void aShiftThatThePersonHoldsIsReleasedAndTheirButtonIsWaitedFor() {
        CoreGraphics cg = StandIn.FRAMEWORKS.cg();
        mac.post(cg.CGEventCreateKeyboardEvent(null, (short) 0x3C, (byte) 1), SHIFT);
        mac.pointer(1, new Point(700, 500));

        assertThat(hands.letGo()).isFalse();
        assertThat(cg.CGEventSourceKeyState(0, (short) 0x3C)).isZero();
        mac.pointer(2, new Point(700, 500));
        assertThat(hands.letGo()).isTrue();
    }
}
