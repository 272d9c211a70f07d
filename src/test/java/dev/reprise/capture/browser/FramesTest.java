package dev.reprise.capture.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A stand-in plays the browser, since a real one cannot be made to keep the recorder out of a frame. */
final class FramesTest {
    private final Map<String, Consumer<JsonObject>> handlers = new HashMap<>();
    private final Frames frames = new Frames();
    private int width = 300;
    private long now = 1_000;

    private final Cdp cdp = new Cdp(new CDPSession() {
        @Override
        public JsonObject send(String method, JsonObject parameters) {
            return json("{result: {value: {x: 0, y: 0, width: %d, height: 150}}}".formatted(width));
        }

        @Override
        public void on(String event, Consumer<JsonObject> handler) {
            handlers.put(event, handler);
        }

        @Override
        public void off(String event, Consumer<JsonObject> handler) {}

        @Override
        public void onClose(Consumer<CDPSession> handler) {}

        @Override
        public void offClose(Consumer<CDPSession> handler) {}

        @Override
        public void detach() {}
    });

    private static JsonObject json(String text) {
        return JsonParser.parseString(text).getAsJsonObject();
    }

    @BeforeEach
    void attachAFrameWithNoWorld() {
        frames.follow(cdp, "world");
        frames.entered(new World(cdp, 1, "top"));
        handlers.get("Page.frameAttached").accept(json("{frameId: inner, parentFrameId: top}"));
    }

    private int gapsIn(int milliseconds) {
        int gaps = 0;
        for (long end = now + milliseconds; now < end; now += 100) {
            frames.missed(now);
            gaps += frames.hasNewBlindSpot(false) ? 1 : 0;
        }
        return gaps;
    }

    @Test
    void aFrameThatAllTriesMissIsOneGap() {
        assertThat(gapsIn(2_000)).isZero();
        assertThat(gapsIn(20_000)).isOne();
        assertThat(frames.hasNewBlindSpot(true)).isFalse();
    }

    @Test
    void soIsOneThatGoesDuringTheTries() {
        assertThat(gapsIn(1_000)).isZero();

        handlers.get("Page.frameDetached").accept(json("{frameId: inner, reason: remove}"));

        assertThat(gapsIn(20_000)).isOne();
    }

    @Test
    void soIsOneThatIsStillBeingTriedAtTheEnd() {
        assertThat(gapsIn(1_000)).isZero();
        assertThat(frames.hasNewBlindSpot(true)).isTrue();
    }

    @Test
    void aFrameThatALaterTryGetsIntoIsNone() {
        assertThat(gapsIn(1_000)).isZero();

        frames.entered(new World(cdp, 2, "inner"));

        assertThat(gapsIn(20_000)).isZero();
    }

    @Test
    void aHiddenFrameIsOneOnlyOnceItIsDrawn() {
        width = 0;
        assertThat(gapsIn(20_000)).isZero();

        width = 300;
        assertThat(gapsIn(20_000)).isOne();
    }
}
