package dev.reprise.replay;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.event.Event;
import dev.reprise.store.Disk;
import dev.reprise.testing.Leaks;
import dev.reprise.testing.Reprise;
import dev.reprise.testing.Result;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("headless")
final class MaskedTextIT {
    private final OrderDesk desk = new OrderDesk();
    private Path folder;
    private Reprise reprise;

    @BeforeEach
    void begin(@TempDir Path temporary) {
        folder = temporary;
        reprise = new Reprise(folder);
        mask(".private");
    }

    @AfterEach
    void end() {
        reprise.close();
        desk.close();
    }

    @Test
    void whatASelectorMasksIsInNoOutputOrNearMiss() {
        desk.site.page("/", """
                <p id=ward class=private>Oncology east</p>
                <p id=pay class=private>Salary 91,337</p>
                <p id=blood>Type <b class=private>A+</b></p>
                <p id=floor>Second <i class=private>Harrow Clinic</i></p>
                <p id=late class=private>Loading</p>
                <button onclick="setTimeout(() => late.textContent = 'Bed Marigold', 1500)">Show</button>
                <button>Pay <span class=private>Harrow Clinic</span></button>""");
        String workflow = workflow(
                "",
                desk.open("/"),
                read("ward", ""),
                read("pay", ",'before':'Salary '"),
                read("blood", ",'before':'Type '"),
                read("floor", ",'after':' Harrow'"),
                OrderDesk.click("Show", ""),
                read("late", ",'before':'Bed '"),
                OrderDesk.click("Cancel", ""));

        Result stopped = reprise.run("replay", workflow, "--headless", "--timeout", "4", "--json");

        JsonNode outputs = stopped.json().path("outputs");
        assertThat(outputs.valueStream().map(JsonNode::asText))
                .as("%s", stopped)
                .containsExactly(Event.MASK, Event.MASK, Event.MASK, "Second", Event.MASK);
        assertThat(stopped.json().path("halt").toString()).contains("Pay " + Event.MASK);
        String[] masked = {"Oncology", "91,337", "Marigold", "Harrow Clinic"};
        assertThat(stopped.out() + stopped.err()).doesNotContain(masked);
        Leaks.assertAbsent(reprise.home(), masked);
    }

    @Test
    @Tag("slow")
    void aRunIsResumedThoughAMaskedTextRepeatedItsInput() {
        desk.shipButton = "<p class=private>Green tea</p>";
        String workflow = workflow(OrderDesk.ITEM, desk.open("/new"), OrderDesk.placeOrder(), OrderDesk.ship(""));
        Result stopped = reprise.run("replay", workflow, "--set", "item=Green tea", "--headless", "--timeout", "4");
        assertThat(stopped.exitCode()).as("%s", stopped).isEqualTo(3);
        assertThat(reprise.run("replay", "--resume", "latest", "--headless").err())
                .contains("Add --set item=");

        desk.shipButton = "<button>Ship</button>";
        reprise.ok("replay", "--resume", "latest", "--set", "item=Green tea", "--headless");

        assertThat(desk.orders).containsExactly("Green tea");
        assertThat(desk.shipped).containsExactly("101");
    }

    @Test
    @Tag("slow")
    void aSelectorThatCannotBeAppliedStopsTheRunBeforeItWrites() {
        mask("p..private");
        String workflow = workflow("", desk.open("/new"), OrderDesk.click("Order", ""));

        Result stopped = reprise.run("replay", workflow, "--headless", "--json");

        assertThat(stopped.json().at("/halt/message").asText())
                .as("%s", stopped)
                .contains("Correct maskSelectors", "privacy.json", "p..private");
        assertThat(desk.orders).isEmpty();
    }

    private void mask(String selector) {
        Disk.write(reprise.home().resolve("recordings/privacy.json"), "{\"maskSelectors\": [\"" + selector + "\"]}");
    }

    private String workflow(String inputs, String... steps) {
        return OrderDesk.workflow(folder.resolve("workflow.json"), inputs, steps);
    }

    private static String read(String id, String part) {
        return ("{'intent':'Read it','action':{'type':'extract','name':'%1$s'%2$s},"
                        + "'target':{'locators':[{'by':'css','value':'#%1$s'}],'fingerprint':{'tag':'p','id':'%1$s'}}}")
                .formatted(id, part);
    }
}
