package dev.reprise.capture.browser;

import org.jspecify.annotations.Nullable;

/** Lets the person mark a text in the page as a check or an extract. For the browser thread, {@link #kind} aside. */
final class Picking {
    private volatile @Nullable String kind;

    /** "check", "extract", or null while clicks are the page's own. */
    @Nullable
    String kind() {
        return kind;
    }

    /** Text that is selected where the person last acted is taken at once. Otherwise every document waits for a click. */
    void set(@Nullable String wanted, Tabs tabs, @Nullable World lastActedIn) {
        boolean[] done = {false};
        if (wanted != null && lastActedIn != null) {
            Chores.attempt(
                    () -> done[0] = lastActedIn.call("pickSelection", wanted).asBoolean());
        }
        String before = kind;
        String now = done[0] ? null : wanted;
        if (now != null || before != null) {
            tabs.tellAll("setPicking", now);
        }
        kind = now;
    }
}
