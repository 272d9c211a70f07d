package dev.reprise.app;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.reprise.assist.refine.Refinement;
import dev.reprise.store.Disk;
import dev.reprise.store.Json;
import dev.reprise.store.TextFile;
import dev.reprise.workflow.Draft;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A proposal that waits beside its workflow.
 *
 * @param id the digest of its content, so that what is accepted is what was shown
 * @param revision of the workflow that it was made from
 */
record PendingProposal(String id, String revision, String model, String callLog, Refinement refinement) {

    /** A file that fails here counts as damaged. */
    PendingProposal {
        requireNonNull(model);
        callLog = Path.of(callLog).toString();
    }

    static PendingProposal of(Draft from, String model, Path callLog, Refinement refinement) {
        return new PendingProposal(idOf(refinement, from), from.revision(), model, callLog.toString(), refinement);
    }

    private static String idOf(Refinement refinement, Draft from) {
        return new Draft(from.file(), Json.line(refinement)).revision();
    }

    private static Path beside(Path workflowFile) {
        return workflowFile.resolveSibling("proposal.json");
    }

    /** None once the workflow has changed, or the proposal's own file has. */
    static Optional<PendingProposal> find(Draft current) {
        Path file = beside(current.file());
        try {
            return Optional.ofNullable(
                            Files.isRegularFile(file)
                                    ? Json.MAPPER.readValue(TextFile.read(file), PendingProposal.class)
                                    : null)
                    .filter(found -> current.revision().equals(found.revision)
                            && idOf(found.refinement, current).equals(found.id));
        } catch (JsonProcessingException damaged) {
            return Optional.empty();
        }
    }

    void saveBeside(Path workflowFile) {
        Disk.write(beside(workflowFile), Json.pretty(this));
    }

    static void deleteBeside(Path workflowFile) {
        Disk.delete(beside(workflowFile));
    }
}
