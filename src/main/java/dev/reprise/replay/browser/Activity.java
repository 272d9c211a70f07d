package dev.reprise.replay.browser;

import static java.util.Objects.requireNonNullElse;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.Response;
import dev.reprise.element.Stakes;
import dev.reprise.element.Words;
import dev.reprise.replay.Bindings;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import dev.reprise.workflow.Address;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Step;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the browser has done since the latest step began, and the answering of its dialogs. */
final class Activity implements AutoCloseable {
    /** A request that takes longer than this is a long poll or a stream, and is not waited for. */
    private static final Duration LONG_POLL = Duration.ofSeconds(3);

    private static final Set<String> MADE_BY_APPS = Set.of("document", "xhr", "fetch");

    record Arrival(Page page, String url) {}

    final List<Response> responses = new ArrayList<>();
    final List<Arrival> arrivals = new ArrayList<>();
    final Deque<Page> popups = new ArrayDeque<>();
    final Deque<Download> downloads = new ArrayDeque<>();

    private final List<Runnable> unsubscribes = new ArrayList<>();
    private final Map<Request, Long> underWay = new HashMap<>();
    private final Set<Request> sentByStep = new HashSet<>();
    private final Deque<Effect.Dialog> expectedDialogs = new ArrayDeque<>();
    /** A browser that was running before may have the person's own tabs, whose dialogs and traffic are not the run's. */
    private final Set<Page> othersTabs;

    private @Nullable Bindings values;
    private @Nullable Doubt surprise;
    private @Nullable Long causeOfWriteAt;
    private boolean sentToSocket;
    private boolean answerDialogs = true;

    Activity(Page first) {
        BrowserContext context = first.context();
        othersTabs = new HashSet<>(context.pages());
        othersTabs.remove(first);
        on(context::onRequest, context::offRequest, (Request request) -> {
            if (MADE_BY_APPS.contains(request.resourceType()) && isOurs(request)) {
                underWay.put(request, System.nanoTime());
                sentByStep.add(request);
            }
        });
        on(context::onResponse, context::offResponse, (Response response) -> {
            if (sentByStep.contains(response.request())) {
                responses.add(response);
            }
        });
        on(context::onRequestFinished, context::offRequestFinished, this::ended);
        on(context::onRequestFailed, context::offRequestFailed, this::ended);
        on(context::onFrameNavigated, context::offFrameNavigated, (Frame frame) -> {
            if (frame.parentFrame() == null) {
                arrivals.add(new Arrival(frame.page(), frame.url()));
            }
        });
        on(context::onPage, context::offPage, (Page page) -> popups.add(page));
        on(context::onDownload, context::offDownload, (Download download) -> downloads.add(download));
        on(context::onDialog, context::offDialog, this::answer);
    }

    private <T> void on(Consumer<Consumer<T>> subscribe, Consumer<Consumer<T>> unsubscribe, Consumer<T> handler) {
        subscribe.accept(handler);
        unsubscribes.add(() -> unsubscribe.accept(handler));
    }

    private void ended(Request request) {
        underWay.remove(request);
        if (sentByStep.contains(request) && isWrite(request)) {
            expectFollowUp();
        }
    }

    /** Notes that something has just happened which a write may follow. */
    void expectFollowUp() {
        causeOfWriteAt = System.nanoTime();
    }

    boolean isOurs(Request request) {
        try {
            return othersTabs.isEmpty() || !othersTabs.contains(request.frame().page());
        } catch (PlaywrightException ofAWorkerOrANewTab) {
            return true;
        }
    }

    void followSockets(Page page) {
        page.onWebSocket(socket -> socket.onFrameSent(frame -> sentToSocket = true));
    }

    /** Forgets what earlier steps caused. */
    void begin(Step step, Bindings stepValues) {
        values = stepValues;
        List.of(responses, arrivals, popups, downloads, sentByStep, expectedDialogs)
                .forEach(Collection::clear);
        expectedDialogs.addAll(step.effects(Effect.Dialog.class));
        sentToSocket = false;
        answerDialogs = true;
    }

    /** The dialogs that opened while the person had the browser were theirs to answer. */
    void leaveDialogsToPerson() {
        answerDialogs = false;
        surprise = null;
        expectedDialogs.clear();
    }

    private void answer(Dialog dialog) {
        if (!answerDialogs || othersTabs.contains(dialog.page())) {
            return;
        }
        Effect.Dialog expected = expectedDialogs.peek();
        try {
            if (expected == null
                    || values == null
                    || !expected.kind().equals(dialog.type())
                    || !Queries.matches(expected.message(), values, dialog.message())) {
                surprise = new Doubt(
                        Reason.UNEXPECTED_DIALOG,
                        "A " + dialog.type() + " dialog that was not in the demonstration opened, and was dismissed: "
                                + Words.quote(dialog.message()) + ".");
                dialog.dismiss();
            } else if (expectedDialogs.remove().accept()) {
                dialog.accept(expected.answer() == null ? dialog.defaultValue() : values.fill(expected.answer()));
            } else {
                dialog.dismiss();
            }
        } catch (PlaywrightException closedMeanwhile) {
            surprise = requireNonNullElse(
                    surprise, new Doubt(Reason.UNEXPECTED_DIALOG, "A dialog closed before it could be answered."));
        }
    }

    boolean awaitsDialog() {
        return !expectedDialogs.isEmpty();
    }

    void requireNoSurprise() {
        Doubt doubt = surprise;
        surprise = null;
        if (doubt != null) {
            throw doubt;
        }
    }

    /** Whether the page is waiting for something that it will probably draw. */
    boolean isBusy() {
        return underWay.entrySet().stream()
                .anyMatch(sent -> sentByStep.contains(sent.getKey())
                        && (sent.getKey().isNavigationRequest()
                                || System.nanoTime() - sent.getValue() < LONG_POLL.toNanos()));
    }

    /** The step's write to the page's own origin, as method and path, if every such write was accepted. */
    Optional<String> acceptedWrite(String pageUrl) {
        List<Response> writes = responses.stream()
                .filter(response -> isWrite(response.request())
                        && Address.of(response.url())
                                .origin()
                                .equals(Address.of(pageUrl).origin()))
                .toList();
        return writes.stream().anyMatch(response -> response.status() >= 400)
                ? Optional.empty()
                : writes.stream()
                        .findFirst()
                        .map(response -> response.request().method() + " "
                                + Words.quote(Address.of(response.url()).plainPath()));
    }

    boolean isWriting() {
        return underWay.keySet().stream()
                .anyMatch(request -> Stakes.mayWrite(request.method()) && sentByStep.contains(request));
    }

    /** Whether a write is under way, or one may yet follow from what happened within {@code followUp}. */
    boolean mayWriteOn(Duration followUp) {
        return isWriting() || (causeOfWriteAt != null && System.nanoTime() - causeOfWriteAt < followUp.toNanos());
    }

    /** A step that is not known to be harmless may have written with any request at all. */
    boolean sentWrite(boolean harmless) {
        return harmless ? sentByStep.stream().anyMatch(Activity::isWrite) : sentToSocket || !sentByStep.isEmpty();
    }

    static boolean isWrite(Request request) {
        return Stakes.mayWrite(request.method()) && !Address.of(request.url()).isTelemetry();
    }

    @Override
    public void close() {
        unsubscribes.forEach(Runnable::run);
    }
}
