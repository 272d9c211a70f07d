package dev.reprise.replay;

import static dev.reprise.replay.OrderDesk.ACCOUNT;
import static dev.reprise.replay.OrderDesk.ITEM;
import static dev.reprise.replay.OrderDesk.PASSWORD;
import static dev.reprise.replay.OrderDesk.placeOrder;
import static dev.reprise.testing.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.browser.Driver;
import dev.reprise.store.Json;
import dev.reprise.testing.Chromium;
import dev.reprise.testing.Leaks;
import dev.reprise.testing.Reprise;
import dev.reprise.testing.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Batches through the packaged product, judged by the orders that the app has. */
final class BatchIT {
    @TempDir
    Path folder;

    private final OrderDesk desk = new OrderDesk();
    private final List<Process> servers = new ArrayList<>();
    private Reprise reprise;
    private String order;

    @BeforeEach
    void prepare() {
        reprise = new Reprise(folder).withEnv("REPRISE_SECRET_PASSWORD", PASSWORD);
        order = OrderDesk.workflow(folder.resolve("order.json"), ITEM, desk.open("/new"), placeOrder());
    }

    @AfterEach
    void end() {
        for (Process server : servers) {
            List<ProcessHandle> all = server.descendants().toList();
            server.destroyForcibly();
            all.forEach(ProcessHandle::destroyForcibly);
            await("the server's end")
                    .until(() ->
                            all.stream().allMatch(each -> each.info().command().isEmpty()));
        }
        reprise.close();
        desk.close();
    }

    private String data(String... lines) throws IOException {
        return Files.write(folder.resolve("rows.csv"), List.of(lines)).toString();
    }

    @Test
    void aKilledBatchResumesWithItsOptionsAndDoesNoRowTwice() throws IOException {
        String rows = data("Item;Note", "a;", "b;", "c;", "refused;", "=1+1;");
        CompletableFuture<Void> killed = new CompletableFuture<>();
        desk.afterOrder = item -> {
            if (item.equals("b")) {
                killed.join();
            }
        };
        Process batch = reprise.start(
                "replay",
                order,
                "--data",
                rows,
                "--ignore-column",
                "Note",
                "--as-written",
                "--headless",
                "--timeout",
                "90");
        await("the second order").until(() -> desk.orders.size() == 2);
        assertThat(reprise.run("replay", "--resume", "latest", "--headless").err())
                .contains("running already");
        List<ProcessHandle> browser = batch.descendants().toList();
        batch.destroyForcibly().onExit().join();
        killed.complete(null);
        await("the browser's end")
                .until(() ->
                        browser.stream().allMatch(each -> each.info().command().isEmpty()));

        Result resumed = reprise.run("replay", "--resume", "latest", "--headless", "--json");

        assertThat(desk.orders).as("%s", resumed).containsExactly("a", "b", "c", "refused", "=1+1");
        JsonNode answer = resumed.json();
        assertThat(resumed.exitCode()).isEqualTo(3);
        assertThat(answer.path("inDoubt")).hasToString("[2]");
        assertThat(answer.path("haltedAfterWrite")).hasToString("[4]");
        assertThat(answer.at("/counts/succeeded").asInt()).isEqualTo(3);
        assertThat(resumed.err()).contains("[3/3] Row 5: succeeded");
        assertThat(Path.of(answer.path("resultsPath").asText())).content().contains("\"2\",\"in_doubt\"", "\"'=1+1\"");
        assertThat(reprise.run("replay", "--resume", "latest", "--headless").out())
                .contains("Look them up in the app: 2, 4");
        assertThat(desk.orders).hasSize(5);
    }

    @Test
    @Tag("slow")
    void aBatchGivesUpAtASignInPageAndGoesOnInParallelWithTheProfilesSignIn() throws IOException {
        desk.needsSignIn = true;
        desk.cookieLife = "; Max-Age=3600";
        Result stopped =
                reprise.run("replay", order, "--data", data("item", "a", "b", "c", "d", "e"), "--headless", "--json");
        assertThat(stopped.json().at("/halt/reason").asText()).as("%s", stopped).isEqualTo("sign_in_required");
        assertThat(stopped.json().at("/counts/not_started").asInt()).isEqualTo(2);
        assertThat(stopped.json().path("gaveUp").asBoolean()).isTrue();

        reprise.ok("replay", OrderDesk.workflow(folder.resolve("in.json"), ACCOUNT, desk.signIn()), "--headless");
        // The first order is answered only once another lane has placed the second.
        desk.afterOrder = item -> await("a second lane").until(() -> desk.orders.size() > 1);
        reprise.ok(
                "replay",
                "--resume",
                stopped.json().path("run").asText(),
                "--parallel",
                "2",
                "--headless",
                "--timeout",
                "60");

        assertThat(desk.orders).containsExactlyInAnyOrder("ann:a", "ann:b", "ann:c", "ann:d", "ann:e");
    }

    @Test
    void everyRowSignsInAsItsOwnUserOnAPlaywrightServer() throws IOException {
        desk.needsSignIn = true;
        String server = playwrightServer();
        String signingIn =
                OrderDesk.workflow(folder.resolve("in.json"), ITEM + "," + ACCOUNT, desk.signIn(), placeOrder());
        String rows = data("user,item", "ann,a", "bo,b", "cy,c", "di,d", "ann,e");

        JsonNode shard = reprise.ok("replay", signingIn, "--data", rows, "--shard", "1/2", "--connect", server);
        assertThat(desk.orders).containsExactly("ann:a", "cy:c", "ann:e");
        assertThat(shard.path("rows").asInt()).isEqualTo(3);

        reprise.ok("replay", signingIn, "--set", "user=ed", "--connect", server);
        assertThat(desk.orders).hasSize(4).endsWith("ed:Tea");
        Leaks.assertAbsent(reprise.home(), PASSWORD);
    }

    @Test
    @Tag("slow")
    void aDryRunWritesNothingAndThenRunsInParallelOverCdp() throws IOException {
        String endpoint = cdpEndpoint();
        JsonNode dry =
                reprise.ok("replay", order, "--data", data("item", "a", "b", "c"), "--dry-run", "--connect", endpoint);
        assertThat(dry.path("status").asText()).isEqualTo("dry_run");
        assertThat(desk.orders).isEmpty();

        reprise.ok("replay", "--resume", "latest", "--parallel", "2", "--connect", endpoint);

        assertThat(desk.orders).containsExactlyInAnyOrder("a", "b", "c");
        assertThat(servers.get(0).isAlive()).isTrue();
    }

    @Test
    void eachRowHasANewTab() throws IOException {
        desk.site.page("/new", """
                <form method=post action=/orders><label>Item <input name=item></label><button>Order</button></form>
                <script>sessionStorage.rows = Number(sessionStorage.rows ?? 0) + 1; report(`row ${sessionStorage.rows}`)</script>""");
        String rows = data("item", "a", "b", "c");

        reprise.ok("replay", order, "--data", rows, "--headless");

        assertThat(desk.orders).containsExactly("a", "b", "c");
        desk.site.awaitReports("row 1", "row 1", "row 1");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Tag("slow")
    void aChainOfWritesEndsBeforeItsPageIsClosedOrLeft(boolean left) throws IOException {
        desk.site.page("/new", """
                <label>Item <input name=item></label><button onclick="order(item.value)">Order</button>
                <script>const item = document.querySelector('input');
                async function order(name) {
                  for (let part = 1; part <= 12; part++) {
                    await fetch('/orders', { method: 'POST', body: `item=${name}${part}`, redirect: 'manual' });
                    await new Promise(next => setTimeout(next, 30));
                  }
                }</script>""");
        String chain = OrderDesk.workflow(
                folder.resolve("chain.json"),
                ITEM,
                desk.open("/new"),
                OrderDesk.fill("Item", "${item}", "text"),
                OrderDesk.click("Order", "") + (left ? "," + desk.open("/order?1") : ""));

        reprise.ok("replay", chain, "--data", data("item", "a", "b"), "--headless");

        assertThat(desk.orders).hasSize(24).contains("a12", "b12");
    }

    @Test
    @Tag("slow")
    void aPageIsNotLeftBeforeALateAndSlowWriteHasLedToTheNext() throws IOException {
        desk.site.page("/new", """
                <button onclick="setTimeout(order, 60)">Order</button>
                <script>async function order() {
                  for (const item of ['slow', 'next']) await fetch('/orders', { method: 'POST', body: `item=${item}`, redirect: 'manual' });
                }</script>""");
        desk.afterOrder = item -> LockSupport.parkNanos(
                Duration.ofSeconds(item.equals("slow") ? 4 : 0).toNanos());
        String chain = OrderDesk.workflow(
                folder.resolve("chain.json"),
                "",
                desk.open("/new"),
                OrderDesk.click("Order", ""),
                desk.open("/order?1"));

        reprise.ok("replay", chain, "--headless");

        assertThat(desk.orders).containsExactly("slow", "next");
    }

    @Test
    void badDataOrOptionsAreRefusedBeforeAnyRowRuns() throws IOException {
        assertThat(reprise.run("replay", order, "--data", data("item,colour", "a,red"), "--headless"))
                .matches(refused -> refused.exitCode() == 2 && refused.err().contains("--ignore-column"));
        assertThat(reprise.run("replay", order, "--shard", "1/2", "--headless"))
                .matches(refused -> refused.exitCode() == 2 && refused.err().contains("--data"));
        assertThat(desk.orders).isEmpty();
    }

    private String playwrightServer() throws IOException {
        Path config = Files.writeString(
                folder.resolve("server.json"),
                Json.line(Map.of(
                        "host", "127.0.0.1", "executablePath", Chromium.executable(), "args", Chromium.QUIET_FLAGS)));
        List<String> command = new ArrayList<>(Driver.commandLine());
        command.addAll(List.of("launch-server", "--browser", "chromium", "--config", config.toString()));
        return addressFrom(command);
    }

    private String cdpEndpoint() throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Chromium.executable().toString(),
                "--headless",
                "--no-sandbox",
                "--remote-debugging-port=0",
                "--user-data-dir=" + folder.resolve("borrowed")));
        command.addAll(Chromium.QUIET_FLAGS);
        return addressFrom(command);
    }

    private String addressFrom(List<String> command) throws IOException {
        Path log = folder.resolve("server.log");
        ProcessBuilder server =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        server.environment().put("TMPDIR", folder.toString());
        servers.add(server.start());
        return await("the server's address")
                .until(() -> Files.readString(log), text -> text.matches("(?s).*ws://\\S+\n.*"))
                .replaceFirst("(?s).*(ws://\\S+).*", "$1");
    }
}
