package dev.reprise.generate.plan;

import dev.reprise.element.Locator;
import dev.reprise.element.Target;
import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Template;
import java.util.Locale;
import java.util.Set;

/** A step with its number, counted from 1 across all stages. */
public record PlannedStep(int number, Step step) {
    /** The roles that Playwright's {@code getByRole} takes. */
    private static final Set<String> ROLES = Set.of("""
            alert alertdialog application article banner blockquote button caption cell checkbox code columnheader
            combobox complementary contentinfo definition deletion dialog directory document emphasis feed figure form
            generic grid gridcell group heading img insertion link list listbox listitem log main marquee math meter
            menu menubar menuitem menuitemcheckbox menuitemradio navigation none note option paragraph presentation
            progressbar radio radiogroup region row rowgroup rowheader scrollbar search searchbox separator slider
            spinbutton status strong subscript superscript switch tab table tablist tabpanel term textbox time timer
            toolbar tooltip tree treegrid treeitem""".split("\\s+"));

    /** The target of an action that needs one. */
    public Target target() {
        Target target = step.target();
        if (target == null) {
            throw refuse("it has no target");
        }
        return target;
    }

    /** The best locator that Playwright can express. A script has no second try. */
    public Locator locatorOf(Target target) {
        return target.locators().stream()
                .filter(PlannedStep::isExpressible)
                .findFirst()
                .orElseThrow(() -> refuse("it has no locator that Playwright can use"));
    }

    private static boolean isExpressible(Locator locator) {
        if (locator.by() == Locator.By.ROLE) {
            return locator.role() != null && ROLES.contains(locator.role().toLowerCase(Locale.ROOT));
        }
        return !locator.by().isSelector() || !Template.parse(locator.value()).hasWildcard();
    }

    /** Words to name the target's variable by, such as "Save button". */
    public static String wordsFor(Target target) {
        String caption = target.fingerprint().caption().orElse("");
        return caption.replaceFirst("(?s)^((?:\\S+\\s+){3}).*", "$1") + " "
                + target.fingerprint().noun();
    }

    public Problem refuse(String reason) {
        return Problem.badInput(
                "step_not_scriptable",
                "Step " + number + ", " + Words.quote(step.intent()) + ", cannot go in a script: " + reason + ".",
                "Change or remove that step in the workflow file, or record the task again.");
    }
}
