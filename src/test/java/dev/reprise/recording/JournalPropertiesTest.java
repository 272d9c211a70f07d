package dev.reprise.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.event.Event;
import dev.reprise.event.Fact;
import dev.reprise.event.Place;
import dev.reprise.event.SessionFact;
import dev.reprise.privacy.Redactor;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;

class JournalPropertiesTest {
    /** One thing that a recorder may report: a new deed, a better account of the latest, or something that follows it. */
    enum Move {
        BEGIN,
        REVISE,
        REVISE_EARLIER,
        FOLLOW,
        FLUSH
    }

    @Property(seed = "21", tries = 150)
    void theFileAlwaysHoldsOneLinePerGestureWithItsLatestAccount(
            @ForAll @Size(max = 40) List<Move> moves, @ForAll long seed) {
        Random random = new Random(seed);
        Samples.inNewRecording(recording -> {
            List<Fact> expected = new ArrayList<>();
            try (Journal journal =
                    new Journal(recording, Log.BROWSER, Samples.redactor(), new PictureWriter(), Instant.EPOCH, 100)) {
                int gesture = 0;
                int latest = -1;
                for (Move move : moves) {
                    Fact typed = Samples.typed("ü, ".repeat(random.nextInt(30)));
                    long time = random.nextInt(1000);
                    switch (move) {
                        case BEGIN -> {
                            journal.log(new Sighting(time, "g" + ++gesture, Samples.PAGE, typed));
                            latest = expected.size();
                            expected.add(typed);
                        }
                        case REVISE -> {
                            assertThat(journal.revise(new Sighting(time, "g" + gesture, Samples.PAGE, typed)))
                                    .isEqualTo(latest >= 0);
                            if (latest >= 0) {
                                expected.set(latest, typed);
                            }
                        }
                        case REVISE_EARLIER ->
                            assertThat(journal.revise(new Sighting(time, "g" + (gesture - 1), Samples.PAGE, typed)))
                                    .isFalse();
                        case FOLLOW -> {
                            expected.add(new SessionFact.Note("after " + gesture));
                            journal.log(new Sighting(time, null, Place.NOWHERE, expected.get(expected.size() - 1)));
                        }
                        case FLUSH -> {
                            journal.flush();
                            assertHolds(recording, expected);
                        }
                    }
                }
                journal.commit();
                assertHolds(recording, expected);
                assertThat(journal.tally()).isEqualTo(recording.tally());
            }
        });
    }

    private static void assertHolds(Recording recording, List<Fact> expected) {
        List<Event> events = new ArrayList<>();
        assertThat(recording.readEvents(events::add)).isEqualTo(new EventReader.Damage(List.of(), false));
        assertThat(events.stream().map(Event::fact)).containsExactlyElementsOf(expected);
        assertThat(events.stream().map(Event::seq))
                .containsExactlyElementsOf(
                        LongStream.rangeClosed(1, expected.size()).boxed().toList());
        assertThat(events.stream().map(Event::t)).isSorted();
    }

    @Property(seed = "22", tries = 30)
    void aKeyThatIsBeingTypedIsNeverOnDisk(@ForAll long seed) {
        String body = new Random(seed)
                .ints(36, 'A', 'Z' + 1)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
        Samples.inNewRecording(recording -> {
            try (Journal journal =
                    new Journal(recording, Log.BROWSER, Samples.redactor(), new PictureWriter(), Instant.EPOCH, 100)) {
                for (int length = 4; length <= body.length(); length++) {
                    journal.log(
                            new Sighting(0, "g", Samples.PAGE, Samples.typed("use ghp_" + body.substring(0, length))));
                    journal.flush();
                    assertThat(recording.eventsFile())
                            .content()
                            .contains(Event.MASK)
                            .doesNotContain("ghp_" + body.substring(0, 4));
                }
            }
        });
    }

    @Property(seed = "23", tries = 60)
    void aSecretIsInNoLineAtTheEndWheneverItWasLearned(@ForAll long seed) {
        Random random = new Random(seed);
        int lines = 1 + random.nextInt(12);
        int learnedAfter = random.nextInt(lines);
        Redactor redactor = Samples.redactor();
        Samples.inNewRecording(recording -> {
            Journal journal = new Journal(recording, Log.BROWSER, redactor, new PictureWriter(), Instant.EPOCH, 100);
            try (journal) {
                for (int line = 0; line < lines; line++) {
                    String gesture = random.nextBoolean() ? "g" + line : null;
                    journal.log(new Sighting(line, gesture, Samples.PAGE, new SessionFact.Note("it is tulip-barge")));
                    if (random.nextBoolean()) {
                        journal.flush();
                    }
                    if (line == learnedAfter) {
                        redactor.learn("tulip-barge");
                    }
                }
                journal.commit();
            }

            Tally kept = journal.finish(Long.MAX_VALUE);

            assertThat(recording.eventsFile()).content().hasLineCount(lines).doesNotContain("tulip");
            assertThat(kept).isEqualTo(recording.tally());
        });
    }
}
