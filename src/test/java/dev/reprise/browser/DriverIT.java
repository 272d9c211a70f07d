package dev.reprise.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Page;
import dev.reprise.testing.Chromium;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("headless")
final class DriverIT {
    /** Handles stand in for requests, which are kept by the same rule and take longer to make. */
    @Test
    void onlyTheLastTwoThousandObjectsOfAKindAreKept() {
        try (Page page = Chromium.newPage()) {
            JSHandle oldest = page.evaluateHandle("({})");
            JSHandle objects = page.evaluateHandle("Array.from({ length: 1100 }, (_, index) => ({ index }))");

            objects.getProperties();
            Map<String, JSHandle> newer = objects.getProperties();

            assertThat(newer.get("1099").evaluate("object => object.index")).isEqualTo(1099);
            assertThatThrownBy(oldest::jsonValue).hasMessageMatching("(?s).*(collected|closed).*");
        }
    }
}
