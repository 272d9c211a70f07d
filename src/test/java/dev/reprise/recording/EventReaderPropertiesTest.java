package dev.reprise.recording;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.event.Event;
import dev.reprise.event.Place;
import dev.reprise.event.SessionFact;
import dev.reprise.store.Disk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class EventReaderPropertiesTest {
    @Provide
    Arbitrary<List<String>> notes() {
        return Arbitraries.strings()
                .withChars("ab \"\\\n\r{}é語\u2028\u0085")
                .ofMinLength(1)
                .ofMaxLength(12)
                .list()
                .ofMinSize(1)
                .ofMaxSize(8);
    }

    private static List<Event> events(List<String> notes) {
        return IntStream.range(0, notes.size())
                .mapToObj(index -> new Event(index + 1L, index, Place.NOWHERE, new SessionFact.Note(notes.get(index))))
                .toList();
    }

    private static List<String> lines(List<Event> events) {
        return events.stream()
                .map(event -> Samples.redactor().redact(event).json())
                .toList();
    }

    private static void assertReads(byte[] log, List<Event> expected, Consumer<EventReader.Damage> damage) {
        Samples.inNewRecording(recording -> {
            Disk.write(recording.eventsFile(), out -> out.write(log));
            List<Event> read = new ArrayList<>();
            damage.accept(recording.readEvents(read::add));
            assertThat(read).isEqualTo(expected);
        });
    }

    @Property(seed = "11", tries = 100)
    void aLogReadsBackWhateverItsLineEndsAndByteOrderMark(
            @ForAll("notes") List<String> notes, @ForAll boolean resaved) {
        String log = resaved
                ? "\uFEFF" + String.join("\r\n\r\n", lines(events(notes)))
                : String.join("\n", lines(events(notes))) + "\n";
        assertReads(
                log.getBytes(UTF_8),
                events(notes),
                damage -> assertThat(damage).isEqualTo(new EventReader.Damage(List.of(), false)));
    }

    @Property(seed = "12", tries = 200)
    void aLogCutAtAnyByteKeepsEveryWholeLine(
            @ForAll("notes") List<String> notes, @ForAll @IntRange(max = 100_000) int where) {
        List<String> lines = lines(events(notes));
        byte[] whole = (String.join("\n", lines) + "\n").getBytes(UTF_8);
        byte[] cut = Arrays.copyOf(whole, where % whole.length);
        List<String> left = new String(cut, UTF_8).lines().toList();
        int kept = (int) left.stream().filter(lines::contains).count();

        assertReads(
                cut,
                events(notes).subList(0, kept),
                damage -> assertThat(damage).isEqualTo(new EventReader.Damage(List.of(), left.size() > kept)));
    }

    @Provide
    Arbitrary<String> junk() {
        return Arbitraries.oneOf(
                Arbitraries.strings().withChars("{}[]\":,1a\\\0").ofMinLength(1).ofMaxLength(20),
                Arbitraries.of(
                        "null",
                        "[".repeat(5000),
                        "{\"seq\":1,\"t\":1}",
                        "{\"seq\":1,\"t\":1,\"type\":null}",
                        "{\"seq\":1,\"t\":1,\"type\":\"note\"}",
                        "{\"seq\":1,\"t\":1,\"type\":\"click\",\"target\":7}",
                        "{\"seq\":1,\"t\":1,\"type\":\"started\",\"frames\":[null]}"));
    }

    @Property(seed = "13", tries = 200)
    void aDamagedLineIsNamedAndCostsNoOther(
            @ForAll("notes") List<String> notes, @ForAll("junk") String junk, @ForAll @IntRange(max = 100) int where) {
        List<String> lines = new ArrayList<>(lines(events(notes)));
        int index = where % lines.size();
        lines.add(index, junk);

        assertReads(
                String.join("\n", lines).getBytes(UTF_8),
                events(notes),
                damage -> assertThat(damage).isEqualTo(new EventReader.Damage(List.of(index + 1L), false)));
    }
}
