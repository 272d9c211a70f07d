package dev.reprise.capture.browser;

import static dev.reprise.testing.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.reprise.element.FrameKey;
import dev.reprise.event.DomFact;
import dev.reprise.event.SessionFact;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.recording.Sighting;
import dev.reprise.testing.Chromium;
import dev.reprise.testing.Site;
import java.awt.Color;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Cross-site frames that Playwright has lost, in a real browser. It cannot be made to lose one on demand, so a proxy of
 * its context stands in, which refuses sessions with frames.
 */
@Tag("headless")
final class LostFramesIT {
    private static final String WARNING = "not_attached, a warning";
    private static final String STOP = "not_attached, a stop";
    private static final String TELLS_OF_POINTER = "<script>onpointermove = () => report(name)</script>";
    private static final String FILLING = "style='position: fixed; inset: 0; width: 100%; height: 100%; border: 0'";

    private final Site site = new Site();
    private final BrowserContext context = Chromium.browser().newContext();
    private final Page page = context.newPage();
    private final PrivacyRules rules = PrivacyRules.defaults();
    private final Redactor redactor = new Redactor(rules);
    private final Chores chores = new Chores();
    private final Inbox inbox = new Inbox(chores);
    private final List<Sighting> seen = new ArrayList<>();
    private final Tabs tabs =
            new Tabs(Tabs.script(rules), inbox, chores, redactor, new Unconcerned(), (tab, gesture) -> {});

    private boolean playwrightHasLostFrames = true;
    private int sessionsFromPlaywright;
    private int relaysAllowed = Integer.MAX_VALUE;

    private static final class Unconcerned implements PageMessages.Listener {
        @Override
        public void acting(Tab tab, World world, String gesture) {}

        @Override
        public void ready(Tab tab, World world) {}

        @Override
        public void command(String name) {}

        @Override
        public void note(String text) {}
    }

    @AfterEach
    void close() {
        context.close();
        site.close();
    }

    @Test
    void aClickIsLoggedOnceInALostFrameAndInOneWithinIt() {
        Tab tab = followNestedFrames();
        workUntil(
                "the recorder in all three documents", () -> tab.frames.worlds().size() == 3);
        clickBothButtons();

        playwrightHasLostFrames = false;
        page.frames().forEach(frame -> frame.evaluate("location.hash = 'found'"));
        workUntil("Playwright's own sessions", () -> sessionsFromPlaywright == 2);
        clickBothButtons();

        assertThat(deeds())
                .containsExactly("Pay in [pay]", "Card in [pay, card]", "Pay in [pay]", "Card in [pay, card]");
    }

    @Test
    void aFrameOutOfReachWithinALostOneIsBlackInPicturesAndAGap() throws IOException {
        relaysAllowed = 1;
        Tab tab = followNestedFrames();
        workUntil("the recorder in the outer frame", () -> tab.frames.worlds().size() == 2);

        Camera.Picture picture = new Camera(redactor, rules, Set.of()).take(tab).orElseThrow();

        assertThat(brightnessAt(picture, 150, 175)).as("the inner frame").isLessThan(20);
        assertThat(brightnessAt(picture, 500, 175)).as("beside it").isGreaterThan(200);
        workUntil("a gap", () -> !deeds().isEmpty());
        assertThat(deeds()).containsExactly(WARNING);
    }

    @Test
    void eachStayInAFrameOutOfReachStopsAReplayAtItsPlace() {
        followFramesOutOfReach("");
        workUntil("a gap", () -> !deeds().isEmpty());

        clickIn("left", 50, 150);
        workUntil("the first stay", () -> deeds().size() == 2);
        clickIn("right", 450, 150);
        workUntil("the stay next door", () -> deeds().size() == 3);
        page.click("button");
        page.keyboard().press("Tab");
        workUntil("the stay by a key", () -> deeds().size() >= 5);

        assertThat(deeds()).containsExactly(WARNING, STOP, STOP, "Send in []", STOP);
    }

    @Test
    void soDoesOneThatIsOverBeforeTheRecorderHasGivenUp() {
        followFramesOutOfReach("<script>onblur = () => report('blurred')</script>");

        clickIn("left", 50, 150);
        site.awaitReport("blurred");
        page.click("button");
        workUntil("the other frame's gap", () -> deeds().contains(WARNING));

        assertThat(deeds()).containsExactlyInAnyOrder(STOP, "Send in []", WARNING);
    }

    @Test
    void aFrameThatAScriptFocusesStopsAReplayOnlyOnceAKeyIsPressed() {
        followFramesOutOfReach("<script>onload = () => frames[0].focus()</script>");
        workUntil("a gap", () -> !deeds().isEmpty());
        assertThat(deeds()).containsExactly(WARNING);

        page.keyboard().press("a");
        workUntil("the key", () -> deeds().size() > 1);

        assertThat(deeds()).containsExactly(WARNING, STOP);
    }

    private void followFramesOutOfReach(String script) {
        relaysAllowed = 0;
        site.page("/field", TELLS_OF_POINTER + "<input %s>".formatted(FILLING));
        site.page("/", script + """
                <button>Send</button>
                <iframe name=left src=%1$s style="position: fixed; left: 0; top: 100px"></iframe>
                <iframe name=right src=%1$s style="position: fixed; left: 400px; top: 100px"></iframe>""".formatted(site.otherOrigin("/field")));
        follow();
    }

    /** Both frames have loaded before the recorder comes. */
    private Tab followNestedFrames() {
        site.page("/card", TELLS_OF_POINTER + "<button %s>Card</button>".formatted(FILLING));
        site.page("/pay", TELLS_OF_POINTER + """
                <button style="width: 100px; height: 50px">Pay</button>
                <iframe name=card src=%s style="position: fixed; left: 0; top: 100px"></iframe>""".formatted(site.url("/card")));
        site.page("/", "<iframe name=pay src=%s %s></iframe>".formatted(site.otherOrigin("/pay"), FILLING));
        return follow();
    }

    private Tab follow() {
        page.navigate(site.url("/"));
        return tabs.follow(proxy(BrowserContext.class, this::askContext), page, false);
    }

    private void clickBothButtons() {
        clickIn("pay", 50, 25);
        hearAll();
        clickIn("card", 50, 150);
        hearAll();
    }

    /** Whatever a document has sent comes before its answer to a call. */
    private void hearAll() {
        tabs.tellAll("settle");
        work();
    }

    /** A frame gets no input until it is drawn. Playwright's locators would count as the person's touch by themselves. */
    private void clickIn(String frame, int x, int y) {
        site.clearReports();
        await("the pointer in " + frame).until(() -> {
            page.mouse().move(x, y);
            return site.reports().contains(frame);
        });
        page.mouse().click(x, y);
    }

    private List<String> deeds() {
        List<String> deeds = new ArrayList<>();
        for (Sighting sighting : seen) {
            if (sighting.fact() instanceof DomFact.Click click) {
                deeds.add(click.target().fingerprint().name() + " in "
                        + sighting.place().frames().stream().map(FrameKey::name).toList());
            } else if (sighting.fact() instanceof SessionFact.Gap gap) {
                deeds.add(gap.reason() + (gap.missedAction() ? ", a stop" : ", a warning"));
            }
        }
        return deeds;
    }

    private static int brightnessAt(Camera.Picture picture, int x, int y) throws IOException {
        return new Color(ImageIO.read(new ByteArrayInputStream(picture.jpeg().array()))
                        .getRGB(x, y))
                .getGreen();
    }

    private void workUntil(String what, Callable<Boolean> condition) {
        await(what).until(() -> {
            work();
            return condition.call();
        });
    }

    /** One turn of the browser thread. Playwright delivers events only from inside a call. */
    private void work() {
        context.cookies();
        tabs.reachMissedFrames();
        chores.runAll();
        inbox.drain(true, arrival -> seen.add(arrival.sighting()));
    }

    private Object askContext(Object proxy, Method method, Object[] arguments) throws Throwable {
        if (!method.getName().equals("newCDPSession")) {
            return call(context, method, arguments);
        }
        if (arguments[0] instanceof Frame frame) {
            if (playwrightHasLostFrames) {
                throw new PlaywrightException("This frame does not have a separate CDP session");
            }
            sessionsFromPlaywright++;
            return context.newCDPSession(frame);
        }
        CDPSession session = context.newCDPSession(page);
        return proxy(CDPSession.class, (self, asked, given) -> {
            if (asked.getName().equals("send") && given[0].equals("Target.attachToTarget") && relaysAllowed-- <= 0) {
                throw new PlaywrightException("No target with given id found");
            }
            return call(session, asked, given);
        });
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private static Object call(Object real, Method method, Object[] arguments) throws Throwable {
        try {
            return method.invoke(real, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
