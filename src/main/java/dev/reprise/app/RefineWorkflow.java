package dev.reprise.app;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reprise.assist.model.Endpoint;
import dev.reprise.assist.model.ModelCalls;
import dev.reprise.assist.model.ModelSettings;
import dev.reprise.assist.model.Purpose;
import dev.reprise.assist.refine.Refinement;
import dev.reprise.privacy.Redactor;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.FolderLock;
import dev.reprise.store.Home;
import dev.reprise.store.Json;
import dev.reprise.store.Name;
import dev.reprise.store.Waiting;
import dev.reprise.workflow.Draft;
import dev.reprise.workflow.Edit;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import dev.reprise.workflow.Workflows;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Has a model propose a clearer workflow. Nothing changes until the proposal is accepted. */
public final class RefineWorkflow {
    private static final Duration LONGEST_WAIT = Duration.ofHours(1);

    private final Home home;
    private final Workflows workflows;

    /**
     * What a model proposes. Its texts are a model's words about pages, and so are data.
     *
     * @param id for accepting exactly this proposal
     * @param suggestedName a better name, which is taken only when that is asked for
     * @param changes a sentence for each, with steps by their present numbers
     * @param diff in unified form; empty when there is nothing to change
     */
    public record Proposal(
            String name,
            Path workflowPath,
            String id,
            String model,
            @Nullable String suggestedName,
            List<String> changes,
            List<String> questions,
            String diff,
            Path callLog) {}

    /** A proposal and what became of it. {@code saved} is there once it is accepted. */
    public record Outcome(@JsonUnwrapped Proposal proposal, boolean accepted, EditWorkflow.@Nullable Edited saved) {
        public static Outcome unaccepted(Proposal proposal) {
            return new Outcome(proposal, false, null);
        }
    }

    /**
     * Who would be asked.
     *
     * @param notice what would leave this machine; none for a local model
     */
    public record Recipient(String model, @Nullable String notice) {}

    public RefineWorkflow(Home home) {
        this.home = home;
        workflows = new Workflows(home);
    }

    /** Throws a {@link Problem} that says how to set up a model, when there is none. */
    public Recipient recipient() {
        Endpoint endpoint = endpoint();
        return new Recipient(
                endpoint.describe(),
                ModelCalls.notice(endpoint, whatIsSent(endpoint)).orElse(null));
    }

    private Endpoint endpoint() {
        Endpoint endpoint = ModelSettings.read(home).chat(Purpose.REFINE);
        endpoint.key().require();
        return endpoint;
    }

    private static String whatIsSent(Endpoint endpoint) {
        return "the task's steps and example values, its timeline, and your notes and narration, with secrets masked"
                + (endpoint.pictures() ? "; and a picture of each step" : "; no pictures")
                + (endpoint.videoFrames() ? "; and frames of the video, in which nothing is masked" : "");
    }

    /** The proposal that waits for an answer, unless the workflow has changed since. It calls no model. */
    public Optional<Proposal> pending(Name asked) {
        return draftOf(asked).flatMap(draft -> PendingProposal.find(draft).map(found -> shown(found, draft)));
    }

    private Optional<Draft> draftOf(Name asked) {
        return Optional.of(new FindWorkflow(home).resolve(asked))
                .filter(workflows::exists)
                .map(name -> Draft.of(workflows.file(name)));
    }

    /** Gives the proposal that waits, or asks for one; with {@code afresh} it always asks. This may take minutes. */
    public Proposal propose(Name asked, boolean afresh, Consumer<String> progress) {
        if (afresh || pending(asked).isEmpty()) {
            // With no model, not even the recording is compiled.
            endpoint();
        }
        Path file = new EditWorkflow(home, progress).open(asked).workflowPath();
        FolderLock lock = lock(Disk.parent(file), progress);
        try (lock) {
            Draft draft = Draft.of(file);
            return shown(
                    PendingProposal.find(draft).filter(found -> !afresh).orElseGet(() -> ask(draft, progress)), draft);
        }
    }

    private static FolderLock lock(Path folder, Consumer<String> progress) {
        AtomicReference<Optional<FolderLock>> lock = new AtomicReference<>(FolderLock.take(folder));
        if (requireNonNull(lock.get()).isEmpty()) {
            progress.accept("Waiting for the proposal that is being prepared.");
            Waiting.until(
                    () -> lock.updateAndGet(none -> FolderLock.take(folder)).isPresent(), LONGEST_WAIT);
        }
        return requireNonNull(lock.get())
                .orElseThrow(() -> Problem.failed(
                        "refine_in_progress", "A proposal is still being prepared.", "Try again later."));
    }

    private PendingProposal ask(Draft draft, Consumer<String> progress) {
        Workflow workflow = WorkflowFile.read(draft.file());
        Endpoint endpoint = endpoint();
        Redactor redactor = Privacy.knowingSecrets(home);
        Path folder = Disk.stamped(home.runs(), workflow.name(), ".refine");
        ModelCalls calls = new ModelCalls(redactor, folder, progress);
        progress.accept("Asking " + endpoint.describe() + " about " + workflow.name() + ".");
        Refinement refinement = Refinement.ask(
                calls.chat(endpoint, whatIsSent(endpoint)),
                workflow,
                Moments.of(home, workflow, endpoint, progress),
                redactor,
                progress);
        // A value that was removed meanwhile must not come back in the proposal.
        if (!Files.exists(draft.file()) || !Draft.of(draft.file()).equals(draft)) {
            throw Problem.failed(
                    "workflow_changed", draft.file() + " changed while the model was asked.", "Refine it again.");
        }
        PendingProposal proposal =
                PendingProposal.of(draft, endpoint.describe(), folder.resolve(ModelCalls.LOG), refinement);
        proposal.saveBeside(draft.file());
        return proposal;
    }

    private static Proposal shown(PendingProposal pending, Draft draft) {
        Refinement refinement = pending.refinement();
        return new Proposal(
                String.valueOf(Disk.parent(draft.file()).getFileName()),
                draft.file(),
                pending.id(),
                pending.model(),
                refinement.name(),
                refinement.changes(),
                refinement.questions(),
                WorkflowDiff.of(draft.file(), WorkflowFile.read(draft.file()), refinement.workflow(), "refined"),
                Path.of(pending.callLog()));
    }

    /** Saves it as a new version. With {@code rename}, it is saved under the suggested name, and this one stays as it was. */
    public Outcome accept(Name asked, String id, boolean rename) {
        Draft draft = draftOf(asked).orElseThrow(() -> noProposal(asked));
        PendingProposal pending = PendingProposal.find(draft)
                .filter(found -> found.id().equals(id))
                .orElseThrow(() -> noProposal(asked));
        Proposal proposal = shown(pending, draft);
        ObjectNode tree = Json.sparseTree(pending.refinement().workflow());
        if (rename && proposal.suggestedName() != null) {
            tree.put("name", proposal.suggestedName());
        }
        EditWorkflow.Edited saved = new EditWorkflow(home, line -> {})
                .edit(new Name(proposal.name()), pending.revision(), new Edit(tree, List.of(), Map.of(), List.of()));
        PendingProposal.deleteBeside(draft.file());
        return new Outcome(proposal, true, saved);
    }

    public Outcome reject(Name asked) {
        Proposal proposal = pending(asked).orElseThrow(() -> noProposal(asked));
        PendingProposal.deleteBeside(proposal.workflowPath());
        return Outcome.unaccepted(proposal);
    }

    private static Problem noProposal(Name name) {
        return Problem.badInput(
                "proposal_not_found",
                "No such proposal waits for " + name + ". It was answered or replaced, or the workflow has changed.",
                "Nothing was saved. Get one with: reprise refine " + name);
    }
}
