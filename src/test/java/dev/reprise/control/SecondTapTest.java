package dev.reprise.control;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

final class SecondTapTest {
    @Test
    void aDeliberateSecondTapConfirms() {
        SecondTap tap = new SecondTap();

        assertThat(tap.confirms(1000)).isFalse();
        assertThat(tap.confirms(2000)).isTrue();
    }

    @Test
    void aLateTapAsksAgain() {
        SecondTap tap = new SecondTap();
        tap.confirms(1000);

        assertThat(tap.isWaiting(6000)).isFalse();
        assertThat(tap.confirms(6000)).isFalse();
        assertThat(tap.isWaiting(6001)).isTrue();
    }

    @Test
    void aForgottenTapDoesNotCount() {
        SecondTap tap = new SecondTap();
        tap.confirms(1000);
        tap.forget();

        assertThat(tap.confirms(2000)).isFalse();
    }

    @Property(seed = "7")
    void noBurstOfQuickClicksConfirms(@ForAll List<@IntRange(max = 499) Integer> intervals) {
        SecondTap tap = new SecondTap();
        long now = 0;
        for (int interval : intervals) {
            now += interval;
            assertThat(tap.confirms(now)).isFalse();
        }
    }
}
