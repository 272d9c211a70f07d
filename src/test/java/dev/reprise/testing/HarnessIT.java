package dev.reprise.testing;

import static dev.reprise.testing.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The harness against a plain browser, with no recorder: a failure here is not the product's. */
final class HarnessIT {
    @TempDir
    static Path folder;

    private static Site site;
    private static Process browser;
    private static Person person;
    private static int pages;

    @BeforeAll
    static void openBrowser() throws IOException {
        site = new Site().page("/", "<h1>Start</h1>");
        BrowserWrapper wrapper = new BrowserWrapper(folder);
        ProcessBuilder command = new ProcessBuilder(
                        wrapper.script().toString(), "--user-data-dir=" + folder.resolve("profile"), site.url("/"))
                .redirectErrorStream(true)
                .redirectOutput(Redirect.DISCARD);
        if (System.getProperty("user.name").equals("root")) {
            command.command().add("--no-sandbox");
        }
        Display.shared().applyTo(command.environment());
        browser = Processes.start(command);
        person = wrapper.attach();
        person.click("h1");
    }

    @AfterAll
    static void closeBrowser() {
        try {
            person.close();
        } finally {
            Processes.end(browser.toHandle());
            site.close();
        }
    }

    private static void open(String html) {
        String path = "/" + ++pages;
        site.page(path, html).clearReports();
        person.goTo(site.url(path));
    }

    @Test
    void aClickIsTrustedAndLandsOnItsPixelAtAnyWindowSize() {
        open("<div style='height:200px' onclick='report([event.isTrusted, event.offsetX, event.offsetY])'></div>");
        person.click("div", 30, 40);
        person.resizeWindow(900, 700);
        person.click("div", 5, 150);

        site.awaitReports("true,30,40", "true,5,150");
    }

    @Test
    void eachKindOfClickArrivesAsItself() {
        open("""
                <button onmouseup="report([event.button, event.detail, event.ctrlKey])"
                        oncontextmenu="return false">Go</button>""");
        person.click("button");
        person.click("button");
        person.doubleClick("button");
        person.rightClick("button");
        person.middleClick("button");
        person.clickHolding("ctrl", "button");

        site.awaitReports("0,1,false", "0,1,false", "0,1,false", "0,2,false", "2,1,false", "1,1,false", "0,1,true");
    }

    @Test
    void typesAnyTextIntoAFrameOfAnotherSite() {
        String text = "-Zoë É <&> 日本語 🙂\nсъешь же ещё этих мягких булок";
        site.page("/frame", "<textarea onchange='report(value)'></textarea><input>");
        open("<h1>Outer</h1><iframe src='" + site.otherOrigin("/frame") + "'></iframe>");
        person.click(person.page().frameLocator("iframe").locator("textarea"));
        person.type("gone");
        person.press("ctrl+a");
        person.type(text);
        person.press("Tab");

        site.awaitReports(text);
    }

    @Test
    void wheelsToATargetThatIsOutOfSight() {
        open("""
                <div style="height:1800px"></div>
                <div style="height:300px; overflow:auto">
                  <div style="height:900px"></div><button onclick="report('found')">Deep</button>
                </div>""");
        person.click("button");

        site.awaitReports("found");
    }

    @Test
    void aimsAtThePartOfATargetThatIsNotCovered() {
        open("""
                <div style="width:200px; height:100px" onclick="report('target')"></div>
                <p style="position:fixed; top:0; left:90px; width:200px; height:90px" onclick="report('cover')">""");
        person.click("div");

        site.awaitReports("target");
    }

    @Test
    void dragsNativelyAndByDistance() {
        open("""
                <p id=card draggable=true>Card</p>
                <p id=bin style="height:150px" ondragover="return false" ondrop="report('dropped')">Bin</p>
                <p id=pad style="height:150px" onpointerdown="from = event"
                   onpointerup="report([event.x - from.x, event.y - from.y])"></p>""");
        person.drag("#card", "#bin");
        person.dragBy("#pad", 60, -20);

        site.awaitReports("dropped", "60,-20");
    }

    @Test
    void answersNativeDialogs() {
        open("""
                <button onclick="alert('Hi'); report(confirm('Sure?')); report(prompt('Name?', 'Bo'))">Ask</button>
                <script>onbeforeunload = event => event.preventDefault()</script>""");
        person.click("button");
        person.answerDialog(true, null);
        person.answerDialog(false, null);
        person.answerDialog(true, "Ann");
        site.page("/left", "<script>report('left')</script>");
        site.awaitReports("false", "Ann");
        person.goTo(site.url("/left"));
        person.answerDialog(true, null);

        site.awaitReports("false", "Ann", "left");
    }

    @Test
    void choosesAFileInTheNativeChooser() throws IOException {
        Path file = Files.writeString(folder.resolve("my notes.txt"), "hello");
        open("<input type=file onchange='report([files[0].name, files[0].size])'>");
        person.click("input");
        person.chooseFile(file);

        site.awaitReports("my notes.txt,5");
    }

    @Test
    void followsAPopupAndComesBack() {
        site.page("/popup", "<button onclick=\"report('popup')\">Here</button>");
        open("<button onclick=\"window.open('/popup', '', 'width=400,height=300')\">Open</button>"
                + "<p onclick=\"report('opener')\">Back</p>");
        String opener = person.page().url();
        person.click("button");
        person.switchTo("/popup");
        person.click("button");
        site.awaitReports("popup");
        person.press("ctrl+w");
        person.switchTo(opener);
        person.click("p");

        site.awaitReports("popup", "opener");
    }

    @Test
    void aScreenshotShowsAWindowWhereItIsSaidToBe() throws IOException {
        open("<title>Painted</title><body style='background:#123456'>");
        Display.Window window = Display.shared().window("Painted");
        Path file = folder.resolve("screen.png");

        await("the page to be painted").untilAsserted(() -> {
            Display.shared().screenshot(file);
            int colour = ImageIO.read(file.toFile()).getRGB(window.x() + 30, window.y() + window.height() - 60);
            assertThat(colour & 0xffffff).isEqualTo(0x123456);
        });
    }

    @Test
    void reportsKeepTheirOrderAcrossANavigationUnderAStrictPolicy() {
        site.clearReports();
        site.route(
                "/app.js",
                exchange -> Site.respond(
                        exchange, 200, "text/javascript", "for (const n of 'abcdefgh') report(n); location = '/next'"));
        site.page("/strict", "<script src=/app.js></script>", Map.of("Content-Security-Policy", "default-src 'self'"));
        site.page("/next", "<script>report('ë +&')</script>");
        try (Page page = Chromium.newPage()) {
            page.evaluate("url => { location = url }", site.url("/strict"));

            site.awaitReports("a", "b", "c", "d", "e", "f", "g", "h", "ë +&");
        }
    }

    @Test
    void writesATiddlerToDisk() {
        try (TiddlyWiki wiki = new TiddlyWiki(folder)) {
            person.goTo(wiki.url());
            person.click("button[aria-label='new tiddler']");
            person.click("input.tc-titlebar");
            person.press("ctrl+a");
            person.type("Trip");
            person.click(person.page().frameLocator("iframe.tc-edit-texteditor").locator("textarea"));
            person.type("Pack light");
            person.click("button[aria-label='ok']");

            await("the tiddler's file")
                    .untilAsserted(() -> assertThat(wiki.tiddlers().resolve("Trip.tid"))
                            .content()
                            .endsWith("Pack light"));
            // Until its last save is answered, the wiki would ask the next test whether to leave.
            person.page().waitForFunction("() => !$tw.syncer.isDirty()");
            open("<h1>Done</h1>");
        }
    }
}
