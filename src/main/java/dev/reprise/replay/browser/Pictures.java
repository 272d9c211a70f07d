package dev.reprise.replay.browser;

import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.options.ScreenshotScale;
import com.microsoft.playwright.options.ScreenshotType;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.privacy.SecretWords;
import dev.reprise.replay.Doubt;
import java.util.Optional;

/** Pictures of a tab, with its secrets painted over. */
record Pictures(PrivacyRules rules, Redactor redactor) {
    /** None of an excluded page, or of one whose secrets cannot be looked for. */
    Optional<byte[]> of(Page page) {
        if (rules.excludesUrl(page.url())) {
            return Optional.empty();
        }
        try {
            return Optional.of(page.screenshot(new Page.ScreenshotOptions()
                    .setType(ScreenshotType.JPEG)
                    .setScale(ScreenshotScale.CSS)
                    .setQuality(75)
                    .setTimeout(5_000)
                    .setMaskColor("#000")
                    .setMask(page.frames().stream().map(this::secretsIn).toList())));
        } catch (PlaywrightException | Doubt noSafePicture) {
            return Optional.empty();
        }
    }

    private Locator secretsIn(Frame frame) {
        if (rules.excludesUrl(frame.url())) {
            return frame.locator(":root");
        }
        Document document = new Document(frame);
        return document.select(
                "secretPlaces",
                redactor.secretsIn(document.ask("documentText").asText()),
                SecretWords.patternSource(),
                rules.maskSelectors());
    }
}
