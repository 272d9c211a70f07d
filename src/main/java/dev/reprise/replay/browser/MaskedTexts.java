package dev.reprise.replay.browser;

import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;

/** What {@code maskSelectors} hide is a secret of the run too, since a stop or a repair may quote the page. */
record MaskedTexts(PrivacyRules rules, Redactor redactor) {
    void learnFrom(Page page) {
        if (!rules.maskSelectors().isEmpty()) {
            // A frame with no address has no document yet, and asking it would wait for one.
            page.frames().stream().filter(frame -> !frame.url().isEmpty()).forEach(this::learnFrom);
        }
    }

    /** Whether a value that was read from the holder is, or has, a part of a masked element's text. */
    boolean cover(Control holder, String value) {
        return !rules.maskSelectors().isEmpty()
                && holder.document()
                        .ask("isMasked", holder.id(), value, rules.maskSelectors())
                        .asBoolean();
    }

    private void learnFrom(Frame frame) {
        try {
            new Document(frame)
                    .tryAsk("maskedTexts", rules.maskSelectors())
                    .forEach(text -> redactor.learn(text.asText()));
        } catch (Doubt invalidSelector) {
            throw new Doubt(
                    Reason.NOT_ACTIONABLE,
                    "Correct maskSelectors in " + rules.file() + ". " + invalidSelector.getMessage());
        }
    }
}
