package dev.reprise.replay.browser;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import dev.reprise.workflow.Workflow;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run's tabs, by the names that its workflow has for them. */
final class Tabs {
    private final BrowserContext context;
    private final Activity activity;
    private final Workflow.@Nullable Viewport viewport;
    private final Map<String, Page> pages = new LinkedHashMap<>();
    private @Nullable Page unused;
    private @Nullable Page front;

    Tabs(Page first, Activity activity, Workflow.@Nullable Viewport viewport) {
        this.context = first.context();
        this.activity = activity;
        this.viewport = viewport;
        unused = first;
    }

    /** The named tab, in front. The first that is asked for is the one that the run began with. */
    Page show(String name) {
        Page page = pages.isEmpty() ? open(name) : pages.get(name);
        if (page == null || page.isClosed()) {
            throw new Doubt(Reason.PAGE_CLOSED, "The step's tab, " + name + ", is not open.");
        }
        if (front != null && !page.equals(front)) {
            page.bringToFront();
        }
        front = page;
        return page;
    }

    Page open(String name) {
        Page page = unused == null ? context.newPage() : unused;
        unused = null;
        if (viewport != null) {
            page.setViewportSize(viewport.width(), viewport.height());
        }
        adopt(name, page);
        return page;
    }

    void adopt(String name, Page page) {
        pages.put(name, page);
        activity.followSockets(page);
    }

    Optional<Page> find(String name) {
        return Optional.ofNullable(pages.get(name)).filter(page -> !page.isClosed());
    }

    Optional<Page> front() {
        return Optional.ofNullable(front).filter(page -> !page.isClosed());
    }

    Map<String, String> addresses() {
        Map<String, String> addresses = new LinkedHashMap<>();
        pages.forEach((name, page) -> find(name).ifPresent(open -> addresses.put(name, page.url())));
        return addresses;
    }
}
