package dev.reprise.app;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.replay.Attendant;
import dev.reprise.replay.MixedPerformer;
import dev.reprise.replay.Performer;
import dev.reprise.replay.Plan;
import dev.reprise.replay.Replay;
import dev.reprise.replay.Report;
import dev.reprise.replay.Run;
import dev.reprise.replay.RunFolder;
import dev.reprise.replay.browser.BrowserPerformer;
import dev.reprise.replay.browser.NextTab;
import dev.reprise.replay.desktop.DesktopPerformer;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Runs a plan and writes its report, alike for a replay and for a row.
 *
 * @param assistant null for a run with no model
 * @param batch the run of the batch, for its rows, which close their tabs when they end
 * @param desktop null for a workflow with no desktop step
 */
record Performance(
        FindWorkflow workflows,
        PrivacyRules rules,
        Duration timeout,
        Attendant attendant,
        @Nullable RunAssistant assistant,
        @Nullable String batch,
        @Nullable RunDesktop desktop) {
    /** For a workflow with no browser step. */
    Run run(Plan plan, RunFolder folder, Replay.Listener listener) {
        Redactor redactor = new Redactor(rules);
        try (DesktopPerformer apps =
                new DesktopPerformer(requireNonNull(desktop).takeover(), timeout, rules, redactor)) {
            return run(plan, apps, folder, redactor, listener);
        }
    }

    Run run(Plan plan, Page tab, @Nullable NextTab next, RunFolder folder, Replay.Listener listener) {
        Redactor redactor = new Redactor(rules);
        BrowserPerformer.Settings settings =
                new BrowserPerformer.Settings(timeout, plan.baseUrl(), folder.downloads(), rules, redactor);
        try (BrowserPerformer browser = new BrowserPerformer(tab, plan.workflow(), settings).preparing(next);
                DesktopPerformer apps =
                        desktop == null ? null : new DesktopPerformer(desktop.takeover(), timeout, rules, redactor)) {
            Performer performer = apps == null
                    ? browser
                    : new MixedPerformer(browser, apps, requireNonNull(desktop).takeover()::requireNotAborted);
            Run run = run(plan, performer, folder, redactor, listener);
            if (batch != null) {
                browser.closeTabs();
            }
            return run;
        }
    }

    private Run run(Plan plan, Performer performer, RunFolder folder, Redactor redactor, Replay.Listener listener) {
        Run run = new Replay(plan, performer, folder, redactor, attendant, listener)
                .assistedBy(assistant == null ? null : assistant.in(folder, redactor))
                .run();
        Run.Halt halt = run.halt();
        Report.write(
                run,
                folder,
                plan.workflow().steps().size(),
                halt == null
                        ? null
                        : workflows.pictureOf(plan.workflow(), halt.step()).orElse(null),
                batch);
        return run;
    }
}
