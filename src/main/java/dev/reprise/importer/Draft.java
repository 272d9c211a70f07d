package dev.reprise.importer;

import dev.reprise.element.FrameKey;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Surface;
import dev.reprise.workflow.Template;
import dev.reprise.workflow.Validation;
import dev.reprise.workflow.Workflow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One task as a reader goes through it: the moves so far, the tab and frame that it is in, and what it had to leave. */
final class Draft {
    static final String FIRST_TAB = "main";
    /** In the place of a value that was entered, and that the source does not have. */
    static final String UNSEEN = Template.ANYTHING;
    /** What a browser shows a page in the place of a chosen file's folder. */
    static final String FAKE_PATH = "C:\\fakepath\\";
    /** Keys whose work is in the value that a field ends with. */
    static final Pattern EDITING_KEY = Pattern.compile(
            "(Control\\+|Meta\\+|Alt\\+|Shift\\+)*(Backspace|Delete|ArrowLeft|ArrowRight|Home|End|Insert)|(Control|Meta)\\+(Shift\\+)?[avxzyAVXZY]");

    final String title;
    final List<Move> moves = new ArrayList<>();
    final Set<Omission> omissions = new LinkedHashSet<>();
    final Set<String> warnings = new LinkedHashSet<>();
    /** Values that are known to be secret, though no move may enter them. */
    final Set<String> secrets = new HashSet<>();

    Workflow.@Nullable Viewport viewport;
    Surface surface = new Surface(FIRST_TAB, List.of());

    private final Limits limits;
    private final Set<String> openTabs = new HashSet<>();
    private int tabs = 1;
    private String position = "the start";
    private String command = "";

    Draft(String title, Limits limits) {
        this.title = title;
        this.limits = limits;
    }

    /** Reads one command. If that proves to be unsupported, a run stops in its place. */
    void read(String where, String name, Runnable reader) {
        limits.countCommand();
        position = where;
        command = name.matches("[A-Za-z][\\w .-]{0,59}") ? name : "an unnamed command";
        try {
            reader.run();
        } catch (Unsupported unsupported) {
            Omission omission = new Omission(position, command, true, unsupported.reason);
            omissions.add(omission);
            add(omission.asStop(), null);
        }
    }

    void leaveOut(String reason) {
        omissions.add(new Omission(position, command, false, reason));
    }

    Move add(Action action, @Nullable Element element) {
        if (openTabs.add(surface.page()) && !moves.isEmpty()) {
            moves.add(new Move(position, command, new Surface(surface.page(), List.of()), new Action.OpenTab(), null));
        }
        if (action instanceof Action.CloseTab) {
            openTabs.remove(surface.page());
        }
        Move move = new Move(position, command, surface, action.mapTemplates(limits::value), element);
        moves.add(move);
        return move;
    }

    void navigate(String url) {
        if (!Validation.isOpenable(url)) {
            throw new Unsupported("its address is not one that a replay can open");
        }
        surface = new Surface(surface.page(), List.of());
        add(new Action.Navigate(url), null);
    }

    void resize(int width, int height) {
        if (width < 1 || height < 1 || width > 100_000 || height > 100_000) {
            leaveOut("it gives no usable size");
        } else if (moves.stream().allMatch(move -> move.action instanceof Action.Navigate)) {
            viewport = new Workflow.Viewport(width, height);
        } else {
            add(new Action.Resize(width, height), null);
        }
    }

    /** Sets a field's value. That takes the place of the clicks into it, and of the stages on the way to the value. */
    Move enter(Action action, Element field) {
        int first = moves.size();
        for (int index = first - 1; index >= 0; index--) {
            Move earlier = moves.get(index);
            if (earlier.onlyTouches(field, surface)
                    && (earlier.isPlainClick() || earlier.action instanceof Action.Fill)) {
                first = index;
            } else if (!(earlier.effects.isEmpty()
                    && earlier.action instanceof Action.Press press
                    && EDITING_KEY.matcher(press.key()).matches())) {
                break;
            }
        }
        moves.subList(first, moves.size()).clear();
        return add(action, field.asField());
    }

    /** For files that a person picked, whose folder a browser does not tell. The click before opened the chooser. */
    void chooseFiles(List<String> names, Element field) {
        List<String> files = names.stream()
                .map(name -> name.replaceFirst("(?s)^.*[/\\\\]", ""))
                .toList();
        warnings.add("The source names the file of " + position + " without its folder. Give its path to each run.");
        Optional<Move> opener = last().filter(move -> move.isPlainClick()
                && move.effects.isEmpty()
                && move.surface.equals(surface)
                && !field.isSameAs(move.element));
        if (opener.isPresent()) {
            removeLast();
            add(new Action.Upload(files, true), opener.get().element).valueName = field.name();
        } else {
            enter(new Action.Upload(files, false), field);
        }
    }

    Optional<Move> last() {
        return moves.isEmpty() ? Optional.empty() : Optional.of(moves.get(moves.size() - 1));
    }

    void removeLast() {
        moves.remove(moves.size() - 1);
    }

    /** The latest move that something can follow from. */
    Move cause() {
        for (int index = moves.size() - 1; index >= 0; index--) {
            Action action = moves.get(index).action;
            if (!action.onlyLooks() || action instanceof Action.Navigate) {
                return moves.get(index);
            }
        }
        throw new Unsupported("nothing before it could have caused it");
    }

    /** Of several pages in a row, only the last is expected. */
    void expectArrivalAt(String url) {
        List<Effect> effects = cause().effects;
        effects.removeIf(Effect.Navigation.class::isInstance);
        effects.add(new Effect.Navigation(url.isEmpty() ? Template.ANYTHING : Template.literal(url)));
    }

    String newTab() {
        return "tab_" + ++tabs;
    }

    /** Gives the name of the tab that the latest move opens. */
    String expectPopup() {
        Move opener = cause();
        String tab = newTab();
        opener.effects.add(new Effect.Popup(tab));
        openTabs.add(tab);
        return tab;
    }

    static FrameKey frameNumber(int fromZero) {
        return new FrameKey(List.of(":nth-match(:is(iframe,frame), " + (fromZero + 1) + ")"), null, "");
    }

    static FrameKey frameAt(String url) {
        return new FrameKey(List.of(), null, url.replaceFirst("(?s)[?#;].*", ""));
    }
}
