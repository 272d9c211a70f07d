package dev.reprise.workflow;

import com.fasterxml.jackson.core.JsonPointer;
import dev.reprise.element.Locator;
import dev.reprise.element.Target;
import dev.reprise.element.Words;
import dev.reprise.store.Name;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The rules of a workflow that its schema cannot state. */
public final class Validation {
    private static final Pattern SNAKE_CASE = Pattern.compile("[a-z][a-z0-9]*+(?:_[a-z0-9]++)*+");
    private static final Pattern OPENABLE = Pattern.compile("(?is)https?://.+|file:.+|about:blank|\\$\\{\\w+}");
    private static final Pattern ALMOST_A_REFERENCE = Pattern.compile("\\$\\{(?!\\w++})[\\p{L}\\w .-]++}");
    private static final Set<Class<? extends Action>> NEED_A_TARGET = Set.of(
            Action.Click.class,
            Action.Hover.class,
            Action.Fill.class,
            Action.Select.class,
            Action.Toggle.class,
            Action.Upload.class,
            Action.Drag.class,
            Action.SelectText.class);

    private final List<Flaw> flaws = new ArrayList<>();
    private final Set<String> values = new LinkedHashSet<>();
    private final Set<String> secrets = new LinkedHashSet<>();
    private final Set<String> openTabs = new LinkedHashSet<>();
    private String place = "";
    private int stepNumber;
    private boolean browserStarted;

    private Validation() {}

    /** Whether a template is an address that a step may open. */
    public static boolean isOpenable(String url) {
        return OPENABLE.matcher(url).matches();
    }

    static boolean isValueName(String name) {
        return SNAKE_CASE.matcher(name).matches();
    }

    /** Everything that is wrong, in the order of the file; nothing for a valid workflow. */
    static List<Flaw> flaws(Workflow workflow) {
        Validation validation = new Validation();
        validation.checkWorkflow(workflow);
        return validation.flaws;
    }

    private void checkWorkflow(Workflow workflow) {
        if (!Name.isValid(workflow.name())) {
            report(
                    "/name",
                    "the name " + Words.quote(workflow.name())
                            + " must be up to 64 lower-case letters, digits and single hyphens");
        }
        if (workflow.steps().isEmpty()) {
            report("/stages", "a workflow needs at least one step");
        }
        for (int i = 0; i < workflow.inputs().size(); i++) {
            enter("/inputs/" + i, 0);
            checkInput(workflow.inputs().get(i));
        }
        int number = 0;
        for (int i = 0; i < workflow.stages().size(); i++) {
            Stage stage = workflow.stages().get(i);
            enter("/stages/" + i, 0);
            stage.uses().forEach(name -> checkKnown("/uses", name));
            for (int j = 0; j < stage.steps().size(); j++) {
                enter("/stages/" + i + "/steps/" + j, ++number);
                checkStep(stage.steps().get(j));
            }
        }
    }

    private void checkInput(Input input) {
        define("/name", input.name());
        if (input.secret()) {
            secrets.add(input.name());
        }
        if (input.secret() && (input.example() != null || input.defaultValue() != null)) {
            report(
                    input.example() != null ? "/example" : "/default",
                    "the secret " + Words.quote(input.name()) + " must have no example or default; it is read from "
                            + Words.oneLine(input.secretVariable()));
        }
    }

    private void checkStep(Step step) {
        Sides.check(step, this::report);
        if (!step.onDesktop()) {
            checkTab(step);
        }
        checkTargets(step);
        step.references().forEach(name -> checkKnown("", name));
        step.mapTemplates(this::checkSpelling);
        if (step.inWords()) {
            checkWords(step);
        }
        if (enteredTexts(step).anyMatch(text -> Template.parse(text).hasWildcard())) {
            report("/action", "${*} stands for any text, so it cannot be entered; write $${*} for those characters");
        }
        if (step.action() instanceof Action.Navigate navigate && !isOpenable(navigate.url())) {
            report(
                    "/action/url",
                    "the address must start with http://, https:// or file:, or be about:blank or a single ${value}");
        }
        if (step.action() instanceof Action.Extract extract) {
            define("/action/name", extract.name());
        }
    }

    private void checkWords(Step step) {
        checkSpelling(step.intent());
        if (step.intent().isBlank()) {
            report("/intent", "a step in words needs an \"intent\" that says what to do or to read");
        }
        if (step.optional()) {
            report("/optional", "a step in words cannot be optional, since it has no target that could be missing");
        }
        if (!Collections.disjoint(Template.parse(step.intent()).references(), secrets)) {
            report("/intent", "a step in words cannot use a secret; enter it with a \"fill\" step that has a target");
        }
        if (step.action() instanceof Action.Goal && !step.hasTellingEffect()) {
            report(
                    "/effects",
                    "a goal needs an effect that shows it was reached, such as {\"type\": \"text\", \"text\": \"Saved\"}");
        }
    }

    private void checkTab(Step step) {
        String tab = step.surface().page();
        if (!browserStarted || step.action() instanceof Action.OpenTab) {
            openTabs.add(tab);
        }
        browserStarted = true;
        if (!openTabs.contains(tab)) {
            report("/surface", "the tab " + Words.quote(tab) + " is not open here; open tabs: " + listed(openTabs));
        }
        step.effects(Effect.Popup.class).forEach(popup -> openTabs.add(popup.page()));
        if (step.action() instanceof Action.CloseTab) {
            openTabs.remove(tab);
        }
    }

    private void checkTargets(Step step) {
        Target target = step.target();
        if (target != null) {
            checkLocators("/target", target);
        } else if (NEED_A_TARGET.contains(step.action().getClass())) {
            report("", "this action needs a \"target\"");
        }
        if (step.action() instanceof Action.Drag drag) {
            checkLocators("/action/destination", drag.destination());
        }
    }

    private void checkLocators(String key, Target target) {
        if (target.locators().isEmpty()) {
            report(key, "a target needs at least one locator, such as {\"by\": \"label\", \"value\": \"Title\"}");
        }
        if (target.locators().stream().anyMatch(locator -> locator.by() == Locator.By.ROLE && locator.role() == null)) {
            report(key, "a locator by role needs a \"role\", such as \"button\"");
        }
    }

    /** Left alone, ${first-name} would be typed into the page as it stands. */
    private String checkSpelling(String template) {
        Matcher almost = ALMOST_A_REFERENCE.matcher(template.replace("$$", "\n"));
        if (almost.find()) {
            report(
                    "",
                    Words.quote(almost.group()) + " does not name a value; use a snake_case name, or write $$ for"
                            + " a dollar sign");
        }
        return template;
    }

    private static Stream<String> enteredTexts(Step step) {
        Action action = step.action();
        List<String> texts = new ArrayList<>();
        if (action instanceof Action.Navigate navigate) {
            texts.add(navigate.url());
        } else if (action instanceof Action.Fill fill) {
            texts.add(fill.value());
        } else if (action instanceof Action.Select select) {
            texts.addAll(select.options());
        } else if (action instanceof Action.Upload upload) {
            texts.addAll(upload.files());
        }
        return Stream.concat(
                texts.stream(),
                step.effects(Effect.Dialog.class).stream()
                        .map(Effect.Dialog::answer)
                        .filter(Objects::nonNull));
    }

    private void define(String key, String name) {
        if (!isValueName(name)) {
            report(key, "the name " + Words.quote(name) + " must be snake_case and start with a letter, like due_date");
        }
        if (!values.add(name)) {
            report(key, "the name " + Words.quote(name) + " is already taken by an input or an extract");
        }
    }

    private void checkKnown(String key, String name) {
        if (!values.contains(name)) {
            report(key, Words.quote(name) + " is not an input or an earlier extract; known values: " + listed(values));
        }
    }

    private static String listed(Set<String> names) {
        return names.isEmpty()
                ? "none"
                : Words.oneLine(String.join(", ", names.stream().limit(50).toList()))
                        + (names.size() > 50 ? ", …" : "");
    }

    private void enter(String newPlace, int number) {
        place = newPlace;
        stepNumber = number;
    }

    private void report(String key, String what) {
        flaws.add(new Flaw(JsonPointer.compile(place + key), stepNumber, what));
    }
}
