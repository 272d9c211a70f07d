package dev.reprise.replay.browser;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.options.DropPayload;
import com.microsoft.playwright.options.KeyboardModifier;
import com.microsoft.playwright.options.LoadState;
import com.microsoft.playwright.options.MouseButton;
import com.microsoft.playwright.options.WaitUntilState;
import dev.reprise.browser.BrowserError;
import dev.reprise.element.Entry;
import dev.reprise.element.Point;
import dev.reprise.element.Words;
import dev.reprise.replay.Bindings;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Performer.Done;
import dev.reprise.replay.Reason;
import dev.reprise.replay.Task;
import dev.reprise.replay.browser.Finder.Need;
import dev.reprise.store.Json;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Address;
import dev.reprise.workflow.Template;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Each action, as it is done in a browser. Everything that can be checked is checked before {@code act} is run. */
final class Moves implements Action.Visitor<Done> {
    private static final Duration OPTIONAL_WAIT = Duration.ofSeconds(2);

    /** What a step's moves work with. {@code pointedAt} is the target, if a person has pointed it out. */
    record Stagecraft(
            Tabs tabs,
            Patience patience,
            Entries entries,
            Sites sites,
            MaskedTexts masked,
            Runnable act,
            @Nullable Control pointedAt) {}

    private final Task task;
    private final Bindings values;
    private final Page page;
    private final Finder finder;
    private final Stagecraft with;
    private final Patience patience;

    Moves(Task task, Page page, Finder finder, Stagecraft with) {
        this.task = task;
        this.values = task.values();
        this.page = page;
        this.finder = finder;
        this.with = with;
        patience = with.patience();
    }

    private Control target(Need need, @Nullable Point position) {
        Control pointedAt = with.pointedAt();
        return pointedAt != null
                ? pointedAt
                : finder.stepTarget(need, position, task.step().optional() ? OPTIONAL_WAIT : patience.timeout());
    }

    private Done act(Runnable action) {
        with.act().run();
        action.run();
        return Done.PERFORMED;
    }

    @Override
    public Done navigate(Action.Navigate action) {
        Template template = Template.parse(action.url());
        String url = with.sites()
                .admit(
                        template.parts().size() == 1
                                ? template.fill(values::of)
                                : template.fill(name -> Address.encode(values.of(name))));
        if (!url.matches("(?is)(https?://|file:).+|about:blank")) {
            throw new Doubt(Reason.NAVIGATION_FAILED, values.quote(action.url()) + " is not a web address.");
        }
        act(() -> load(() -> open(url)));
        if (!Address.of(page.url()).route().equals(Address.of(url).route()) && SignIn.isUnexpectedlyAsked(page, task)) {
            throw SignIn.required(page);
        }
        return Done.PERFORMED;
    }

    private @Nullable Response open(String url) {
        Response response = page.navigate(url, new Page.NavigateOptions().setWaitUntil(WaitUntilState.COMMIT));
        new Document(page.mainFrame()).warmUp();
        page.waitForLoadState(LoadState.DOMCONTENTLOADED);
        return response;
    }

    private void load(Supplier<@Nullable Response> navigation) {
        Response response;
        try {
            response = navigation.get();
        } catch (PlaywrightException e) {
            // A download, or a "leave this page?" that is answered with "stay", ends a navigation without a page.
            if (!task.step().effects().isEmpty()
                    && BrowserError.summary(e).matches(".*(Download is starting|ERR_ABORTED).*")) {
                return;
            }
            throw new Doubt(Reason.NAVIGATION_FAILED, "The page did not load: " + BrowserError.summary(e));
        }
        if (response != null
                && response.status() >= 400
                && !new Document(page.mainFrame()).tryAsk("asksToSignIn").asBoolean()
                && task.remaining().stream().skip(1).limit(1).noneMatch(finder::shows)) {
            throw response.status() == 401
                    ? SignIn.required(page)
                    : new Doubt(Reason.NAVIGATION_FAILED, "The page answered " + response.status() + ".");
        }
    }

    @Override
    public Done history(Action.History action) {
        WaitUntilState loaded = WaitUntilState.DOMCONTENTLOADED;
        return act(() -> load(() -> switch (action.move()) {
            case BACK -> page.goBack(new Page.GoBackOptions().setWaitUntil(loaded));
            case FORWARD -> page.goForward(new Page.GoForwardOptions().setWaitUntil(loaded));
            case RELOAD -> page.reload(new Page.ReloadOptions().setWaitUntil(loaded));
        }));
    }

    /** The tab has been opened already, to have a page to act on. */
    @Override
    public Done openTab(Action.OpenTab action) {
        return Done.PERFORMED;
    }

    @Override
    public Done closeTab(Action.CloseTab action) {
        return act(page::close);
    }

    @Override
    public Done resize(Action.Resize action) {
        return act(() -> page.setViewportSize(action.width(), action.height()));
    }

    @Override
    public Done click(Action.Click action) {
        Control control = target(Need.POINTER, action.position());
        if (isAlreadyUnfolded(control)) {
            return new Done(1, "What it unfolds is open already.");
        }
        return act(() -> {
            with.entries().requireKeptOnLeavingFor(control);
            control.locator()
                    .click(control.aim()
                            .setClickCount(action.count())
                            .setButton(MouseButton.valueOf(action.button().toUpperCase(Locale.ROOT)))
                            .setModifiers(action.modifiers().stream()
                                    .map(key -> KeyboardModifier.valueOf(key.toUpperCase(Locale.ROOT)))
                                    .toList()));
        });
    }

    @Override
    public Done hover(Action.Hover action) {
        patience.until(() -> finder.shows(task.step()) || nextTargetShows() || finder.hasSettled());
        if (!finder.shows(task.step()) && nextTargetShows()) {
            return new Done(1, "What it revealed shows without it.");
        }
        Control control = target(Need.POINTER, null);
        return act(control::hover);
    }

    /** A click would fold away the very thing that the next step needs. */
    private boolean isAlreadyUnfolded(Control control) {
        return task.remaining().size() > 1
                && task.step().effects().isEmpty()
                && control.stateOnArrival().path("expanded").asBoolean()
                && finder.showing(task.remaining().get(1))
                        .filter(next -> next.document().equals(control.document()))
                        .filter(next -> control.document()
                                .tryAsk("unfolds", control.id(), next.id())
                                .asBoolean())
                        .isPresent();
    }

    private boolean nextTargetShows() {
        return task.remaining().size() > 1 && finder.shows(task.remaining().get(1));
    }

    @Override
    public Done fill(Action.Fill action) {

        Control field = target(Need.KEYBOARD, null);
        // An imported step may not know that its field is a list.
        if (field.fingerprint().tag().equals("select")) {
            return choose(field, new Action.Select(List.of(action.value())));
        }
        try {
            act(() -> with.entries().fill(field, action, values));
        } catch (Doubt doubt) {
            // A promotion that opens during the typing takes the keyboard. Replacing a value twice does no harm.
            if (task.step().mayWrite() || action.entry() == Entry.CARET || !finder.dismissesOverlay()) {
                throw doubt;
            }
            with.entries().fill(target(Need.KEYBOARD, null), action, values);
        }
        if (action.entry() == Entry.KEYS
                && task.remaining().stream().skip(1).limit(1).anyMatch(next -> next.action() instanceof Action.Press)) {
            // Keys that choose among suggestions have nothing to wait for but the suggestions.
            finder.awaitQuiet(field.document());
        }
        return Done.PERFORMED;
    }

    @Override
    public Done select(Action.Select action) {
        return choose(target(Need.KEYBOARD, null), action);
    }

    private Done choose(Control list, Action.Select action) {
        int[] options = with.entries().optionsOf(list, action, values);
        return act(() ->
                with.entries().select(list, options, !task.step().effects().isEmpty()));
    }

    @Override
    public Done toggle(Action.Toggle action) {
        Control box = target(Need.POINTER, null);
        if (box.stateOnArrival().path("checked").asBoolean(!action.checked()) == action.checked()) {
            return new Done(1, "It is already " + (action.checked() ? "on." : "off."));
        }
        return act(() -> with.entries().toggle(box, action.checked()));
    }

    @Override
    public Done press(Action.Press action) {
        Control focus = task.step().target() == null ? null : target(Need.KEYBOARD, null);
        if (focus == null && action.key().matches("Enter|Space")) {
            finder.requireNothingInTheWay();
        }
        if (focus != null && !focus.state().path("focused").asBoolean()) {
            focus.locator().focus();
        }
        // Playwright knows the keys of a US keyboard by name, and types any other character.
        return act(() -> {
            if (action.key().matches("[^\\p{ASCII}]")) {
                page.keyboard().type(action.key());
            } else {
                page.keyboard().press(action.key());
            }
        });
    }

    @Override
    public Done upload(Action.Upload action) {
        Path[] files = action.files().stream()
                .map(values::fill)
                .filter(file -> !file.isEmpty())
                .map(Path::of)
                .toArray(Path[]::new);
        Control control = target(action.chooser() ? Need.POINTER : Need.PRESENCE, null);
        if (action.drop()) {
            return act(() -> control.locator().drop(new DropPayload().setFiles(files)));
        }
        if (!action.chooser()) {
            return act(() -> control.locator().setInputFiles(files));
        }
        return act(() -> page.waitForFileChooser(control::click).setFiles(files));
    }

    @Override
    public Done drag(Action.Drag action) {
        Control source = target(Need.POINTER, action.from());
        Supplier<Control> destination =
                () -> finder.find(action.destination(), task.step().surface(), Need.PRESENCE, null, patience.timeout())
                        .control();
        return act(() -> new Dragging(page)
                .drag(source, requireNonNullElse(source.point(), action.from()), action, destination));
    }

    /** A list that draws only what is in view is scrolled until the next target is in it, wherever that is this time. */
    @Override
    public Done scroll(Action.Scroll action) {
        Control scroller = task.step().target() == null ? null : target(Need.PRESENCE, null);
        Document document = scroller == null ? finder.document() : scroller.document();
        Integer id = scroller == null ? null : scroller.id();
        return act(() -> {
            boolean seeking =
                    task.remaining().size() > 1 && task.remaining().get(1).target() != null;
            patience.until(
                    Duration.ofSeconds(seeking ? 1 : 5),
                    () -> Math.abs(document.ask("scroll", id, action.x(), action.y())
                                            .asInt()
                                    - action.y())
                            <= 1);
            if (seeking && !patience.until(Duration.ofMillis(300), this::nextTargetShows)) {
                new Seeking(document, id, patience, finder).scrollUntil(this::nextTargetShows, action);
            }
        });
    }

    @Override
    public Done selectText(Action.SelectText action) {
        Control holder = target(Need.KEYBOARD, null);
        JsonNode ends = patience.poll(() -> Optional.of(holder.document()
                                .tryAsk("endsOfText", holder.id(), Queries.pattern(action.text(), values)))
                        .filter(JsonNode::isArray))
                .orElseThrow(() -> new Doubt(
                        Reason.TARGET_NOT_FOUND,
                        "The text " + values.quote(action.text()) + " is not there to select."));
        return act(() -> new Dragging(page)
                .select(
                        holder,
                        Json.MAPPER.convertValue(ends.get(0), Point.class),
                        Json.MAPPER.convertValue(ends.get(1), Point.class)));
    }

    @Override
    public Done check(Action.Check action) {
        Duration limit = task.step().optional() ? OPTIONAL_WAIT : patience.timeout();
        if (task.step().target() != null) {
            return checkTarget(action.text(), limit);
        }
        if (!patience.until(
                limit,
                () -> finder.document()
                        .tryAsk("says", Queries.pattern(action.text(), values), false)
                        .asBoolean())) {
            throw new Doubt(Reason.CHECK_FAILED, "The page does not show " + values.quote(action.text()) + ".");
        }
        return Done.PERFORMED;
    }

    private Done checkTarget(String text, Duration limit) {
        Control holder = target(Need.PRESENCE, null);
        Supplier<JsonNode> held = () -> holder.state().path("value");
        if (!patience.until(
                limit,
                () -> held.get().isTextual()
                        && Queries.matches(text, values, held.get().asText()))) {
            throw new Doubt(
                    Reason.CHECK_FAILED,
                    "Found " + Search.words(holder.fingerprint()) + ", but it does not show " + values.quote(text)
                            + ".");
        }
        return Done.PERFORMED;
    }

    @Override
    public Done extract(Action.Extract action) {
        // What shows first may be the value from before the last step.
        finder.awaitQuiet(finder.document());
        Control holder = target(Need.PRESENCE, null);
        String value = patience.poll(() -> action.valueIn(
                        Words.collapse(holder.state().path("value").asText())))
                .orElseThrow(() -> new Doubt(
                        Reason.CHECK_FAILED,
                        "There is no value like the recorded one in "
                                + Words.quote(holder.state().path("value").asText()) + "."));
        task.extracted(action.name(), value, with.masked().cover(holder, value));
        return Done.PERFORMED;
    }

    @Override
    public Done manual(Action.Manual action) {
        throw new Doubt(Reason.MANUAL_STEP, "This step has to be done by hand. " + action.reason());
    }
}
