package dev.reprise.assist.model;

import dev.reprise.problem.Problem;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/**
 * The proxy that {@code HTTPS_PROXY} names, which the JDK does not read. It gets only encrypted requests, so it sees
 * neither a key nor a text.
 */
public record HttpsProxy(String host, int port) {
    private static final int USUAL_PORT = 80;

    /** None for a server that is reached directly. */
    static Optional<HttpsProxy> towards(URI server, Variables variables) {
        if (!server.getScheme().equalsIgnoreCase("https") || Endpoint.isLocal(server)) {
            return Optional.empty();
        }
        boolean exempt = Arrays.stream(
                        inEitherCase("NO_PROXY", variables).orElse("").split("[,\\s]+"))
                .anyMatch(entry -> covers(entry, server));
        return exempt
                ? Optional.empty()
                : inEitherCase("HTTPS_PROXY", variables).map(HttpsProxy::parse);
    }

    private static Optional<String> inEitherCase(String name, Variables variables) {
        return variables.get(name.toLowerCase(Locale.ROOT)).or(() -> variables.get(name));
    }

    /** An entry is "*", or a host with all hosts below it, perhaps with a port. */
    private static boolean covers(String entry, URI server) {
        String ending = "." + entry.toLowerCase(Locale.ROOT).replaceFirst("^\\*?\\.", "");
        String host = "." + server.getHost().toLowerCase(Locale.ROOT);
        int port = server.getPort() < 0 ? 443 : server.getPort();
        return entry.equals("*") || host.endsWith(ending) || (host + ":" + port).endsWith(ending);
    }

    private static HttpsProxy parse(String written) {
        try {
            URI address = new URI(written.contains("://") ? written : "http://" + written);
            if (address.getHost() == null
                    || address.getPort() > 0xFFFF
                    || !"http".equalsIgnoreCase(address.getScheme())) {
                throw unusable();
            }
            return new HttpsProxy(address.getHost(), address.getPort() < 0 ? USUAL_PORT : address.getPort());
        } catch (URISyntaxException quotesAnyPassword) {
            throw unusable();
        }
    }

    private static Problem unusable() {
        return SettingsFile.mistake(
                "The environment",
                "HTTPS_PROXY must be an address such as http://proxy.example.com:3128, unless NO_PROXY names the model's host");
    }

    ProxySelector selector() {
        return ProxySelector.of(new InetSocketAddress(host, port));
    }

    @Override
    public String toString() {
        return host + ":" + port;
    }
}
