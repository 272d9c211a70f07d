package dev.reprise.formats;

import dev.reprise.app.Library;
import dev.reprise.app.ReviewRepairs;
import dev.reprise.app.ShareSkill;
import dev.reprise.assist.model.ModelSettings;
import dev.reprise.compile.Compilation;
import dev.reprise.generate.Language;
import dev.reprise.importer.Importer;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.problem.Problem;
import dev.reprise.recording.Recording;
import dev.reprise.recording.Recordings;
import dev.reprise.recording.Verdict;
import dev.reprise.replay.Plan;
import dev.reprise.replay.Report;
import dev.reprise.replay.RunFolder;
import dev.reprise.replay.batch.DataFile;
import dev.reprise.replay.batch.DataOptions;
import dev.reprise.skill.SkillCheck;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.SampleWorkflows;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Each kind of file that Reprise reads from people, with what a command then does with it. */
enum Reader {
    WORKFLOW("workflows/claim/workflow.json", Reader::useWorkflow),
    DESKTOP_WORKFLOW("workflows/order/workflow.json", Reader::useWorkflow),
    SESSION("recordings/claim/session.json", Reader::useRecording),
    EVENTS("recordings/claim/events.jsonl", Reader::useRecording),
    DESKTOP_EVENTS("recordings/order/desktop-events.jsonl", Reader::useRecording),
    RUN("RUN2/run.json", Reader::useRun),
    BATCH(
            "RUN1/batch.json",
            (home, file) ->
                    new ReviewRepairs(home).review(Fixtures.runs(home).get(1).id(), false)),
    JOURNAL("RUN1/journal.jsonl", (home, file) -> FormatsTest.journal(home).close()),
    SKILL("skills/claim/SKILL.md", Reader::useSkill),
    EVALS("skills/claim/evals/evals.json", Reader::useSkill),
    PRIVACY("privacy.json", (home, file) -> new Redactor(PrivacyRules.read(file)).redact("Pay 12 to a@b.example")),
    MODELS("models.json", (home, file) -> ModelSettings.read(home, Map.of()).describe()),
    CSV("data.csv", Reader::useData),
    JSON_ROWS("data.jsonl", Reader::useData),
    DEVTOOLS("flow.json", Reader::useImport),
    SELENIUM("project.side", Reader::useImport),
    SKILL_LOG("foreign/events.jsonl", Reader::useImport),
    SKILL_DESKTOP_LOG("foreign-desktop/desktop-events.jsonl", Reader::useImport);

    private static final Path SAMPLES = Path.of("src/test/resources/dev/reprise/readers");

    private final String place;

    @SuppressWarnings("ImmutableEnumChecker")
    private final BiConsumer<Home, Path> use;

    Reader(String place, BiConsumer<Home, Path> use) {
        this.place = place;
        this.use = use;
    }

    /** A home with a sound file for every reader. */
    static Home samples(Path folder) {
        Home home = Fixtures.restore(Fixtures.newest(), folder);
        Disk.list(SAMPLES)
                .forEach(sample ->
                        Disk.copy(sample, folder.resolve(sample.getFileName().toString())));
        Disk.copy(Path.of("privacy.example.json"), PRIVACY.file(home));
        return home;
    }

    Path file(Home home) {
        return place.startsWith("RUN")
                ? Fixtures.runs(home).get(place.charAt(3) - '0').path().resolve(place.substring(5))
                : home.root().resolve(place);
    }

    void read(Home home) {
        use.accept(home, file(home));
    }

    private static void useWorkflow(Home home, Path file) {
        Workflow workflow = WorkflowFile.read(file);
        WorkflowFile.validText(workflow);
        for (Language language : Language.values()) {
            try {
                language.generate(workflow);
            } catch (Problem inexpressible) {
                // The next language may have a way.
            }
        }
    }

    private static void useRecording(Home home, Path file) {
        Name name = new Name(file.getParent().getFileName().toString());
        new Library(home).list();
        new Library(home).show(name, true);
        Recording recording = new Recordings(home).get(name);
        Verdict verdict = new Library(home).validate(name);
        if (!verdict.usable()) {
            throw Problem.badInput("recording_not_usable", verdict.problems().get(0), "");
        }
        WorkflowFile.validText(Compilation.of(
                        new Workflow.Source(name.value(), recording.session().startedAt()),
                        recording::readEvents,
                        recording::pictureOf)
                .workflow());
    }

    private static void useRun(Home home, Path file) {
        RunFolder run = new RunFolder(file.getParent());
        Report.headline(run.read(), 5);
        if (run.read().writes().allowResuming()) {
            Plan.requireResumable(run, WorkflowFile.read(run.workflowCopy()));
        }
        new ReviewRepairs(home).review(run.id(), false);
    }

    private static void useSkill(Home home, Path file) {
        FormatsTest.skills(home).list();
        SkillCheck check = new ShareSkill(home).check("claim");
        if (!check.valid() || !check.warnings().isEmpty()) {
            throw Problem.badInput("skill_check_failed", check.errors() + " " + check.warnings(), "");
        }
    }

    private static void useData(Home home, Path file) {
        Workflow workflow = SampleWorkflows.of(List.of(
                SampleWorkflows.input("title", Input.Type.TEXT, "Taxi"),
                SampleWorkflows.input("amount", Input.Type.NUMBER, "1"),
                SampleWorkflows.input("day", Input.Type.DATE, "2026-03-31")));
        DataFile.open(file, workflow, Map.of(), DataOptions.NONE);
    }

    private static void useImport(Home home, Path file) {
        new Importer(PrivacyRules.defaults()).read(file, null);
    }
}
