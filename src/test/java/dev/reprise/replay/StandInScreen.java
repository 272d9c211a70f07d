package dev.reprise.replay;

import static dev.reprise.replay.OrderDesk.fill;

import dev.reprise.element.Fingerprint;
import dev.reprise.element.Locator;
import dev.reprise.element.RecordKey;
import dev.reprise.element.Section;
import dev.reprise.element.Target;
import dev.reprise.replay.View.Trait;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A pretend page of controls, for an assistant to look at and work. */
final class StandInScreen implements Performer {
    /** A control, and what follows when it is worked. */
    static final class Thing {
        final String role;
        final String name;
        final Set<Trait> traits = new HashSet<>();
        String row;
        String value;
        String heading;
        String sends;
        boolean saves;
        Runnable then = () -> {};

        Thing(String role, String name) {
            this.role = role;
            this.name = name;
        }

        Target target() {
            boolean field = role.endsWith("box");
            Fingerprint print = new Fingerprint(
                    field ? "input" : "button",
                    role,
                    name,
                    null,
                    null,
                    field ? (traits.contains(Trait.SECRET) ? "password" : "text") : null,
                    field,
                    null,
                    null,
                    null,
                    null,
                    List.of(),
                    List.of(),
                    List.of(),
                    null,
                    null);
            return new Target(
                    List.of(new Locator(Locator.By.ROLE, role, name, false)),
                    row == null ? null : new RecordKey("tr", row, List.of()),
                    heading == null ? print : print.in(new Section(List.of(heading), false, List.of())));
        }
    }

    final List<Thing> things = new ArrayList<>();
    final List<String> worked = new ArrayList<>();
    List<Effect.Request> sent = List.of();
    int pictures;

    Thing add(String role, String name) {
        things.add(new Thing(role, name));
        return things.get(things.size() - 1);
    }

    Thing button(String name) {
        return add("button", name);
    }

    Thing inDialog(String name) {
        Thing thing = button(name);
        thing.traits.add(Trait.IN_DIALOG);
        return thing;
    }

    Thing inRow(String name, String row) {
        Thing thing = button(name);
        thing.row = row;
        return thing;
    }

    private boolean hasDialog() {
        return things.stream().anyMatch(thing -> thing.traits.contains(Trait.IN_DIALOG));
    }

    private Optional<Thing> find(Step step, Bindings values) {
        Target wanted = step.target().mapText(values::fill);
        return things.stream()
                .filter(thing -> thing.name.equals(wanted.fingerprint().name()))
                .filter(thing ->
                        wanted.record() == null || wanted.record().text().equals(thing.row))
                .filter(thing -> !hasDialog() || thing.traits.contains(Trait.IN_DIALOG))
                .findFirst();
    }

    @Override
    public Done perform(Task task) {
        Step step = task.step();
        if (step.target() == null) {
            throw new Doubt(step.action() instanceof Action.Manual ? Reason.MANUAL_STEP : Reason.CHECK_FAILED, "No.");
        }
        Thing thing = find(step, task.values())
                .orElseThrow(() -> new Doubt(
                        hasDialog() ? Reason.UNEXPECTED_DIALOG : Reason.TARGET_NOT_FOUND, "It is not there."));
        if (step.action() instanceof Action.Extract extract) {
            task.extracted(extract.name(), extract.valueIn(thing.name).orElseThrow(), false);
            return Done.PERFORMED;
        }
        task.acting();
        if (step.action() instanceof Action.Fill fill) {
            thing.value = task.values().fill(fill.value());
        }
        worked.add(thing.name + (thing.row == null ? "" : " " + thing.row));
        sent = thing.sends == null ? List.of() : List.of(new Effect.Request("POST", thing.sends));
        thing.then.run();
        if (!step.effects().isEmpty() && !thing.saves) {
            throw new Doubt(hasDialog() ? Reason.UNEXPECTED_DIALOG : Reason.EFFECT_MISSING, "Nothing came of it.");
        }
        return Done.PERFORMED;
    }

    @Override
    public Optional<View> view(Task task) {
        return Optional.of(new View(
                "https://example.com/",
                things.stream()
                        .map(thing -> new View.Part(
                                0,
                                thing.role,
                                thing.name,
                                thing.value,
                                List.of(),
                                thing.traits,
                                null,
                                task.step().surface(),
                                toRead -> Optional.of(thing.target())))
                        .toList()));
    }

    @Override
    public boolean fits(Step step, Task task) {
        return step.target() != null && find(step, task.values()).isPresent();
    }

    @Override
    public List<Effect.Request> sentWrites() {
        return sent;
    }

    @Override
    public boolean hasWritten() {
        return !sent.isEmpty();
    }

    @Override
    public void confirmEffects(Task task) {
        throw new Doubt(Reason.EFFECT_MISSING, "Nothing came of it.");
    }

    @Override
    public List<Choice> choices(Task task) {
        return List.of();
    }

    @Override
    public Done performPointed(Task task, Runnable onReady) {
        return perform(task);
    }

    @Override
    public Optional<Map<String, String>> places() {
        return Optional.of(Map.of());
    }

    @Override
    public void restore(Map<String, String> places) {}

    @Override
    public void finish() {}

    @Override
    public Optional<byte[]> picture() {
        pictures++;
        return Optional.empty();
    }
}
