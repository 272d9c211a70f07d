package dev.reprise.replay;

import static dev.reprise.replay.OrderDesk.click;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.InputValues;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;

/** Runs and resumes workflows with a stand-in for the browser. */
abstract class StandInRun {
    static final String OPEN = "{'intent':'Open','action':{'type':'navigate','url':'https://example.com/'}}";
    static final String TITLE = OrderDesk.fill("Title", "Taxi", "text");
    static final String PASSWORD = OrderDesk.fill("Password", "${password}", "password");
    static final String SAVE = click("Save", ",'effects':[{'type':'text','text':'Saved'}]");
    static final String SEND = click("Send", ",'effects':[{'type':'text','text':'Sent'}]");

    @TempDir
    Path folder;

    final StandIn performer = new StandIn();
    final List<Integer> announced = new ArrayList<>();
    Attendant attendant = Attendant.NOBODY;
    boolean dryRun;
    Workflow workflow;
    RunFolder latest;

    /** Steps are told by their numbers. */
    final class StandIn implements Performer {
        final List<Integer> acted = new ArrayList<>();
        final Set<Integer> writing = new HashSet<>();
        int writesLate;
        int missing;
        int failing;
        int killedAt;
        int downloading;
        List<String> known;
        String extract = "7";
        Map<String, String> restored;

        @Override
        public Done perform(Task task) {
            int number = workflow.steps().size() - task.remaining().size() + 1;
            if (number == killedAt) {
                throw new IllegalStateException("killed");
            }
            if (number == missing) {
                throw new Doubt(Reason.TARGET_NOT_FOUND, "It is not there.");
            }
            if (task.step().action() instanceof Action.Extract action) {
                task.extracted(action.name(), extract, false);
                return Done.PERFORMED;
            }
            task.acting();
            if (announced.contains(number)) {
                assertThat(latest.read().writes().inDoubt())
                        .as("on disk before it acts")
                        .isEqualTo(number);
            }
            acted.add(number);
            if (number == downloading) {
                task.downloaded(folder.resolve("receipt.pdf"));
            }
            known = task.values().all();
            if (number == failing) {
                throw new Doubt(Reason.EFFECT_MISSING, "Nothing came of it.");
            }
            return Done.PERFORMED;
        }

        @Override
        public List<Choice> choices(Task task) {
            return List.of(new Choice("the \"" + OrderDesk.PASSWORD + "\" button", "It is new.", null, () -> {
                missing = 0;
                return perform(task);
            }));
        }

        @Override
        public Done performPointed(Task task, Runnable onReady) {
            return perform(task);
        }

        @Override
        public void confirmEffects(Task task) {
            throw new Doubt(Reason.EFFECT_MISSING, "Nothing came of it.");
        }

        @Override
        public Optional<View> view(Task task) {
            throw new AssertionError("Nothing is looked at without an assistant.");
        }

        @Override
        public boolean fits(Step step, Task task) {
            throw new AssertionError("Nothing is looked at without an assistant.");
        }

        @Override
        public List<Effect.Request> sentWrites() {
            return List.of();
        }

        @Override
        public boolean hasWritten() {
            return !acted.isEmpty() && writing.contains(acted.get(acted.size() - 1));
        }

        @Override
        public Optional<Map<String, String>> places() {
            return Optional.of(Map.of("main", "https://example.com/after"));
        }

        @Override
        public void restore(Map<String, String> places) {
            restored = places;
        }

        @Override
        public void finish() {
            writing.add(writesLate);
        }

        @Override
        public Optional<byte[]> picture() {
            return Optional.empty();
        }
    }

    Run run(String... steps) throws IOException {
        workflow = WorkflowFile.read(
                Path.of(OrderDesk.workflow(folder.resolve("w.json"), "{'name':'password','type':'secret'}", steps)));
        return run((Run) null);
    }

    private Run run(Run earlier) throws IOException {
        latest = new RunFolder(Files.createTempDirectory(folder, "run"));
        Files.copy(folder.resolve("w.json"), latest.workflowCopy());
        InputValues values = new InputValues(Map.of("password", OrderDesk.PASSWORD), List.of());
        Replay.Listener listener = new Replay.Listener() {
            @Override
            public void beforeWrite(int step) {
                announced.add(step);
            }
        };
        Plan plan = new Plan(workflow, folder.resolve("w.json"), values, null, dryRun, false, earlier);
        return new Replay(plan, performer, latest, new Redactor(PrivacyRules.defaults()), attendant, listener).run();
    }

    Run resume() throws IOException {
        Plan.requireResumable(latest, workflow);
        performer.missing = 0;
        performer.failing = 0;
        performer.killedAt = 0;
        performer.acted.clear();
        return run(latest.read());
    }
}
