package dev.reprise.generate;

import static dev.reprise.generate.Workflows.click;
import static dev.reprise.generate.Workflows.fill;
import static dev.reprise.generate.Workflows.open;
import static dev.reprise.generate.Workflows.secret;
import static dev.reprise.generate.Workflows.text;
import static dev.reprise.generate.Workflows.workflow;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.store.TextFile;
import dev.reprise.testing.Result;
import dev.reprise.testing.Site;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Workflow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Generated scripts in a real browser, judged by what the page reports. */
final class GeneratedJavaIT {
    private static final String PASSWORD = "zq7 \"xk9\\é&'vv3";

    @TempDir
    Path folder;

    private final Site site = new Site();
    private ScriptRunner runner;

    @BeforeEach
    void prepare() throws IOException {
        runner = new ScriptRunner(folder);
    }

    @AfterEach
    void closeSite() {
        site.close();
    }

    @Test
    void aStepThatNeedsConfirmationIsDoneOnlyWithConfirm() throws Exception {
        site.page("/", "<button onclick=\"report('paid')\">Pay</button>");
        Workflow paying = Workflows.workflow(
                List.of(), Workflows.open(site.url("/")), Workflows.confirmed(Workflows.click("Pay")));

        Result refused = runner.run(paying);
        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.err()).contains("--confirm to agree to step 2");
        assertThat(site.reports()).isEmpty();

        runner.run(paying, "--confirm").succeeded();
        site.awaitReports("paid");
    }

    @Test
    void everyActionAndEffectWorksWithNewValuesOnAnotherServer() throws Exception {
        serveEverything();
        Files.writeString(folder.resolve("receipt.txt"), "12.50");
        Files.writeString(folder.resolve("other.txt"), "3.00");
        Files.writeString(folder.resolve("orders.csv"), "mine");
        String title = "Tea & \"cake\" = 5% (é) \\u000a ${x} 🍰";

        Result result;
        try (Site recorded = new Site()) {
            result = runner.withEnv("REPRISE_SECRET_PASSWORD", PASSWORD)
                    .run(
                            Everything.recordedAt(recorded.url("")),
                            "--set",
                            "title=" + title,
                            "--set=person=Ann Lee",
                            "--base-url",
                            site.url("/"))
                    .succeeded();
        }

        assertThat(site.reports())
                .containsExactly(
                        "banner",
                        "title " + title,
                        "password " + PASSWORD,
                        "code a",
                        "code ab",
                        "enter",
                        "editor Hi there|Ann Lee",
                        "shortcut",
                        "sizes L,X",
                        "urgent true",
                        "file receipt.txt",
                        "chosen 2",
                        "edit Ann",
                        "open Ann",
                        "menu true true",
                        "hover",
                        "inbox",
                        "inbox",
                        "drop card",
                        "knob 200 true true",
                        "selected Pick me",
                        "list 40",
                        "reason A-17",
                        "sure false",
                        "go /frame",
                        "go /frame?side",
                        "go /other%20frame",
                        "scrolled",
                        "go /popup",
                        "go /popup",
                        "go /popup",
                        "640 " + title,
                        "640 A-17",
                        "640 " + title,
                        "640 A-17",
                        "640 A-17");
        Path saved = folder.toRealPath();
        assertThat(result.out().lines())
                .containsExactly(
                        "order_id: A-17",
                        "code: ab",
                        "colour: Green",
                        "note_text: Two lines",
                        "Saved " + saved.resolve("orders-2.csv"),
                        "Saved " + saved.resolve("orders-3.csv"));
        assertThat(folder.resolve("orders.csv")).hasContent("mine");
        assertThat(folder.resolve("orders-2.csv")).hasContent("A-17");
    }

    private void serveEverything() {
        String row = """
                <ul id=people><li><b>Ann Lee</b>
                <button onclick="report('go ' + location.pathname + location.search)">Go</button></ul>""";
        site.page("/", TextFile.resource("generate/everything.html"));
        List.of("/frame", "/other frame", "/popup").forEach(path -> site.page(path, row));
        site.page("/orders/Ann Lee", "");
        site.page("/visit", """
                <body><script>
                const who = new URLSearchParams(location.search).get('who');
                document.body.append('Hello ' + who);
                onpageshow = () => report(innerWidth + ' ' + who);
                </script>""");
        site.route("/export", exchange -> {
            exchange.getResponseHeaders().set("Content-Disposition", "attachment; filename=orders.csv");
            Site.respond(exchange, 200, "text/csv", "A-17");
        });
    }

    @Test
    void anUnexpectedDialogIsDismissedAndStopsTheScriptWithNoSecretShown() throws Exception {
        site.page("/", """
                <label>Password <input id=p></label><button onclick="report('next')">Next</button>
                <button onclick="report('answer ' + confirm(`Erase ${p.value} ${JSON.stringify(p.value)} `
                  + encodeURIComponent(p.value)))">Save</button>""");
        Workflow workflow = workflow(
                List.of(secret("password")),
                open(site.url("/")),
                fill("Password", "${password}"),
                click("Save", new Effect.Dialog("confirm", "Save?", true, null)),
                click("Next"));

        Result result = runner.withEnv("REPRISE_SECRET_PASSWORD", PASSWORD).run(workflow);

        assertThat(result.exitCode()).isEqualTo(3);
        assertThat(result.err().strip())
                .isEqualTo("Step 3 failed: An unexpected confirm dialog said: "
                        + "Erase ***MASKED*** \"***MASKED***\" ***MASKED***");
        assertThat(site.reports()).doesNotContain("answer true", "next");
    }

    @Test
    void aFieldThatRefusesASecretFailsWithoutPlaywrightsCallLog() throws Exception {
        site.page("/", "<label>Password <input disabled></label>");
        Workflow workflow = workflow(List.of(secret("password")), open(site.url("/")), fill("Password", "${password}"));

        Result result = runner.withEnv("REPRISE_SECRET_PASSWORD", PASSWORD).run(workflow, "--timeout", "5");

        assertThat(result.exitCode()).isEqualTo(3);
        assertThat(result.out() + result.err())
                .startsWith("Step 2 failed: Timeout")
                .contains("waiting for getByLabel")
                .doesNotContain("zq7", "xk9", "vv3");
    }

    @Test
    void aRequestThatIsRefusedFailsItsStep() throws Exception {
        site.page("/", "<button onclick=\"fetch('/save', {method: 'POST'})\">Save</button>");
        site.route("/save", exchange -> Site.respond(exchange, 500, "text/plain", "No"));
        Workflow workflow =
                workflow(List.of(), open(site.url("/")), click("Save", new Effect.Request("POST", "/save")));

        Result result = runner.run(workflow, "--timeout", "5");

        assertThat(result.exitCode()).isEqualTo(3);
        assertThat(result.err()).startsWith("Step 2 failed:").contains("status 500");
    }

    @Test
    void theBrowserStaysUntilTheLastRequestIsAnsweredAndKeepsTheRecordingProfile() throws Exception {
        site.page("/", """
                <script>report('cookie ' + document.cookie)</script>
                <button onclick="fetch('/slow', {method: 'POST'})">Save</button>""");
        site.route("/slow", exchange -> {
            new CompletableFuture<String>()
                    .completeOnTimeout("a slow server", 2, SECONDS)
                    .join();
            exchange.getResponseHeaders().set("Set-Cookie", "saved=yes; Max-Age=600");
            Site.respond(exchange, 200, "text/plain", "Done");
        });
        Files.createDirectories(folder.resolve("home/recordings/.browser-profile"));
        Workflow workflow = workflow(List.of(), open(site.url("/")), click("Save"));

        runner.run(workflow).succeeded();
        runner.run(workflow).succeeded();
        runner.run(workflow, "--fresh-profile").succeeded();

        site.awaitReports("cookie ", "cookie saved=yes", "cookie ");
    }

    @Test
    void badUsageIsOneLineAndOpensNoPage() throws Exception {
        site.page("/", "<script>report('opened')</script>");
        Workflow workflow = workflow(
                List.of(text("title", "Taxi"), secret("pin")), open(site.url("/")), fill("Pin", "${title}${pin}"));

        assertRefused(runner.run(workflow, "--set", "titel=x"), "Unknown input titel. The inputs are [title].");
        assertRefused(runner.run(workflow, "--set", "pin=zq7"), "Set REPRISE_SECRET_PIN.");
        assertRefused(runner.run(workflow), "A secret is missing");
        assertThat(site.reports()).isEmpty();
    }

    private static void assertRefused(Result result, String message) {
        assertThat(result.exitCode()).as("%s", result).isEqualTo(2);
        assertThat(result.err()).contains(message).doesNotContain("zq7").hasLineCount(1);
    }

    @Test
    void aMissingBrowserIsExplained() throws Exception {
        Result result = runner.withEnv(
                        "REPRISE_BROWSER", folder.resolve("absent").toString())
                .run(workflow(List.of(), open(site.url("/"))));

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err()).contains("REPRISE_BROWSER").hasLineCount(1);
    }
}
