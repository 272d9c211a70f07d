package dev.reprise.journey;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.testing.Chromium;
import dev.reprise.testing.Display;
import dev.reprise.testing.Person;
import dev.reprise.testing.Result;
import dev.reprise.testing.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SigningInIT extends RecorderFixture {
    /** An app behind a sign-in page that turns a driven browser away. */
    private void serveApp(String cookie, boolean rejectsDrivenBrowsers) {
        site.page("/sign-in", """
                <title>Sign in</title>
                <form onsubmit="if (%s && navigator.webdriver) report('rejected');
                    else { document.cookie = '%s'; location = '/' } return false">
                <label>Password <input id=pw type=password autofocus
                  onfocus="requestAnimationFrame(() => requestAnimationFrame(() => report('ready')))"></label></form>
                """.formatted(rejectsDrivenBrowsers, cookie));
        site.page("/app", "<title>Inbox</title><button id=archive onclick=\"report('archived')\">Archive</button>");
        site.route("/", exchange -> {
            boolean signedIn = String.valueOf(exchange.getRequestHeaders().getFirst("Cookie"))
                    .contains("sid=1");
            exchange.getResponseHeaders().set("Location", signedIn ? "/app" : "/sign-in");
            Site.respond(exchange, 302, "text/plain", "");
        });
    }

    /** The usual wrapper opens a debugging port, which a site can tell. */
    private Path plainBrowser() throws IOException {
        Path script = folder.resolve("plain-browser");
        Files.writeString(
                script,
                "#!/bin/sh\nexec '%s' '%s' \"$@\"\n"
                        .formatted(Chromium.executable(), String.join("' '", Chromium.QUIET_FLAGS)));
        return Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
    }

    private Process signInThroughLogin() throws IOException {
        Process login =
                reprise.startThrough(List.of("env", "REPRISE_BROWSER=" + plainBrowser()), "login", site.url("/"));
        site.awaitReport("ready");
        Display.shared().xdotool("type", "secret\n");
        Display.shared().window("Inbox");
        return login;
    }

    @Test
    void aSignInThroughLoginServesTheRecorderAndTheReplay() throws Exception {
        serveApp("sid=1; max-age=3600", true);
        Process login = signInThroughLogin();
        refused(1, "profile_in_use", "record", NAME, "--detach");
        Display.shared().wmctrl("-i", "-c", Display.shared().window("Inbox").id());
        assertThat(login.waitFor()).isZero();

        site.clearReports();
        record().click("#archive");
        awaitClick("archive");
        reprise.ok("stop");
        reprise.ok("replay", NAME, "--headless");
        site.awaitReports("archived", "archived");

        reprise.ok("record", "other", "--url", site.url("/sign-in"), "--detach");
        refused(1, "profile_in_use", "replay", NAME, "--headless");
        Person driven = reprise.person();
        driven.click("#pw");
        driven.type("secret\n");
        site.awaitReport("rejected");
    }

    @Test
    @Tag("slow")
    void aSessionCookieIsGoneAtReplayWhichAsksToSignIn() {
        serveApp("sid=1", false);
        Person person = record();
        reprise.ok("pause");
        person.click("#pw");
        person.type("secret\n");
        person.hover("#archive");
        reprise.ok("resume");
        person.click("#archive");
        awaitClick("archive");
        reprise.ok("stop");

        Result replay = reprise.run("replay", NAME, "--headless", "--timeout", "4", "--json");
        assertThat(replay.exitCode()).as("%s", replay).isEqualTo(3);
        assertThat(replay.json().at("/halt/reason").asText()).as("%s", replay).isEqualTo("sign_in_required");
        assertThat(replay.json().at("/halt/message").asText()).contains("reprise login");
    }

    @Test
    void connectRecordsInARunningBrowserAndLeavesItAsItWas() throws Exception {
        Process login = reprise.start("login", site.url("/"), "--profile", "own");
        Person person = reprise.person();
        person.switchTo(site.url("/"));
        person.click("#customer");
        person.type("A");
        String port =
                Files.readAllLines(folder.resolve("own/DevToolsActivePort")).get(0);

        reprise.ok("record", NAME, "--connect", port, "--detach", "--badge");
        person.click("#one");
        awaitClick("one");
        person.page().locator("reprise-badge").waitFor();
        reprise.ok("stop");
        awaitEnd("completed", "user_stopped");
        assertThat(trace()).contains("One\\\" button");

        person.click("#two");
        site.awaitReports("A", "one", "two");
        assertThat(clicked()).containsExactly("one");
        assertThat(login.isAlive()).isTrue();
        assertThat(person.page().context().pages()).hasSize(1);
        assertThat(person.page().locator("reprise-badge").count()).isZero();
        assertThat(person.page().inputValue("#customer")).isEqualTo("A");
    }
}
