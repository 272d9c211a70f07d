package dev.reprise.journey;

import static dev.reprise.testing.Patience.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import dev.reprise.event.Event;
import dev.reprise.store.Disk;
import dev.reprise.testing.Leaks;
import dev.reprise.testing.Person;
import dev.reprise.testing.Result;
import dev.reprise.testing.Site;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PrivacyIT extends RecorderFixture {
    private static final String PASSWORD = "c4nary&Pw \"x7";
    private static final String CARD = "4111111111111111";
    private static final String KEY = "ghp_" + "Zx9Qw8Er7Ty6Ui5Op4As3Df2Gh1Jk0LmNbVc";
    private static final String WIDE = "<style>input { width: 300px; display: block; margin: 6px }</style>";

    private void fill(Person person, String css, String text) {
        person.click(css);
        person.type(text);
    }

    /** Makes everything that can be made of the recording, and searches it and all that the commands print. */
    private void assertNoOutputHolds(String... secrets) {
        for (String command : List.of(
                "show task --full",
                "events task",
                "validate task",
                "compile task",
                "script task --lang java",
                "skill create task")) {
            Leaks.assertAbsent(reprise.run(command.split(" ")).succeeded().toString(), secrets);
        }
        Leaks.assertAbsent(reprise.home(), secrets);
    }

    private List<String> typed() {
        return events("input").stream()
                .map(input -> input.path("value").asText())
                .toList();
    }

    /** The share of the element's pixels that are black in the picture of this event. */
    private double blackIn(JsonNode event, BoundingBox box) throws IOException {
        BufferedImage picture = ImageIO.read(pictureOf(event).toFile());
        int[] pixels =
                picture.getRGB((int) box.x, (int) box.y, (int) box.width, (int) box.height, null, 0, (int) box.width);
        return Arrays.stream(pixels).filter(pixel -> (pixel & 0xC0C0C0) == 0).count() / (double) pixels.length;
    }

    private JsonNode clickAndAwaitPicture(Person person, String id) {
        person.click("#" + id);
        awaitClick(id);
        JsonNode click = events("click").get(clicked().indexOf(id));
        await("its picture").until(() -> Files.exists(pictureOf(click)));
        return click;
    }

    @Test
    void aSignInLeavesNoSecretAnywhereAndReplaysFromTheEnvironment() throws Exception {
        List<String> posted = new CopyOnWriteArrayList<>();
        site.page("/", WIDE + """
                <label>User <input id=user></label><label>Password <input id=pw type=password></label>
                <button id=show onclick="pw.type = 'text'">Show</button>
                <label>Code <input id=otp autocomplete=one-time-code></label>
                <label>Number <input id=card autocomplete=cc-number></label>
                <button id=go>Sign in</button><p><span id=echo></span></p><button id=next hidden>Continue</button>
                <script>
                go.onclick = async () => {
                  console.log(pw.value);
                  const body = [user.value, pw.value, otp.value, card.value].join('|');
                  const headers = { Authorization: 'Basic ' + btoa('ann:' + pw.value) };
                  const { token } = await (await fetch('/login', { method: 'POST', body, headers })).json();
                  echo.textContent = document.title = 'You used ' + pw.value;
                  next.hidden = false;
                  next.onclick = () => location = `/home?access_token=${token}&was=${encodeURIComponent(pw.value)}`;
                };
                </script>""");
        site.route("/login", exchange -> {
            posted.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            exchange.getResponseHeaders().set("Set-Cookie", "sid=cookieCanary8841");
            Site.respond(exchange, 200, "application/json", "{\"token\": \"tokenCanary5512\"}");
        });
        site.page("/home", "<button id=done onclick=\"report('done')\">Done</button>");
        Person person = record("--trace", "full");
        fill(person, "#user", "ann");
        fill(person, "#pw", PASSWORD.substring(0, 6));
        person.click("#show");
        fill(person, "#pw", PASSWORD.substring(6));
        fill(person, "#otp", "739184");
        fill(person, "#card", CARD);
        person.click("#go");
        person.hover("#next");
        List<BoundingBox> secretPlaces = Stream.of("#pw", "#otp", "#card", "#echo")
                .map(css -> person.page().locator(css).boundingBox())
                .toList();
        BoundingBox user = person.page().locator("#user").boundingBox();
        JsonNode onEcho = clickAndAwaitPicture(person, "echo");
        person.click("#next");
        clickAndAwaitPicture(person, "done");
        reprise.ok("stop");

        for (BoundingBox place : secretPlaces) {
            assertThat(blackIn(onEcho, place)).isGreaterThan(0.98);
        }
        assertThat(blackIn(onEcho, user)).isLessThan(0.2);
        assertThat(events("input"))
                .allSatisfy(input -> assertThat(pictureOf(input)).exists());
        assertThat(typed()).containsOnly("ann", Event.MASK);
        String[] secrets = {PASSWORD, "c4nary", "739184", CARD, "cookieCanary8841", "tokenCanary5512"};
        assertNoOutputHolds(secrets);

        Result unset = reprise.run("replay", NAME, "--headless");
        assertThat(unset.exitCode()).isEqualTo(2);
        assertThat(unset.err()).contains("REPRISE_SECRET_");
        reprise.withEnv("REPRISE_SECRET_PASSWORD", "0ther<Pw>99")
                .withEnv("REPRISE_SECRET_CODE", "550127")
                .withEnv("REPRISE_SECRET_NUMBER", "5555555555554444");
        Result replay =
                reprise.run("replay", NAME, "--headless", "--fresh-profile").succeeded();
        site.awaitReports("done", "done");
        assertThat(posted)
                .containsExactly("ann|" + PASSWORD + "|739184|" + CARD, "ann|0ther<Pw>99|550127|5555555555554444");
        site.page("/home", "<p>Closed today");
        Result halted = reprise.run("replay", NAME, "--headless", "--fresh-profile", "--timeout", "4");
        assertThat(halted.exitCode()).isEqualTo(3);
        String[] replayed = {"0ther<Pw>99", "550127", "5555555555554444", "cookieCanary8841", "tokenCanary5512"};
        Leaks.assertAbsent(replay + "\n" + halted, replayed);
        Leaks.assertAbsent(reprise.home(), replayed);
    }

    @Test
    void secretsAreKnownByTheirShapeAndOrdinaryValuesAreKept() throws Exception {
        site.page("/", WIDE + """
                <label>Notes <input id=notes></label><label>Reference <input id=reference></label>
                <label>Author <input id=author></label><label>Order number <input id=order></label>
                <label>Promo code <input id=promo></label><label>Şifre <input id=turkish></label>
                <p><span id=iban>DE89 3704 0044 0532 0130 00</span></p>
                <iframe src="%s" width=500 height=120 style="margin-left: 90px"></iframe><button id=save>Save</button>
                """.formatted(site.otherOrigin("/frame")));
        site.page(
                "/frame",
                WIDE + "<input id=holder aria-label=Holder><input id=cvc autocomplete=cc-csc aria-label=Check>");
        Person person = reprise.record(NAME, site.url("/?page=2&api_key=queryCanary3307"));
        fill(person, "#notes", "use " + KEY);
        fill(person, "#reference", "4111 1111 1111 1111");
        fill(person, "#author", "Ann Lee");
        fill(person, "#order", "4111111111111112");
        fill(person, "#promo", "SPRING24");
        fill(person, "#turkish", "gizliKanarya");
        Locator cvc = person.page().frameLocator("iframe").locator("#cvc");
        person.click(cvc);
        person.type("8317");
        JsonNode save = clickAndAwaitPicture(person, "save");
        for (String css : List.of("#notes", "#reference", "#turkish", "#iban")) {
            assertThat(blackIn(save, person.page().locator(css).boundingBox()))
                    .as(css)
                    .isGreaterThan(0.98);
        }
        assertThat(blackIn(save, cvc.boundingBox())).isGreaterThan(0.98);
        assertThat(blackIn(
                        save,
                        person.page().frameLocator("iframe").locator("#holder").boundingBox()))
                .isLessThan(0.2);
        reprise.ok("stop");

        assertThat(typed())
                .hasSize(7)
                .contains("Ann Lee", "4111111111111112", "SPRING24")
                .endsWith(Event.MASK, Event.MASK);
        assertThat(events("navigated").toString()).contains("page=2");
        assertNoOutputHolds(
                KEY.substring(0, 12), "4111 1111 1111", "gizliKanarya", "queryCanary3307", "3704 0044", "\"8317\"");
    }

    @Test
    void aPrivateKeyWhoseEndIsOutOfSightIsPaintedOver() throws Exception {
        site.page("/", """
                <input aria-label=Search value=keys> <button id=copy>Copy</button>
                <p>-----BEGIN RSA %s KEY-----<p><span id=key>MIIEowIBAAKCAQEAcanaryOfAKeyThatIsCutShort</span>""".formatted("PRIVATE"));
        Person person = record();

        JsonNode click = clickAndAwaitPicture(person, "copy");

        assertThat(blackIn(click, person.page().locator("#key").boundingBox())).isGreaterThan(0.98);
    }

    @Test
    void nothingOfAPauseIsKeptAndItsFieldStaysMasked() throws Exception {
        site.page("/", WIDE + """
                <form onsubmit="fetch('/paused-post?memo=' + memo.value, { method: 'POST', body: memo.value })
                    .then(() => { echo.textContent = memo.value; report('sent') }); return false">
                <label>Memo <input id=memo></label></form><p><span id=echo></span></p>
                <button id=before>Before</button><button id=after>After</button>""");
        Person person = record("--trace", "full");
        clickAndAwaitPicture(person, "before");
        reprise.ok("pause");
        fill(person, "#memo", "pausedCanary\n");
        site.awaitReport("sent");
        reprise.ok("resume");
        person.type("Later");
        JsonNode after = clickAndAwaitPicture(person, "after");
        for (String css : List.of("#memo", "#echo")) {
            assertThat(blackIn(after, person.page().locator(css).boundingBox()))
                    .as(css)
                    .isGreaterThan(0.98);
        }
        reprise.ok("stop");

        assertThat(typed()).containsExactly(Event.MASK);
        assertThat(events("key")).isEmpty();
        assertThat(trace()).contains("Before\\\" button", "After\\\" button");
        assertThat(reprise.ok("validate", NAME).path("masked").findValuesAsText("reason"))
                .containsExactly("paused", "secret");
        assertNoOutputHolds("pausedCanary", "/paused-post");
    }

    @Test
    void privacyJsonMasksSelectorsAndPatternsAndExcludesAddresses() throws Exception {
        Disk.write(reprise.home().resolve("recordings/privacy.json"), """
                {"maskSelectors": [".private"], "excludeUrls": ["/payroll"], "redactPatterns": ["EMP-\\\\d{6}"]}""");
        site.page("/", WIDE + """
                <table><tr><td>Ann<td><span id=pay class=private>Salary 91,337</span><td><button id=open>Open</button>
                <tr><td>Bo<td>EMP-204816<td><button>Open</button></table>
                <label>Diagnosis <input id=diagnosis class=private></label><label>Staff <input id=staff></label>
                <div contenteditable aria-label="API key" style="font: 20px monospace"><p><span id=key>%1$s</span></div>
                <p style="font: 20px monospace">Ward <span id=ward class=private>%2$s</span> is on the second floor, to the left</p>
                <p style="font: 20px monospace">Pay to <span id=account>GB33 BUKB 2020 1555 5555 55</span> today</p>
                <label>Reference <input id=reference></label>
                <a id=away href=/payroll>Elsewhere</a>""".formatted("k".repeat(40), "w".repeat(12)));
        site.page(
                "/payroll",
                "<title>ExcludedTitle</title><input id=bonus aria-label=ExcludedLabel><a id=back href=/last>Back</a>");
        site.page("/last", "<button id=end>End</button>");
        Person person = record("--trace", "full");
        fill(person, "#diagnosis", "selectorCanary");
        fill(person, "#staff", "EMP-731905");
        JsonNode open = clickAndAwaitPicture(person, "open");
        assertThat(blackIn(open, person.page().locator("#pay").boundingBox())).isGreaterThan(0.98);
        person.dragBy("#key", 120, 0);
        person.press("ctrl+c");
        person.dragBy("#ward", 200, 0);
        person.press("ctrl+c");
        person.dragBy("#account", 90, 0);
        person.press("ctrl+c");
        person.click("#reference");
        person.press("ctrl+v");
        person.click("#away");
        fill(person, "#bonus", "excludedCanary");
        person.click("#back");
        clickAndAwaitPicture(person, "end");
        reprise.ok("stop");

        assertThat(reprise.ok("validate", NAME).path("gaps").findValuesAsText("reason"))
                .contains("excluded");
        for (String type : List.of("selection", "copy")) {
            assertThat(events(type))
                    .extracting(event -> event.path("text").asText())
                    .containsExactly(Event.MASK, Event.MASK, Event.MASK);
        }
        assertNoOutputHolds(
                "selectorCanary",
                "91,337",
                "731905",
                "204816",
                "excludedCanary",
                "ExcludedTitle",
                "ExcludedLabel",
                "BUKB",
                "555 55",
                "1555 5",
                "kkkkk",
                "wwwww");
    }
}
