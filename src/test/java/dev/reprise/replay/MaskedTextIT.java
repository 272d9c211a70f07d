package dev.reprise.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.store.Disk;
import dev.reprise.testing.Leaks;
import dev.reprise.testing.Reprise;
import dev.reprise.testing.Result;
import dev.reprise.testing.Site;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("headless")
final class MaskedTextIT {
    private static final String PAGE = """
            <p id=ward class=private>Oncology east</p>
            <button>Pay <span class=private>Harrow Clinic</span></button>""";
    private static final String READ_WARD = "{'intent':'Read the ward','action':{'type':'extract','name':'ward'},"
            + "'target':{'locators':[{'by':'css','value':'#ward'}],'fingerprint':{'tag':'p','id':'ward'}}}";

    @Test
    void whatASelectorMasksIsInNoOutputOrNearMiss(@TempDir Path folder) {
        try (Site site = new Site().page("/", PAGE);
                Reprise reprise = new Reprise(folder)) {
            Disk.write(reprise.home().resolve("recordings/privacy.json"), "{\"maskSelectors\": [\".private\"]}");
            String workflow = OrderDesk.workflow(
                    folder.resolve("workflow.json"),
                    "",
                    "{'intent':'Open it','action':{'type':'navigate','url':'" + site.url("/") + "'}}",
                    READ_WARD,
                    OrderDesk.click("Cancel", ""));

            Result stopped = reprise.run("replay", workflow, "--headless", "--timeout", "4", "--json");

            assertThat(stopped.json().at("/outputs/ward").asText())
                    .as("%s", stopped)
                    .isEqualTo("***MASKED***");
            assertThat(stopped.json().path("halt").toString()).contains("Pay ***MASKED***");
            assertThat(stopped.out() + stopped.err()).doesNotContain("Oncology", "Harrow");
            Leaks.assertAbsent(reprise.home(), "Oncology", "Harrow");
        }
    }

    @Test
    void aSelectorThatCannotBeAppliedStopsTheRunBeforeItWrites(@TempDir Path folder) {
        try (OrderDesk desk = new OrderDesk();
                Reprise reprise = new Reprise(folder)) {
            Disk.write(reprise.home().resolve("recordings/privacy.json"), "{\"maskSelectors\": [\"p..private\"]}");
            String workflow = OrderDesk.workflow(
                    folder.resolve("workflow.json"), "", desk.open("/new"), OrderDesk.click("Order", ""));

            Result stopped = reprise.run("replay", workflow, "--headless", "--json");

            assertThat(stopped.json().at("/halt/message").asText())
                    .as("%s", stopped)
                    .contains("Correct maskSelectors", "privacy.json", "p..private");
            assertThat(desk.orders).isEmpty();
        }
    }
}
