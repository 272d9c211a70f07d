package dev.reprise.app;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Route;
import dev.reprise.browser.Chrome;
import dev.reprise.replay.Run;
import dev.reprise.replay.SignInSteps;
import dev.reprise.replay.browser.NextTab;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Address;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Workflow;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where one thread of a batch runs its rows: a new tab for each, in the context that the row needs. */
final class Lane {
    /** Runs a row. There is no {@code next} where that tab cannot be opened ahead. */
    interface InTab {
        Run run(Page tab, @Nullable NextTab next);
    }

    private final Chrome chrome;
    private final Workflow workflow;
    private final List<Step> signIn;
    private final @Nullable String signedIn;
    private @Nullable NextTab shared;

    /** With no {@code signedIn} state, rows run in the profile itself. */
    Lane(Chrome chrome, Workflow workflow, @Nullable String signedIn) {
        this.chrome = chrome;
        this.workflow = workflow;
        this.signedIn = signedIn;
        signIn = SignInSteps.upToPassword(workflow.steps());
        if (signedIn == null) {
            shared = new NextTab(chrome.context());
        } else {
            // Over CDP, other lanes' tabs look like this context's, and with no listener their dialogs would be
            // dismissed.
            chrome.context().onDialog(theirs -> {});
        }
    }

    /** A row that signs in must not find the session of the row before it. */
    static boolean needsIsolation(Workflow workflow) {
        return !SignInSteps.upToPassword(workflow.steps()).isEmpty();
    }

    /** The profile's cookies, and what it stores for the workflow's sites. It stays in memory. */
    static String signedInState(Chrome chrome, Workflow workflow, @Nullable String baseUrl) {
        // Playwright reads the storage only of origins that it has seen, so each is shown to it as an empty page.
        Page page = chrome.context().newPage();
        page.route(
                "**/*",
                route -> route.fulfill(
                        new Route.FulfillOptions().setContentType("text/html").setBody("")));
        Stream<String> addresses = workflow.steps().stream()
                .flatMap(
                        step -> step.action() instanceof Action.Navigate open ? Stream.of(open.url()) : Stream.empty());
        Stream.concat(addresses, Stream.ofNullable(baseUrl))
                .map(address -> Address.of(address).origin())
                .filter(origin -> origin.matches("(?i)https?://[^$]+"))
                .distinct()
                .forEach(page::navigate);
        String state = chrome.context().storageState(new BrowserContext.StorageStateOptions().setIndexedDB(true));
        page.close();
        return state;
    }

    Run inCleanTab(Map<String, String> values, InTab row) {
        if (signIn.isEmpty()) {
            if (shared == null) {
                shared = new NextTab(chrome.isolatedContext(signedIn));
            }
            // A borrowed browser slows a tab's timers once another is in front, which could hold back a last write.
            return row.run(shared.take(), chrome.isBorrowed() ? null : shared);
        }
        BrowserContext own = chrome.isolatedContext(signsInAsRecorded(values) ? signedIn : null);
        try {
            return row.run(own.newPage(), null);
        } finally {
            try {
                own.close();
            } catch (PlaywrightException browserGone) {
                // The row's result stands, and the next row finds that out.
            }
        }
    }

    /** The profile's session is the recorded user's, and would keep anyone else from the sign-in page. */
    private boolean signsInAsRecorded(Map<String, String> values) {
        return workflow.inputs().stream()
                .filter(input -> !input.secret())
                .filter(input ->
                        signIn.stream().anyMatch(step -> step.references().contains(input.name())))
                .allMatch((Input input) -> values.getOrDefault(input.name(), "").equals(input.example()));
    }
}
