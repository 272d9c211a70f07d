package dev.reprise.replay.desktop;

import static dev.reprise.element.WidgetRole.BUTTON;
import static dev.reprise.element.WidgetRole.LABEL;
import static dev.reprise.element.WidgetRole.TEXTBOX;
import static dev.reprise.replay.desktop.Handwritten.named;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reprise.desktop.Window;
import dev.reprise.desktop.WindowStack;
import dev.reprise.element.Box;
import dev.reprise.element.Entry;
import dev.reprise.element.Target;
import dev.reprise.element.WidgetRole;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.replay.Bindings;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import dev.reprise.replay.Task;
import dev.reprise.testing.StandInDesktop;
import dev.reprise.testing.StandInDesktop.Control;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Step;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.assertj.core.api.AbstractStringAssert;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Steps in a stand-in app, which can change at the very moments that a real one only may. */
final class DesktopPerformerTest {
    private static final Window FORM = StandInDesktop.FORM;
    private static final Box ASIDE = new Box(500, 0, 200, 200);
    private static final Effect SAVED = new Effect.Text("Saved");

    private final StandInDesktop desktop = new StandInDesktop();
    private final Control save = desktop.add(BUTTON, "Save");
    private final Control message = desktop.add(LABEL, "Saved");
    private final Control name = desktop.add(TEXTBOX, "Name");
    private final List<String> pressed = new ArrayList<>();
    private final Takeover takeover = Takeover.of(desktop);
    private PrivacyRules rules = PrivacyRules.defaults();
    private Runnable whenActing = () -> {};

    @AfterEach
    void close() {
        takeover.close();
    }

    @Test
    void aTargetThatMovesJustBeforeThePressIsFoundAgain() {
        Control delete = desktop.add(BUTTON, "Delete");
        List.of(save, delete).forEach(button -> button.onClick = () -> pressed.add(button.name));
        whenActing = () -> {
            save.top = delete.top;
            delete.top = 0;
        };

        perform(clickSave());

        assertThat(pressed).containsExactly("Save");
    }

    @Test
    void aDialogThatComesJustBeforeThePressIsNotClicked() {
        save.onClick = () -> pressed.add("Save");
        whenActing = () -> show(dialog("Warning", FORM.box()), FORM);

        assertStops(clickSave(), Reason.UNEXPECTED_DIALOG);
        assertThat(pressed).isEmpty();
    }

    @Test
    void aMessageThatAlreadyShowedIsNoEffect() {
        assertStops(clickSave(SAVED), Reason.EFFECT_MISSING).contains("already showed");
    }

    @Test
    void aStandingMessageCountsOnceTheFormIsEmptiedButNotBesideNewWords() {
        name.text = "Bo";
        save.onClick = () -> name.text = "";
        perform(clickSave(SAVED));

        name.text = "Ann";
        save.onClick = () -> {
            name.text = "";
            desktop.add(LABEL, "The disk is full");
        };
        assertStops(clickSave(SAVED), Reason.EFFECT_MISSING);
    }

    @Test
    void aMessageThatAnEarlierStepOfTheRunBroughtCountsOnce() {
        message.name = "";
        desktop.add(BUTTON, "Apply").onClick = () -> message.name = "Saved";
        Handwritten steps = inForm().click(named(BUTTON, "Apply")).click(named(BUTTON, "Save"), SAVED);
        perform(steps);

        message.name = "";
        assertStops(steps.click(named(BUTTON, "Save"), SAVED), Reason.EFFECT_MISSING);
    }

    @Test
    void whatTheRunPutIntoAFieldIsNoAnswer() {
        desktop.add(BUTTON, "Type").onClick = () -> name.text = "Ann Lee";

        assertStops(
                inForm().click(named(BUTTON, "Type")).click(named(BUTTON, "Save"), new Effect.Text("Ann Lee")),
                Reason.EFFECT_MISSING);
    }

    @Test
    void aStandingMessageDoesNotCountBesideAnErrorRowOrAReformattedField() {
        name.text = "12";
        save.onClick = () -> name.text = "12.00";
        assertStops(clickSave(SAVED), Reason.EFFECT_MISSING);

        save.onClick = () -> desktop.add(WidgetRole.LIST_ITEM, "Error: duplicate");
        assertStops(clickSave(SAVED), Reason.EFFECT_MISSING);
    }

    @Test
    void aMessageThatWentAndCameBackIsNew() {
        Messages.Shown saved = new Messages.Shown(1, LABEL, "Saved");
        Messages messages = new Messages(List.of(saved), new HashSet<>(Set.of(saved)));

        assertThat(messages.doubtAbout("Saved"::equals, List.of(), List.of())).contains("did not show");
        assertThat(messages.doubtAbout("Saved"::equals, List.of(saved), List.of()))
                .isEmpty();
    }

    @Test
    void aCrashIsNotARowThatWent() {
        save.onClick = this::show;

        assertStops(clickSave(new Effect.Gone(message.name)), Reason.EFFECT_MISSING)
                .contains("crashed");
    }

    @Test
    void aCrashIsNotADialogThatClosed() {
        Window dialog =
                new Window(FORM.id(), Window.Kind.DIALOG, "form", "form", FORM.pid(), "Form", FORM.box(), FORM.box());
        Window main = new Window(2, Window.Kind.NORMAL, "form", "form", FORM.pid(), "Main", ASIDE, ASIDE);
        Handwritten closing = clickSave(new Effect.Window("Form", false));
        show(dialog, main);
        save.onClick = () -> show(main);
        perform(closing);

        show(dialog, main);
        save.onClick = this::show;
        assertStops(closing, Reason.EFFECT_MISSING).contains("crashed");
    }

    @Test
    void aCrashIsNotAnAppThatQuit() {
        Handwritten quitting = clickSave(new Effect.Window("Form", false));
        save.onClick = this::show;
        perform(quitting);

        show(FORM);
        desktop.crash = "SIGSEGV";
        assertStops(quitting, Reason.EFFECT_MISSING).contains("crashed, with SIGSEGV");
    }

    @Test
    void aSecretIsEnteredOnAKeypadAndAMissingKeyIsNotNamed() {
        message.name = "";
        List<Control> keys = desktop.addKeypad();
        keys.forEach(key -> key.onClick = () -> {
            pressed.add(key.name);
            message.name += "•";
        });
        Handwritten pin = inForm().then(new Action.Fill("${pin}", Entry.KEYS), named(BUTTON, "${*}"));
        perform(pin);
        assertThat(pressed).containsExactly("4", "4", "0", "7");

        desktop.controls.remove(keys.get(7));
        assertStops(pin, Reason.TARGET_NOT_FOUND).doesNotContain("7");
    }

    @Test
    void thePictureHidesAFieldNamedAsASecret() throws IOException {
        Control key = desktop.add(TEXTBOX, "API key");

        BufferedImage picture = ImageIO.read(
                new ByteArrayInputStream(perform(clickSave()).picture().orElseThrow()));

        assertThat(Stream.of(key, name)
                        .map(field -> picture.getRGB(
                                        field.centre().x() / 2, field.centre().y() / 2)
                                & 0x80))
                .containsExactly(0, 0x80);
    }

    @Test
    void aDialogOfAnExcludedWindowIsInNoPicture(@TempDir Path folder) throws IOException {
        rules = PrivacyRules.read(
                Files.writeString(folder.resolve("privacy.json"), "{\"excludeWindows\": [\"Vault\"]}"));
        show(
                new Window(FORM.id(), Window.Kind.DIALOG, "form", "form", FORM.pid(), "Form", FORM.box(), FORM.box()),
                new Window(2, Window.Kind.NORMAL, "form", "form", FORM.pid(), "Vault", ASIDE, ASIDE));

        assertThat(perform(clickSave()).picture()).isEmpty();
    }

    private static Window dialog(String title, Box box) {
        return new Window(3, Window.Kind.DIALOG, "form", "form", FORM.pid(), title, box, box);
    }

    private void show(Window... windows) {
        desktop.stack = new WindowStack(List.of(windows), windows.length == 0 ? 0 : windows[0].id());
    }

    private static Handwritten inForm() {
        return new Handwritten("form", "Form");
    }

    private static Handwritten clickSave(Effect... effects) {
        return inForm().click(named(BUTTON, "Save"), effects);
    }

    private AbstractStringAssert<?> assertStops(Handwritten step, Reason reason) {
        Doubt doubt = catchThrowableOfType(Doubt.class, () -> perform(step));
        assertThat(doubt).extracting(Doubt::reason).isEqualTo(reason);
        return assertThat(doubt.getMessage());
    }

    private DesktopPerformer perform(Handwritten workflow) {
        DesktopPerformer performer = new DesktopPerformer(takeover, Duration.ofMillis(300), rules, new Redactor(rules));
        List<Step> steps = workflow.steps();
        IntStream.range(0, steps.size())
                .forEach(next -> performer.perform(new OneStep(steps.subList(next, steps.size()), whenActing)));
        return performer;
    }

    private record OneStep(List<Step> remaining, Runnable whenActing) implements Task {
        @Override
        public Bindings values() {
            return new Bindings(List.of(new Input("pin", Input.Type.SECRET, null, null, null)), Map.of("pin", "4407"));
        }

        @Override
        public void acting() {
            whenActing.run();
        }

        @Override
        public void requireWanted() {}

        @Override
        public void repaired(String why, Target found) {}

        @Override
        public void noted(String note) {}

        @Override
        public void extracted(String name, String value, boolean secret) {}

        @Override
        public void downloaded(Path file) {}
    }
}
