package dev.reprise.bench.speed;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.options.AriaRole;
import java.net.URLDecoder;
import org.assertj.core.api.Assertions;

/** The task of {@link OrderDesk} as a programmer would write it. A strict locator stands for replay's check of identity. */
enum HandWritten {
    /** What most would check: each value as it is entered, the request's status and the message. */
    USUAL_CHECKS,
    /** Also the rest of what replay checks in this workflow. */
    SAME_CHECKS;

    /** For this long after a write, replay watches for the page to take it back. */
    private static final int REACTION_MS = 100;

    void play(Page page, String url) {
        page.navigate(url);
        for (int shop = 0; shop < OrderDesk.SHOPS.size(); shop++) {
            order(OrderDesk.form(page, shop), OrderDesk.CUSTOMERS.get(shop), OrderDesk.street(shop));
        }
    }

    private void order(Locator form, String customer, String street) {
        Locator message = form.getByText("Added an order for " + customer);
        Locator button = form.getByRole(AriaRole.BUTTON);
        form.getByLabel("Customer").fill(customer);
        assertThat(form.getByLabel("Customer")).hasValue(customer);
        form.getByLabel("Street").fill(street);
        assertThat(form.getByLabel("Street")).hasValue(street);
        form.getByLabel("Size").selectOption("Large");
        assertThat(form.getByLabel("Size")).hasValue("Large");
        form.getByLabel("Gift").check();
        if (this == SAME_CHECKS) {
            assertThat(form.getByLabel("Customer")).hasValue(customer);
            assertThat(form.getByLabel("Street")).hasValue(street);
            assertThat(message).isHidden();
        }

        Response response = form.page().waitForResponse("**/orders", button::click);

        Assertions.assertThat(response.ok()).isTrue();
        assertThat(message).isVisible();
        if (this == SAME_CHECKS) {
            Assertions.assertThat(URLDecoder.decode(response.request().postData(), UTF_8))
                    .contains(customer, street);
            form.page().waitForTimeout(REACTION_MS);
            assertThat(form.page().getByRole(AriaRole.ALERT)).hasCount(0);
        }
    }
}
