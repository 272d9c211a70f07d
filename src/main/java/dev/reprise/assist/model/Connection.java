package dev.reprise.assist.model;

import static java.util.Objects.requireNonNullElse;

import dev.reprise.element.Words;
import dev.reprise.privacy.Redactor;
import dev.reprise.problem.Problem;
import dev.reprise.store.TextFile;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/** Requests to one endpoint: announced, timed, logged, and repeated where the provider says that this helps. */
final class Connection {
    private static final int MOST_ATTEMPTS = 3;
    /** Each of these takes the whole time limit. */
    private static final int MOST_TIMEOUTS = 2;

    private static final Duration FIRST_BACKOFF = Duration.ofMillis(500);
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(60);

    private final Endpoint endpoint;
    private final Redactor redactor;
    private final CallLog log;
    private final Consumer<String> tell;
    private final Runnable beforeSending;
    private final HttpClient http;

    Connection(Endpoint endpoint, Redactor redactor, CallLog log, Consumer<String> tell, Runnable beforeSending) {
        this.endpoint = endpoint;
        this.redactor = redactor;
        this.log = log;
        this.tell = tell;
        this.beforeSending = beforeSending;
        // Local servers mishandle the offer to upgrade to HTTP/2. No redirect is followed, so the key stays with its
        // host.
        HttpClient.Builder client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1);
        HttpsProxy proxy = endpoint.proxy();
        http = (proxy == null ? client : client.proxy(proxy.selector())).build();
    }

    Reply post(String operation, String contentType, byte[] body) {
        HttpRequest request = request(operation, contentType, body);
        beforeSending.run();
        for (int attempt = 1; ; attempt++) {
            Optional<Reply> reply = attempt(request, attempt);
            if (reply.isPresent() && reply.get().isSuccess() && !reply.get().isRefusal()) {
                return reply.get();
            }
            Duration wait = reply.flatMap(Reply::retryAfter).orElse(backoff(attempt));
            if (reply.isPresent()
                    && (!reply.get().mayPassLater() || attempt == MOST_ATTEMPTS || wait.compareTo(LONGEST_WAIT) > 0)) {
                throw explain(reply.get());
            }
            tell.accept(endpoint.describe() + " is busy. Trying again in " + Math.max(1, wait.toSeconds()) + " s.");
            pause(wait);
        }
    }

    private HttpRequest request(String operation, String contentType, byte[] body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(endpoint.resolve(operation))
                .header("Content-Type", contentType)
                .POST(HttpRequest.BodyPublishers.ofByteArray(body));
        if (endpoint.protocol() == Protocol.ANTHROPIC) {
            request.header("anthropic-version", "2023-06-01");
            endpoint.key().value().ifPresent(key -> request.header("x-api-key", key));
        } else {
            endpoint.key().value().ifPresent(key -> request.header("Authorization", "Bearer " + key));
        }
        return request.build();
    }

    /** Nothing, when no reply came and another attempt is due. The limit covers the body, which may trickle in. */
    private Optional<Reply> attempt(HttpRequest request, int attempt) {
        Instant start = Instant.now();
        CompletableFuture<HttpResponse<String>> pending = http.sendAsync(
                request,
                head -> new LimitedBody(HttpResponse.BodyHandlers.ofString().apply(head)));
        try {
            HttpResponse<String> response = pending.get(endpoint.timeout().toMillis(), TimeUnit.MILLISECONDS);
            // A proxy's demand for a password comes with no body.
            Reply reply = Reply.of(response.statusCode(), response.headers(), requireNonNullElse(response.body(), ""));
            log.add(endpoint, start, reply);
            return Optional.of(reply);
        } catch (TimeoutException e) {
            log.add(endpoint, start, CallLog.Outcome.TIMED_OUT);
            if (attempt >= MOST_TIMEOUTS) {
                throw failure(
                        "model_timeout",
                        "did not answer within " + endpoint.timeout().toSeconds() + " s.",
                        "Try again, or raise its timeoutSeconds in the settings.");
            }
        } catch (ExecutionException e) {
            Throwable cause = requireNonNullElse(e.getCause(), e);
            if (cause instanceof LimitedBody.TooLong) {
                log.add(endpoint, start, CallLog.Outcome.FAILED);
                throw failure(
                        "model_error",
                        "sent more than " + TextFile.MAX_MEGABYTES + " MB.",
                        "Check that its url is a model's.");
            }
            log.add(endpoint, start, CallLog.Outcome.UNREACHABLE);
            if (cause instanceof ConnectException || attempt == MOST_ATTEMPTS) {
                throw unreachable(requireNonNullElse(cause.getMessage(), "no connection"));
            }
        } catch (InterruptedException e) {
            log.add(endpoint, start, CallLog.Outcome.CANCELLED);
            throw cancelled();
        } finally {
            pending.cancel(true);
        }
        return Optional.empty();
    }

    private static Duration backoff(int attempt) {
        long full = FIRST_BACKOFF.toMillis() << (attempt - 1);
        return Duration.ofMillis(full + ThreadLocalRandom.current().nextLong(full / 4));
    }

    private void pause(Duration wait) {
        try {
            Thread.sleep(wait.toMillis());
        } catch (InterruptedException e) {
            throw cancelled();
        }
    }

    private Problem unreachable(String why) {
        HttpsProxy proxy = endpoint.proxy();
        return proxy == null
                ? failure(
                        "model_unreachable",
                        "could not be reached: " + why + ".",
                        "Check its url, and that the server is running.")
                : failure(
                        "model_unreachable",
                        "could not be reached through the proxy " + proxy + ": " + why + ".",
                        "Check HTTPS_PROXY, or name the model's host in NO_PROXY.");
    }

    private Problem cancelled() {
        Thread.currentThread().interrupt();
        return failure("cancelled", "was not waited for, since the call was cancelled.", "Ask again when you want it.");
    }

    private Problem explain(Reply reply) {
        String said = reply.saying(this::safe);
        if (reply.isRefusal()) {
            return failure("model_refused", "declined to answer." + said, "Go on without it, or set another model.");
        }
        if (reply.isOutOfMoney()) {
            return failure("model_quota", "has no credit or quota left." + said, "Check the account's billing.");
        }
        String answered = "answered with HTTP " + reply.status() + "." + said;
        String later = reply.retryAfter()
                .map(wait -> "Try again in " + Math.max(1, wait.toSeconds()) + " s.")
                .orElse("Try again later.");
        return switch (reply.status()) {
            case 407 -> unreachable("the proxy asks for a password, which Reprise cannot give");
            case 429 -> failure("model_rate_limited", "is over its rate limit." + said, later);
            case 401, 403 ->
                failure("model_key_refused", answered, endpoint.key().advice());
            case 400, 422, 501 ->
                failure(
                        Reply.BAD_REQUEST,
                        answered,
                        "Check its options and context size, and that it takes any pictures.");
            default ->
                reply.mayPassLater()
                        ? failure("model_unavailable", answered, later)
                        : failure("model_error", answered, "Check its url, its protocol and the model's name.");
        };
    }

    /** {@code what} continues "The model NAME at HOST". */
    Problem failure(String code, String what, String hint) {
        return Problem.failed(code, Words.oneLine("The model " + endpoint.describe() + " " + safe(what)), hint);
    }

    private String safe(String text) {
        return redactor.redact(endpoint.key().hideIn(text));
    }
}
