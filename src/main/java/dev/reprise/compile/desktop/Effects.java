package dev.reprise.compile.desktop;

import static java.util.Objects.requireNonNull;

import dev.reprise.element.Reaction;
import dev.reprise.element.Target;
import dev.reprise.element.Widget;
import dev.reprise.element.WidgetRole;
import dev.reprise.element.WindowTitle;
import dev.reprise.event.InputFact;
import dev.reprise.event.WindowFact;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Template;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a step must bring about again: the windows that came and went, or else what the window said. */
final class Effects {
    private final Naming naming;
    private final Titles titles;

    /** The row that the latest step with one was about, as it read and as a template. */
    private List<String> row = List.of();

    private @Nullable String rowKey;

    Effects(Naming naming, Titles titles) {
        this.naming = naming;
        this.titles = titles;
    }

    List<Effect> of(Deed deed, @Nullable Target target, boolean last) {
        if (target != null && target.record() != null) {
            row = deed.widget().map(Widget::row).orElse(List.of());
            rowKey = target.record().text();
        }
        boolean commands = !(deed.doing instanceof Doing.Entered
                        || deed.doing instanceof Doing.Keyed
                        || deed.doing instanceof Doing.Copied)
                && deed.as(InputFact.Scroll.class).isEmpty();
        List<Effect> effects = new ArrayList<>();
        for (Deed.WindowChange change : netChanges(deed)) {
            windowEffect(change, commands).ifPresent(effects::add);
            if (change.before() == null) {
                messageOf(deed, change.id()).ifPresent(effects::add);
            }
        }
        if (commands && !deed.opensMenu()) {
            rowGone(deed).ifPresent(effects::add);
            if (effects.isEmpty()) {
                textShown(deed).ifPresent(effects::add);
            }
            if (effects.isEmpty()
                    && last
                    && lines(deed, WindowFact.Changed::added).anyMatch(Effects::isContent)) {
                effects.add(new Effect.Change(Reaction.CONTENT));
            }
        }
        return List.copyOf(effects);
    }

    /** A combo box may be named after its choice, and a difference that comes late holds an earlier step's. */
    private static boolean isContent(WindowFact.Line line) {
        return !line.role().isOfAMenu() && line.role() != WidgetRole.COMBOBOX;
    }

    private List<String> varying() {
        return rowKey != null && !Template.parse(rowKey).references().isEmpty() ? row : List.of();
    }

    /** One for each window, from how it was to how it ended. A window that came and went showed only progress. */
    private static List<Deed.WindowChange> netChanges(Deed deed) {
        Map<String, Deed.WindowChange> byWindow = new LinkedHashMap<>();
        deed.windows.forEach(change -> byWindow.merge(
                change.id(), change, (first, last) -> new Deed.WindowChange(first.id(), first.before(), last.after())));
        return byWindow.values().stream()
                .filter(change -> change.before() != null || change.after() != null)
                .toList();
    }

    private Optional<Effect> windowEffect(Deed.WindowChange change, boolean commands) {
        String was = change.before() == null ? null : titles.of(change.before());
        String after = change.after();
        if (after == null) {
            return Optional.of(new Effect.Window(requireNonNull(was), false));
        }
        String now = titles.caused(after, varying());
        boolean unsaved = WindowTitle.saysUnsaved(after);
        boolean saved = change.before() != null && WindowTitle.saysUnsaved(change.before()) && !unsaved;
        // A count in a title changes by itself, and typing is read back.
        boolean telling = was == null || (commands && (saved || !sameButForNumbers(was, now)));
        return telling ? Optional.of(new Effect.Window(unsaved ? "*" + now : now, true)) : Optional.empty();
    }

    private static boolean sameButForNumbers(String one, String other) {
        String varying = "\\$\\{\\*}|\\d+|[ ()]";
        return one.replaceAll(varying, "").equals(other.replaceAll(varying, ""));
    }

    /** Message boxes share their titles, so only the text tells success from an error. */
    private Optional<Effect> messageOf(Deed deed, String windowId) {
        return deed.sights.stream()
                .filter(sight ->
                        sight instanceof WindowFact.Outline && sight.windowId().equals(windowId))
                .map(sight -> ((WindowFact.Outline) sight).lines())
                .filter(lines -> lines.stream()
                        .allMatch(line ->
                                line.role() == WidgetRole.BUTTON || !line.role().isControl()))
                .flatMap(List::stream)
                .filter(line -> line.role() == WidgetRole.LABEL)
                .flatMap(line -> text(line.name()).stream())
                .findFirst();
    }

    private Optional<Effect> rowGone(Deed deed) {
        String key = rowKey;
        Predicate<WindowFact.Line> isRow =
                line -> line.role().isItem() && !row.isEmpty() && line.name().equals(row.get(0));
        boolean went = lines(deed, WindowFact.Changed::removed).anyMatch(isRow)
                && lines(deed, WindowFact.Changed::added)
                        .noneMatch(line -> line.role().isItem())
                && deed.role() != WidgetRole.TAB;
        return went && key != null ? Optional.of(new Effect.Gone(key)) : Optional.empty();
    }

    /** A text that holds a value says the most. Rows and displays count only then, since they show the app's own data. */
    private Optional<Effect> textShown(Deed deed) {
        List<WindowFact.Line> added = lines(deed, WindowFact.Changed::added).toList();
        Stream<WindowFact.Line> withValue = added.stream()
                .filter(line -> isMessage(line) || line.role().isItem())
                .filter(line -> line.name().length() > 3
                        && !Template.parse(naming.linked(line.name()))
                                .references()
                                .isEmpty());
        Stream<WindowFact.Line> messages = added.stream().filter(Effects::isMessage);
        return Stream.concat(withValue, messages)
                .flatMap(line -> text(line.name()).stream())
                .findFirst();
    }

    private static boolean isMessage(WindowFact.Line line) {
        return line.role() == WidgetRole.LABEL || line.role() == WidgetRole.STATUS_BAR;
    }

    private Optional<Effect> text(String shown) {
        String template = naming.message(shown, varying());
        boolean partOfValue =
                naming.examples().stream().anyMatch(value -> value.contains(shown) && !value.equals(shown));
        return partOfValue || template.codePoints().noneMatch(Character::isLetter)
                ? Optional.empty()
                : Optional.of(new Effect.Text(template));
    }

    private static Stream<WindowFact.Line> lines(Deed deed, Function<WindowFact.Changed, List<WindowFact.Line>> side) {
        return deed.sights.stream()
                .filter(WindowFact.Changed.class::isInstance)
                .flatMap(sight -> side.apply((WindowFact.Changed) sight).stream());
    }
}
