package dev.reprise.capture.desktop;

import dev.reprise.desktop.Content;
import dev.reprise.desktop.Tree;
import dev.reprise.desktop.Widgets;
import dev.reprise.element.WidgetRole;
import dev.reprise.event.ClipboardCommand;
import dev.reprise.event.InputFact;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what a deed has selected, copied or pasted, once its app has had a moment to act. */
final class Aftermath {
    private static final long SETTLE = 150;
    private static final long COPY_FOLLOWS = 2000;
    private static final int CONTEXT = 40;
    private static final int MOST_ITEMS = 50;
    private static final int ITEM_LEVELS = 3;
    private static final Pattern MOVES = Pattern.compile("Arrow.*|Home|End|Page.*");

    private record Deed(Seen seen, InputFact fact, Aim aim) {}

    private final Lookups lookups;
    private final Focus focus;
    private final Secrecy secrecy;
    private final Boundaries boundaries;
    private final Outbox outbox;
    private @Nullable Deed last;
    private boolean copied;
    private boolean clipboardIsPrivate;
    private long due = Long.MAX_VALUE;

    Aftermath(Lookups lookups, Focus focus, Secrecy secrecy, Boundaries boundaries, Outbox outbox) {
        this.lookups = lookups;
        this.focus = focus;
        this.secrecy = secrecy;
        this.boundaries = boundaries;
        this.outbox = outbox;
    }

    void follow(Seen seen, InputFact fact, Aim aim, long ended) {
        last = new Deed(seen, fact, aim);
        copied = false;
        due = ended + SETTLE;
    }

    /** What comes next is not the last deed's doing. */
    void close() {
        read();
        last = null;
    }

    long due() {
        return due;
    }

    void read() {
        Deed deed = last;
        if (due == Long.MAX_VALUE || deed == null) {
            return;
        }
        due = Long.MAX_VALUE;
        Optional<Aim.Found> held = focus.behindMenus(deed.seen().owner(), Long.MAX_VALUE);
        if (gives(deed, ClipboardCommand.PASTE)) {
            pasted(
                    deed,
                    focus.behindMenus(deed.seen().owner(), deed.seen().time())
                            .or(() -> held)
                            .orElse(null));
        } else if (boundaries.of(deed.seen()) == Boundaries.Scope.OPEN && !copiesOrCuts(deed)) {
            boolean pointed = !(deed.fact() instanceof InputFact.Press) && !isMenuItem(deed.aim());
            (pointed && deed.aim() instanceof Aim.Found found ? Optional.of(found) : held)
                    .flatMap(control -> selection(deed, control))
                    .ifPresent(selection ->
                            outbox.input(deed.seen().time(), deed.seen().place(), selection, null));
        }
    }

    private static boolean isMenuItem(Aim aim) {
        return aim instanceof Aim.Found found && found.node().role().isMenuItem();
    }

    private static boolean copiesOrCuts(Deed deed) {
        return gives(deed, ClipboardCommand.COPY) || gives(deed, ClipboardCommand.CUT);
    }

    private static boolean gives(Deed deed, ClipboardCommand command) {
        if (deed.fact() instanceof InputFact.Press press && command.hasShortcut(press)) {
            return true;
        }
        boolean works = deed.fact() instanceof InputFact.Press press
                ? press.key().equals("Enter")
                : deed.fact() instanceof InputFact.Click;
        return works
                && deed.aim() instanceof Aim.Found found
                && (isMenuItem(found) || found.node().role() == WidgetRole.BUTTON)
                && command.hasName(found.node().name());
    }

    private Optional<InputFact> selection(Deed deed, Aim.Found control) {
        WidgetRole role = control.node().role();
        if (role.isItem() || role.holdsItems()) {
            boolean chooses = !(deed.fact() instanceof InputFact.Press press)
                    || MOVES.matcher(press.key()).matches()
                    || press.key().equals("a");
            return chooses ? lookups.tryAsking(control.window(), tree -> items(tree, control)) : Optional.empty();
        }
        if (role.isControl() && !role.isField()) {
            return Optional.empty();
        }
        // A field is read even when nothing is selected, since the next burst starts from what it now holds.
        return focus.read(control)
                .filter(content -> selects(deed) && !content.selected().isEmpty() && secrecy.mayRead(control))
                .map(content -> new InputFact.Selection(content.selected(), List.of()));
    }

    private static boolean selects(Deed deed) {
        if (deed.fact() instanceof InputFact.Press press) {
            return press.key().equals("a")
                    || (press.modifiers().contains("Shift")
                            && MOVES.matcher(press.key()).matches());
        }
        return !(deed.fact() instanceof InputFact.Click click)
                || click.count() > 1
                || !click.modifiers().isEmpty()
                || isMenuItem(deed.aim());
    }

    private static Optional<InputFact> items(Tree tree, Aim.Found control) {
        Widgets widgets = new Widgets(tree, control.window());
        return tree.upFrom(control.node())
                .limit(ITEM_LEVELS + 1)
                .filter(node -> node.role().holdsItems())
                .findFirst()
                .map(list -> tree.selected(list).stream()
                        .limit(MOST_ITEMS)
                        .flatMap(item -> widgets.texts(item).stream())
                        .toList())
                .filter(texts -> !texts.isEmpty())
                .map(texts -> new InputFact.Selection(null, texts));
    }

    /** Some app has taken the clipboard. With no recorded deed just before, that was nothing of the task's. */
    void clipboardTaken(long time, boolean inPrivate) {
        Deed deed = last;
        clipboardIsPrivate = inPrivate;
        if (deed == null || copied || time - deed.seen().time() > COPY_FOLLOWS) {
            return;
        }
        copied = true;
        // Another command, such as "Copy link", may copy something other than what is selected.
        Aim.Found source = copiesOrCuts(deed)
                ? focus.behindMenus(deed.seen().owner(), deed.seen().time()).orElse(null)
                : null;
        InputFact.Copy copy = new InputFact.Copy(null, "", "");
        if (source != null && !inPrivate && secrecy.mayRead(source)) {
            // After a cut, the selection is only in what was read before.
            Optional<Content> earlier = focus.lastRead(source);
            copy = Stream.concat(focus.read(source).stream(), earlier.stream())
                    .filter(content -> !content.selected().isEmpty())
                    .findFirst()
                    .map(Aftermath::copyOf)
                    .orElse(copy);
        } else if (source != null) {
            clipboardIsPrivate = true;
        }
        outbox.input(time, deed.seen().place(), copy, source == null ? deed.aim() : source);
    }

    private static InputFact.Copy copyOf(Content content) {
        String text = content.text();
        String selected = content.selected();
        int start = IntStream.of(content.caret() - selected.length(), content.caret(), text.indexOf(selected))
                .filter(at -> text.startsWith(selected, at))
                .findFirst()
                .orElse(-1);
        if (start < 0) {
            return new InputFact.Copy(selected, "", "");
        }
        int end = start + selected.length();
        int from = text.offsetByCodePoints(start, -Math.min(CONTEXT, text.codePointCount(0, start)));
        int to = text.offsetByCodePoints(end, Math.min(CONTEXT, text.codePointCount(end, text.length())));
        return new InputFact.Copy(selected, text.substring(from, start), text.substring(end, to));
    }

    private void pasted(Deed deed, Aim.@Nullable Found field) {
        if (clipboardIsPrivate || outbox.isPaused(deed.seen().time())) {
            if (field == null) {
                boundaries.hideAllOf(deed.seen().owner());
            } else {
                boundaries.hide(field.node(), field.window());
            }
        }
        String value =
                field == null ? null : secrecy.valueOf(field, focus.read(field).orElse(null));
        outbox.input(
                deed.seen().time(),
                deed.seen().place(),
                new InputFact.Paste(value),
                field == null ? deed.aim() : field);
    }
}
