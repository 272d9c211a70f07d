package dev.reprise.capture.browser;

import com.microsoft.playwright.Page;
import dev.reprise.event.Place;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One tab of the recorded browser. Its name and address may be read from any thread; the rest is the browser thread's. */
final class Tab {
    final String id;
    final Page page;
    final Frames frames = new Frames();
    volatile String url;

    @Nullable
    Cdp cdp;

    String mainFrameId = "";
    boolean dialogOpen;

    Tab(String id, Page page) {
        this.id = id;
        this.page = page;
        url = page.url();
    }

    Place place() {
        return new Place(id, url, List.of());
    }

    Place placeOf(String frameId) {
        return new Place(id, url, frames.chain(frameId));
    }

    Optional<World> mainWorld() {
        return frames.worldOf(mainFrameId);
    }
}
