package dev.reprise.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

final class ContentTest {
    @Property(seed = "6", tries = 300)
    void whatIsTypedAtTheEndOfAFieldIsWhatWasInserted(
            @ForAll @StringLength(max = 12) String before, @ForAll @StringLength(min = 1, max = 4) String typed) {
        assertThat(whole(before + typed).insertedSince(whole(before))).isEqualTo(typed);
    }

    @Test
    void anInsertionSplitsNoCharacterAndADeletionInsertsNothing() {
        assertThat(whole("a😁c").insertedSince(whole("a😀c"))).isEqualTo("😁");
        assertThat(whole("ab").insertedSince(whole("aab"))).isEmpty();
    }

    private static Content whole(String text) {
        return new Content(text, true, -1, "");
    }
}
