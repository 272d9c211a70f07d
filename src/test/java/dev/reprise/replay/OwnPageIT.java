package dev.reprise.replay;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.reprise.app.Rehearsals;
import dev.reprise.store.Home;
import dev.reprise.store.Name;
import dev.reprise.testing.Chromium;
import dev.reprise.testing.Site;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Telling the task's own page from one that has taken its place. A script stands in for the person. */
@Tag("headless")
final class OwnPageIT {
    private static final String FORM = """
            <label>Account <input></label> <label>Password for the mail server <input type=password></label> %s <p></p>""";
    private static final String SAVE =
            "<button onclick=\"document.querySelector('p').textContent = 'Saved'\">Save</button>";
    private static final String SIGN_IN = "<h1>Sign in</h1><label>User <input></label> <input type=password>";

    @TempDir
    Path folder;

    @AutoClose
    private final Site site = new Site();

    @Test
    void aPasswordFieldBesideTheFieldsThatWereFilledIsNoRequestToSignIn() {
        site.page("/", FORM.formatted(SAVE)).page("/door", SIGN_IN);
        Path workflow = Rehearsals.compiled(
                new Home(folder),
                new Name("task"),
                site.url("/"),
                List.of(page -> page.getByLabel("Account").pressSequentially("Sales"), page -> page.click("button")));

        assertThat(haltOn(workflow, "").reason()).isEqualTo(Reason.TARGET_NOT_FOUND);
        assertThat(haltOn(workflow, "<script>onkeyup = () => (location = '/door')</script>")
                        .reason())
                .isEqualTo(Reason.SIGN_IN_REQUIRED);
    }

    private Run.Halt haltOn(Path workflow, String inPlaceOfSave) {
        site.page("/", FORM.formatted(inPlaceOfSave));
        try (Page tab = Chromium.newPage()) {
            return Rehearsals.replay(
                            new Home(folder), workflow, value -> "Support", site.url("/"), tab, Duration.ofSeconds(3))
                    .halt();
        }
    }
}
