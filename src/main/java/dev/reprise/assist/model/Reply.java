package dev.reprise.assist.model;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.reprise.element.Words;
import dev.reprise.store.Json;
import java.net.http.HttpHeaders;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a server sent back, read as the providers document it. */
record Reply(int status, HttpHeaders headers, String text, JsonNode json) {
    static final String BAD_REQUEST = "model_bad_request";

    /** These come as 429 too, and no wait ends them. */
    private static final Pattern OUT_OF_MONEY =
            Pattern.compile("insufficient_quota|credit_balance|spend_limit|usage_limit|billing_|Arrearage");
    /** Azure and DashScope report a filtered prompt as an error. */
    private static final Pattern FILTERED =
            Pattern.compile("content_filter.*|content_policy_violation|data_inspection_failed|refusal");

    private static final String NUMBER = "\\d{1,9}(\\.\\d+)?";
    private static final int LONGEST_QUOTATION = 300;

    static Reply of(int status, HttpHeaders headers, String text) {
        try {
            JsonNode json = Json.MAPPER.readTree(text);
            // Gemini wraps an error in a list.
            return new Reply(status, headers, text, json.isArray() ? json.path(0) : json);
        } catch (JsonProcessingException notJson) {
            return new Reply(status, headers, text, MissingNode.getInstance());
        }
    }

    /** Gateways send 200 before they know, and then an error as the body. */
    boolean isSuccess() {
        return status / 100 == 2 && !json.hasNonNull("error");
    }

    private String stopReason() {
        return json.path("stop_reason")
                .asText(json.at("/choices/0/finish_reason").asText(""));
    }

    boolean isCutOff() {
        return Set.of("length", "max_tokens", "model_context_window_exceeded").contains(stopReason());
    }

    boolean isRefusal() {
        return FILTERED.matcher(stopReason()).matches()
                || FILTERED.matcher(json.at("/error/code").asText("")).matches()
                || !json.at("/choices/0/message/refusal").asText("").isBlank();
    }

    boolean isOutOfMoney() {
        return status == 402
                || OUT_OF_MONEY.matcher(json.path("error").toString()).find();
    }

    boolean mayPassLater() {
        return !isOutOfMoney()
                && headers.firstValue("x-should-retry")
                        .map(Boolean::parseBoolean)
                        .orElse(status == 408 || status == 409 || status == 429 || (status >= 500 && status != 501));
    }

    /** The wait that the server asks for: in a header, as seconds or a date, or as Gemini does, in the body. */
    Optional<Duration> retryAfter() {
        Optional<String> standard = headers.firstValue("retry-after");
        return headers.firstValue("retry-after-ms")
                .flatMap(millis -> duration(millis, 1))
                .or(() -> standard.flatMap(seconds -> duration(seconds, 1000)))
                .or(() -> standard.flatMap(Reply::until))
                .or(() -> duration(json.findPath("retryDelay").asText("").replace("s", ""), 1000));
    }

    private static Optional<Duration> duration(String number, int unitMillis) {
        return Optional.of(number)
                .filter(text -> text.matches(NUMBER))
                .map(text -> Duration.ofMillis((long) Math.ceil(Double.parseDouble(text) * unitMillis)));
    }

    private static Optional<Duration> until(String date) {
        try {
            Duration left =
                    Duration.between(Instant.now(), ZonedDateTime.parse(date, DateTimeFormatter.RFC_1123_DATE_TIME));
            return Optional.of(left.isNegative() ? Duration.ZERO : left);
        } catch (DateTimeParseException notADate) {
            return Optional.empty();
        }
    }

    /** The server's own explanation as a sentence of ours, if it gave one. It is cut only after it was made safe. */
    String saying(UnaryOperator<String> safe) {
        return Stream.of(
                        "/error/message",
                        "/error",
                        "/message",
                        "/detail",
                        "/choices/0/message/refusal",
                        "/stop_details/explanation")
                .map(pointer -> json.at(pointer).asText(""))
                .filter(words -> !words.isBlank())
                .findFirst()
                .map(safe)
                .map(words -> Words.cut(words, LONGEST_QUOTATION))
                .map(words -> " It said: " + Words.quoteWhole(words))
                .orElse("");
    }

    @Nullable
    Long tokens(String openAiName, String anthropicName) {
        JsonNode usage = json.path("usage");
        JsonNode count = usage.has(openAiName) ? usage.path(openAiName) : usage.path(anthropicName);
        return count.isNumber() ? Long.valueOf(count.asLong()) : null;
    }
}
