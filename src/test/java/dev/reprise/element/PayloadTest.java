package dev.reprise.element;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.store.Json;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class PayloadTest {
    private static final List<String> PIECES = List.of(
            "report", "Zoë", "Киев", "face", "2041", " ", "\n", "\\", "\\u", "u0041", "%", "%20", "%C3", "?", "&", "=",
            "\"", ":", "name=", "+");

    private static final List<UnaryOperator<String>> ENCODINGS = List.of(
            value -> value,
            PayloadTest::json,
            value -> asciiOnly(json(value)),
            value -> json(asciiOnly(json(value))),
            PayloadTest::form,
            value -> form(json(value)),
            value -> part("text", value) + part("tags", ""));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name=Zo%C3%AB+%26+Martin+100%",
                "{\"name\": \"Zo\\u00eb \\u0026 Martin\"}",
                "<p>ZO&Euml; &amp; <b>MARTIN</b></p>"
            })
    void aValueIsNotLackingForBeingEncoded(String body) {
        assertThat(new Payload("/save", body).lacks("Zoë & Martin")).isFalse();
        assertThat(new Payload("/save", body).lacks("31.12.2030"))
                .as("a date, which has many forms")
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"with a \\u0041", "50%effective", "https://shop.example/?coupon=spring", "{\"mode\": 1}"})
    void aValueIsNotLackingForLookingLikeAnEscapeOrAKey(String value) {
        for (UnaryOperator<String> encoding : ENCODINGS) {
            String body = encoding.apply(value);
            assertThat(new Payload("/save", body).lacks(value)).as(body).isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"total=1041", "{\"quantity\": 1041}"})
    void aNumberIsCheckedWhenTheOnlyWordBeforeItLooksLikeAKey(String value) {
        for (UnaryOperator<String> encoding : ENCODINGS) {
            String cutShort = encoding.apply(value.replace("1041", "10"));
            assertThat(new Payload("/save", cutShort).lacks(value)).as(cutShort).isTrue();
            assertThat(new Payload("/save", encoding.apply(value)).lacks(value)).isFalse();
        }
    }

    @Test
    void whateverWasSentWholeIsNotLackingAndItsMissingEndIs() {
        Random random = new Random(1);
        for (int round = 0; round < 3_000; round++) {
            String value = random.ints(1 + random.nextInt(8), 0, PIECES.size())
                    .mapToObj(PIECES::get)
                    .collect(joining());
            for (UnaryOperator<String> encoding : ENCODINGS) {
                String body = encoding.apply(value);
                Payload sent = new Payload("/save", body);
                assertThat(sent.lacks(value)).as("%s in %s", value, body).isFalse();
                assertThat(sent.lacks(value + " unsent"))
                        .as("more than %s", body)
                        .isTrue();
            }
        }
    }

    @Test
    void aValueAtTheEndOfALongBodyIsNotLacking() {
        Payload sent = new Payload("/save", "notes=" + "x".repeat(2 << 20) + "&name=Ann+Lee");

        assertThat(sent.lacks("Ann Lee")).isFalse();
        assertThat(sent.lacks("Ann Low")).isTrue();
    }

    @Test
    void aValueThatWasCutShortOrLeftOutIsLacking() {
        assertThat(new Payload("/save", "name=Ann+Le").lacks("Ann Lee")).isTrue();
        assertThat(new Payload("/save", null).lacks("Ann Lee")).isTrue();
    }

    @Test
    void onlyWordsCountAsSentVerbatim() {
        Payload sent = new Payload("/save?city=Den%20Haag", "name=Bo+Chen&amount=1200");

        assertThat(List.of("Bo Chen", "Den Haag", "1200", "Chen Bo"))
                .filteredOn(sent::hasVerbatim)
                .containsExactly("Bo Chen", "Den Haag");
    }

    @Test
    void anAddressOrAKeyIsNoValue() {
        Payload sent = new Payload("/admin/orders?next=/admin/", "{\"title\": \"Reorder\"}");

        assertThat(List.of("admin", "title", "order", "reorder"))
                .filteredOn(sent::hasVerbatim)
                .containsExactly("reorder");
    }

    @Test
    void anotherNumberOrScriptIsNoticed() {
        assertThat(new Payload("/", "Invoice 1041").lacks("Invoice 1042")).isTrue();
        assertThat(new Payload("/", "city=%D0%A0%D0%B8%D0%BC").lacks("Киев")).isTrue();
    }

    private static String json(String value) {
        return Json.line(List.of(Map.of("text", value), Map.of("tags", "")));
    }

    private static String asciiOnly(String json) {
        return json.chars()
                .mapToObj(unit -> unit < 128 ? Character.toString(unit) : "\\u%04x".formatted(unit))
                .collect(joining());
    }

    private static String form(String value) {
        return "text=" + URLEncoder.encode(value, UTF_8) + "&tags=";
    }

    private static String part(String name, String value) {
        return "--1\r\nContent-Disposition: form-data; name=\"" + name + "\"\r\n\r\n" + value + "\r\n";
    }
}
