package dev.reprise.assist.model;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reprise.element.Words;
import java.net.URI;
import java.time.Duration;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One model on one server.
 *
 * @param url where the API's paths begin, such as {@code http://localhost:11434/v1}
 * @param videoFrames whether frames of a video may be sent. Unlike pictures, they are not masked
 * @param options fields that are laid over each request's own; a null takes one away
 * @param proxy none where the server is reached directly
 */
public record Endpoint(
        Purpose purpose,
        Protocol protocol,
        URI url,
        String model,
        ApiKey key,
        boolean pictures,
        boolean videoFrames,
        Duration timeout,
        ObjectNode options,
        @Nullable HttpsProxy proxy) {
    private static final Pattern LOOPBACK =
            Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[(::1|0:0:0:0:0:0:0:1)]", Pattern.CASE_INSENSITIVE);
    private static final Pattern OPERATION = Pattern.compile("(/chat/completions|/messages|/audio/transcriptions)?/*$");

    public String host() {
        return url.getHost();
    }

    /** Judged by the name alone: what another name resolves to may change. */
    static boolean isLocal(URI server) {
        return LOOPBACK.matcher(server.getHost()).matches();
    }

    /** Such as "llama3.2 at localhost". */
    public String describe() {
        return Words.oneLine(model) + " at " + host();
    }

    /** People paste a server's bare address as often as an operation's whole one. */
    URI resolve(String operation) {
        String base = OPERATION.matcher(url.getRawPath()).replaceFirst("");
        return URI.create(url.getScheme() + "://" + url.getRawAuthority()
                + (url.getRawPath().length() <= 1 ? "/v1" : base) + "/" + operation
                + (url.getRawQuery() == null ? "" : "?" + url.getRawQuery()));
    }
}
