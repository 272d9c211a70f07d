package dev.reprise.bench.apps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.bench.Verdict;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Some of the benchmark's tasks, each shown with real input on an old version and played on a new one. */
final class AppsIT {
    @TempDir
    Path folder;

    @Test
    void aCellIsFoundInAnotherRowOfANewerGrid() throws Exception {
        assertRight("ag-grid-edit-cell", new RepriseRecorder());
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"tiddlywiki-delete", "swagger-authorize", "h2-insert", "tinymce-italic", "todomvc-delete"})
    void aTaskOutlastsItsAppsVersion(String task) throws Exception {
        assertRight(task, new RepriseRecorder());
    }

    @Tag("slow")
    @Test
    void theBaselineIsGivenTheNewValuesToo() throws Exception {
        assertRight("datatables-row-action", new CodegenRecorder());
    }

    private void assertRight(String task, Recorder recorder) throws Exception {
        Trial.Outcome outcome = new Trial(Tasks.startingWith(List.of(task)).get(0), recorder, folder).play(true);

        assertThat(outcome.verdict()).as(outcome.detail()).isEqualTo(Verdict.RIGHT);
    }
}
