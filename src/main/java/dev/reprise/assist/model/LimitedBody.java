package dev.reprise.assist.model;

import static java.util.Objects.requireNonNull;

import dev.reprise.store.TextFile;
import java.io.IOException;
import java.net.http.HttpResponse.BodySubscriber;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import org.jspecify.annotations.Nullable;

/** Reads a reply only as far as a file may be long. The JDK's client would take an endless one until the heap is full. */
final class LimitedBody implements BodySubscriber<String> {
    /** What the request then fails with. */
    static final class TooLong extends IOException {
        private static final long serialVersionUID = 1;
    }

    private final BodySubscriber<String> text;
    private Flow.@Nullable Subscription subscription;
    private long left = (long) TextFile.MAX_MEGABYTES << 20;

    LimitedBody(BodySubscriber<String> text) {
        this.text = text;
    }

    @Override
    public void onSubscribe(Flow.Subscription begun) {
        subscription = begun;
        text.onSubscribe(begun);
    }

    @Override
    public void onNext(List<ByteBuffer> parts) {
        left -= parts.stream().mapToLong(ByteBuffer::remaining).sum();
        if (left >= 0) {
            text.onNext(parts);
        } else {
            text.onError(new TooLong());
            requireNonNull(subscription).cancel();
        }
    }

    @Override
    public void onError(Throwable failure) {
        text.onError(failure);
    }

    @Override
    public void onComplete() {
        text.onComplete();
    }

    @Override
    public CompletionStage<String> getBody() {
        return text.getBody();
    }
}
