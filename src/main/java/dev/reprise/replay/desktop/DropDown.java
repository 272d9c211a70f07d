package dev.reprise.replay.desktop;

import static java.util.Objects.requireNonNull;

import dev.reprise.desktop.Content;
import dev.reprise.desktop.Tree;
import dev.reprise.desktop.Widgets;
import dev.reprise.desktop.Window;
import dev.reprise.element.Point;
import dev.reprise.element.Words;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import dev.reprise.replay.Task;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Chooses an option of a combo box as a person does: opens it, clicks the option, and sees it shown. */
final class DropDown {
    private static final int MOST_MISSES = 8;

    private final Task task;
    private final Workbench bench;
    private final Finder finder;
    private final Aiming aiming;

    DropDown(Task task, Workbench bench, Finder finder, Aiming aiming) {
        this.task = task;
        this.bench = bench;
        this.finder = finder;
        this.aiming = aiming;
    }

    void choose(Aiming.Aim aim, String option) {
        Predicate<String> isOption = new Wording(task.values()).whole(option);

        Search.Found list = requireNonNull(aim.found());

        // The middle of one that can be typed into is its field.
        bench.gestures()
                .click(new Point(
                        aim.box().right() - Math.min(10, aim.box().width() / 2),
                        aim.point().y()));
        Supplier<Aiming.Aim> atOption = () -> {
            finder.menus().wakePopup(list.window());
            Search.Found item = finder.inView(optionOf(list, option, isOption));
            return aiming.at(item, null).requireReachable();
        };
        Aiming.Aim first = bench.patience().insist(atOption);
        bench.gestures().keepApartFromLastClick(first.point());
        bench.gestures().click(aiming.confirmed(first, atOption).point());
        bench.windows().catchUp(aim.window());
        bench.patience()
                .await(
                        () -> shown(list).anyMatch(isOption),
                        () -> new Doubt(
                                Reason.VALUE_DID_NOT_STICK,
                                task.values().quote(option) + " was chosen, but "
                                        + list.widget().describe() + " shows something else."));
    }

    private Search.Found optionOf(Search.Found list, String option, Predicate<String> isOption) {
        List<Seen> options = bench.survey(list.window(), Survey.Reach.ITEMS).stream()
                .filter(seen ->
                        seen.node().role().isItem() || seen.node().role().isMenuItem())
                .filter(seen -> seen.surface().kind() == Window.Kind.POPUP || seen.isWithin(list.node()))
                .toList();
        List<Seen> fitting = options.stream()
                .filter(seen -> textsOf(seen).stream().anyMatch(isOption))
                .toList();
        if (fitting.size() != 1) {
            throw new Doubt(
                    fitting.isEmpty() ? Reason.TARGET_NOT_FOUND : Reason.TARGET_AMBIGUOUS,
                    "There is " + (fitting.isEmpty() ? "no" : "more than one") + " option "
                            + task.values().quote(option) + " in "
                            + list.widget().describe() + ".",
                    options.stream()
                            .limit(MOST_MISSES)
                            .map(seen -> new Doubt.NearMiss(
                                    "the option " + Words.quote(String.join(" ", textsOf(seen))),
                                    "It is one of the options."))
                            .toList());
        }
        return Search.Found.of(list.window(), fitting.get(0));
    }

    private static List<String> textsOf(Seen item) {
        return new Widgets(item.tree(), item.surface()).texts(item.node());
    }

    /** Toolkits tell the choice by the name, by the text, by the selection or by a field inside. */
    private Stream<String> shown(Search.Found list) {
        Seen now = bench.refreshed(list.seen());
        Tree tree = now.tree();
        Widgets widgets = new Widgets(tree, list.window());
        return Stream.of(
                        Stream.of(now.node().name()),
                        tree.selected(now.node()).stream().flatMap(item -> widgets.texts(item).stream()),
                        Stream.concat(Stream.of(now.node()), tree.children(now.node(), 4).stream())
                                .flatMap(part -> tree.content(part).stream())
                                .map(Content::text))
                .flatMap(texts -> texts);
    }
}
