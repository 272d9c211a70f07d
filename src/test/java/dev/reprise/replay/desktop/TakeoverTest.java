package dev.reprise.replay.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reprise.testing.StandInDesktop;
import org.junit.jupiter.api.Test;

final class TakeoverTest {
    @Test
    void aTakeoverThatIsRefusedStopsObservingInput() {
        StandInDesktop desktop = new StandInDesktop();
        desktop.refusesHands = true;

        assertThatThrownBy(() -> Takeover.of(desktop)).hasMessage("No hands.");
        assertThat(desktop.openFeeds).isZero();
    }
}
