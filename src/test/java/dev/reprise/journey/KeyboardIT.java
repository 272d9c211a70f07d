package dev.reprise.journey;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.testing.DevTools;
import dev.reprise.testing.Display;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Typing, choosing and the clipboard, recorded from real X11 input and replayed. */
class KeyboardIT {
    // X key codes.
    private static final int Q = 24;
    private static final int US_Y = 29;
    private static final int US_BRACKET = 34;
    private static final int ACUTE = 21;
    private static final int ALT_GR = 108;

    @RegisterExtension
    final Journey journey = new Journey();

    @Test
    void eachFieldIsOneEventWithItsWholeValue() {
        String note = "He said \"hi\", it's \\u0041 😀\nline two";
        journey.on("form")
                .record(
                        person -> {
                            person.click("#email");
                            person.type("bo@exampel");
                            person.press("BackSpace");
                            person.press("BackSpace");
                            person.type("le.com\tPo");
                            person.click("#day", 15, 10);
                            person.type("03312026");
                            person.click("#phone");
                            person.type("5551234567");
                            person.click("text=Gift wrap");
                            person.click("text=Express");
                            person.click("#note");
                            person.type(note);
                            person.click("#email");
                            person.press("Return");
                        },
                        "bo@example.com|Portugal|2026-03-31|(555) 123-4567|on|express|" + note);

        assertThat(journey.events("input"))
                .extracting(event -> event.path("value").asText())
                .containsExactly("bo@example.com", "2026-03-31", "(555) 123-4567", note);
        assertThat(journey.events("select"))
                .extracting(event -> event.path("label").asText())
                .containsExactly("Portugal");
        assertThat(journey.events("key"))
                .extracting(event -> event.path("key").asText())
                .containsExactly("Tab", "Enter");
        assertThat(journey.events("submit")).hasSize(1);

        journey.replay(
                List.of(
                        "email=ann@example.org",
                        "country=Norway",
                        "delivery_day=2027-01-02",
                        "phone=2025550199",
                        "note=New"),
                "ann@example.org|Norway|2027-01-02|(202) 555-0199|on|express|New");
        assertThat(journey.workflow().inputs())
                .extracting(input -> input.name() + " " + input.type())
                .containsExactly("email TEXT", "country CHOICE", "delivery_day DATE", "phone TEXT", "note TEXT");
        journey.runScript("bo@example.com|Portugal|2026-03-31|(555) 123-4567|on|express|" + note);
    }

    @Test
    void whatEnterInAFieldMakesThePageShowIsLogged() {
        journey.on("enter")
                .record(
                        person -> {
                            person.click("#merchant");
                            // The Tab makes the recorder report what it has seen so far.
                            person.type("Corner Cafe\n\t");
                        },
                        "Filed Corner Cafe");

        assertThat(journey.events("appeared"))
                .extracting(event -> event.at("/announced/0").asText())
                .contains("Filed Corner Cafe");
    }

    /** Keys go by their place on the keyboard. The browser has no German language pack, so a flag makes it follow the page's. */
    @Test
    void aGermanKeyboardAndDateFormatReplayInAnotherLocale() {
        String form = """
            <form onsubmit="report([...new FormData(this).values()].join('|')); return false">
            <input name=email type=email aria-label=Email> <select name=city aria-label=City><option>Ulm<option>Zell</select>
            <input name=name aria-label=Name> <input name=day type=date aria-label=Day lang=%s> <button>Send</button></form>""";
        String submitted = "b@z.de|Zell|é`ü€|2026-04-03";
        journey.site.page("/", form.formatted("de"));
        journey.reprise.withBrowserFlag("--enable-blink-features=LangAttributeAwareFormControlUI");
        Display display = Display.shared();
        display.withLayout(
                "de",
                () -> journey.record(
                        person -> {
                            person.click("[name=email]");
                            person.type("b");
                            display.xdotool("keydown", ALT_GR, "key", Q, "keyup", ALT_GR, "key", US_Y);
                            person.type(".de\tz\t");
                            person.awaitCaret("[name=name]", "");
                            display.xdotool("key", ACUTE, "e");
                            person.awaitCaret("[name=name]", "é");
                            display.xdotool("keydown", "shift", "key", ACUTE, "keyup", "shift", "key", "space");
                            person.awaitCaret("[name=name]", "é`");
                            display.xdotool("key", US_BRACKET, "keydown", ALT_GR, "key", "e", "keyup", ALT_GR);
                            person.type("\t03042026");
                            person.click("button");
                        },
                        submitted));

        journey.site.page("/", form.formatted("en-US"));
        journey.reprise
                .withEnv("TZ", "Pacific/Kiritimati")
                .withEnv("JAVA_TOOL_OPTIONS", "-Duser.language=ar -Duser.country=EG");
        journey.replay(List.of(), submitted);
        assertThat(journey.actions()).containsExactly("fill", "select", "fill", "fill", "click");
    }

    @Test
    @Tag("slow")
    void anEditThroughTheBrowsersMenuIsAGapThatStopsAReplay() {
        journey.site.page(
                "/",
                "<div contenteditable aria-label=Letter oninput='report(`${event.inputType} ${innerText.trim()}`)'></div>");
        journey.record(
                person -> {
                    person.click("div");
                    person.type("x");
                    person.press("ctrl+a");
                    person.rightClick("div");
                    person.chooseFromMenu("t");
                },
                "insertText x",
                "deleteByCut ");

        assertThat(journey.events("gap"))
                .extracting(gap -> gap.path("reason").asText() + " "
                        + gap.path("missedAction").asBoolean())
                .containsExactly("menu_edit true");
    }

    @Test
    void widgetsThatAreNotNativeControlsReplayWithNewValues() {
        journey.on("widgets")
                .record(
                        person -> {
                            person.click("#size");
                            person.click("role=option[name='Large']");
                            person.click("#assignee");
                            person.type("Bo");
                            person.click("role=option[name='Bo Chen']");
                            person.click("#when");
                            person.click("#calendar >> text=14");
                            person.click("role=switch");
                            person.click("#tags");
                            person.type("urgent,");
                            person.click("#chat");
                            person.type("hello\n");
                            person.press("ctrl+k");
                            person.press("Escape");
                            person.click("h1");
                            person.type("j");
                        },
                        "size Large",
                        "assignee Bo Chen",
                        "day 14",
                        "switch true",
                        "tag urgent",
                        "sent hello",
                        "palette",
                        "escape",
                        "next");

        journey.replay(
                List.of("size=Small", "assignee=Ann", "tags=later", "message=bye"),
                "size Small",
                "assignee Ann Lee",
                "day 14",
                "switch true",
                "tag later",
                "sent bye",
                "palette",
                "escape",
                "next");
    }

    @Test
    void editorsGetWhatWasTypedAtTheCaret() {
        journey.on("editors")
                .record(
                        person -> {
                            person.click("#model");
                            person.type("First paragrapx");
                            person.press("BackSpace");
                            person.type("h\nSecond one");
                            person.click("#rich");
                            person.type(" plain ");
                            person.press("ctrl+b");
                            person.type("strong");
                            person.click("#code pre");
                            person.type("f(x");
                            person.click("#save");
                        },
                        "First paragraph/Second one",
                        "<i>Kept</i>: plain <b>strong</b>",
                        "f(x)");

        journey.replay(
                List.of("story=Another\nstory", "letter_2=bold"),
                "Another/story",
                "<i>Kept</i>: plain <b>bold</b>",
                "f(x)");
    }

    /** X11 has no input method here, so the browser's own IME interface stands in for one; the second Enter is real. */
    @Test
    void aComposedWordIsOneTextAndOneEnter() {
        journey.site.page(
                "/", "<form onsubmit='report(this.q.value); return false'><input name=q aria-label=Search></form>");
        journey.recordAndReplay(
                person -> {
                    person.click("input");
                    DevTools ime = new DevTools(person.page());
                    for (String reading : List.of("n", "に", "にほん", "日本")) {
                        ime.send(
                                "Input.imeSetComposition",
                                Map.of(
                                        "text",
                                        reading,
                                        "selectionStart",
                                        reading.length(),
                                        "selectionEnd",
                                        reading.length()));
                    }
                    ime.send(
                            "Input.dispatchKeyEvent",
                            Map.of(
                                    "type",
                                    "rawKeyDown",
                                    "key",
                                    "Enter",
                                    "code",
                                    "Enter",
                                    "windowsVirtualKeyCode",
                                    229));
                    ime.send("Input.insertText", Map.of("text", "日本"));
                    person.press("Return");
                },
                "日本");

        assertThat(journey.intents())
                .containsExactly("Type ${search} into the \"Search\" field", "Press Enter in the \"Search\" field");
    }

    /** Chrome's own autofill, set off through its automation interface, since no profile here has saved an address. */
    @Test
    @Tag("slow")
    void autofilledFieldsAreRecordedLikeTypedOnes() {
        journey.site.page("/", """
                <form onsubmit='report(this.who.value + "|" + this.city.value + "|" + this.street.value); return false'>
                <label>Name <input name=who autocomplete=name></label><label>Street <input name=street autocomplete=address-line1></label>
                <label>City <input name=city autocomplete=address-level2></label><button>Send</button></form>""");
        journey.recordAndReplay(
                person -> {
                    person.click("[name=who]");
                    DevTools chrome = new DevTools(person.page());
                    String field = chrome.send("Runtime.evaluate", Map.of("expression", "document.forms[0].who"))
                            .at("/result/objectId")
                            .asText();
                    int node = chrome.send("DOM.describeNode", Map.of("objectId", field))
                            .at("/node/backendNodeId")
                            .asInt();
                    chrome.send(
                            "Autofill.trigger",
                            Map.of(
                                    "fieldId",
                                    node,
                                    "address",
                                    Map.of(
                                            "fields",
                                            List.of(
                                                    Map.of("name", "NAME_FULL", "value", "Bo Chen"),
                                                    Map.of(
                                                            "name",
                                                            "ADDRESS_HOME_STREET_ADDRESS",
                                                            "value",
                                                            "1 Quay Road"),
                                                    Map.of("name", "ADDRESS_HOME_CITY", "value", "Bergen")))));
                    person.page().waitForFunction("document.forms[0].city.value");
                    person.click("button");
                },
                "Bo Chen|Bergen|1 Quay Road");
    }

    @Test
    void whatIsCopiedAndPastedIsReadAgainOnEachRun() {
        journey.site.page("/", Journey.page("clipboard").replace("CODE", "QX48213"));
        journey.record(
                person -> {
                    person.doubleClick(person.page().locator("#code"));
                    person.press("ctrl+c");
                    person.click("#reference");
                    person.type("Ref ");
                    person.press("ctrl+v");
                    person.dragBy("#passage", 400, 0);
                    person.click("#mark");
                },
                "Ref QX48213 / second half");
        assertThat(journey.events("paste"))
                .singleElement()
                .satisfies(paste ->
                        assertThat(paste.has("text") || paste.has("value")).isFalse());

        journey.site.page("/", Journey.page("clipboard").replace("CODE", "ZZ90417"));
        JsonNode run = journey.replay(List.of(), "Ref ZZ90417 / second half");
        assertThat(run.path("outputs").toString()).isEqualTo("{\"code\":\"ZZ90417\"}");
        assertThat(journey.actions()).containsExactly("extract", "fill", "select_text", "click");
    }
}
