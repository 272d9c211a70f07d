package dev.reprise.replay.desktop;

import static java.util.Objects.requireNonNull;

import dev.reprise.desktop.Content;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Window;
import dev.reprise.element.Entry;
import dev.reprise.element.Point;
import dev.reprise.element.Target;
import dev.reprise.element.WidgetRole;
import dev.reprise.element.WidgetTarget;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Performer.Done;
import dev.reprise.replay.Reason;
import dev.reprise.replay.Task;
import dev.reprise.workflow.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Does one step's action: waits until that is safe, says that it is acting, acts once, and reads back. */
final class Moves implements Action.Visitor<Done> {
    private final Task task;
    private final Workbench bench;
    private final Finder finder;
    private final Aiming aiming;
    private final Typing typing;
    private final Gestures gestures;
    private final Patience patience;
    private final Consumer<Window> acting;

    /** {@code acting} must be told just before the window is first touched. */
    Moves(Task task, Workbench bench, Finder finder, Consumer<Window> acting) {
        this.task = task;
        this.bench = bench;
        this.finder = finder;
        this.acting = acting;
        aiming = new Aiming(bench, finder);
        typing = new Typing(bench, aiming);
        gestures = bench.gestures();
        patience = bench.patience();
    }

    private Target target() {
        return requireNonNull(task.step().target());
    }

    private Search.Found reachTarget() {
        return patience.insist(() -> finder.reach(target()));
    }

    private Search.Found focusTarget() {
        return patience.insist(() -> {
            Search.Found found = finder.reach(target());
            typing.focus(found);
            return found;
        });
    }

    private Done caughtUp(Window window) {
        bench.windows().catchUp(window);
        return Done.PERFORMED;
    }

    @Override
    public Done click(Action.Click action) {
        boolean plain = action.button().equals("left")
                && action.count() == 1
                && action.modifiers().isEmpty();
        Aiming.Aim aim = aimAndBegin(() -> {
            Aiming.Aim found = aimApartFromLastClick(target(), action.position());
            return plain && canBeAsked(found) ? found : found.requireReachable();
        });
        if (aim.reachable()) {
            gestures.click(aim.point(), action.button(), action.count(), action.modifiers());
        } else {
            ask(requireNonNull(aim.found()));
        }
        return caughtUp(aim.window());
    }

    private Aiming.Aim aimAndBegin(Supplier<Aiming.Aim> attempt) {
        Aiming.Aim aim = patience.insist(attempt);
        acting.accept(aim.window());
        return aiming.confirmed(aim, attempt);
    }

    /** A button takes two quick clicks as two. Anything else may take them as a double click. */
    private Aiming.Aim aimApartFromLastClick(Target target, @Nullable Point position) {
        Aiming.Aim aim = aiming.at(target, position);
        if (!isButton(target) && gestures.keepApartFromLastClick(aim.point())) {
            return aiming.at(target, position);
        }
        return aim;
    }

    private static boolean isButton(Target target) {
        return WidgetTarget.roleOf(target).filter(WidgetRole::isButton).isPresent();
    }

    private static boolean canBeAsked(Aiming.Aim aim) {
        return aim.found() != null
                && Set.of(WidgetRole.BUTTON, WidgetRole.TOGGLE_BUTTON, WidgetRole.CHECKBOX, WidgetRole.RADIO)
                        .contains(aim.found().node().role());
    }

    private void ask(Search.Found control) {
        if (!bench.controls().invoke(control.node(), patience.timeout())) {
            throw new Doubt(
                    Reason.NOT_ACTIONABLE,
                    "The pointer cannot reach " + control.widget().describe() + ", and its app would not press it.");
        }
        task.noted("The pointer could not reach it, so its app was asked to press it.");
    }

    @Override
    public Done hover(Action.Hover action) {
        Aiming.Aim aim = patience.insist(() -> aiming.at(target(), null).requireReachable());
        acting.accept(aim.window());
        return Done.PERFORMED;
    }

    @Override
    public Done fill(Action.Fill action) {
        String value = task.values().fill(action.value());
        if (isButton(target()) && action.entry() != Entry.CARET) {
            new Keypad(task, bench, finder, aiming).enter(action.value(), this::aimAndBegin);
            return Done.PERFORMED;
        }
        Search.Found field = focusTarget();
        String text = Typing.enterable(value, field);
        acting.accept(field.window());
        if (action.entry() == Entry.CARET) {
            typing.insert(field, text);
        } else {
            typing.replace(field, text);
        }
        return Done.PERFORMED;
    }

    @Override
    public Done select(Action.Select action) {
        if (action.options().size() != 1) {
            throw new Doubt(Reason.NOT_ACTIONABLE, "A list in a desktop app takes exactly one option.");
        }
        new DropDown(task, bench, finder, aiming)
                .choose(
                        aimAndBegin(() -> aiming.at(target(), null).requireReachable()),
                        action.options().get(0));
        return Done.PERFORMED;
    }

    @Override
    public Done toggle(Action.Toggle action) {
        Search.Found box = reachTarget();
        if (box.node().is(Node.State.CHECKED) == action.checked()) {
            acting.accept(box.window());
            bench.windows().closePopups(box.window());
            task.noted("It was so already.");
            return Done.PERFORMED;
        }
        click(new Action.Click("left", 1, List.of(), null));
        patience.await(
                () -> {
                    Node now = bench.refreshed(box.seen()).node();
                    // Some toolkits drop a menu's items as it closes.
                    return now.is(Node.State.CHECKED) == action.checked()
                            || (now.role().isMenuItem() && now.states().isEmpty());
                },
                () -> new Doubt(
                        Reason.VALUE_DID_NOT_STICK, "Clicked " + box.widget().describe() + ", but it did not change."));
        return Done.PERFORMED;
    }

    @Override
    public Done press(Action.Press action) {
        Gestures.Chord chord = gestures.chord(action.key());
        Search.Found control = task.step().target() == null ? null : focusTarget();
        Window window = control == null ? patience.insist(finder::frontWindow) : control.window();
        acting.accept(window);
        bench.windows().requireActive(window);
        if (control != null) {
            typing.requireFocus(control);
        }
        gestures.press(chord);
        return caughtUp(window);
    }

    @Override
    public Done drag(Action.Drag action) {
        Way first = patience.insist(() -> wayOf(action));
        acting.accept(first.start().window());
        Way way = patience.insist(() -> first.ends().stream().allMatch(aiming::stillHolds) ? first : wayOf(action));
        gestures.drag(way.points(), action.modifiers());
        return caughtUp(way.start().window());
    }

    /** The end is null for a drag within its target. */
    private record Way(Aiming.Aim start, Aiming.@Nullable Aim end, List<Point> points) {
        List<Aiming.Aim> ends() {
            return end == null ? List.of(start) : List.of(end, start);
        }
    }

    private Way wayOf(Action.Drag action) {
        Aiming.Aim end = action.destination().equals(target())
                ? null
                : aiming.at(action.destination(), action.at()).requireReachable();
        Aiming.Aim from = aimApartFromLastClick(target(), action.from()).requireReachable();
        if (end != null
                && end.found() != null
                && !end.box().equals(bench.refreshed(end.found().seen()).node().box())) {
            throw new Doubt(Reason.NOT_ACTIONABLE, "The two ends of the drag are not in view together.");
        }
        Point to = end == null ? from.box().at(action.at()) : end.point();
        if (!bench.windows().isOnTopAt(from.window(), to)) {
            throw new Doubt(Reason.NOT_ACTIONABLE, "The drag would end outside the app's window.");
        }
        List<Point> points = new ArrayList<>(List.of(from.point()));
        action.path().forEach(point -> points.add(from.box().at(point)));
        points.add(to);
        return new Way(from, end, points);
    }

    @Override
    public Done scroll(Action.Scroll action) {
        Aiming.Aim aim = aimAndBegin(() -> task.step().target() == null
                ? aiming.atMiddleOf(finder.frontWindow()).requireReachable()
                : aiming.at(target(), null).requireReachable());
        gestures.scroll(aim.point(), action.x(), action.y());
        return caughtUp(aim.window());
    }

    @Override
    public Done selectText(Action.SelectText action) {
        Search.Found control = reachTarget();
        drag(new Action.Drag(action.from(), target(), action.to(), List.of(), List.of()));
        Predicate<String> isWanted = new Wording(task.values()).whole(action.text());
        patience.await(
                () -> content(bench.refreshed(control.seen()))
                        .map(Content::selected)
                        .filter(isWanted)
                        .isPresent(),
                () -> new Doubt(
                        Reason.VALUE_DID_NOT_STICK,
                        "The drag did not select " + task.values().quote(action.text()) + "."));
        return Done.PERFORMED;
    }

    @Override
    public Done check(Action.Check action) {
        Predicate<String> holdsText = new Wording(task.values()).within(action.text());
        patience.await(
                () -> EffectCheck.texts(bench, finder.window()).anyMatch(holdsText),
                () -> new Doubt(
                        Reason.CHECK_FAILED,
                        "The window does not show " + task.values().quote(action.text()) + "."));
        return Done.PERFORMED;
    }

    @Override
    public Done extract(Action.Extract action) {
        String value = patience.insist(() -> {
            Search.Found source = finder.find(finder.window(), finder.wanted(target()));
            return valueIn(source.seen(), action)
                    .orElseThrow(() -> new Doubt(
                            Reason.CHECK_FAILED,
                            "There is no single value for " + action.name() + " in "
                                    + source.widget().describe() + "."));
        });
        task.extracted(action.name(), value, false);
        return Done.PERFORMED;
    }

    /** With no text to go by on either side, the value is what earlier steps selected, or else all of it. */
    private static Optional<String> valueIn(Seen source, Action.Extract action) {
        Optional<Content> content = content(source);
        if (action.before().isEmpty()
                && action.after().isEmpty()
                && content.filter(text -> !text.selected().isEmpty()).isPresent()) {
            return action.valueIn(content.get().selected());
        }
        String text = source.text();
        // Nothing showed at recording that the words before the value stand only once.
        boolean isAmbiguous =
                !action.before().isEmpty() && text.indexOf(action.before()) != text.lastIndexOf(action.before());
        return isAmbiguous || content.filter(part -> !part.whole()).isPresent()
                ? Optional.empty()
                : action.valueIn(text);
    }

    private static Optional<Content> content(Seen control) {
        return control.tree().content(control.node());
    }

    @Override
    public Done closeTab(Action.CloseTab action) {
        Window window = patience.insist(finder::window);
        acting.accept(window);
        bench.takeover().hands().windows().close(window);
        return caughtUp(window);
    }

    @Override
    public Done manual(Action.Manual action) {
        throw new Doubt(Reason.MANUAL_STEP, "This step has to be done by hand. " + action.reason());
    }

    @Override
    public Done navigate(Action.Navigate action) {
        throw needsBrowser();
    }

    @Override
    public Done history(Action.History action) {
        throw needsBrowser();
    }

    @Override
    public Done openTab(Action.OpenTab action) {
        throw needsBrowser();
    }

    @Override
    public Done resize(Action.Resize action) {
        throw needsBrowser();
    }

    @Override
    public Done upload(Action.Upload action) {
        throw needsBrowser();
    }

    private static IllegalArgumentException needsBrowser() {
        return new IllegalArgumentException("Validation keeps this action out of desktop steps");
    }
}
