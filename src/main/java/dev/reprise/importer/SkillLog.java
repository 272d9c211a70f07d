package dev.reprise.importer;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.element.Entry;
import dev.reprise.event.Event;
import dev.reprise.privacy.SecretWords;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a browser recording of the record-and-replay skill: a raw log, in which one deed may be several events. */
final class SkillLog {
    /** The browser makes a click of Enter, and of a click on a label, in less time than a person could. */
    private static final long SAME_DEED_MS = 150;
    /** Typing is logged after a pause of 800 ms, and so after the keys that followed it. */
    private static final long TYPING_LAG_MS = 1_000;

    // The recorder cuts texts at these lengths.
    private static final int LONGEST_VALUE = 200;
    private static final int LONGEST_LABEL = 100;
    private static final int LONGEST_MESSAGE = 300;

    private final Draft draft;
    private final List<SkillEvent> events;
    private final SkillTabs tabs;
    private int index;

    private SkillLog(Draft draft, List<SkillEvent> events) {
        this.draft = draft;
        this.events = events;
        tabs = new SkillTabs(draft);
    }

    static Draft read(String title, List<JsonNode> lines, Limits limits) {
        SkillLog log = new SkillLog(
                new Draft(title, limits),
                inOrderOfDoing(lines.stream().map(SkillEvent::new).toList()));
        for (; log.index < log.events.size(); log.index++) {
            SkillEvent event = log.events.get(log.index);
            log.draft.read(
                    "event " + event.path("seq").asLong(log.index + 1L),
                    event.path("type").asText("line"),
                    () -> log.event(event));
        }
        return log.draft;
    }

    /** Without the keys whose work is in a value, and with each value before the other keys that were pressed after it. */
    private static List<SkillEvent> inOrderOfDoing(List<SkillEvent> lines) {
        List<SkillEvent> events = new ArrayList<>();
        for (SkillEvent event : lines) {
            if (event.is("input") && !event.isOnTextField()) {
                continue;
            }
            int place = events.size();
            for (int back = place - 1;
                    event.is("input")
                            && back >= 0
                            && events.get(back).is("key|paste")
                            && events.get(back).isOnSameElementAs(event);
                    back--) {
                SkillEvent key = events.get(back);
                if (key.is("paste") || key.isTyping()) {
                    events.remove(back);
                    place--;
                } else if (!key.chord().endsWith("Enter") && event.time() - key.time() < TYPING_LAG_MS) {
                    place = back;
                } else {
                    break;
                }
            }
            events.add(place, event);
        }
        return events;
    }

    private void event(SkillEvent event) {
        String type = event.text("type");
        switch (event.text("kind")) {
            case "session" -> session(type);
            case "page" -> page(type, event);
            case "dom" -> dom(type, event);
            default -> throw new Unsupported("it is damaged, or of a kind that Reprise does not know");
        }
    }

    private void session(String type) {
        if (type.matches("rate_limited|oversized_event_dropped")) {
            throw new Unsupported("the recorder dropped events here");
        }
        if (type.equals("resumed")) {
            draft.leaveOut("whatever was done during the pause is not in the recording");
            tabs.resumed();
        }
    }

    private void page(String type, SkillEvent event) {
        switch (type) {
            case "page_opened" -> tabs.opened(event.text("url"), event.time());
            case "navigated" -> tabs.navigated(event.text("url"), event.time());
            case "download" -> draft.cause().effects.add(new Effect.Download(event.text("filename")));
            case "dialog" -> dialog(event.text("dialogType"), event.text("message"));
            case "page_closed" -> {
                if (events.stream()
                        .skip(index)
                        .anyMatch(later -> later.text("kind").equals("dom"))) {
                    draft.leaveOut("the recording does not say which tab closed");
                }
            }
            default -> throw new Unsupported("Reprise does not know this kind of event");
        }
    }

    private void dialog(String kind, String message) {
        if (!kind.matches("alert|confirm|prompt|beforeunload")) {
            throw new Unsupported("Reprise does not know this kind of dialog");
        }
        Move cause = draft.cause();
        String expected = kind.equals("beforeunload")
                ? Template.ANYTHING
                : Template.literal(message) + (message.length() == LONGEST_MESSAGE ? Template.ANYTHING : "");
        String answer = SecretWords.namesSecret(message) ? Event.MASK : Draft.UNSEEN;
        cause.effects.add(new Effect.Dialog(kind, expected, true, kind.equals("prompt") ? answer : null));
        if (kind.matches("confirm|prompt")) {
            cause.confirm = true;
            draft.warnings.add("The recording does not say how the dialog after " + cause.position
                    + " was answered. The workflow accepts it, so that step needs confirmation.");
        }
        tabs.expectSlowly();
    }

    private void dom(String type, SkillEvent event) {
        if (type.matches("scroll|selection|copy|paste")) {
            draft.leaveOut(
                    type.equals("scroll")
                            ? "it does not say what was scrolled, and a run scrolls to each target itself"
                            : "it does not say which text was meant, so a pasted value is an input");
            return;
        }
        if (type.equals("submit")) {
            tabs.expectSlowly();
            return;
        }
        if (type.equals("click") && isEcho(event)) {
            return;
        }
        tabs.act(event.text("url"), event.text("frameUrl"), event.time());
        switch (type) {
            case "click" -> click(event, "left", 1);
            case "contextmenu" -> click(event, "right", 1);
            case "dblclick" -> click(event, "left", 2);
            case "input" -> input(event);
            case "select" -> select(event);
            case "toggle" -> toggle(event);
            case "file_chosen" ->
                draft.chooseFiles(
                        event.path("files")
                                .valueStream()
                                .map(file -> Template.literal(file.asText()))
                                .toList(),
                        event.element());
            case "key" -> key(event);
            default -> throw new Unsupported("Reprise does not know this kind of event");
        }
    }

    /** A click that the browser made of the deed before it. Doing both would send a form twice. */
    private boolean isEcho(SkillEvent click) {
        SkillEvent before = index == 0 ? SkillEvent.NONE : events.get(index - 1);
        boolean caused = (before.is("key") && before.chord().matches("(\\w+\\+)*Enter"))
                || (before.is("click")
                        && before.tag().equals("label")
                        && !click.tag().equals("label"));
        return (caused && click.time() - before.time() < SAME_DEED_MS)
                || click.tag().equals("option")
                || click.inputType().equals("range")
                || (click.tag().equals("select") && before.is("select"));
    }

    private void click(SkillEvent event, String button, int count) {
        if (event.tag().equals("canvas")) {
            throw new Unsupported("the recording does not say where in the canvas it was");
        }
        Element element = event.element();
        for (int single = 0;
                count == 2
                        && single < 2
                        && draft.last()
                                .filter(move -> move.isPlainClick() && move.onlyTouches(element, draft.surface))
                                .isPresent();
                single++) {
            draft.removeLast();
        }
        draft.add(new Action.Click(button, count, List.of(), null), element);
    }

    private void input(SkillEvent event) {
        Element field = event.tag().matches("input|textarea")
                ? event.element()
                : event.element().as("div");
        String value = event.path("masked").asBoolean() ? Event.MASK : whole(event.text("value"), LONGEST_VALUE);
        // In a text of several lines, Enter was typing if the text goes on from where it was.
        int size = draft.moves.size();
        if (!event.tag().equals("input")
                && size > 1
                && draft.moves.get(size - 1).onlyTouches(field, draft.surface)
                && draft.moves.get(size - 1).action instanceof Action.Press press
                && press.key().endsWith("Enter")
                && draft.moves.get(size - 2).onlyTouches(field, draft.surface)
                && draft.moves.get(size - 2).action instanceof Action.Fill earlier
                && (value.startsWith(earlier.value()) || value.equals(Draft.UNSEEN))) {
            draft.removeLast();
            draft.leaveOut("the recorder kept no line breaks, so the example has none");
        }
        draft.enter(new Action.Fill(value, Entry.WHOLE), field);
    }

    private void select(SkillEvent event) {
        String value = event.text("value");
        String option =
                value.equals(Event.MASK) ? value : whole(event.path("label").asText(value), LONGEST_LABEL);
        draft.enter(new Action.Select(List.of(option)), event.element());
    }

    private String whole(String value, int longest) {
        if (value.length() <= longest || !value.endsWith("…")) {
            return Template.literal(value);
        }
        draft.leaveOut("the recorder cut its value short, so the input has no example and must be given");
        return Draft.UNSEEN;
    }

    /** Through whatever was clicked, since a styled checkbox is often hidden behind its label. */
    private void toggle(SkillEvent event) {
        Element box = event.element();
        Optional<Move> click = draft.last()
                .filter(move -> move.isPlainClick()
                        && move.surface.equals(draft.surface)
                        && move.element != null
                        && (move.element.tag().equals("label") || box.isSameAs(move.element)));
        click.ifPresent(move -> draft.removeLast());
        Move toggle = draft.add(
                new Action.Toggle(event.path("checked").asBoolean()),
                click.map(move -> move.element).orElse(box));
        click.ifPresent(move -> {
            toggle.effects.addAll(move.effects);
            toggle.confirm = move.confirm;
        });
    }

    private void key(SkillEvent event) {
        String chord = event.chord();
        if (chord.matches(".*(Dead|Process|Unidentified|AltGraph)")
                || (chord.startsWith("Arrow")
                        && (event.tag().equals("select") || event.inputType().equals("radio")))) {
            return;
        }
        if (!chord.matches("((Meta|Control|Alt|Shift)\\+)*([^\\p{C}]|[A-Z][A-Za-z]{0,20}\\d{0,2})")) {
            throw new Unsupported("its key is not one that Reprise knows");
        }
        draft.add(new Action.Press(chord), event.tag().matches("body|html|") ? null : event.element());
    }
}
