package dev.reprise.capture.desktop;

import dev.reprise.desktop.Node;
import dev.reprise.desktop.Tree;
import dev.reprise.desktop.Widgets;
import dev.reprise.desktop.Window;
import dev.reprise.element.WidgetRole;
import dev.reprise.privacy.Redactor;
import dev.reprise.privacy.SecretWords;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;

/** Hides what is secret among the controls that one walk of a window passes. */
final class Inspection {
    private static final int DIGITS = 10;
    private static final Pattern DOTS = Pattern.compile("[•●∙ ]+|\\*[* ]+");
    private static final Pattern ENTRY = Pattern.compile("[\\d•●∙*_ ]+");

    private final Tree tree;
    private final Window window;
    private final Boundaries boundaries;
    private final Redactor redactor;
    private final List<Node> digitKeys = new ArrayList<>();
    private final List<Node> displays = new ArrayList<>();
    private boolean asksForSecret;

    Inspection(Tree tree, Window window, Boundaries boundaries, Redactor redactor) {
        this.tree = tree;
        this.window = window;
        this.boundaries = boundaries;
        this.redactor = redactor;
        asksForSecret = SecretWords.namesSecret(window.title());
    }

    /** {@code around} is the control's siblings, then those of its parent, and so on. */
    void pass(Node control, Collection<List<Node>> around) {
        WidgetRole role = control.role();
        boolean secretField = role == WidgetRole.PASSWORD || (role.isField() && isNamedAsSecret(control, around));
        if (secretField || (role == WidgetRole.TERMINAL && !boundaries.recordsTerminals())) {
            boundaries.hide(control, window);
        }
        boundaries.follow(control, window);
        asksForSecret |= secretField;
    }

    private boolean isNamedAsSecret(Node field, Collection<List<Node>> around) {
        return SecretWords.anyNamesSecret(
                field.name(),
                tree.automationId(field).orElse(null),
                new Widgets(tree, window).labelAmong(field, around.stream()).orElse(null));
    }

    /** The control's name, or the text that it displays. */
    void read(Node control, String text) {
        if (text.isEmpty()) {
            return;
        }
        if (!redactor.secretsIn(text).isEmpty()) {
            boundaries.hide(control, window);
        }
        if (control.role().isDigitKey(text)) {
            digitKeys.add(control);
        } else if (showsEntry(control.role(), text)) {
            displays.add(control);
            asksForSecret |= DOTS.matcher(text).matches();
        } else if (control.role() == WidgetRole.LABEL) {
            asksForSecret |= SecretWords.namesSecret(text);
        }
    }

    /** Whether this could be a keypad's display of what has been entered so far. */
    static boolean showsEntry(WidgetRole role, String text) {
        return (role.isField() || !role.isControl()) && ENTRY.matcher(text).matches();
    }

    /** Whether the window is a keypad for a secret. Its keys are then hidden, since a pressed one is highlighted. */
    boolean foundPinPad() {
        boolean pinPad = asksForSecret && digitKeys.size() >= DIGITS;
        if (pinPad) {
            digitKeys.forEach(key -> boundaries.hidePinKey(key, window));
            displays.forEach(display -> boundaries.hide(display, window));
        }
        return pinPad;
    }
}
