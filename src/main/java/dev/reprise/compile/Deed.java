package dev.reprise.compile;

import static java.util.Objects.requireNonNullElse;

import dev.reprise.event.DomFact;
import dev.reprise.event.Event;
import dev.reprise.event.Fact;
import dev.reprise.event.PageFact;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that the person did, with what came of it.
 *
 * @param outcome what the page did in return, in order
 * @param opener for chosen files, the click that opened the chooser
 */
record Deed(
        Event event,
        List<Event> outcome,
        List<String> notes,
        @Nullable Event opener) {

    static Deed of(Event event) {
        return new Deed(event, new ArrayList<>(), new ArrayList<>(), null);
    }

    Fact fact() {
        return event.fact();
    }

    String page() {
        return requireNonNullElse(event.place().page(), "p1");
    }

    <F extends Fact> List<F> outcome(Class<F> kind) {
        return outcome.stream()
                .map(Event::fact)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    /** Whether more came of it than text and traffic. */
    boolean ledSomewhere() {
        return outcome.stream()
                .map(Event::fact)
                .anyMatch(fact -> !(fact instanceof PageFact.Appeared || fact instanceof PageFact.Request));
    }

    /** Whether it only looks, so that nothing that follows is its doing. */
    boolean isPassive() {
        Fact fact = fact();
        return fact instanceof DomFact.Reading
                || fact instanceof DomFact.Check
                || fact instanceof DomFact.Hover
                || fact instanceof DomFact.Scroll
                || fact instanceof PageFact.Resized
                || fact instanceof PageFact.PageClosed
                || (fact instanceof PageFact.Navigated navigated
                        && navigated.cause() == PageFact.Navigated.Cause.UNSEEN);
    }

    boolean isOnSameElementAs(Deed other) {
        return fact() instanceof DomFact mine
                && other.fact() instanceof DomFact theirs
                && page().equals(other.page())
                && event.place().frames().equals(other.event.place().frames())
                && Objects.equals(
                        mine.target().fingerprint().path(),
                        theirs.target().fingerprint().path())
                && Objects.equals(
                        mine.target().fingerprint().name(),
                        theirs.target().fingerprint().name());
    }

    /** This deed, having swallowed the one before it. */
    Deed after(Deed earlier, @Nullable Event newOpener) {
        return new Deed(
                event,
                Stream.concat(earlier.outcome.stream(), outcome.stream()).toList(),
                Stream.concat(earlier.notes.stream(), notes.stream()).toList(),
                newOpener);
    }
}
