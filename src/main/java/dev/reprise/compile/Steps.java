package dev.reprise.compile;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.reprise.compile.desktop.DesktopDeeds;
import dev.reprise.compile.desktop.DesktopSteps;
import dev.reprise.element.Entry;
import dev.reprise.element.Fingerprint;
import dev.reprise.element.Stakes;
import dev.reprise.element.Target;
import dev.reprise.event.DomFact;
import dev.reprise.event.Event;
import dev.reprise.event.Fact;
import dev.reprise.event.PageFact;
import dev.reprise.event.PageFact.Navigated;
import dev.reprise.event.SessionFact;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Surface;
import dev.reprise.workflow.Template;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The third pass: makes steps of deeds, naming the values that they enter and linking the ones that they meet again. */
final class Steps {

    final Values values = new Values();
    final List<Step> steps = new ArrayList<>();

    private final Links links = new Links(values);
    private final Targets targets = new Targets(values, links);
    private final Requests requests;
    private final Effects effects;
    private final Set<String> warnings;
    private final Function<Event, Optional<String>> pictures;
    private final Set<String> openTabs = new HashSet<>();
    /** The tabs that a run has brought to where the demonstration had them. */
    private final Set<String> placed = new HashSet<>();

    private @Nullable String searchedFor;

    Steps(List<Deed> deeds, DesktopDeeds inApps, Set<String> warnings, Function<Event, Optional<String>> pictures) {
        this.warnings = warnings;
        this.pictures = pictures;
        requests = new Requests(deeds);
        effects = new Effects(requests, links, values);
        DesktopSteps desktop =
                new DesktopSteps(inApps, new SharedValues(values, links), new SharedDraft(steps, warnings, pictures));
        int last = IntStream.range(0, deeds.size())
                .filter(index ->
                        !deeds.get(index).isPassive() && !(deeds.get(index).fact() instanceof Navigated))
                .max()
                .orElse(-1);
        for (int index = 0; index < deeds.size(); index++) {
            Deed deed = deeds.get(index);
            desktop.addUpTo(deed.event().t());
            // A check that the person marked says more than any guess at what the last deed showed.
            boolean checked = index == last
                    && deeds.subList(index, deeds.size()).stream()
                            .anyMatch(later -> later.fact() instanceof DomFact.Check);
            add(
                    deed,
                    index == last && !checked,
                    index < last && Overlays.isAnsweredBy(deed, index == 0 ? null : deeds.get(index - 1)));
        }
        desktop.addUpTo(Long.MAX_VALUE);
    }

    private void add(Deed deed, boolean last, boolean optional) {
        Fact fact = deed.fact();
        if (fact instanceof Navigated navigated && navigated.cause() == Navigated.Cause.UNSEEN) {
            placed.remove(deed.page());
            return;
        }
        if (fact instanceof PageFact.PageClosed && !(openTabs.size() > 1 && openTabs.remove(deed.page()))) {
            return;
        }
        if (isUnknowable(fact)) {
            warnings.add("Something masked was copied, marked or pressed, and has no step.");
            return;
        }
        if (!(fact instanceof PageFact.PageClosed)) {
            reach(deed);
        }
        Event aimed = requireNonNullElse(deed.opener(), deed.event());
        noteChoice(fact);
        Target target =
                aimed.fact() instanceof DomFact dom && hasTarget(dom) ? targets.link(dom.target(), searchedFor) : null;
        Action action = fact instanceof DomFact dom
                ? Actions.of(dom, deed.opener(), values, links, destination -> targets.link(destination, null))
                : browserAction(deed);
        List<Effect> expected = effects.of(deed, Targets.varies(target), last);
        expected.stream()
                .filter(Effect.Popup.class::isInstance)
                .map(effect -> ((Effect.Popup) effect).page())
                .forEach(page -> {
                    openTabs.add(page);
                    placed.add(page);
                });
        Surface surface = new Surface(deed.page(), aimed.place().frames());
        steps.add(new Step(
                        Intents.of(action, target),
                        action,
                        surface,
                        target,
                        optional ? List.of() : expected,
                        optional,
                        false,
                        isHarmless(deed, action),
                        deed.notes().isEmpty() ? null : String.join("\n", deed.notes()),
                        pictures.apply(aimed).orElse(null))
                .doneAt(deed.event().t()));
        noteSearch(action);
        warnAbout(steps.get(steps.size() - 1), last);
    }

    private static boolean isUnknowable(Fact fact) {
        String text = fact instanceof DomFact.Reading reading
                ? reading.text()
                : fact instanceof DomFact.Key key ? key.key() : fact instanceof DomFact.Check check ? check.text() : "";
        return fact instanceof DomFact.Check ? text.equals(Event.MASK) : text.contains(Event.MASK);
    }

    private static boolean hasTarget(DomFact fact) {
        boolean wholePage = fact.target().fingerprint().tag().matches("html|body")
                && !fact.target().fingerprint().editable();
        return !(fact instanceof DomFact.Check)
                && !(wholePage && (fact instanceof DomFact.Key || fact instanceof DomFact.Scroll));
    }

    /** Opens the deed's tab and its address, where no earlier step has. */
    private void reach(Deed deed) {
        Surface tab = new Surface(deed.page(), List.of());
        if (openTabs.add(deed.page()) && !steps.stream().allMatch(Step::onDesktop)) {
            steps.add(plain(new Action.OpenTab(), tab));
        }
        String url = deed.event().place().url();
        if (placed.add(deed.page())
                && !(deed.fact() instanceof Navigated navigated && opensAddress(navigated))
                && url != null
                && Deeds.isWebAddress(url)) {
            steps.add(plain(new Action.Navigate(links.address(url)), tab));
        }
    }

    private static boolean opensAddress(Navigated navigated) {
        return navigated.cause() == Navigated.Cause.START || navigated.cause() == Navigated.Cause.ADDRESS;
    }

    private static Step plain(Action action, Surface surface) {
        return new Step(Intents.of(action, null), action, surface, null, List.of(), false, false, true, null, null);
    }

    private Action browserAction(Deed deed) {
        if (deed.fact() instanceof Navigated navigated) {
            return switch (navigated.cause()) {
                case BACK -> new Action.History(Action.History.Move.BACK);
                case FORWARD -> new Action.History(Action.History.Move.FORWARD);
                case RELOAD -> new Action.History(Action.History.Move.RELOAD);
                case START, ADDRESS, PAGE, UNSEEN ->
                    new Action.Navigate(links.address(
                            Deeds.isWebAddress(navigated.requestedUrl())
                                    ? requireNonNull(navigated.requestedUrl())
                                    : requireNonNull(deed.event().place().url())));
            };
        }
        if (deed.fact() instanceof PageFact.Resized size) {
            return new Action.Resize(size.width(), size.height());
        }
        return deed.fact() instanceof SessionFact.Gap gap ? new Action.Manual(gap.detail()) : new Action.CloseTab();
    }

    /** Harmless by its kind, and with no sign to the contrary in the demonstration. */
    private boolean isHarmless(Deed deed, Action action) {
        if (deed.isPassive() || action instanceof Action.Navigate || action instanceof Action.SelectText) {
            return true;
        }
        if (requests.sentAnything(deed)
                || !deed.outcome(PageFact.Dialog.class).isEmpty()
                || action instanceof Action.Manual) {
            return false;
        }
        if (!(deed.fact() instanceof DomFact fact)) {
            return true;
        }
        Fingerprint element = fact.target().fingerprint();
        if (action instanceof Action.Press press) {
            return press.onlyMoves() || (press.key().equals("Enter") && "searchbox".equals(element.role()));
        }
        if (action instanceof Action.Fill fill) {
            return !(fact instanceof DomFact.Input input
                    && fill.entry() == Entry.CARET
                    && input.entered().endsWith("\n"));
        }
        // A checkbox with a name waits for its form to be sent.
        return action instanceof Action.Select
                || (action instanceof Action.Toggle && element.nameAttr() != null)
                || (action instanceof Action.Click && (element.editable() || !Stakes.mayChangeState(element)));
    }

    /** An option that is picked from a dropdown, with nothing typed, is an input just as one from a native list is. */
    private void noteChoice(Fact fact) {
        Step opening = steps.subList(Math.max(0, steps.size() - 2), steps.size()).stream()
                .filter(step -> !(step.action() instanceof Action.Hover || step.action() instanceof Action.Scroll))
                .reduce((earlier, later) -> later)
                .orElse(null);
        Target list = opening != null && opening.action() instanceof Action.Click ? opening.target() : null;
        if (list != null
                && "combobox".equals(list.fingerprint().role())
                && fact instanceof DomFact.Click click
                && "option".equals(click.target().fingerprint().role())) {
            click.target()
                    .fingerprint()
                    .caption()
                    .filter(option -> !option.contains(Event.MASK)
                            && values.known().stream()
                                    .noneMatch(value -> value.typed()
                                            && links.pickedBy(option, value, false)
                                                    .isPresent()))
                    .ifPresent(option -> values.entered(
                            option,
                            Input.Type.CHOICE,
                            list.fingerprint().caption().orElse(null),
                            "choice"));
        }
    }

    private void noteSearch(Action action) {
        if (action instanceof Action.Fill fill) {
            searchedFor = Template.parse(fill.value()).references().stream()
                    .findFirst()
                    .orElse(null);
        } else if (Targets.varies(steps.get(steps.size() - 1).target())
                || !steps.get(steps.size() - 1).harmless()) {
            searchedFor = action instanceof Action.Press || action instanceof Action.Hover ? searchedFor : null;
        }
    }

    private void warnAbout(Step step, boolean last) {
        String which = "Step " + steps.size() + " (" + step.intent() + ")";
        if (step.target() != null && step.target().weak() && !(step.action() instanceof Action.Press)) {
            warnings.add(which + " can be found only by its position.");
        }
        if (last && step.effects().isEmpty() && !step.harmless() && !(step.action() instanceof Action.Toggle)) {
            warnings.add(
                    which + " showed no effect that a run can check. Add a check step, or mark one while recording.");
        }
    }
}
