package dev.reprise.replay.browser;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.reprise.workflow.Workflow;
import org.jspecify.annotations.Nullable;

/** The new tab for a batch's next row. It stays blank until then, so that the row sees all that the last one wrote. */
public final class NextTab {
    private final BrowserContext context;
    private @Nullable Page ready;

    public NextTab(BrowserContext context) {
        this.context = context;
    }

    /** Does the slow parts ahead, for a caller that has to wait anyway. */
    void prepare(Workflow.@Nullable Viewport viewport) {
        try {
            ready = context.newPage();
            if (viewport != null) {
                ready.setViewportSize(viewport.width(), viewport.height());
            }
            // The tab's process keeps the compiled scripts for the page that follows.
            new Document(ready.mainFrame()).warmUp();
        } catch (PlaywrightException notAhead) {
            // This row's result stands, and the next one finds out what is wrong.
        }
    }

    boolean is(Page page) {
        return page.equals(ready);
    }

    public Page take() {
        Page page = ready == null || ready.isClosed() ? context.newPage() : ready;
        ready = null;
        return page;
    }
}
