package dev.reprise.replay.browser;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Request;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Task;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Address;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Surface;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Whether the latest step changed anything that outlasts the page, and whether a reload would leave the run where it is. */
final class WriteWatch implements AutoCloseable {
    private static final Duration DATABASE_LOOKUP = Duration.ofSeconds(2);

    private record Typed(Surface surface, String text) {}

    private final BrowserContext context;
    private final Tabs tabs;
    private final Activity activity;
    private final Consumer<Request> listener = this::heard;
    private final List<Request> writes = new ArrayList<>();
    private final List<Request> loads = new ArrayList<>();
    private final List<Typed> typed = new ArrayList<>();
    private @Nullable Step step;
    private @Nullable Integer storageBefore;

    WriteWatch(BrowserContext context, Tabs tabs, Activity activity) {
        this.context = context;
        this.tabs = tabs;
        this.activity = activity;
        context.onRequest(listener);
    }

    private void heard(Request request) {
        if (!activity.isOurs(request)) {
            return;
        }
        if (request.isNavigationRequest()) {
            loads.add(request);
        }
        if (Activity.isWrite(request)) {
            writes.add(request);
        }
    }

    /** {@code page} is none where asking it anything would deliver events that belong to the step. */
    void begin(Task task, @Nullable Page page) {
        Step next = task.step();
        storageBefore = page != null && next.mayWrite() ? storageOf(page) : null;
        typed.removeIf(this::wasSent);
        writes.clear();
        loads.clear();
        if (next.action() instanceof Action.Fill fill) {
            typed.add(new Typed(next.surface(), task.values().fill(fill.value())));
        } else if (next.action() instanceof Action.Navigate
                || !next.effects(Effect.Navigation.class).isEmpty()) {
            typed.removeIf(entry -> entry.surface().page().equals(next.surface().page()));
        }
        step = next;
    }

    List<Effect.Request> sent() {
        return writes.stream()
                .map(request -> new Effect.Request(
                        request.method(), Address.of(request.url()).plainPath()))
                .toList();
    }

    boolean hasWritten() {
        Step latest = step;
        if (latest == null) {
            return false;
        }
        // The page is asked first, since that delivers the requests that have not been heard of yet.
        return (latest.mayWrite() && mayHaveStored(latest))
                || !writes.isEmpty()
                || activity.sentWrite(!latest.mayWrite());
    }

    /** What a page writes to IndexedDB cannot be seen cheaply, so a page that has one is taken to have written. */
    private boolean mayHaveStored(Step latest) {
        try {
            return tabs.find(latest.surface().page())
                    .map(page -> !storageOf(page).equals(storageBefore) || mayHaveDatabase(page))
                    .orElse(true);
        } catch (PlaywrightException | Doubt unknown) {
            return true;
        }
    }

    /** The lookup that the digest began has mostly ended by the first asking. */
    private boolean mayHaveDatabase(Page page) {
        Document document = new Document(page.mainFrame());
        return new Patience(context, DATABASE_LOOKUP)
                .poll(() -> Optional.of(document.tryAsk("hasDatabase")).filter(answer -> !answer.isNull()))
                .map(answer -> answer.asBoolean(true))
                .orElse(true);
    }

    private static Integer storageOf(Page page) {
        return new Document(page.mainFrame()).tryAsk("storageDigest").asInt();
    }

    Optional<Map<String, String>> places() {
        Map<String, String> places = tabs.addresses();
        boolean lost = places.isEmpty()
                || places.values().stream().anyMatch(this::isTheWrite)
                || typed.stream().anyMatch(entry -> !wasSent(entry) && isStillInAField(entry));
        return lost ? Optional.empty() : Optional.of(places);
    }

    /** An address that answered a POST is another page when it is opened, and one such as /delete?id=7 writes again. */
    private boolean isTheWrite(String address) {
        String withoutFragment = address.replaceFirst("(?s)#.*", "");
        return loads.stream()
                .filter(load -> load.url().equals(withoutFragment))
                .anyMatch(load -> writes.contains(load) || (writes.isEmpty() && load.redirectedFrom() == null));
    }

    private boolean wasSent(Typed entry) {
        return entry.text().isEmpty()
                || (step != null
                        && !step.action().enters()
                        && writes.stream()
                                .map(request -> String.valueOf(request.postData()))
                                .anyMatch(body -> body.contains(entry.text())
                                        || Address.decode(body.replace('+', ' '))
                                                .contains(entry.text())));
    }

    private boolean isStillInAField(Typed entry) {
        try {
            return tabs.find(entry.surface().page())
                    .flatMap(page -> Frames.follow(page, entry.surface().frames()))
                    .map(way -> way.document()
                            .frame()
                            .locator("input, textarea, [contenteditable]")
                            .evaluateAll("fields => fields.map(field => field.value ?? field.innerText)"))
                    .filter(values -> values instanceof List<?> held && held.contains(entry.text()))
                    .isPresent();
        } catch (PlaywrightException | Doubt unknown) {
            return true;
        }
    }

    @Override
    public void close() {
        context.offRequest(listener);
    }
}
