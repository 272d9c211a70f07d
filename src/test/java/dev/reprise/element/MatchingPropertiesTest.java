package dev.reprise.element;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

final class MatchingPropertiesTest {
    /** Captions that are easily taken for each other. */
    @Provide
    Arbitrary<List<String>> toolbars() {
        return Arbitraries.of(
                        "Save",
                        "Submit",
                        "Apply",
                        "Save changes",
                        "Save draft",
                        "Delete",
                        "Remove",
                        "Delete all",
                        "Inbox",
                        "Inbox (3)",
                        "Next ›",
                        "Next »",
                        "Email",
                        "Email address",
                        "Invoice 1",
                        "Invoice 2",
                        "×",
                        "Close")
                .list()
                .ofMinSize(1)
                .ofMaxSize(8);
    }

    @Provide
    Arbitrary<String> kinds() {
        return Arbitraries.of("button", "link", "field");
    }

    @Property(tries = 300, seed = "1")
    void anUnchangedPageGivesTheElementOrStopsAtItsExactTwin(
            @ForAll("toolbars") List<String> captions, @ForAll("kinds") String kind) {
        List<Fingerprint> page = toolbar(captions, kind);
        for (int at = 0; at < page.size(); at++) {
            Match match = Matching.among(page.get(at), page);

            boolean hasTwin = Collections.frequency(captions, captions.get(at)) > 1;
            assertThat(match.outcome()).isEqualTo(hasTwin ? Match.Outcome.AMBIGUOUS : Match.Outcome.FOUND);
            assertThat(match.index()).isEqualTo(hasTwin ? null : Integer.valueOf(at));
        }
    }

    @Property(tries = 300, seed = "2")
    void removingTheElementNeverPicksAPeer(@ForAll("toolbars") List<String> captions, @ForAll("kinds") String kind) {
        List<Fingerprint> page = toolbar(captions, kind);
        for (int at = 0; at < page.size(); at++) {
            assertThat(Matching.among(page.get(at), toolbar(without(captions, at), kind))
                            .index())
                    .isNull();
        }
    }

    @Property(tries = 500, seed = "3")
    void anyCaptionIsItselfAndGetsAOneLineReason(@ForAll String one, @ForAll String other) {
        Fingerprint recorded = Sketch.button(one).print();

        assertThat(Identity.of(recorded, recorded).verdict()).isEqualTo(Identity.Verdict.SAME);
        assertThat(Identity.of(recorded, Sketch.button(other).print()).reason())
                .hasLineCount(1)
                .endsWith(".");
    }

    /** Controls in a row, alike in all but caption and place, so that the rest close up when one goes. */
    private static List<Fingerprint> toolbar(List<String> captions, String kind) {
        return IntStream.range(0, captions.size())
                .mapToObj(at -> control(captions.get(at), kind)
                        .classes("tool")
                        .near("Customer", "Ann Lee")
                        .with("peers", without(captions, at))
                        .path("#tools > *:nth-of-type(" + (at + 1) + ")")
                        .at(70 * at, 40)
                        .print())
                .toList();
    }

    private static Sketch control(String caption, String kind) {
        return switch (kind) {
            case "link" -> Sketch.link(caption, "#");
            case "field" -> Sketch.field(caption);
            default -> Sketch.button(caption);
        };
    }

    private static List<String> without(List<String> captions, int at) {
        List<String> rest = new ArrayList<>(captions);
        rest.remove(at);
        return rest;
    }
}
