package dev.reprise.compile.desktop;

import static java.util.Objects.requireNonNull;

import dev.reprise.element.Entry;
import dev.reprise.element.Widget;
import dev.reprise.element.WidgetRole;
import dev.reprise.event.ClipboardCommand;
import dev.reprise.event.Event;
import dev.reprise.event.InputFact;
import dev.reprise.event.TargetFact;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The second pass: makes one deed of the gestures that serve one purpose, and drops those that only arrange windows. */
final class Merging {
    private static final String MOVING = "((Control|Alt|Meta)\\+)?(Shift\\+)?(Arrow(Left|Right)|Home|End)";
    private static final String SELECTING = MOVING + "|(Shift\\+)?Arrow(Up|Down)|(Control|Meta)\\+a";
    private static final String EDITING = MOVING + "|((Control|Alt|Meta)\\+)?(Backspace|Delete)|(Control|Meta)\\+[az]";
    private static final Pattern TASK_BAR = Pattern.compile(".*(panel|plasmashell|gnome-shell|tint2|dock|plank).*");

    private final List<Deed> merged = new ArrayList<>();
    private final Set<String> appsWithKeypad;

    private Merging(Set<String> appsWithKeypad) {
        this.appsWithKeypad = appsWithKeypad;
    }

    static List<Deed> of(DesktopDeeds found) {
        Merging merging = new Merging(appsWithKeypad(found));
        List<Deed> deeds = HiddenKeys.settle(found.deeds);
        for (int index = 0; index < deeds.size(); index++) {
            Deed deed = deeds.get(index);
            if (!onlyArranges(deed, index + 1 < deeds.size() ? deeds.get(index + 1) : null)) {
                merging.add(deed);
            } else {
                merging.last().ifPresent(earlier -> earlier.notes.addAll(deed.notes));
            }
        }
        return merging.merged;
    }

    /** A busy app may have no outline, and nobody clicks four of these in a row on a pager. */
    private static Set<String> appsWithKeypad(DesktopDeeds found) {
        Set<String> apps = new HashSet<>(found.appsWithKeypad);
        int inARow = 0;
        for (Deed deed : found.deeds) {
            inARow = deed.widget()
                            .filter(key -> key.role().isDigitKey(key.name())
                                    || key.name().matches("[-+*/×÷−.,=]"))
                            .isPresent()
                    ? inARow + 1
                    : 0;
            if (inARow > 3) {
                apps.add(deed.app());
            }
        }
        return apps;
    }

    /** A replay brings each window to the front, and each row into view, by itself. */
    private static boolean onlyArranges(Deed deed, @Nullable Deed next) {
        if (isOnFrame(deed)) {
            return !closes(deed);
        }
        if (deed.as(InputFact.Scroll.class).isPresent()) {
            return deed.role().isItem()
                    && next != null
                    && (next.role().isItem() || next.as(InputFact.Scroll.class).isPresent());
        }
        // A window that draws its own title bar is moved by a drag within it.
        boolean movesWindow = deed.as(InputFact.Drag.class).isPresent()
                && !deed.role().isControl()
                && deed.aim != null
                && next != null
                && next.aim != null
                && next.title().equals(deed.title())
                && !next.aim.windowBox().equals(deed.aim.windowBox());
        return movesWindow
                || deed.pressed("(Alt|Meta)\\+(Shift\\+)?Tab")
                || (deed.switchedApp
                        && deed.isPlainClick()
                        && TASK_BAR.matcher(deed.app()).matches());
    }

    private static boolean isOnFrame(Deed deed) {
        return deed.aim instanceof TargetFact.Unresolved unresolved
                && unresolved.reason() == TargetFact.Unresolved.Reason.FRAME;
    }

    /** The window went, or asked first. */
    private static boolean closes(Deed deed) {
        return deed.isPlainClick()
                && deed.windows.stream().anyMatch(change -> change.before() == null || change.after() == null);
    }

    private void add(Deed deed) {
        if (isOnFrame(deed) || deed.pressed("Alt\\+F4")) {
            deed.doing = new Doing.Closed();
        } else if (deed.doing instanceof Doing.Copied copied) {
            addCopy(deed, copied);
            return;
        } else if (deed.doing instanceof Doing.Entered entered) {
            mergeEntry(deed, entered);
        } else if (deed.pressed("Enter")) {
            // By the time that the app was asked, the key may have moved the focus or closed the window.
            last().filter(earlier -> earlier.doing instanceof Doing.Entered
                            && earlier.app().equals(deed.app())
                            && earlier.windows.stream().noneMatch(change -> change.before() == null))
                    .ifPresent(typing -> deed.aim = typing.aim);
        } else if (choosesOption(deed) || continuesNumber(deed)) {
            return;
        } else if (deed.isPlainClick() && deed.windows.stream().anyMatch(change -> change.after() == null)) {
            // A field's suggestions swallow the first click on the button, and a replay closes them first.
            if (merged.size() > 1 && merged.get(merged.size() - 2).doing instanceof Doing.Entered) {
                swallow(
                        deed,
                        earlier ->
                                earlier.isPlainClick() && earlier.windows.isEmpty() && earlier.isOnSameControlAs(deed));
            }
        }
        merged.add(deed);
    }

    private void mergeEntry(Deed deed, Doing.Entered entered) {
        if (entered.pasted()) {
            swallowCommand(deed, ClipboardCommand.PASTE);
        }
        if (entered.entry() == Entry.WHOLE || deed.role() == WidgetRole.PASSWORD) {
            mergeField(deed, entered);
        } else if (deed.role() == WidgetRole.TEXTBOX
                && deed.widget().orElseThrow().multiline()
                && isTypedText(entered)) {
            mergeLines(deed, requireNonNull(entered.text()));
        }
    }

    /** However a field of one line came by its value, a replay enters that value. */
    private void mergeField(Deed deed, Doing.Entered entered) {
        boolean pasted = entered.pasted();
        boolean masked = deed.role() == WidgetRole.PASSWORD;
        while (last().filter(earlier -> earlier.isOnSameControlAs(deed) && isEdit(earlier))
                .isPresent()) {
            Deed earlier = removeLast();
            if (earlier.doing instanceof Doing.Entered part) {
                pasted |= part.pasted();
                masked |= part.masked();
            }
            deed.absorb(earlier);
        }
        // A replay gives a named field the focus by itself.
        if (deed.widget()
                .filter(field -> !field.weak() && field.row().isEmpty())
                .isPresent()) {
            swallowAll(deed, key -> key.pressed("(Shift\\+)?Tab") && key.windows.isEmpty());
        }
        boolean knownPaste = entered.pasted() && entered.text() != null && deed.role() == WidgetRole.PASSWORD;
        deed.doing = new Doing.Entered(masked && !knownPaste ? Event.MASK : entered.text(), Entry.WHOLE, pasted);
    }

    private static boolean isEdit(Deed deed) {
        return deed.doing instanceof Doing.Entered
                || deed.isPlainClick()
                || deed.as(InputFact.Drag.class).isPresent()
                || deed.pressed(EDITING);
    }

    /** Lines that were typed one after another in an editor are one text. */
    private void mergeLines(Deed deed, String text) {
        int first = merged.size() - 1;
        while (first >= 0
                && merged.get(first).pressed("Enter")
                && merged.get(first).isOnSameControlAs(deed)) {
            first--;
        }
        if (first >= 0
                && merged.get(first).doing instanceof Doing.Entered start
                && isTypedText(start)
                && merged.get(first).isOnSameControlAs(deed)) {
            deed.doing =
                    new Doing.Entered(start.text() + "\n".repeat(merged.size() - 1 - first) + text, Entry.CARET, false);
            while (merged.size() > first) {
                deed.absorb(removeLast());
            }
        }
    }

    private static boolean isTypedText(Doing.Entered entered) {
        return entered.entry() == Entry.CARET && entered.text() != null && !entered.masked() && !entered.pasted();
    }

    /** A replay reads the value from the control. Only a cut, which also removes it, is done again. */
    private void addCopy(Deed deed, Doing.Copied copied) {
        boolean cut = last().filter(Merging::cuts).isPresent();
        Optional<Doing.Copied> bySurroundings = cut ? Optional.empty() : Surroundings.of(copied);
        deed.doing = bySurroundings.orElse(new Doing.Copied(copied.text(), "", ""));
        if (cut) {
            Deed command = removeLast();
            int beforeMenus = merged.size();
            while (beforeMenus > 0 && merged.get(beforeMenus - 1).opensMenu()) {
                beforeMenus--;
            }
            command.absorb(deed);
            deed.windows.clear();
            deed.sights.clear();
            deed.notes.clear();
            merged.add(beforeMenus, deed);
            merged.add(command);
            return;
        }
        swallowCommand(deed, ClipboardCommand.COPY);
        if (bySurroundings.isPresent()) {
            swallowAll(
                    deed,
                    earlier -> earlier.isOnSameControlAs(deed)
                            && (earlier.isPlainClick()
                                    || earlier.as(InputFact.Drag.class).isPresent()
                                    || earlier.pressed(SELECTING)));
        }
        merged.add(deed);
    }

    /** A menu item that marks its window as changed has not just copied. */
    private static boolean cuts(Deed command) {
        return command.pressed(ClipboardCommand.CUT)
                || command.widget()
                        .filter(item -> ClipboardCommand.CUT.hasName(item.name()))
                        .isPresent()
                || (command.role().isMenuItem() && !command.windows.isEmpty());
    }

    /** Takes the keys, or the way through the menus, that gave a command. */
    private void swallowCommand(Deed deed, ClipboardCommand given) {
        if (swallow(deed, command -> command.pressed(given))) {
            return;
        }
        if (swallow(deed, command -> command.isPlainClick() && command.role().isMenuItem())) {
            swallowAll(deed, Deed::opensMenu);
        }
    }

    private boolean choosesOption(Deed deed) {
        Optional<Widget> dropped = deed.as(InputFact.Drag.class).map(InputFact.Drag::destination);
        if (deed.role() == WidgetRole.COMBOBOX
                && dropped.flatMap(Merging::optionText).isPresent()) {
            deed.doing = new Doing.Chosen(dropped.flatMap(Merging::optionText).orElseThrow());
            merged.add(deed);
            return true;
        }
        Optional<Deed> list = last().filter(earlier -> earlier.isPlainClick() && earlier.role() == WidgetRole.COMBOBOX);
        Optional<String> option =
                deed.widget().filter(item -> deed.isPlainClick()).flatMap(Merging::optionText);
        if (list.isEmpty() || option.isEmpty()) {
            return false;
        }
        list.get().doing = new Doing.Chosen(option.get());
        list.get().absorb(deed);
        return true;
    }

    private static Optional<String> optionText(Widget item) {
        boolean isOption = item.role().isMenuItem()
                || item.role() == WidgetRole.LIST_ITEM
                || (item.role().isItem()
                        && item.ancestors().stream().anyMatch(holder -> holder.role() == WidgetRole.COMBOBOX));
        return Stream.concat(Stream.of(item.name()), item.row().stream())
                .filter(text -> isOption && !text.isEmpty())
                .findFirst();
    }

    /** Turns a click on a keypad's digit into a number, and says whether it only added to the one before. */
    private boolean continuesNumber(Deed deed) {
        String name = deed.widget().map(Widget::name).orElse("");
        boolean digit = deed.role().isDigitKey(name);
        if (!deed.isPlainClick() || !appsWithKeypad.contains(deed.app()) || !(digit || name.matches("[.,]"))) {
            return false;
        }
        String keys =
                digit ? name.repeat(deed.as(InputFact.Click.class).orElseThrow().count()) : ".";
        Deed earlier = last().filter(before -> before.app().equals(deed.app())).orElse(null);
        if (earlier != null
                && earlier.doing instanceof Doing.Keyed start
                && (digit || !start.number().contains("."))) {
            earlier.doing = new Doing.Keyed(start.number() + keys);
            earlier.absorb(deed);
            return true;
        }
        deed.doing = new Doing.Keyed(digit ? keys : "0.");
        return false;
    }

    private boolean swallow(Deed deed, Predicate<Deed> earlier) {
        boolean found = last().filter(earlier).isPresent();
        if (found) {
            deed.absorb(removeLast());
        }
        return found;
    }

    private void swallowAll(Deed deed, Predicate<Deed> earlier) {
        while (last().filter(earlier).isPresent()) {
            deed.absorb(removeLast());
        }
    }

    private Optional<Deed> last() {
        return merged.isEmpty() ? Optional.empty() : Optional.of(merged.get(merged.size() - 1));
    }

    private Deed removeLast() {
        return merged.remove(merged.size() - 1);
    }
}
