package dev.reprise.replay.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.store.Json;
import dev.reprise.workflow.Workflow;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SitesTest {
    private static final Workflow WORKFLOW = Json.parse("""
            {"formatVersion": 1, "name": "task", "stages": [{"name": "Do it", "steps": [
              {"intent": "Open it", "surface": {"page": "main"},
               "action": {"type": "navigate", "url": "https://shop.test/"}}]}]}""", Workflow.class);

    @ParameterizedTest
    @CsvSource({
        "https://shop.test/orders, https://staging.test/app/orders",
        "https://shop.test/app, https://staging.test/app",
        "https://shop.test/app/orders, https://staging.test/app/orders",
        "https://shop.test/app?page=2, https://staging.test/app?page=2",
        "https://shop.test/applications, https://staging.test/app/applications",
        "https://bank.test/orders, https://bank.test/orders"
    })
    void anAddressOfTheWorkflowsOwnSiteLiesUnderTheBase(String recorded, String opened) {
        assertThat(new Sites(WORKFLOW, "https://staging.test/app/").admit(recorded))
                .isEqualTo(opened);
    }
}
