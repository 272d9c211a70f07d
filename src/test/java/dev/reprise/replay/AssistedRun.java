package dev.reprise.replay;

import static dev.reprise.replay.OrderDesk.click;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.replay.Assistant.Move;
import dev.reprise.replay.Assistant.Move.Kind;
import dev.reprise.replay.Run.Assisted.Ending;
import dev.reprise.replay.Run.Assisted.Fate;
import dev.reprise.workflow.InputValues;
import dev.reprise.workflow.SampleWorkflows;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.io.TempDir;

/** Runs workflows with stand-ins for the model and for the browser. */
abstract class AssistedRun {
    static final String SECRET = "Tr0ub4dor-horse";
    private static final String INPUTS =
            "{'name':'name','type':'text','example':'Cy Diaz'},{'name':'password','type':'secret'}";
    static final String SAVED = ",'effects':[{'type':'text','text':'Saved'}]";
    static final String SAVE = click("Save", SAVED);
    static final String ARCHIVE = click("Archive", SAVED)
            .replace("'fingerprint'", "'record':{'container':'tr','text':'${name}'},'fingerprint'");
    static final String GOAL = "{'intent':'Archive ${name}','action':{'type':'goal'}" + SAVED + "}";

    @TempDir
    Path folder;

    final StandInScreen screen = new StandInScreen();
    final Deque<Function<Assistant.Situation, Move>> moves = new ArrayDeque<>();
    final List<Assistant.Situation> situations = new ArrayList<>();
    Attendant attendant = Attendant.NOBODY;
    boolean confirmed = true;
    boolean dryRun;
    boolean seesPictures;
    int budget = 10;
    Workflow workflow;

    void model(Kind kind, String element) {
        model(kind, element, "");
    }

    /** {@code element} is a name, or a number in the outline. */
    void model(Kind kind, String element, String text) {
        moves.add(situation -> new Move(
                kind,
                element.matches("\\d+") ? Integer.parseInt(element) : Plays.numberOf(situation.outline(), element),
                text,
                "Trust me."));
    }

    Run run(String... steps) throws IOException {
        Path file = Path.of(OrderDesk.workflow(folder.resolve("w.json"), INPUTS, steps));
        workflow = WorkflowFile.read(file);
        InputValues values = new InputValues(Map.of("name", "Ann Lee", "password", SECRET), List.of());
        Assistant assistant = new Assistant() {
            @Override
            public boolean seesPictures() {
                return seesPictures;
            }

            @Override
            public Move decide(Situation situation) {
                situations.add(situation);
                return moves.isEmpty()
                        ? new Move(Kind.GIVE_UP, 0, "", "")
                        : moves.remove().apply(situation);
            }
        };
        RunFolder place = new RunFolder(Files.createTempDirectory(folder, "run"));
        new Replay(
                        new Plan(workflow, file, values, null, dryRun, confirmed, null),
                        screen,
                        place,
                        new Redactor(PrivacyRules.defaults()),
                        attendant,
                        new Replay.Listener() {})
                .assistedBy(new Assisting(assistant, budget))
                .run();
        return place.read();
    }

    Workflow repaired(Run run) {
        Workflow repaired = Repairs.applied(run.repairs(), workflow, workflow);
        assertThat(SampleWorkflows.problemsOf(repaired)).isEmpty();
        return repaired;
    }

    static List<String> refusals(Run run) {
        return run.assistance().stream()
                .flatMap(work -> work.moves().stream())
                .filter(move -> move.outcome() == Fate.REFUSED)
                .map(Run.Assisted.Move::note)
                .toList();
    }

    static void assertEnded(Run run, Run.Status status, Ending ending) {
        assertThat(run.status()).as("%s", run).isEqualTo(status);
        assertThat(run.assistance().get(0).ending()).as("%s", run).isEqualTo(ending);
    }
}
