package dev.reprise.recording;

import dev.reprise.event.DomFact;
import dev.reprise.event.Event;
import dev.reprise.event.Fact;
import dev.reprise.event.InputFact;
import dev.reprise.event.PageFact;
import dev.reprise.event.SessionFact;

/**
 * What a log holds, in numbers.
 *
 * @param actions the person's deeds
 * @param gaps the times that capture was blind
 */
public record Tally(long events, int actions, int maskedTexts, int gaps) {
    public static final Tally NONE = new Tally(0, 0, 0, 0);

    Tally plus(Event event) {
        Fact fact = event.fact();
        return new Tally(
                events + 1,
                actions + (isAction(event) ? 1 : 0),
                maskedTexts + (isMasked(fact) ? 1 : 0),
                gaps + (fact instanceof SessionFact.Gap ? 1 : 0));
    }

    Tally plus(Tally other) {
        return new Tally(
                events + other.events, actions + other.actions, maskedTexts + other.maskedTexts, gaps + other.gaps);
    }

    /** Whether it is a deed of the person's. */
    public static boolean isAction(Event event) {
        if (event.fact() instanceof PageFact.Navigated navigated) {
            return switch (navigated.cause()) {
                case ADDRESS, BACK, FORWARD, RELOAD -> true;
                case START, PAGE, UNSEEN -> false;
            };
        }
        return isDeed(event.fact());
    }

    static boolean isDeed(Fact fact) {
        return (fact instanceof DomFact deed && deed.counts()) || (fact instanceof InputFact input && input.counts());
    }

    static boolean isMasked(Fact fact) {
        return (fact instanceof DomFact.Input input && input.masked())
                || (fact instanceof DomFact.Select select && select.masked())
                || (fact instanceof InputFact.Text text && text.masked())
                || (fact instanceof PageFact.Dialog dialog && dialog.masked());
    }
}
