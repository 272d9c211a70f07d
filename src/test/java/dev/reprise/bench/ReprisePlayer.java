package dev.reprise.bench;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import dev.reprise.app.Rehearsals;
import dev.reprise.replay.Run;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Records each task once with the real recorder, compiles it, and replays the unedited workflow. */
final class ReprisePlayer implements DriftPlayer {
    private final Path folder;
    private final Map<DriftTask, Path> workflows;

    ReprisePlayer(Path folder) {
        this.folder = folder;
        workflows = Arrays.stream(DriftTask.values()).parallel().collect(Collectors.toMap(task -> task, this::record));
    }

    private Home home(DriftTask task) {
        return new Home(folder.resolve(task.app()));
    }

    private Path record(DriftTask task) {
        List<Consumer<Page>> deeds = new ArrayList<>();
        deeds.add(page -> page.onDialog(Dialog::accept));
        AtomicReference<String> textBefore = new AtomicReference<>("");
        for (DriftTask.Move move : task.moves) {
            deeds.add(page -> {
                page.locator(move.selector()).waitFor();
                textBefore.set(page.textContent("body"));
                page.locator(move.selector()).click();
                page.keyboard().type(move.text());
            });
        }
        // Every app shows the result of its last move in one change of its text.
        deeds.add(page -> page.waitForFunction("before => document.body.textContent !== before", textBefore.get()));
        try (DriftSite site = new DriftSite(DriftCase.unchanged(task))) {
            return Rehearsals.compiled(home(task), new Name("task"), site.url(), deeds);
        }
    }

    @Override
    public Optional<String> play(DriftCase drift, String url, Page page) {
        Run run = Rehearsals.replay(
                home(drift.task()), workflows.get(drift.task()), drift::withNewValues, url, page, STEP_TIMEOUT);
        return Optional.ofNullable(run.halt())
                .map(stop -> "step " + stop.step() + ", " + stop.reason().code() + ": " + stop.message());
    }
}
