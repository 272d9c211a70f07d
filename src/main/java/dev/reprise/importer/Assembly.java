package dev.reprise.importer;

import dev.reprise.compile.Transcription;
import dev.reprise.element.Entry;
import dev.reprise.element.Fingerprint;
import dev.reprise.element.FrameKey;
import dev.reprise.element.Stakes;
import dev.reprise.element.Target;
import dev.reprise.element.Words;
import dev.reprise.event.Event;
import dev.reprise.privacy.Redactor;
import dev.reprise.privacy.SecretWords;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Address;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Surface;
import dev.reprise.workflow.Template;
import dev.reprise.workflow.Validation;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes a workflow of a draft. Every text of the source passes the redactor here. */
final class Assembly {

    private final Draft draft;
    private final Passwords passwords;
    private final Redactor redactor;
    private final Transcription transcription = new Transcription();
    /** Templates, by the source's variables and by the secrets that they stand for. */
    private final Map<String, String> variables = new HashMap<>();

    private final Map<String, String> secrets = new HashMap<>();

    Assembly(Draft draft, Passwords passwords, Redactor redactor) {
        this.draft = draft;
        this.passwords = passwords;
        this.redactor = redactor;
    }

    Imported named(String name, String tool) {
        List<Step> steps = draft.moves.stream().map(this::stepOrStop).toList();
        String title = redactor.redact(draft.title).strip();
        Workflow workflow = new Workflow(
                Workflow.FORMAT_VERSION,
                name,
                (title.isEmpty() ? "A task" : Words.quote(title) + ",") + " imported from " + tool + ".",
                null,
                draft.viewport,
                transcription.inputs(),
                transcription.stages(steps));
        WorkflowFile.requireValid(workflow);
        warnAbout(steps);
        List<Omission> omissions = draft.omissions.stream()
                .map(one -> new Omission(one.position(), redactor.redact(one.command()), one.stopsRun(), one.reason()))
                .toList();
        return new Imported(workflow, omissions, List.copyOf(draft.warnings));
    }

    private void warnAbout(List<Step> steps) {
        List<String> weak = IntStream.range(0, steps.size())
                .filter(index -> Optional.ofNullable(steps.get(index).target())
                        .filter(Target::weak)
                        .isPresent())
                .mapToObj(index -> Integer.toString(index + 1))
                .toList();
        if (!weak.isEmpty()) {
            draft.warnings.add(
                    "These steps find their target only by its position, which does not follow a run's values: "
                            + String.join(", ", weak) + ".");
        }
        Step last = steps.get(steps.size() - 1);
        if (last.mayWrite() && last.effects().isEmpty() && !(last.action() instanceof Action.Manual)) {
            draft.warnings.add(
                    "The source has no check of its last step, so a run cannot tell whether that worked. Add a check step.");
        }
    }

    private Step stepOrStop(Move move) {
        try {
            boolean fileField = move.action instanceof Action.Upload upload && !upload.chooser();
            return step(move, move.element == null ? null : target(move.element.target(fileField)));
        } catch (Unsupported unsupported) {
            Omission omission = new Omission(move.position, move.command, true, unsupported.reason);
            draft.omissions.add(omission);
            Move stop = new Move(move.position, move.command, move.surface, omission.asStop(), null);
            stop.effects.addAll(move.effects);
            return step(stop, null);
        }
    }

    private Step step(Move move, @Nullable Target target) {
        // Before the action names its value, which the title that the window already had cannot depend on.
        Surface surface = surface(move.surface);
        Action action = action(move);

        return new Step(
                intent(move, action, target),
                action,
                surface,
                target,
                move.effects.stream().map(this::effect).toList(),
                false,
                move.confirm,
                move.effects.isEmpty() && isHarmless(action, target),
                move.note == null ? null : redactor.redact(move.note),
                null);
    }

    private Surface surface(Surface written) {
        if (written.onDesktop()) {
            return Surface.ofWindow(redactor.redact(written.app()), expected(written.window()));
        }
        return new Surface(
                written.page(),
                written.frames().stream()
                        .map(frame -> new FrameKey(
                                frame.selectors().stream().map(redactor::redact).toList(),
                                null,
                                redactor.redact(frame.url())))
                        .toList());
    }

    private Target target(Target written) {
        boolean varies = !written.references(text -> Templates.plain(text).isPresent() ? List.of() : List.of(text))
                .isEmpty();
        Target safe = redactor.redact(
                varies ? written : written.mapText(text -> Templates.plain(text).orElse(text)));
        if (safe.locators().isEmpty()) {
            throw new Unsupported("each of its selectors holds a secret");
        }
        return varies
                ? safe.mapText(text -> Template.parse(text).join(Template::literal, this::variable, Template.ANYTHING))
                : transcription.target(safe);
    }

    private Action action(Move move) {
        Action action = move.action;
        if (action instanceof Action.Navigate navigate) {
            return new Action.Navigate(address(navigate.url()));
        }
        if (action instanceof Action.Extract extract) {
            String name = transcription.extract(wording(extract.name()));
            variables.put(extract.name(), Template.reference(name));
            return new Action.Extract(name, "", "", null);
        }
        if (action instanceof Action.Drag drag) {
            return new Action.Drag(drag.from(), target(drag.destination()), drag.at(), drag.path(), drag.modifiers());
        }
        if (action instanceof Action.Manual manual) {
            return new Action.Manual(redactor.redact(manual.reason()));
        }
        if (action instanceof Action.Check check
                && !redactor.redact(check.text()).equals(check.text())) {
            draft.omissions.add(
                    new Omission(move.position, move.command, false, "the secret in its text is not compared"));
        }
        if (!action.enters()) {
            return action.mapTemplates(this::expected);
        }
        Input.Type type = action instanceof Action.Select
                ? Input.Type.CHOICE
                : action instanceof Action.Upload ? Input.Type.FILE : Input.Type.TEXT;
        return action.mapTemplates(value -> entered(value, type, move.label(), passwords.areEnteredBy(move)));
    }

    private String address(String template) {
        String url =
                Template.parse(template).join(text -> transcription.address(redactor.redact(text)), this::variable, "");
        if (!Validation.isOpenable(url)) {
            throw new Unsupported("its address holds a secret where a replay cannot put one");
        }
        return url;
    }

    private String entered(String template, Input.Type type, @Nullable String wording, boolean secretField) {
        String label =
                wording == null ? null : redactor.redact(Template.parse(wording).fill(Templates::nameOf));
        if (template.equals(Event.MASK)) {
            return transcription.maskedSecret(label);
        }
        if (template.equals(Draft.UNSEEN)) {
            return transcription.unseen(label);
        }
        Template parsed = Template.parse(template);
        if (secretField && parsed.parts().size() == 1 && parsed.references().size() == 1) {
            return variables.computeIfAbsent(
                    parsed.references().get(0), name -> transcription.newSecret(wording(name)));
        }
        UnaryOperator<String> text = plain -> {
            if (secretField) {
                return secrets.computeIfAbsent(plain, unused -> transcription.newSecret(label));
            }
            if (!redactor.redact(plain).equals(plain)) {
                return transcription.newSecret(label);
            }
            return parsed.references().isEmpty() ? transcription.entered(plain, type, label) : Template.literal(plain);
        };
        return parsed.join(text, this::variable, "");
    }

    /** One that nothing has set is given to the source from outside, and so is an input. */
    private String variable(String name) {
        return variables.computeIfAbsent(
                name,
                unset -> SecretWords.namesSecret(Templates.nameOf(name))
                        ? transcription.newSecret(wording(name))
                        : transcription.unseen(wording(name)));
    }

    private String wording(String variable) {
        return redactor.redact(Templates.nameOf(variable));
    }

    private String expected(String template) {
        return Template.parse(template)
                .join(text -> transcription.text(redactor.redact(text)), this::variable, Template.ANYTHING);
    }

    private Effect effect(Effect effect) {
        if (effect instanceof Effect.Navigation arrival) {
            return new Effect.Navigation(Templates.plain(arrival.route())
                    .map(url ->
                            transcription.route(redactor.redact(Address.of(url).route())))
                    .orElse(Template.ANYTHING));
        }
        if (effect instanceof Effect.Window window) {
            return window.mapTemplates(this::expected);
        }
        if (effect instanceof Effect.Dialog dialog) {
            String answer = dialog.answer();
            String question = Templates.plain(dialog.message()).orElse("answer");
            return new Effect.Dialog(
                    dialog.kind(),
                    expected(Words.collapse(dialog.message())),
                    dialog.accept(),
                    answer == null
                            ? null
                            : entered(
                                    answer,
                                    Input.Type.TEXT,
                                    Template.literal(question),
                                    SecretWords.namesSecret(question)));
        }
        return effect instanceof Effect.Download download
                ? new Effect.Download(redactor.redact(download.fileName()))
                : effect;
    }

    /** No source shows what a step sent, so a click is harmless only by its words. */
    private static boolean isHarmless(Action action, @Nullable Target target) {
        if (action instanceof Action.Click
                && target != null
                && target.fingerprint().name() != null) {
            return !Stakes.mayChangeState(Element.fingerprint(
                    Fingerprint.ANY_TAG, null, target.fingerprint().name()));
        }
        return action instanceof Action.Select
                || (action instanceof Action.Fill fill && fill.entry() != Entry.CARET)
                || (action instanceof Action.Press press && press.onlyMoves());
    }

    private String intent(Move move, Action action, @Nullable Target target) {
        if (action instanceof Action.Manual) {
            return "Do by hand what could not be imported: " + redactor.redact(move.command) + " (" + move.position
                    + ")";
        }
        Target shown = target == null ? null : shown(target);
        if (action instanceof Action.Check check && shown != null) {
            return check.text().equals(Template.ANYTHING)
                    ? "Wait for " + shown.describe()
                    : "Check that " + shown.describe() + " shows " + Words.quote(check.text());
        }
        return Transcription.intent(
                action instanceof Action.Drag drag
                        ? new Action.Drag(
                                drag.from(), shown(drag.destination()), drag.at(), drag.path(), drag.modifiers())
                        : action,
                shown);
    }

    /** For words alone: an element with no caption goes by its selector. */
    private static Target shown(Target target) {
        Fingerprint known = target.fingerprint();
        String role = switch (known.tag()) {
            case "a" -> "link";
            case "button" -> "button";
            case "select" -> "listbox";
            case "textarea" -> "textbox";
            default -> null;
        };
        String words = known.caption().orElse(target.locators().get(0).value());
        return new Target(List.of(), null, Element.fingerprint(known.tag(), role, words));
    }
}
