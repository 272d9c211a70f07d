package dev.reprise.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.replay.Attendant;
import dev.reprise.replay.Run;
import dev.reprise.replay.Scene;
import dev.reprise.store.Home;
import dev.reprise.store.Json;
import dev.reprise.store.Name;
import dev.reprise.testing.Patience;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class WatchedRunTest {
    private static final Attendant.Question AT_STEP_3 = new Attendant.Question(
            Json.parse("{\"halt\": {\"step\": 3}}", Run.class),
            Set.of(Attendant.Advice.CONFIRM),
            () -> new Scene(List.of(), Optional.empty()));

    @Test
    void aSecondClickDoesNotAgreeToTheNextQuestionOfTheSameStep(@TempDir Path home) {
        WatchedRun run = new WatchedRun(
                new Home(home),
                new WatchedReplays.Order(
                        new Name("pay"), Map.of(), Map.of(), null, true, false, false, true, null, 0, null),
                line -> {});
        CompletableFuture<Attendant.Answer> first = ask(run);
        int seen = run.progress().question();
        run.confirm(seen);
        assertThat(first.join().advice()).isEqualTo(Attendant.Advice.CONFIRM);

        CompletableFuture<Attendant.Answer> second = ask(run);
        run.confirm(seen);
        run.cancel();

        assertThat(second.join().advice()).isEqualTo(Attendant.Advice.GIVE_UP);
    }

    private static CompletableFuture<Attendant.Answer> ask(WatchedRun run) {
        CompletableFuture<Attendant.Answer> answer = CompletableFuture.supplyAsync(() -> run.advise(AT_STEP_3));
        Patience.await("the question").until(() -> run.progress().confirm() != null);
        return answer;
    }
}
