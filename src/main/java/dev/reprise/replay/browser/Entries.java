package dev.reprise.replay.browser;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.options.SelectOption;
import dev.reprise.element.Entry;
import dev.reprise.element.Words;
import dev.reprise.replay.Bindings;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import dev.reprise.workflow.Action;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Enters values as each kind of control needs, and reads them back. */
final class Entries {
    private static final Duration READ_BACK = Duration.ofMillis(1_500);
    /** Longer than most pages put off taking what was typed. */
    private static final Duration DEBOUNCE = Duration.ofMillis(600);

    private static final Pattern TYPED_AS_TEXT = Pattern.compile("text|search|email|url|tel|password");

    /** A field that was filled, and what it held before. */
    private record Filled(Control field, String before, String entered) {}

    private final List<Filled> unsent = new ArrayList<>();
    private final List<Filled> aboutToBeSent = new ArrayList<>();
    private final Patience patience;
    private long debouncedAt = System.nanoTime();

    Entries(Patience patience) {
        this.patience = patience;
    }

    void fill(Control field, Action.Fill action, Bindings values) {
        JsonNode before = field.stateOnArrival();
        JsonNode after = enter(field, before, action, values);
        if (after.path("timers").asLong() > before.path("timers").asLong()) {
            debouncedAt = System.nanoTime() + DEBOUNCE.toNanos();
        }
    }

    /** A page that set a timer during the typing may not have taken the value yet, though its field shows it. */
    void awaitDebounce() {
        long left = debouncedAt - System.nanoTime();
        if (left > 0) {
            patience.pause(Duration.ofNanos(left));
        }
    }

    /** Gives the field's state afterwards. */
    private JsonNode enter(Control field, JsonNode before, Action.Fill action, Bindings values) {
        String text = values.fill(action.value()).replaceAll("\r\n?", "\n");
        // A textarea that has become a rich editor, or the reverse, still takes keys.
        if (action.entry() == Entry.CARET || !before.path("takesWholeValue").asBoolean()) {
            typeAtCaret(
                    field,
                    text,
                    values.isSecret(action.value()) && !field.fingerprint().editable(),
                    action.entry() != Entry.CARET);
            return field.state();
        }
        if (action.entry() == Entry.KEYS && !text.contains("\n")) {
            field.locator().fill("");
            typeKeys(field, text);
            return readBack(
                    field,
                    field.state(),
                    action,
                    values,
                    held -> bare(held).contains(bare(text)) || isSameNumber(held, text));
        }
        JsonNode after = readBack(
                field,
                fillWhole(field, text),
                action,
                values,
                held -> held.strip().equalsIgnoreCase(text.strip()) || isSameNumber(held, text));
        unsent.removeIf(filled -> Objects.equals(
                filled.field().fingerprint().path(), field.fingerprint().path()));
        unsent.add(new Filled(field, before.path("value").asText(), text));
        return after;
    }

    /** A dialog that opens meanwhile takes the keyboard, and a space would press its first button. */
    private static void typeKeys(Control field, String text) {
        for (String word : text.split("(?= )", -1)) {
            if (word.startsWith(" ") && !field.state().path("focused").asBoolean(true)) {
                throw new Doubt(
                        Reason.VALUE_DID_NOT_STICK,
                        "Something took the keyboard from " + Search.words(field.fingerprint()) + ".");
            } else if (word.startsWith(" ")) {
                field.document().frame().page().keyboard().type(word);
            } else {
                field.locator().pressSequentially(word);
            }
        }
    }

    /** The last character goes in as a key, for the pages that listen for nothing else. */
    private static JsonNode fillWhole(Control field, String text) {
        boolean typable = TYPED_AS_TEXT
                        .matcher(requireNonNullElse(field.fingerprint().inputType(), "text"))
                        .matches()
                && text.matches("(?s).*\\S[\\p{Alnum}.!?]")
                && !"email".equals(field.fingerprint().inputType());
        field.locator().fill(typable ? text.substring(0, text.length() - 1) : text);
        if (typable) {
            field.document().frame().page().keyboard().type(text.substring(text.length() - 1));
            JsonNode state = field.state();
            if (state.isMissingNode() || state.path("value").asText().equals(text)) {
                return state;
            }
            field.locator().fill(text);
        }
        return field.state();
    }

    private JsonNode readBack(
            Control field, JsonNode first, Action.Fill action, Bindings values, Predicate<String> isRight) {
        return awaitState(
                        field, first, state -> isRight.test(state.path("value").asText()))
                .orElseThrow(() -> {
                    String held = values.isSecret(action.value())
                            ? "something else"
                            : Words.quote(field.state().path("value").asText());
                    return new Doubt(
                            Reason.VALUE_DID_NOT_STICK,
                            "Entered " + values.quote(action.value()) + " into " + Search.words(field.fingerprint())
                                    + ", but it holds " + held + ".");
                });
    }

    /** A field that hands its value on, as the last box of a code does, may be gone at once. */
    private Optional<JsonNode> awaitState(Control field, JsonNode first, Predicate<JsonNode> isRight) {
        Predicate<JsonNode> settled = isRight.or(JsonNode::isMissingNode);
        return Optional.of(first)
                .filter(settled)
                .or(() -> patience.poll(
                        READ_BACK, () -> Optional.of(field.state()).filter(settled)));
    }

    /** Each line is read back before its Enter, which in a chat sends the line and empties the editor. */
    private void typeAtCaret(Control editor, String text, boolean unreadable, boolean replacing) {
        Keyboard keyboard = editor.document().frame().page().keyboard();
        if (!editor.state().path("focused").asBoolean()) {
            editor.click();
        }
        if (!editor.state().path("focused").asBoolean()) {
            throw new Doubt(
                    Reason.NOT_ACTIONABLE,
                    "Clicked " + Search.words(editor.fingerprint()) + ", but it did not take the keyboard.");
        }
        if (replacing) {
            keyboard.press("ControlOrMeta+a");
        }
        String[] lines = text.split("\n", -1);
        for (int index = 0; index < lines.length; index++) {
            String line = lines[index];
            keyboard.type(line);
            if (!unreadable
                    && !patience.until(
                            READ_BACK,
                            () -> showsInOrder(bare(editor.state().path("value").asText()), bare(line)))) {
                throw new Doubt(
                        Reason.VALUE_DID_NOT_STICK,
                        "Typed into " + Search.words(editor.fingerprint()) + ", but line " + (index + 1)
                                + " of the text does not show there.");
            }
            if (index < lines.length - 1) {
                keyboard.press("Enter");
            }
        }
    }

    /** Editors turn "1. " into a list's number, which is not part of their text. */
    private static boolean showsInOrder(String shown, String typed) {
        return shown.contains(typed.replaceFirst("^\\d{1,2}", ""));
    }

    /** Waits for the options, and gives their places in the list. */
    int[] optionsOf(Control list, Action.Select action, Bindings values) {
        return action.options().stream()
                .mapToInt(option -> indexOf(list.stateOnArrival().path("options"), values.fill(option))
                        .or(() -> patience.poll(() -> indexOf(list.state().path("options"), values.fill(option))))
                        .orElseThrow(() -> {
                            List<Doubt.NearMiss> offered = list.state()
                                    .path("options")
                                    .valueStream()
                                    .limit(10)
                                    .map(other -> new Doubt.NearMiss(
                                            Words.quote(other.path("label").asText()), "It is another option."))
                                    .toList();
                            return new Doubt(
                                    Reason.TARGET_NOT_FOUND,
                                    "There is no option " + values.quote(option) + " in "
                                            + Search.words(list.fingerprint()) + ".",
                                    offered);
                        }))
                .toArray();
    }

    /** By its label as it stands, then whatever the case, then by its value; and only if there is just one. */
    private static Optional<Integer> indexOf(JsonNode options, String wanted) {
        String label = Words.collapse(wanted);
        return Stream.<Predicate<JsonNode>>of(
                        option -> option.path("label").asText().equals(label),
                        option -> option.path("label").asText().equalsIgnoreCase(label),
                        option -> option.path("value").asText().equals(wanted))
                .map(fits -> IntStream.range(0, options.size())
                        .filter(index ->
                                !options.get(index).path("disabled").asBoolean() && fits.test(options.get(index)))
                        .boxed()
                        .toList())
                .filter(fitting -> !fitting.isEmpty())
                .findFirst()
                .filter(fitting -> fitting.stream()
                                .map(index -> options.get(index).path("value").asText())
                                .distinct()
                                .count()
                        == 1)
                .map(fitting -> fitting.get(0));
    }

    void select(Control list, int[] indexes, boolean mayLeave) {
        String before = list.stateOnArrival().path("value").asText();
        list.locator()
                .selectOption(Arrays.stream(indexes)
                        .mapToObj(index -> new SelectOption().setIndex(index))
                        .toArray(SelectOption[]::new));
        if (mayLeave) {
            return;
        }
        JsonNode after = awaitState(
                        list,
                        list.state(),
                        state -> Arrays.stream(indexes)
                                .allMatch(index -> state.path("options")
                                        .path(index)
                                        .path("selected")
                                        .asBoolean()))
                .orElseThrow(() -> new Doubt(
                        Reason.VALUE_DID_NOT_STICK,
                        "The choice in " + Search.words(list.fingerprint()) + " did not stay."));
        unsent.add(new Filled(list, before, after.path("value").asText()));
    }

    void toggle(Control box, boolean checked) {
        box.click();
        if (!patience.until(() -> box.state().path("checked").asBoolean(checked) == checked)) {
            throw new Doubt(
                    Reason.VALUE_DID_NOT_STICK,
                    "Clicked " + Search.words(box.fingerprint()) + ", but it is still " + (checked ? "off." : "on."));
        }
    }

    /**
     * Before a step that may send them: whether the page has since taken back any of the values. A page may reformat
     * one, so only an empty field, the old value or a shortened one counts against it.
     */
    void requireStillEntered() {
        aboutToBeSent.clear();
        aboutToBeSent.addAll(unsent);
        unsent.clear();
        requireKept(aboutToBeSent);
    }

    /** A press takes the focus from the last field and sends the form in one go, so the focus is moved first. */
    void requireKeptOnLeavingFor(Control button) {
        List<Filled> filled = List.copyOf(aboutToBeSent);
        aboutToBeSent.clear();
        if (!filled.isEmpty()
                && button.document().tryAsk("leaveFieldFor", button.id()).asBoolean()) {
            requireKept(filled);
        }
    }

    private static void requireKept(List<Filled> filled) {
        Map<Control, JsonNode> states =
                Control.statesOf(filled.stream().map(Filled::field).toList());
        for (Filled one : filled) {
            JsonNode state = requireNonNull(states.get(one.field()));
            String held = state.path("value").asText();
            if (!state.isMissingNode()
                    && !held.strip().equalsIgnoreCase(one.entered().strip())
                    && !isSameNumber(held, one.entered())
                    && (held.isEmpty() || held.equals(one.before()) || isCutShort(held, one.entered()))) {
                throw new Doubt(
                        Reason.VALUE_DID_NOT_STICK,
                        "The page has taken back what was entered into "
                                + Search.words(one.field().fingerprint()) + ".");
            }
        }
    }

    boolean areStillThere() {
        return Control.statesOf(unsent.stream().map(Filled::field).toList()).values().stream()
                .anyMatch(JsonNode::isObject);
    }

    /** After a step that may rightly have used the values up. */
    void forget() {
        aboutToBeSent.clear();
        unsent.clear();
    }

    private static boolean isCutShort(String held, String entered) {
        return bare(entered).startsWith(bare(held)) && !bare(entered).equals(bare(held));
    }

    private static String bare(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    private static boolean isSameNumber(String held, String entered) {
        String number = "-?(0|[1-9]\\d*)(\\.\\d+)?";
        String plain = held.replaceAll("(?<=\\d),(?=\\d{3}\\b)|[\\p{Sc}\\s]", "");
        return plain.matches(number)
                && entered.matches(number)
                && new BigDecimal(plain).compareTo(new BigDecimal(entered)) == 0;
    }
}
