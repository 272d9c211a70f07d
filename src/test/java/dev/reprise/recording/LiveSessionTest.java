package dev.reprise.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reprise.element.Entry;
import dev.reprise.event.DomFact;
import dev.reprise.event.Event;
import dev.reprise.event.Fact;
import dev.reprise.event.PageFact;
import dev.reprise.event.Place;
import dev.reprise.event.SessionFact;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import dev.reprise.testing.Leaks;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveSessionTest {
    private static final int EVENT_LIMIT = 600;

    @TempDir
    Path home;

    /** Stands in for a browser: it reports what it is given, once. */
    private static final class StandIn implements Capture {
        private final Pauses pauses = new Pauses();
        private Consumer<Journal> reports;

        StandIn(Consumer<Journal> reports) {
            this.reports = reports;
        }

        @Override
        public void start() {}

        @Override
        public Log log() {
            return Log.BROWSER;
        }

        @Override
        public Pauses pauses() {
            return pauses;
        }

        @Override
        public void keepIn(Recording recording) {}

        @Override
        public void drainInto(Journal journal) {
            Consumer<Journal> once = reports;
            reports = again -> {};
            once.accept(journal);
        }

        @Override
        public void pause() {}

        @Override
        public void resume(Journal journal) {}

        @Override
        public Optional<Ending> ended() {
            return Optional.empty();
        }

        @Override
        public void settle() {}

        @Override
        public void stop(long keepUntil) {}

        @Override
        public List<String> traceChunks() {
            return List.of();
        }

        @Override
        public int droppedPictures() {
            return 0;
        }
    }

    private LiveSession session(Redactor redactor, Consumer<Journal> reports) {
        return session(redactor, new PictureWriter(), reports);
    }

    private LiveSession session(Redactor redactor, PictureWriter pictures, Consumer<Journal> reports) {
        return new LiveSession(
                new Recordings(new Home(home)).claim(new Name("task"), null, List.of(Log.BROWSER)),
                new LiveSession.Limits(BigDecimal.TEN, Duration.ZERO, EVENT_LIMIT),
                redactor,
                List.of(new StandIn(reports)),
                pictures);
    }

    private Recording recording() {
        return new Recordings(new Home(home)).get(new Name("task"));
    }

    @Test
    void theEventLimitEndsTheRecordingAndKeepsWhatCameBefore() {
        Session ended = session(
                        Samples.redactor(),
                        journal -> IntStream.range(0, EVENT_LIMIT + 5)
                                .forEach(count -> journal.log(Sighting.now(Place.NOWHERE, new SessionFact.Resumed()))))
                .run(live -> {});

        assertThat(ended.endReason()).isEqualTo(EndReason.EVENT_LIMIT);
        assertThat(ended.eventCount()).isEqualTo(EVENT_LIMIT);
        assertThat(ended.cleanStop()).isTrue();
    }

    @Test
    void aStartThatIsCancelledOrHasNowhereToWriteLeavesTheEarlierRecordingInPlace() {
        LiveSession first = session(Samples.redactor(), journal -> {});
        Session earlier = first.run(live -> first.end(Ending.of(EndReason.USER_STOPPED)));

        LiveSession cancelled = session(Samples.redactor(), journal -> {});
        cancelled.end(Ending.of(EndReason.SIGNAL));
        assertThatThrownBy(() -> cancelled.run(live -> {})).hasMessageContaining("before it began");
        Disk.write(home.resolve("file"), "");
        try (Claim claim = new Recordings(new Home(home))
                .claim(new Name("task"), home.resolve("file/out"), List.of(Log.BROWSER))) {
            assertThatThrownBy(claim::open).hasMessageContaining("Could not create");
        }
        assertThat(recording().session().startedAt()).isEqualTo(earlier.startedAt());
    }

    @Test
    void aValueOverTheLimitBecomesAGap() {
        String value = "é".repeat(600_000);
        LiveSession session = session(Samples.redactor(), journal -> {
            journal.log(Sighting.now(Samples.PAGE, Samples.typed(value)));
            journal.log(Sighting.now(Samples.PAGE, new DomFact.Check(value, Samples.FIELD)));
        });

        Session ended = session.run(live -> session.end(Ending.of(EndReason.USER_STOPPED)));

        assertThat(Verdict.on(recording(), ended).gaps())
                .extracting(Verdict.Finding::reason)
                .containsExactly("value_too_large", "value_too_large");
    }

    @Test
    void anAddressThatTheRulesLetThroughIsStillWholeAtTheEnd() {
        Path rules = home.resolve("privacy.json");
        Disk.write(rules, "{\"useDefaultPatterns\": false}");
        Place order = new Place("p1", "https://shop.test/orders/4111111111111111", List.of());
        LiveSession session = session(
                new Redactor(PrivacyRules.read(rules)),
                journal -> journal.log(
                        Sighting.now(order, new PageFact.Navigated(PageFact.Navigated.Cause.START, null, null))));

        session.run(live -> session.end(Ending.of(EndReason.USER_STOPPED)));

        assertThat(Samples.eventsOf(recording())).extracting(Event::place).containsExactly(Place.NOWHERE, order);
    }

    @Test
    void anEntryOfWhichOneFormBreaksARuleIsMaskedInEveryForm() {
        Path rules = home.resolve("privacy.json");
        Disk.write(rules, "{\"redactPatterns\": [\"[0-9]{9}\"]}");
        LiveSession session = session(new Redactor(PrivacyRules.read(rules)), journal -> {
            journal.log(Sighting.now(
                    Samples.PAGE,
                    new DomFact.Input("123-45-6789", "123456789", false, Entry.KEYS, false, Samples.FIELD)));
            journal.log(Sighting.now(
                    Samples.PAGE, new DomFact.Select("987654321", "987-65-4321", List.of(), false, Samples.FIELD)));
        });

        assertThat(session.run(live -> session.end(Ending.of(EndReason.USER_STOPPED)))
                        .maskedTexts())
                .isEqualTo(2);

        assertThat(recording().eventsFile()).content().doesNotContain("6789", "4321");
    }

    @Test
    void aSecretThatWasLearnedLateIsTakenOutEvenAfterAFailure() {
        Redactor redactor = Samples.redactor();
        LiveSession session = session(redactor, journal -> {
            journal.log(Sighting.now(Samples.PAGE, Samples.typed("wrong-field-canary")));
            journal.commit();
            redactor.learn("wrong-field-canary");
        });
        Session ended = session.run(live -> session.end(Ending.failed("The disk is full.")));

        assertThat(ended.status()).isEqualTo(Status.FAILED);
        assertThat(Samples.eventsOf(recording())).hasSize(2);
        Leaks.assertAbsent(home, "wrong-field-canary");
    }

    @Test
    void picturesThatMayShowASecretLearnedLateAreDeletedUpToTheNextPage() {
        Redactor redactor = Samples.redactor();
        List<Fact> facts = List.of(
                Samples.typed("before"),
                Samples.typed("wrong-field-canary"),
                Samples.typed("beside it"),
                new PageFact.Navigated(PageFact.Navigated.Cause.PAGE, null, "No user wrong-field-canary"),
                Samples.typed("after"));
        LiveSession session = session(redactor, journal -> {
            facts.forEach(fact -> logWithPicture(journal, fact, new byte[1]));
            journal.commit();
            redactor.learn("wrong-field-canary");
        });
        session.run(live -> session.end(Ending.of(EndReason.USER_STOPPED)));

        assertThat(home.resolve("recordings/task/screens").toFile().list())
                .containsExactlyInAnyOrder("000002.jpg", "000006.jpg");
        Leaks.assertAbsent(home, "wrong-field-canary");
    }

    @Test
    void aStalledPictureWriterCostsPicturesWhichAreCountedAndNoEvent() {
        Random random = new Random(7);
        List<String> values = random.ints(500, 0, 100_000)
                .mapToObj(number -> "Memo " + number)
                .toList();
        CompletableFuture<Boolean> allLogged = new CompletableFuture<>();
        AtomicInteger written = new AtomicInteger();
        PictureWriter stalled = new PictureWriter((file, jpeg) -> {
            allLogged.join();
            written.incrementAndGet();
        });
        LiveSession session = session(Samples.redactor(), stalled, journal -> {
            values.forEach(value -> logWithPicture(journal, Samples.typed(value), new byte[random.nextInt(100_000)]));
            allLogged.complete(true);
        });
        Session ended = session.run(live -> session.end(Ending.of(EndReason.USER_STOPPED)));

        assertThat(Samples.eventsOf(recording()).stream().skip(1).map(event -> ((DomFact.Input) event.fact()).value()))
                .isEqualTo(values);
        assertThat(written.get()).isBetween(1, 20).isEqualTo(values.size() - ended.droppedPictures());
        assertThat(Verdict.on(recording(), ended).warnings())
                .singleElement()
                .asString()
                .contains("keep up: " + ended.droppedPictures());
    }

    @Test
    void aPictureThatCannotBeWrittenEndsTheRecordingWithTheCause() {
        PictureWriter full = new PictureWriter((file, jpeg) -> {
            throw Problem.failed("io_error", "The disk is full.", "Make room.");
        });
        Session ended = session(
                        Samples.redactor(),
                        full,
                        journal -> logWithPicture(journal, Samples.typed("Memo"), new byte[1]))
                .run(live -> {});

        assertThat(ended.status()).isEqualTo(Status.FAILED);
        assertThat(ended.error()).isEqualTo("The disk is full.");
    }

    private static void logWithPicture(Journal journal, Fact fact, byte[] jpeg) {
        String gesture = UUID.randomUUID().toString();
        journal.log(new Sighting(System.currentTimeMillis(), gesture, Samples.PAGE, fact));
        journal.illustrate(gesture, jpeg);
    }
}
