package dev.reprise.bench.speed;

import com.microsoft.playwright.Page;
import dev.reprise.app.Rehearsals;
import dev.reprise.store.Home;
import dev.reprise.testing.Chromium;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.assertj.core.api.Assertions;

/** Fifty steps on a page that has not changed, in a browser that is running already. */
final class ReplayContest implements Contest {
    @Override
    public String name() {
        return "replay";
    }

    @Override
    public List<Figure> run(Path folder, int rounds) {
        Times ours = new Times();
        Times same = new Times();
        Times usual = new Times();
        try (OrderDesk desk = new OrderDesk(OrderDesk.SHOPS.size())) {
            Home home = new Home(folder);
            Path workflow = desk.record(home);
            List<String> expected = desk.takeOrders();
            Consumer<Page> replay = page -> Assertions.assertThat(Rehearsals.replay(
                                    home, workflow, example -> example, desk.url(), page, Duration.ofSeconds(30))
                            .halt())
                    .isNull();
            for (int round = 0; round < rounds; round++) {
                play(replay, ours, desk, expected);
                play(page -> HandWritten.SAME_CHECKS.play(page, desk.url()), same, desk, expected);
                play(page -> HandWritten.USUAL_CHECKS.play(page, desk.url()), usual, desk, expected);
            }
        }
        return List.of(
                new Figure("A replay of 50 steps", ours.median(), "the same checks", same.median(), 1.5),
                new Figure("A replay of 50 steps", ours.median(), "the usual checks", usual.median(), null));
    }

    private static void play(Consumer<Page> player, Times times, OrderDesk desk, List<String> expected) {
        try (Page page = Chromium.newPage()) {
            times.time(() -> player.accept(page));
        }
        Assertions.assertThat(desk.takeOrders()).isEqualTo(expected);
    }
}
