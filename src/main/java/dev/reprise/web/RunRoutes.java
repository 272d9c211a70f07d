package dev.reprise.web;

import dev.reprise.app.Export;
import dev.reprise.app.ReplayWorkflow;
import dev.reprise.app.ReviewRepairs;
import dev.reprise.app.ReviseWorkflow;
import dev.reprise.app.RunHistory;
import dev.reprise.app.ShareSkill;
import dev.reprise.app.WatchedReplays;
import dev.reprise.store.Home;
import java.util.Locale;
import java.util.Map;

/** Running a workflow, looking at its runs, and taking it away as a script or a skill. */
final class RunRoutes {
    private RunRoutes() {}

    static void addTo(Api api, Home home, WatchedReplays replays) {
        RunHistory history = new RunHistory(home);
        ReviewRepairs repairs = new ReviewRepairs(home);

        api.get("machine", call -> Map.of("hasScreen", WatchedReplays.hasScreen()));
        api.get("assistant", call -> new ReplayWorkflow(home).assistNotice().map(notice -> Map.of("notice", notice)));
        api.get("replay", call -> replays.progress());
        api.post("replay/of-revision/{revision}", call -> {
            WatchedReplays.Order order = call.body(WatchedReplays.Order.class);
            new ReviseWorkflow(home).requireCurrent(order.workflow(), call.part("revision"));
            return replays.start(order);
        });
        api.command("replay/confirm/{question}", call -> replays.confirm(call.number("question")));
        api.command("replay/cancel", call -> replays.cancel());

        api.get("workflows/{name}/runs", call -> history.of(call.name()));
        api.get("runs/{run}", call -> history.details(call.part("run"), call.numberInQuery("row")));
        for (RunHistory.Side side : RunHistory.Side.values()) {
            api.media(
                    "runs/{run}/" + side.name().toLowerCase(Locale.ROOT),
                    call -> history.picture(call.part("run"), call.numberInQuery("row"), side));
        }
        api.download("runs/{run}/results", call -> history.results(call.part("run")));
        api.command("runs/{run}/repairs/accept", call -> repairs.review(call.part("run"), true));
        api.command("runs/{run}/repairs/reject", call -> repairs.reject(call.part("run")));

        api.download(
                "workflows/{name}/script/{language}",
                call -> new Export(home, line -> {})
                        .script(call.name().value(), call.part("language"), Map.of(), null)
                        .scriptPath());
        api.download("workflows/{name}/skill", call -> new ShareSkill(home).freshZip(call.name()));
    }
}
