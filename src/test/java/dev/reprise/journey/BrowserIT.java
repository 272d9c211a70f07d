package dev.reprise.journey;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import dev.reprise.store.TextFile;
import dev.reprise.testing.DevTools;
import dev.reprise.testing.Leaks;
import dev.reprise.testing.Patience;
import dev.reprise.testing.Person;
import dev.reprise.testing.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Dialogs, files, tabs, frames and the browser's own controls, recorded from real X11 input and replayed. */
class BrowserIT {
    @RegisterExtension
    final Journey journey = new Journey();

    @Test
    void dialogsWaitForThePersonAndTheirAnswersAreReplayed() {
        journey.site.page("/away", "<script>report('left')</script>");
        journey.on("dialogs")
                .record(
                        person -> {
                            person.click("#alert");
                            person.answerDialog(true, null);
                            person.click("#delete");
                            Patience.await("the click to be on disk while its dialog is open")
                                    .until(() -> journey.events("click").size() == 2);
                            person.answerDialog(false, null);
                            person.click("#delete");
                            person.answerDialog(true, null);
                            person.click("#rename");
                            person.answerDialog(true, "Budget");
                            person.click("a");
                            person.answerDialog(true, null);
                        },
                        "alerted",
                        "delete false",
                        "delete true",
                        "rename Budget",
                        "left");

        assertThat(journey.events("dialog"))
                .extracting(event -> event.path("dialogType").asText())
                .containsExactly("alert", "confirm", "confirm", "prompt", "beforeunload");
        journey.replay(List.of("new_name=Plan"), "alerted", "delete false", "delete true", "rename Plan", "left");
    }

    @Test
    void uploadsTakeAPathAndDownloadsOutliveTheRecording() throws IOException {
        Path first = Files.writeString(journey.folder.resolve("first.txt"), "one");
        Path second = Files.writeString(journey.folder.resolve("second.txt"), "two");
        journey.site.route("/report.csv", exchange -> {
            exchange.getResponseHeaders().set("Content-Disposition", "attachment; filename=report.csv");
            Site.respond(exchange, 200, "text/csv", "a,b");
        });
        journey.on("files")
                .record(
                        person -> {
                            person.click("#hidden-button");
                            person.chooseFile(first);
                            journey.site.awaitReport("hidden one");
                            person.click("#detached-button");
                            person.chooseFile(second);
                            journey.site.awaitReport("detached two");
                            person.click("a");
                            Patience.await("one download")
                                    .until(() -> Files.exists(
                                            journey.reprise.downloads().resolve("report.csv")));
                            person.click("a");
                            Patience.await("two downloads")
                                    .until(() -> Files.exists(
                                            journey.reprise.downloads().resolve("report (1).csv")));
                        },
                        "hidden one",
                        "detached two");
        assertThat(journey.reprise.downloads().toFile().list())
                .containsExactlyInAnyOrder("report.csv", "report (1).csv");

        JsonNode run = journey.replay(List.of("attachment=" + second), "hidden two", "detached two");
        assertThat(journey.actions()).containsExactly("upload", "upload", "click", "click");
        assertThat(run.at("/outputs/downloads").valueStream().map(file -> Path.of(file.asText())))
                .hasSize(2)
                .doesNotHaveDuplicates()
                .allSatisfy(file -> assertThat(file).hasContent("a,b"));
    }

    /** The browser's own drag interface stands in for a file manager. */
    @Test
    @Tag("slow")
    void aFileDroppedFromTheDesktopIsAnUpload() throws IOException {
        Path first = Files.writeString(journey.folder.resolve("first.txt"), "one");
        Path second = Files.writeString(journey.folder.resolve("second.txt"), "two");
        journey.on("drops")
                .record(
                        person -> {
                            person.click("button");
                            drop(person, first, "#receipts");
                            journey.site.awaitReport("zone one");
                            person.click("button");
                            drop(person, second, "input");
                        },
                        "next",
                        "zone one",
                        "next",
                        "field two");

        journey.replay(List.of("receipts=" + second), "next", "zone two", "next", "field two");
        assertThat(journey.actions()).containsExactly("click", "upload", "click", "upload");
    }

    private static void drop(Person person, Path file, String css) {
        BoundingBox box = person.page().locator(css).boundingBox();
        DevTools browser = new DevTools(person.page());
        Map<String, ?> load = Map.of("items", List.of(), "files", List.of(file.toString()), "dragOperationsMask", 1);
        for (String phase : List.of("dragEnter", "dragOver", "dragOver", "dragOver", "drop")) {
            browser.send(
                    "Input.dispatchDragEvent", Map.of("type", phase, "x", box.x + 10, "y", box.y + 10, "data", load));
        }
    }

    @Test
    void everyTabHasAnIdAndAnOpener() {
        String[] reports = {"approved", "back home", "side tab", "back home"};
        journey.site.page(
                "/popup",
                "<button onclick=\"new BroadcastChannel('c').postMessage(1); window.close()\">Approve</button>");
        journey.site.page("/side", "<button onclick=\"report('side tab')\">Here</button>");
        journey.on("tabs")
                .recordAndReplay(
                        person -> {
                            Page home = person.page();
                            person.click("#open");
                            person.switchTo("/popup");
                            person.click("text=Approve");
                            journey.site.awaitReport("approved");
                            Patience.await("the popup to close")
                                    .until(() -> journey.events("page_closed").size() == 2);
                            person.switchTo(home.url());
                            person.click("#home");
                            person.middleClick("a");
                            person.switchTo("/side");
                            person.click("text=Here");
                            journey.site.awaitReport("side tab");
                            person.press("ctrl+w");
                            Patience.await("the tab to close")
                                    .until(() -> journey.events("page_closed").size() == 3);
                            person.switchTo(home.url());
                            person.click("#home");
                        },
                        reports);

        assertThat(journey.events("page_opened"))
                .extracting(event ->
                        event.path("page").asText() + "<" + event.path("opener").asText())
                .startsWith("p1<", "p2<p1", "p3<p2")
                .hasSize(4);
        journey.runScript(reports);
    }

    @Test
    void theWholeFrameChainIsKept() {
        Site site = journey.site;
        String button = "<button onclick=\"report('%s')\">Go</button>";
        site.page("/", "<frameset cols='25%,75%'><frame name=side src=/side><frame name=main src=/main></frameset>");
        site.page("/side", button.formatted("side"));
        site.page("/deep", button.formatted("deep") + "<input aria-label=City onchange='report(this.value)'>");
        site.page("/ad", button.formatted("ad"));
        site.page("/pay", button.formatted("pay"));
        site.page("/still", "<a href='/left'>Leave</a>");
        site.route("/left", exchange -> Site.respond(exchange, 200, "text/html", "<a href=#top name=top>Left</a>"));
        String main = button.formatted("main") + "<br><iframe title=Deep src='" + site.otherOrigin("/deep")
                + "'></iframe><iframe name=boxed sandbox src=/still></iframe><script>"
                + "for (const path of %s) document.body.append(Object.assign(document.createElement('iframe'), {id: 'f' + Math.random().toString(36).slice(2) + '99', src: path}))</script>";
        site.page("/main", main.replace("%s", "['/ad', '/pay', '/side']"));
        String[] reports = {"deep", "Oslo", "pay", "main"};
        journey.record(
                person -> {
                    FrameLocator frame = person.page().frameLocator("[name=main]");
                    person.click(frame.frameLocator("[title=Deep]").locator("button"));
                    person.click(frame.frameLocator("[title=Deep]").locator("input"));
                    // Reports from two processes keep their order only if one waits for the other.
                    person.type("Oslo\n");
                    site.awaitReport("Oslo");
                    person.click(frame.frameLocator("[src='/pay']").locator("button"));
                    person.click(frame.frameLocator("[name=boxed]").locator("a"));
                    person.click(frame.locator("button"));
                    person.click(frame.frameLocator("[name=boxed]").getByText("Left"));
                },
                reports);
        assertThat(journey.events("click").get(0).path("frames"))
                .extracting(frame -> frame.path("url").asText())
                .containsExactly(site.url("/main"), site.otherOrigin("/deep"));

        site.page("/main", main.replace("%s", "['/side', '/ad', '/pay']"));
        journey.replay(List.of(), reports);
        assertThat(journey.intents()).contains("Click the \"Leave\" link", "Click the \"Left\" link");
    }

    @Test
    void aNavigationIsEitherAStepOrAnEffect() {
        for (String page : List.of("", "linked", "typed")) {
            journey.site.page(
                    "/" + page,
                    "<script>report('at /" + page
                            + "')</script><a href=/linked>Link</a> <button onclick='setTimeout(() => history.back(), 1600)'>Return</button>"
                            + "<button id=filter onclick=\"history.pushState(1, '', '?a'); history.replaceState(1, '', '?b')\">Filter</button>"
                            + "<button id=wide onclick=\"report('wide')\">Wide</button><style>@media (max-width: 1200px) { #wide { display: none } }</style>");
        }
        Consumer<Integer> awaitLoads = count -> Patience.await("load " + count)
                .until(() -> journey.site.reports().size() == count);
        journey.recordAndReplay(
                person -> {
                    person.click("a");
                    awaitLoads.accept(2);
                    person.click("text=Return");
                    awaitLoads.accept(3);
                    person.click("#filter");
                    person.press("XF86Back");
                    person.page().waitForURL(journey.site.url("/"));
                    person.goTo(journey.site.url("/typed"));
                    awaitLoads.accept(4);
                    person.press("alt+Left");
                    awaitLoads.accept(5);
                    person.press("alt+Right");
                    awaitLoads.accept(6);
                    person.press("F5");
                    awaitLoads.accept(7);
                    person.resizeWindow(1400, 700);
                    person.click("#wide");
                },
                "at /",
                "at /linked",
                "at /",
                "at /typed",
                "at /",
                "at /typed",
                "at /typed",
                "wide");

        assertThat(journey.intents())
                .extracting(intent -> intent.replaceFirst(" (http|to \\d).*", ""))
                .containsExactly(
                        "Click the \"Link\" link",
                        "Click the \"Return\" button",
                        "Click the \"Filter\" button",
                        "Go back",
                        "Open",
                        "Go back",
                        "Go forward",
                        "Reload the page",
                        "Resize the page",
                        "Click the \"Wide\" button");
    }

    @Test
    void aPageThatHidesAndPatchesThingsRecordsLikeAnyOther() {
        journey.site.page(
                "/",
                "<script src=/hostile.js defer></script><h1>Hostile</h1>",
                Map.of("Content-Security-Policy", "default-src 'self'; require-trusted-types-for 'script'"));
        journey.site.route(
                "/hostile.js",
                exchange -> Site.respond(exchange, 200, "text/javascript", TextFile.resource("journey/hostile.js")));
        journey.record(
                person -> {
                    person.click("outer-box input");
                    person.type("deep value");
                    person.click("closed-box");
                    person.type("unseen-4711");
                    person.click("#send");
                    person.click("#rewrite");
                    person.click("#after");
                },
                "deep value|unseen-4711",
                "after rewrite");
        assertThat(journey.events("gap"))
                .extracting(gap -> gap.path("reason").asText())
                .containsExactly("closed_shadow_root");
        Leaks.assertAbsent(journey.reprise.home(), "unseen-4711");

        journey.reprise.withEnv("REPRISE_SECRET_SECRET", "other-0815");
        journey.replay(List.of("nested=new value"), "new value|other-0815", "after rewrite");
    }
}
