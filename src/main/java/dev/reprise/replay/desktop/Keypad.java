package dev.reprise.replay.desktop;

import static java.util.Objects.requireNonNull;

import dev.reprise.desktop.Window;
import dev.reprise.element.Locator;
import dev.reprise.element.Target;
import dev.reprise.element.WidgetRole;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import dev.reprise.replay.Task;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Enters a number by clicking buttons that are named after its digits, as on a calculator. */
record Keypad(Task task, Workbench bench, Finder finder, Aiming aiming) {
    private static final String SPACING = "'\\u2019\\u00A0\\u2009\\u202F ";

    /** {@code aimAndBegin} turns an attempt at aiming into an aim that may be pressed at once. */
    void enter(String template, Function<Supplier<Aiming.Aim>, Aiming.Aim> aimAndBegin) {
        String number = task.values().fill(template);
        boolean secret = task.values().isSecret(template);
        if (!number.matches("\\d*[.,]?\\d+")) {
            throw new Doubt(Reason.NOT_ACTIONABLE, "A keypad takes only digits and a decimal mark.");
        }
        Window window = bench.patience().insist(finder::frontWindow);
        String mark = markOf(window);
        List<Target> keys = number.chars()
                .mapToObj(key -> key(Character.isDigit(key) ? Character.toString(key) : mark.isEmpty() ? "." : mark))
                .toList();
        try {
            // Half a number is worse than none, so every key is found before the first is pressed.
            keys.stream().distinct().forEach(key -> bench.patience().insist(() -> finder.reach(key)));
            keys.forEach(key -> bench.gestures()
                    .click(aimAndBegin
                            .apply(() -> aiming.at(key, null).requireReachable())
                            .point()));
        } catch (Doubt doubt) {
            throw secret && doubt.reason() != Reason.ABORTED
                    ? new Doubt(
                            doubt.reason(),
                            "A key of the keypad could not be pressed. Naming it would tell a part of the secret.")
                    : doubt;
        }
        bench.windows().catchUp(window);
        // The last digit of a PIN may send it, and then the step's effects tell more than its display could.
        if (!secret || task.step().effects().isEmpty()) {
            bench.patience()
                    .await(
                            () -> displays()
                                    .anyMatch(seen -> seen.node().role() == WidgetRole.PASSWORD
                                            || shows(seen.text(), number, mark)),
                            () -> new Doubt(
                                    Reason.VALUE_DID_NOT_STICK,
                                    "The number was entered, but the window does not show it."));
        }
    }

    /** Empty for a keypad of digits alone. */
    private String markOf(Window window) {
        List<Seen> controls = bench.survey(window, Survey.Reach.CONTROLS);
        return Stream.of(",", ".")
                .filter(mark -> controls.stream()
                        .anyMatch(seen -> seen.shows()
                                && finder.wanted(key(mark)).isOfKind(seen.node())
                                && seen.node().name().equals(mark)))
                .findFirst()
                .orElse("");
    }

    /** The step's own target names any button, since the value decides which. */
    private Target key(String name) {
        Target keypad = requireNonNull(task.step().target());
        return new Target(List.of(new Locator(Locator.By.ROLE, "button", name, false)), null, keypad.fingerprint())
                .mapText(text -> text.equals(keypad.fingerprint().name()) ? name : text);
    }

    private Stream<Seen> displays() {
        return bench.survey(finder.window(), Survey.Reach.CONTROLS).stream()
                .filter(seen -> seen.shows()
                        && (seen.node().role().isField() || !seen.node().role().isControl()));
    }

    /** Whether a display shows this very number, or a dot for each digit. {@code mark} is the keypad's decimal mark. */
    static boolean shows(String display, String number, String mark) {
        if (display.replace(" ", "").matches("[•●∙*]{" + number.length() + "}")) {
            return true;
        }
        BigDecimal entered = new BigDecimal(number.replace(',', '.'));
        return Pattern.compile("[.,]?\\d+(?:[.,]\\d+|[" + SPACING + "]\\d{3}(?!\\d))*")
                .matcher(display)
                .results()
                .flatMap(shown -> valueOf(shown.group(), mark).stream())
                .anyMatch(value -> value.compareTo(entered) == 0);
    }

    private static Optional<BigDecimal> valueOf(String shown, String mark) {
        // A till has no key for the mark, and puts it in by itself. The other sign groups thousands, if it can.
        String grouping = mark.isEmpty()
                ? "[.,]"
                : "(?<=\\d)[" + (mark.equals(".") ? "," : ".") + "](?=\\d{3}(?!\\d)|\\d{2}[.,])";
        String plain = shown.replaceAll("[" + SPACING + "]|" + grouping, "").replace(',', '.');
        return plain.matches("\\d*\\.?\\d+") ? Optional.of(new BigDecimal(plain)) : Optional.empty();
    }
}
