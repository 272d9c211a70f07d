package dev.reprise.replay.desktop;

import dev.reprise.desktop.NoAnswer;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Window;
import dev.reprise.element.Target;
import dev.reprise.element.WidgetRole;
import dev.reprise.element.WidgetTarget;
import dev.reprise.element.WindowTitle;
import dev.reprise.privacy.SecretWords;
import dev.reprise.replay.Task;
import dev.reprise.replay.View;
import dev.reprise.replay.View.Trait;
import dev.reprise.workflow.Surface;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Reads a window of the step's app as a {@link View}: the dialog on top, or else the window that the run works in. */
record Outline(Workbench bench, Snapshot snapshot) {
    private static final int MOST_PARTS = 200;
    private static final Duration SETTLING = Duration.ofMillis(400);
    private static final Map<Node.State, Trait> TRAITS = Map.of(
            Node.State.CHECKED,
            Trait.CHECKED,
            Node.State.SELECTED,
            Trait.SELECTED,
            Node.State.EXPANDED,
            Trait.EXPANDED);

    Optional<View> of(Task task) {
        bench.patience().pause(SETTLING);
        Surface recorded = task.step().surface();
        Predicate<String> isRecordedTitle = new Wording(task.values()).title(recorded.window());
        return window(recorded.app(), isRecordedTitle).filter(snapshot::mayShow).map(window -> {
            bench.windows().catchUp(window);
            Surface surface = isRecordedTitle.test(window.title())
                            && (!recorded.window().isEmpty() || window.kind() != Window.Kind.DIALOG)
                    ? recorded
                    : Surface.ofWindow(recorded.app(), task.values().linked(WindowTitle.bare(window.title())));
            // A step's own window is no question that stands in its way, though it may be a dialog.
            boolean isDialog = window.kind() == Window.Kind.DIALOG && !surface.equals(recorded);
            return new View(
                    window.title(),
                    bench.survey(window, Survey.Reach.CONTROLS).stream()
                            .filter(Outline::isWorthListing)
                            .limit(MOST_PARTS)
                            .map(seen -> part(seen, window, surface, isDialog))
                            .toList());
        });
    }

    /** Another window of the app holds another document, and is not the run's to look into. */
    private Optional<Window> window(String app, Predicate<String> isRecordedTitle) {
        List<Window> open = bench.windows().of(app);
        List<Window> titled = AppWindows.titled(open, isRecordedTitle);
        Optional<Window> own = bench.windows()
                .latest()
                .filter(latest -> latest.app().equalsIgnoreCase(app))
                .or(() -> titled.size() == 1
                        ? Optional.of(titled.get(0))
                        : bench.windows().lastUsedOf(app));
        own.ifPresent(bench.windows()::use);
        return own.map(window -> open.stream()
                .filter(other -> other.kind() == Window.Kind.DIALOG && other.pid() == window.pid())
                .findFirst()
                .orElse(window));
    }

    private static boolean isWorthListing(Seen seen) {
        Node node = seen.node();
        return seen.shows()
                && seen.parent() != null
                && node.role() != WidgetRole.TERMINAL
                && (node.role().isControl() || !node.name().isEmpty());
    }

    private View.Part part(Seen seen, Window window, Surface surface, boolean inDialog) {
        Node node = seen.node();
        WidgetRole role = node.role();
        boolean holdsValue = role.isField() || role == WidgetRole.COMBOBOX;
        String name =
                holdsValue ? Search.Found.of(window, seen).widget().caption().orElse("") : node.name();
        boolean secret = role == WidgetRole.PASSWORD || (role.isField() && SecretWords.namesSecret(name));
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        node.states().stream().filter(TRAITS::containsKey).map(TRAITS::get).forEach(traits::add);
        Map.of(
                        Trait.IN_DIALOG,
                        inDialog,
                        Trait.SECRET,
                        secret,
                        Trait.DISABLED,
                        role.isControl() && !node.is(Node.State.ENABLED),
                        Trait.MULTILINE,
                        role.isField() && node.is(Node.State.MULTILINE),
                        Trait.COLLAPSED,
                        Menus.isMenu(seen))
                .forEach((trait, has) -> {
                    if (has) {
                        traits.add(trait);
                    }
                });
        return new View.Part(
                (int) seen.lineage().skip(1).filter(Outline::isWorthListing).count(),
                WidgetTarget.word(role),
                name,
                holdsValue && !secret ? seen.text() : null,
                List.of(),
                traits,
                role.isControl() ? seen.visiblePart().map(snapshot::inPicture).orElse(null) : null,
                surface,
                toRead -> describe(seen, window));
    }

    private Optional<Target> describe(Seen seen, Window window) {
        try {
            Seen now = bench.refreshed(seen);
            if (!now.shows() || !now.node().name().equals(seen.node().name())) {
                return Optional.empty();
            }
            return Optional.of(WidgetTarget.of(Search.Found.of(window, now).widget()));
        } catch (NoAnswer frozen) {
            return Optional.empty();
        }
    }
}
