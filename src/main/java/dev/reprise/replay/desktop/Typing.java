package dev.reprise.replay.desktop;

import dev.reprise.desktop.Content;
import dev.reprise.desktop.Node;
import dev.reprise.element.WidgetRole;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Optional;

/** Enters text, a key at a time and only while the right control has the focus, and reads it back. */
final class Typing {
    private static final Duration FOCUSING = Duration.ofMillis(500);
    private static final Duration SETTLING = Duration.ofSeconds(1);

    private final Workbench bench;
    private final Aiming aiming;
    private final Gestures gestures;

    Typing(Workbench bench, Aiming aiming) {
        this.bench = bench;
        this.aiming = aiming;
        gestures = bench.gestures();
    }

    /** Refuses a text that would do more than be entered: in a field of one line, a line break sends the form. */
    static String enterable(String value, Search.Found field) {
        String text = value.replaceAll("\r\n?", "\n");
        boolean editor = field.node().is(Node.State.MULTILINE) && field.node().role() != WidgetRole.TERMINAL;
        if (text.codePoints()
                .anyMatch(character ->
                        Character.isISOControl(character) && !(editor && (character == '\n' || character == '\t')))) {
            throw new Doubt(
                    Reason.NOT_ACTIONABLE,
                    "The value holds a line break, a tab or a control character, which "
                            + field.widget().describe() + " cannot take.");
        }
        return text;
    }

    /** Gives the control the focus, by asking its app or else, for a field, by a click. */
    void focus(Search.Found control) {
        if (hasFocus(control)) {
            return;
        }
        boolean asked = bench.controls().focus(control.node(), bench.patience().timeout())
                && bench.patience().soon(FOCUSING, () -> hasFocus(control));
        if (!asked && (control.node().role().isField() || control.node().role() == WidgetRole.TERMINAL)) {
            gestures.click(aiming.at(control, null).requireReachable().point());
            bench.patience().soon(FOCUSING, () -> hasFocus(control));
        }
        requireFocus(control);
    }

    boolean hasFocus(Search.Found control) {
        Node now = bench.refreshed(control.seen()).node();
        boolean inMenu = now.role().isOfAMenu();
        return now.is(Node.State.FOCUSED) || (inMenu && now.is(Node.State.SELECTED));
    }

    void requireFocus(Search.Found control) {
        bench.windows().requireActive(control.window());
        if (!hasFocus(control)) {
            throw new Doubt(
                    Reason.FOCUS_LOST,
                    "The focus is not in " + control.widget().describe() + ", so no key was sent to it.");
        }
    }

    void replace(Search.Found field, String text) {
        requireFocus(field);
        gestures.selectAll();
        if (text.isEmpty()) {
            gestures.press("Backspace");
        }
        type(field, text);
        if (bench.patience().soon(SETTLING, () -> holds(field, text) || hasCompleted(field, text))
                && !holds(field, text)) {
            requireFocus(field);
            gestures.press("Delete");
            bench.windows().catchUp(field.window());
        }
        // Completion that runs as keys arrive can garble them. Keys come first, since some apps hear of nothing else.
        if (!holds(field, text)
                && bench.controls().setText(field.node(), text, bench.patience().timeout())) {
            bench.windows().catchUp(field.window());
        }
        bench.patience().await(() -> holds(field, text), () -> didNotStick(field));
    }

    void insert(Search.Found editor, String text) {
        Optional<Content> before = content(editor);
        type(editor, text);
        if (editor.node().role() == WidgetRole.TERMINAL || before.isEmpty()) {
            // A prompt may not echo, and a control without text has nothing to read.
            return;
        }
        bench.patience()
                .await(
                        () -> content(editor)
                                .filter(after -> hasTaken(before.get(), after, text))
                                .isPresent(),
                        () -> didNotStick(editor));
    }

    /** White space is left out, since an editor may indent. */
    static boolean hasTaken(Content before, Content after, String text) {
        String upToCaret = after.caret() < 0
                ? after.text()
                : after.text().substring(0, Math.min(after.caret(), after.text().length()));
        String entered = squeezed(text);
        String shown = squeezed(upToCaret);
        boolean there = after.caret() < 0
                ? shown.contains(entered)
                : shown.endsWith(entered) || (!after.whole() && entered.endsWith(shown));
        return there && (text.isEmpty() || !after.equals(before));
    }

    private static String squeezed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC).replaceAll("(?U)\\s+", "");
    }

    private void type(Search.Found control, String text) {
        text.codePoints().forEach(character -> {
            // The key before may have moved the focus, as the last digit of a code does.
            bench.windows().catchUp(control.window());
            requireFocus(control);
            gestures.type(character);
        });
        bench.windows().catchUp(control.window());
    }

    private boolean holds(Search.Found field, String text) {
        if (field.node().role() == WidgetRole.PASSWORD) {
            int length = bench.controls()
                    .length(field.node(), bench.patience().timeout())
                    .orElse(text.length());
            return length == text.length() || length == text.codePointCount(0, text.length());
        }
        return content(field).filter(content -> readsAs(content, text)).isPresent();
    }

    /** A field may lay out what it is given, as it does a phone number, but a dot or a comma would change a number. */
    static boolean readsAs(Content content, String text) {
        String shown = Normalizer.normalize(content.text(), Normalizer.Form.NFC);
        String entered = Normalizer.normalize(text, Normalizer.Form.NFC);
        return shown.equals(entered)
                || (!content.whole() && !shown.isEmpty() && entered.endsWith(shown))
                || (entered.matches("\\d+")
                        && shown.replaceAll("[ ()/]|(?<=\\d)-", "").equals(entered));
    }

    /** Whether the field has added a suggestion, and selected it. */
    private boolean hasCompleted(Search.Found field, String text) {
        return content(field)
                .filter(content ->
                        !content.selected().isEmpty() && content.text().equals(text + content.selected()))
                .isPresent();
    }

    private Optional<Content> content(Search.Found control) {
        Seen now = bench.refreshed(control.seen());
        return now.tree().content(now.node());
    }

    /** What it holds is not quoted, since that may be a part of a secret, which nothing could recognise. */
    private static Doubt didNotStick(Search.Found field) {
        return new Doubt(
                Reason.VALUE_DID_NOT_STICK,
                "The value was typed, but " + field.widget().describe() + " holds something else.");
    }
}
