package dev.reprise.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reprise.app.FindWorkflow;
import dev.reprise.app.ImportWorkflows;
import dev.reprise.app.Library;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import dev.reprise.store.TextFile;
import dev.reprise.workflow.WorkflowFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ImportWorkflowsTest {
    private static final String FLOW = Sources.devTools("{'type': 'navigate', 'url': 'https://app.example/é'}");
    private static final String EVENTS =
            "0 navigated 'url': 'https://app.example/'\n3000 click " + Sources.on("button", "submit", "go", "Go");

    @TempDir
    Path root;

    private Home home;

    @BeforeEach
    void openHome() {
        home = new Home(root.resolve("home"));
    }

    private ImportWorkflows.Result from(Object source) {
        return new ImportWorkflows(home).from(source.toString(), null);
    }

    private String refusalOf(Object source) {
        return catchThrowableOfType(Problem.class, () -> from(source)).code();
    }

    @Test
    void foreignFoldersAmongTheRecordingsAreListedExplainedAndImportedByName() {
        Sources.skillRecording(home.recordings().resolve("pay-bill"), EVENTS);
        Sources.skillRecording(home.recordings().resolve("2026-03-31T10-00-00"), EVENTS);
        Disk.write(home.recordings().resolve("desk/desktop-events-part1.jsonl"), "{}");
        Library library = new Library(home);
        library.recover();

        assertThat(library.list().foreign()).containsExactly("2026-03-31T10-00-00", "desk", "pay-bill");
        assertThat(library.list().unreadable()).isEmpty();
        assertThat(catchThrowableOfType(Problem.class, () -> library.timeline(new Name("pay-bill"), false))
                        .hint())
                .endsWith("reprise import pay-bill");
        assertThat(refusalOf("desk")).isEqualTo("nothing_to_import");

        Path file = from("pay-bill").first().workflow().workflowPath();
        assertThat(new FindWorkflow(home).locate("pay-bill", line -> {}).path()).isEqualTo(file);
        ImportWorkflows.Result all = from(home.recordings());
        assertThat(all.workflows())
                .map(one -> one.workflow().name())
                .containsExactly("2026-03-31t10-00-00", "pay-bill");
        assertThat(all.skipped()).singleElement().asString().contains("desktop recording");
    }

    @Test
    void aDiscardedOrEmptyRecordingGivesNoWorkflow() {
        Path empty = Sources.skillRecording(root.resolve("empty"), "0 navigated 'url': 'https://app.example/'");
        Path session = Sources.skillRecording(root.resolve("discarded"), EVENTS).resolve("session.json");
        Disk.write(session, TextFile.read(session).replace("completed", "discarded"));

        assertThat(List.of(refusalOf(empty), refusalOf(session))).containsOnly("nothing_to_import");
        assertThat(home.workflows()).doesNotExist();
    }

    @Test
    void aFileIsKnownByItsContentHoweverItWasSaved() throws IOException {
        Path file = Files.write(root.resolve("flow.txt"), FLOW.getBytes(StandardCharsets.UTF_16));

        assertThat(WorkflowFile.read(from(file).first().workflow().workflowPath())
                        .startUrl())
                .contains("https://app.example/é");
    }

    @Test
    void anEditedWorkflowOfThatNameIsKept() {
        Disk.write(root.resolve("flow.json"), FLOW);
        Disk.write(home.workflows().resolve("file-a-bill/workflow.json"), "mine");

        assertThat(from(root.resolve("flow.json")).first().workflow().earlierVersion())
                .hasContent("mine");
    }

    @Test
    void badInputIsRefusedByItsCause() {
        Disk.write(root.resolve("other.json"), "{\"name\": \"package\"}");
        Disk.write(root.resolve("large.json"), FLOW + " ".repeat(20 << 20));
        Disk.write(root.resolve("deep.json"), "[".repeat(5_000));

        assertThat(Stream.of("other.json", "large.json", "deep.json", "missing.json")
                        .map(root::resolve)
                        .map(this::refusalOf))
                .containsExactly("unknown_format", "file_too_large", "invalid_json", "file_not_found");
    }
}
