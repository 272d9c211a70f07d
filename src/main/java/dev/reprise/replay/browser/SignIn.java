package dev.reprise.replay.browser;

import com.microsoft.playwright.Page;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import dev.reprise.replay.SignInSteps;
import dev.reprise.replay.Task;
import dev.reprise.workflow.Address;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Step;
import java.util.List;

/** Tells a run that has met a sign-in page it did not expect, and one that need not sign in as it did then. */
final class SignIn {
    private SignIn() {}

    /** Turns a doubt into the plainer one, if the page asks to sign in and the workflow is not about to. */
    static Doubt explain(Doubt doubt, Page page, Task task) {
        boolean mayBeSignIn = doubt.reason().isAboutTarget()
                || doubt.reason() == Reason.EFFECT_MISSING
                || doubt.reason() == Reason.CHECK_FAILED;
        return mayBeSignIn && isUnexpectedlyAsked(page, task) ? required(page) : doubt;
    }

    static boolean isUnexpectedlyAsked(Page page, Task task) {
        return !page.isClosed()
                && task.remaining().stream().limit(SignInSteps.MAX_STEPS).noneMatch(SignInSteps::entersPassword)
                && new Document(page.mainFrame()).tryAsk("asksToSignIn").asBoolean();
    }

    static Doubt required(Page page) {
        Address address = Address.of(page.url());
        return new Doubt(
                Reason.SIGN_IN_REQUIRED,
                "The site asks to sign in. Sign in once with: reprise login " + address.origin() + address.path());
    }

    /**
     * How many steps, from this one on, are a sign-in that has already happened: the page is where they would lead. With
     * another user name than the recorded one, the account may be the wrong one, and nothing is skipped.
     */
    static int stepsAlreadyDone(Page page, Task task) {
        List<Step> steps = task.remaining();
        boolean enteredPassword = false;
        for (int index = 0;
                index < Math.min(SignInSteps.MAX_STEPS, steps.size() - 1)
                        && task.values().isAsRecorded(steps.get(index));
                index++) {
            Step step = steps.get(index);
            enteredPassword |= SignInSteps.entersPassword(step);
            List<Effect.Navigation> arrivals = step.effects(Effect.Navigation.class);
            if (enteredPassword && !arrivals.isEmpty()) {
                boolean there = Queries.matches(
                        arrivals.get(0).route(),
                        task.values(),
                        Address.of(page.url()).route());
                return there
                                && !new Document(page.mainFrame())
                                        .tryAsk("asksToSignIn")
                                        .asBoolean(true)
                        ? index + 1
                        : 0;
            }
        }
        return 0;
    }
}
