package dev.reprise.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class AddressTest {
    @Test
    void aUrlSplitsIntoItsParts() {
        assertThat(Address.of("https://example.com:8443/a b?q=1#top?x"))
                .isEqualTo(new Address("https://example.com:8443", "/a b", "?q=1", "#top?x"));
    }

    @ParameterizedTest
    @CsvSource({
        "https://ann:pw@example.com:8443/a,example.com",
        "https://ann:p@w@example.com/,example.com",
        "http://[::1]:80/,[::1]",
        "file:///a,''",
        "about:blank,''"
    })
    void theHostHasNoSchemeUserOrPort(String url, String host) {
        assertThat(Address.of(url).host()).isEqualTo(host);
    }

    @ParameterizedTest
    @CsvSource({"/caf%C3%A9?q=1#top,/café", "/#/orders/7?tab=2,/#/orders/7", "/a+b/100%,/a+b/100%"})
    void aRouteIsThePlainPathAndAnAppsOwnFragment(String rest, String route) {
        assertThat(Address.of("https://example.com" + rest).route()).isEqualTo(route);
    }

    @Property(seed = "1")
    void anyTextSplitsWithoutLoss(@ForAll("awkward") String text) {
        assertThat(Address.of(text)).hasToString(text);
    }

    @Property(seed = "2")
    void anEncodedValueStaysInItsPartAndDecodesToItself(@ForAll String value) {
        assertThat(Address.of("https://example.com/" + Address.encode(value)).plainPath())
                .isEqualTo("/" + value);
    }

    @Provide
    Arbitrary<String> awkward() {
        return SampleWorkflows.awkwardText();
    }
}
