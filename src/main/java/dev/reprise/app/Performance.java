package dev.reprise.app;

import com.microsoft.playwright.Page;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.replay.Attendant;
import dev.reprise.replay.Plan;
import dev.reprise.replay.Replay;
import dev.reprise.replay.Report;
import dev.reprise.replay.Run;
import dev.reprise.replay.RunFolder;
import dev.reprise.replay.browser.BrowserPerformer;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Runs a plan in a tab and writes its report, alike for a replay and for a row.
 *
 * @param batch the run of the batch, for its rows, which close their tabs when they end
 */
record Performance(
        CompileRecording workflows,
        PrivacyRules rules,
        Duration timeout,
        Attendant attendant,
        @Nullable String batch) {

    Run run(Plan plan, Page tab, RunFolder folder, Replay.Listener listener) {
        Redactor redactor = new Redactor(rules);
        BrowserPerformer.Settings settings =
                new BrowserPerformer.Settings(timeout, plan.baseUrl(), folder.downloads(), rules, redactor);
        try (BrowserPerformer performer = new BrowserPerformer(tab, plan.workflow(), settings)) {
            Run run = new Replay(plan, performer, folder, redactor, attendant, listener).run();
            Run.Halt halt = run.halt();
            Report.write(
                    run,
                    folder,
                    plan.workflow().steps().size(),
                    halt == null
                            ? null
                            : workflows.pictureOf(plan.workflow(), halt.step()).orElse(null),
                    batch);
            if (batch != null) {
                performer.closeTabs();
            }
            return run;
        }
    }
}
